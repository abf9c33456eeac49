"""What the items of the Help menu do."""

from PySide6.QtWidgets import QMainWindow

from garou_desktop.core.language import tr
from garou_desktop.storage.files import cause
from garou_desktop.text.wording import listed
from garou_desktop.ui.help import desktop_entry
from garou_desktop.ui.help.about import AboutBox
from garou_desktop.ui.help.manual import read_manual
from garou_desktop.ui.help.shortcuts import SHORTCUTS, shortcuts_page
from garou_desktop.ui.help.translating import TranslatingDialog
from garou_desktop.ui.help.window import HelpWindow
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.widgets import bring_forward


def show_help(window: QMainWindow) -> HelpWindow:
    """The one window comes back at the place where it was left."""
    viewer = window.findChild(HelpWindow) or HelpWindow(read_manual(shortcuts_page(window.menuBar())), window)
    bring_forward(viewer)
    viewer.search.setFocus()
    viewer.search.selectAll()
    return viewer


def show_shortcuts(window: QMainWindow) -> None:
    viewer = show_help(window)
    viewer.search.clear()
    viewer.go(SHORTCUTS)
    viewer.reader.setFocus()


def show_translating(window: QMainWindow) -> None:
    TranslatingDialog(window, lambda: show_help(window).go("languages")).open()


def show_about(window: QMainWindow) -> None:
    AboutBox(window).open()


def add_to_applications(notice: Notice) -> None:
    try:
        failed = desktop_entry.add()
    except OSError as error:
        notice.say(
            tr("Garou Desktop could not be added to the applications menu: {cause}.", cause=cause(error))
        )
        return
    files = (
        tr(
            "A double click may not open a .garou file, because {programs} could not be run.",
            programs=listed(failed, "and"),
        )
        if failed
        else tr("A double click on a .garou file now opens it. If you move the app, add it again.")
    )
    notice.tell(" ".join((tr("Garou Desktop is in the applications menu."), files)))


def remove_from_applications(notice: Notice) -> None:
    try:
        desktop_entry.remove()
    except OSError as error:
        notice.say(
            tr("Garou Desktop could not be removed from the applications menu: {cause}.", cause=cause(error))
        )
    else:
        notice.tell(tr("Garou Desktop is no longer in the applications menu. Your characters are untouched."))
