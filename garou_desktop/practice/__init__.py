"""Fights against the app: foes, their tactics, the coach and the lab."""
