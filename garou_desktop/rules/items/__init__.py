"""What a character has: the catalogue, the modifier model, Gifts and attacks."""
