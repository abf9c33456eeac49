"""Pools of dice: how they are thrown and scored, and their exact odds."""
