"""Garou Desktop: an offline Werewolf character sheet, built around Rage and frenzy."""

__version__ = "0.1.0"
