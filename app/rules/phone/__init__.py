"""What a player does and sees between attacks, in any game."""
