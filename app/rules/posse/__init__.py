"""Who is at the table, and what the posse holds in common, for any game."""
