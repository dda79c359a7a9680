"""Rules that only one row or power of the book needs, in a module for each power or subject."""
