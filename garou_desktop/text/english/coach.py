"""The coach's reasons, figures and warnings."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
