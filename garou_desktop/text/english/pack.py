"""Pack tactics and orders."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
