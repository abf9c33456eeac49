"""Reading the dates and signed numbers that a player types into a ledger."""

import re
from datetime import date

from PySide6.QtGui import QValidator

from garou_desktop.core.language import marked
from garou_desktop.ui.binding.fields import Spin

HOW_TO_WRITE_A_DAY = marked("Write a date as year, month and day, such as 2025-03-09.")
_DASHES = str.maketrans("−–", "--")


def day_in(text: str) -> date | None:
    """The year comes first, as 3/9 is a different day in different countries."""
    if not (found := re.fullmatch(r"\s*(\d{4})\D+(\d\d?)\D+(\d\d?)\s*", text)):
        return None
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        return None


class SignedSpin(Spin):
    """Runs as far below zero as above. Qt would drop a true minus sign, and so turn a loss into a gain."""

    def __init__(self, most: int) -> None:
        super().__init__(-most, most)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(text.translate(_DASHES), position)
