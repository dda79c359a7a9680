"""Scenes, for any game: pages of Markdown whose passages are shown and whose chips are played."""
