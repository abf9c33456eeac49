"""The window as it first shows."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel, QPushButton

from garou_desktop.app import open_windows
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.open_windows import OpenWindows


def test_the_window_is_whole_before_its_first_paint_but_for_the_plot(windows):
    windows += open_windows([], OpenWindows(Preferences()))
    window, area = windows[0], windows[0].play_area
    assert all(each.isVisible() for each in (area.header, area.vitals, area.sheet, area.tray, area.log))
    assert len(window.menuBar().actions()) == 5
    assert area.graph.plot is None


def test_the_first_window_is_set_in_the_bundled_fonts(qapp, windows):
    qapp.setStyleSheet("")
    qapp.setFont(QFont("Sans"))
    windows += open_windows([], OpenWindows(Preferences()))
    worded = [*windows[0].findChildren(QLabel), *windows[0].findChildren(QPushButton)]
    assert {each.font().family() for each in worded if each.isVisible()} == {"Alegreya", "Cinzel"}


def test_a_first_start_keeps_the_sample(windows):
    windows += open_windows([], OpenWindows(Preferences()))
    path = windows[0].document.path
    assert CharacterFile(path).load().state == windows[0].session.state
    assert Preferences().open_files == Preferences().recent_files == [path]


def test_it_opens_on_the_page_that_an_earlier_release_remembered_by_its_title(windows):
    Preferences().set("page", "Story")
    windows += open_windows([], OpenWindows(Preferences()))
    assert windows[0].play_area.pages.current == "story"
