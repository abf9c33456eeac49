from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel

from garou_desktop.ui.files.import_preview import ImportPreview
from tests.ui import clicks


@contextmanager
def previewed(button):
    """Presses a button in each preview that opens meanwhile, and gathers the text of each."""
    seen = []

    def answer():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, ImportPreview):
            seen.append("\n".join(label.text() for label in dialog.findChildren(QLabel)))
            clicks.click(clicks.button(dialog, button))

    timer = QTimer(interval=10)
    timer.timeout.connect(answer)
    timer.start()
    try:
        yield seen
    finally:
        timer.stop()
