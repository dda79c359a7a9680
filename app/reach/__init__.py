"""How phones reach this server: its address in the room, and a tunnel from the internet."""
