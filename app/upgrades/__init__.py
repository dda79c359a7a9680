"""Bringing stored JSON up to date: the same steps for databases, exports and packs.

Nothing here imports the rules, since a step must go on working when they have changed.
"""
