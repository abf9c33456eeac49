"""Tours every screen in another language, and finds what is untranslated or no longer fits.

`python -m tests.ui.in_language pseudo|CODE [--pictures FOLDER] [PART OF A SCREEN'S NAME ...]` prints it.
"""

from argparse import ArgumentParser
from pathlib import Path

from PySide6.QtWidgets import QApplication, QMenu, QScrollArea

from garou_desktop.content.surprises import surprise_tables
from garou_desktop.ui.kit import speech
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW, MainWindow
from tests import pseudo
from tests.rules.having import theurge
from tests.ui import audit
from tests.ui.screens import OWN_WORDS, tour

IN_ENGLISH = ("help", "shortcuts", "about")  # the manual, and other people's licences
OF_AN_OLD_SAVE = ("updates", "updates on offer")  # its player's words, and entries since reworded


def _menus(root):
    """The items of the menu bar, of which some are made only as their menu opens."""
    waiting = [each.menu() for each in root.menuBar().actions()] if isinstance(root, MainWindow) else []
    while waiting:
        menu = waiting.pop()
        menu.aboutToShow.emit()
        yield from ((menu, each.text()) for each in menu.actions())
        menu.aboutToHide.emit()
        waiting += [each for each in menu.children() if isinstance(each, QMenu)]


def untranslated(name, root):
    own = [*OWN_WORDS, *surprise_tables().given_names]
    if name in OF_AN_OLD_SAVE:
        own.append(repr(theurge().sheet).replace("\\n", " "))
    for widget, text in (*audit.readable(root), *_menus(root)):
        reads_a_document = name in IN_ENGLISH and any(
            each.inherits("QAbstractScrollArea") for each in (widget, widget.parentWidget() or widget)
        )
        if (words := pseudo.english_in(text, own)) and not reads_a_document:
            yield f"{type(widget).__name__} has {' '.join(words[:6])!r} untranslated in {text[:80]!r}"


def too_wide(root):
    """In a real language, the smallest window shows everything across."""
    if isinstance(root.window(), MainWindow) and root.window().width() > SMALLEST_FULL_VIEW.width():
        yield f"the window is {root.window().width()} wide"
    for area in audit.shown(root.window()):
        if isinstance(area, QScrollArea) and (over := area.widget().width() - area.viewport().width()) > 0:
            yield f"{type(area.widget()).__name__} is {over} too wide for its place"


def faults(code, wanted=(), pictures=None):
    if is_pseudo := code == "pseudo":
        code = pseudo.install().code
    speech.speak(code)
    for name, root in tour("dark", size=SMALLEST_FULL_VIEW):
        if not wanted or any(part in name for part in wanted):
            if pictures:
                root.window().grab().save(str(pictures / f"{name.replace('/', ' ')}.png"))
            found = [*audit.clipped(audit.written(root)), *audit.cut_off(root)]
            found += untranslated(name, root) if is_pseudo else too_wide(root)
            yield from (f"{name}: {fault}" for fault in dict.fromkeys(found))


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("code")
    parser.add_argument("screens", nargs="*")
    parser.add_argument("--pictures", type=Path)
    arguments = parser.parse_intermixed_args()
    if arguments.pictures:
        arguments.pictures.mkdir(parents=True, exist_ok=True)
    app = QApplication([])
    for fault in faults(arguments.code, arguments.screens, arguments.pictures):
        print(fault, flush=True)
    print("Done")
