"""What a table looks at together, in any game: maps, fog, pictures, notes and the TV.

Nothing here is ever needed for a roll. `troupe.py` has the shapes that a game fills in, and
`measuring.py` the distances that it may ask for.
"""
