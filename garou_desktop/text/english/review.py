"""The review of a practice fight."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
