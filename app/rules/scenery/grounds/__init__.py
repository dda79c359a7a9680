"""Ready grounds, for a judge with no picture."""
