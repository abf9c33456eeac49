"""What the tabs that offer an encounter have in common."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.content.lists import Encounter
from garou_desktop.core.messages import Message


class Picker(QWidget):
    changed = Signal()  # what is chosen, or wanted
    activated = Signal()  # by a double click
    fight_name: Message | None = None  # for the file to keep, where the encounter is made up here

    def chosen(self) -> Encounter:
        raise NotImplementedError

    def wanted(self) -> list[Encounter]:
        """Those to be measured."""
        return [self.chosen()]

    def follow_the_terms(self) -> None:
        """The tab has come into view, or the terms or the pack may have changed."""

    def show_chances(self) -> None:
        """More fights have been played."""
