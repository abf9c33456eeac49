"""A plain list to choose from."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget


def choice_list(name: str, role: str) -> QListWidget:
    choices = QListWidget()
    choices.setAccessibleName(name)
    choices.setProperty("role", role)
    choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return choices
