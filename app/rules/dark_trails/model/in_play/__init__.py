"""How what was prepared stays tied to those who have it."""
