"""Work that may be long. If it turns out so, a dialog shows how far it has got, and can cancel it."""

from collections.abc import Callable, Collection
from time import monotonic
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from garou_desktop.core.language import tr
from garou_desktop.core.progress import Cancelled, counted, watched
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, ShortLabel, column, row

PATIENCE = 0.3  # seconds before the dialog shows
_BETWEEN_LOOKS = 0.05  # seconds
_STEPS = 1000
_Result = TypeVar("_Result")
_Thing = TypeVar("_Thing")


class ProgressDialog(QDialog):
    def __init__(self, parent: QWidget | None, doing: str) -> None:
        super().__init__(parent)
        theme.dress(self)
        self.setWindowTitle("Garou Desktop")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.bar = QProgressBar(textVisible=False, maximum=_STEPS)
        self.bar.setAccessibleName(doing)
        self.bar.setFixedSize(theme.px(380), theme.px(10))
        cancel = row(STRETCH, Button(tr("Cancel"), self.reject))
        self.setLayout(column(ShortLabel(doing), self.bar, cancel, spacing=10, margins=(16, 12)))


class _Watcher:
    def __init__(self, doing: str) -> None:
        self._doing, self._due = doing, monotonic() + PATIENCE
        self._dialog: ProgressDialog | None = None

    def report(self, share: float) -> None:
        if monotonic() < self._due:
            return
        if self._dialog is None:
            self._dialog = ProgressDialog(QApplication.activeWindow(), self._doing)
            self._dialog.show()
        self._dialog.bar.setValue(round(share * _STEPS))
        with watched(None):  # what the events set off is no part of this work
            QApplication.processEvents()
        if self._dialog.isHidden():
            raise Cancelled
        self._due = monotonic() + _BETWEEN_LOOKS

    def close(self) -> None:
        if self._dialog:
            self._dialog.hide()
            self._dialog.deleteLater()


def with_progress(doing: str, work: Callable[[], _Result]) -> _Result | None:
    """None if the player cancels. The work reports from each loop that uses `core.progress.counted`.

    It runs on the window's thread, where pages can be typeset. The dialog keeps every other click out.
    """
    watcher = _Watcher(doing)
    try:
        with watched(watcher.report):
            return work()
    except Cancelled:
        return None
    finally:
        watcher.close()


def each_with_progress(doing: str, things: Collection[_Thing], work: Callable[[_Thing], object]) -> None:
    """A cancel comes only between one thing and the next, so each is done whole or not at all."""

    def in_turn() -> None:
        for thing in counted(things):
            with watched(None):
                work(thing)

    with_progress(doing, in_turn)
