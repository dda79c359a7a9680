"""The game clock, and all that passing time does."""
