"""The printed sheet, and the fonts and marks that it shares with the window."""
