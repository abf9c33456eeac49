"""Starts the window as `garou` does, visits its parts, and lists in a file each that showed."""

import importlib
import os
import pkgutil
import sys
import traceback
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import garou_desktop
from garou_desktop import app
from garou_desktop.core.language import written_date
from garou_desktop.ui.help import menu
from garou_desktop.ui.help.about import AboutBox
from garou_desktop.ui.kit import speech
from garou_desktop.ui.shell.main_window import MainWindow


def _parts_shown(window: MainWindow) -> Iterator[str]:
    area = window.play_area
    if area.graph.plot and not area.graph.plot.grab().isNull():
        yield "graph"
    for number in range(area.pages.count()):
        area.pages.setCurrentIndex(number)
        window.grab()
    if window.isVisible():
        yield "pages"
    window.menus.show_practice()
    if window.menus.practice and window.menus.practice.isVisible():
        yield "Practice"
    if menu.show_help(window).reader.toPlainText():
        yield "Help"
    if AboutBox(window).licence.toPlainText():
        yield "About"
    if not window.windowIcon().pixmap(32).isNull():
        yield "icon"
    speech.speak("es")
    date_in_words = written_date(date(2026, 1, 1), "MMMM")
    if (date_in_words, QApplication.translate("QPlatformTheme", "Cancel")) == ("enero", "Cancelar"):
        yield "Spanish"
    for module in pkgutil.walk_packages(garou_desktop.__path__, "garou_desktop."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)


def main(report: Path) -> int:
    """A file, as a windowed program on Windows has nowhere to print."""

    def fail(*error: Any) -> None:
        report.write_text("".join(traceback.format_exception(*error)), encoding="utf-8")
        os._exit(0)

    def visit() -> None:
        report.write_text("\n".join((garou_desktop.__file__, *_parts_shown(window))), encoding="utf-8")
        QApplication.exit()

    sys.excepthook = fail
    application = app.Application()
    window = application.start([])
    window.play_area.graph.loaded.connect(lambda: QTimer.singleShot(0, visit))
    return application.exec()


if __name__ == "__main__":
    sys.exit(main(Path(os.environ["GAROU_WINDOW_TRIAL"])))
