"""Rule cards for any game: a short reminder of one rule, and the search through them."""
