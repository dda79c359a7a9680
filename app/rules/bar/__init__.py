"""The judge’s command bar, for any game: what a typed line can mean."""
