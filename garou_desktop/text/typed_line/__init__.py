"""Reading the line that a player types into: "dex brawl 7", "5 dice", "claw", "3 lethal"."""
