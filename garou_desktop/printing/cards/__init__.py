"""Cut-out cards of a character's Gifts, rites, fetishes and talens."""
