"""What a judge prepares: adventures, and the scenes, creatures and other things in them."""
