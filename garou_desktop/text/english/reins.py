"""Running a fight by hand."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
