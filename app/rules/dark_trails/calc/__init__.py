"""Sheets, aiming, ranges and odds. These read the state and change nothing."""
