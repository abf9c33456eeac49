"""The player's choice in a practice fight."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
