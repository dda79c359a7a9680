"""Sheets, chances and the order of turns. These change nothing."""
