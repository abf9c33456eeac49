"""A whole fight, step by step: the board, the moves, blows and the turn."""
