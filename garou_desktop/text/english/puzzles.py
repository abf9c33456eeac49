"""Puzzles, and the record of practice."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
