"""People, in any game: those who are neither foe nor posse, until they are drawn on or hired."""
