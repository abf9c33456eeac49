"""Growing a character: experience, Renown and Rank."""
