"""Readers of pasted text."""
