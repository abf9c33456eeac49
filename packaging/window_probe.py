"""Starts the window as `garou` does, visits its parts, and prints each that showed."""

import importlib
import os
import pkgutil
import sys
import traceback
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

import garou_desktop
from garou_desktop import app
from garou_desktop.ui.help import menu
from garou_desktop.ui.help.about import AboutBox
from garou_desktop.ui.shell.main_window import MainWindow


def fail(*error: Any) -> None:
    traceback.print_exception(*error)
    os._exit(1)


def visit(window: MainWindow) -> None:
    for number in range(window.play_area.pages.count()):
        window.play_area.pages.setCurrentIndex(number)
        window.grab()
    if window.isVisible():
        print("pages")
    if menu.show_help(window).reader.toPlainText():
        print("Help")
    if AboutBox(window).licence.toPlainText():
        print("About")
    if not window.windowIcon().pixmap(32).isNull():
        print("icon")
    for module in pkgutil.walk_packages(garou_desktop.__path__, "garou_desktop."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    QApplication.exit()


def main() -> int:
    print(garou_desktop.__file__)
    application = app.Application()
    window = application.start([])
    sys.excepthook = fail
    QTimer.singleShot(0, lambda: visit(window))
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
