"""The rules of the game, each written once, with no Qt."""
