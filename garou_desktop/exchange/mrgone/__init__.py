"""Werewolves from MrGone's fillable W20 sheet, a PDF form."""
