"""What a person feels: round trips, and the time until something is painted, in Chromium."""
