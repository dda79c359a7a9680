"""The Journal: what a campaign remembers between nights, for any game."""
