"""Fights: turns, attacks, grappling, riding and second thoughts."""
