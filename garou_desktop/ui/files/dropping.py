"""Files dropped on a window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


def local_files(data: QMimeData | None) -> list[Path]:
    return [Path(url.toLocalFile()) for url in (data.urls() if data else ()) if url.isLocalFile()]


class DropTarget(QObject):
    """Watches a shown window from outside its widgets, or a text field would take the file's address."""

    def __init__(self, window: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__(window)
        self._open_file = open_file
        window.setAcceptDrops(True)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # entering and moving are kinds of it
            return False
        paths = local_files(event.mimeData())
        if not paths:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete its file
        event.accept()
        if event.type() == QEvent.Type.Drop:  # later, so that the source isn't kept waiting on a preview
            QTimer.singleShot(0, self, lambda: self._open(paths))
        return True

    def _open(self, paths: list[Path]) -> None:
        for path in paths:
            self._open_file(path)
