"""The write path of one campaign: commands, undo and offers. It knows nothing of screens."""
