"""Walls, doors and lights, and what the posse sees past them.

After each change that could alter it, the table has `survey.py` work out the `Sight` of the map on
the table. Views and rules only read that piece.
"""
