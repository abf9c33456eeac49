"""The dice tray: what a roll says, where its dice lie, how they tumble and how they are drawn."""
