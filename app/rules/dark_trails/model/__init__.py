"""What Dark Trails stores, and the book as it is loaded. Nothing here uses a rule."""
