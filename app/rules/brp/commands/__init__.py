"""Everything that a seat can send."""
