"""Spells, miracles, recipes and contraptions (pp. 23-25, 37-49, 78-121)."""
