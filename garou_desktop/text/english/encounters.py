"""Encounters, fair fights and hard nights."""

TEMPLATES: dict[str, str | tuple[str, str]] = {}
