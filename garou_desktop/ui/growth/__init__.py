"""The Growth page: experience, Renown and Rank."""
