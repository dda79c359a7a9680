"""Readers of pasted text that every game shares."""
