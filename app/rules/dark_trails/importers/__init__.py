"""Pasted and uploaded text, read into creatures, characters and charts."""
