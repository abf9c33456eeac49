"""Werewolves from Foundry VTT's WoD20 system."""
