"""The campaigns on this server: making, importing, opening, joining and closing them."""
