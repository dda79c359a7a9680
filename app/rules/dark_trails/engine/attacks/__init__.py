"""One shot or blow, from the card to the wound."""
