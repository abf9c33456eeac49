"""Gifts, Charms and other powers in a fight."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
