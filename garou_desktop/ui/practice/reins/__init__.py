"""Taking the reins of a fight: its menu, its two dialogs, and the panel that asks for real dice."""
