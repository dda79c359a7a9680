"""Carrying out what a chart row, a power or a condition says."""
