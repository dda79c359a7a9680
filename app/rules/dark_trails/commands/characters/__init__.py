"""A character's life: making, gear, levels, rest and retirement."""
