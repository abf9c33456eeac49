"""Spirits, vampires and the other kinds of body."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
