"""The player's choice in a fight: one plan, from a card or of their own making."""
