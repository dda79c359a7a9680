"""The steps of scripts/bundle. Standard library only."""
