"""The rules and commands that every game has."""
