"""The lines for the command bar that only Dark Trails has."""
