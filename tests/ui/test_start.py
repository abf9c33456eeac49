"""The window's first frame, and the steps that complete it."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect

from garou_desktop.app import open_windows
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.preferences import Preferences
from garou_desktop.ui.window import SMALLEST_FULL_VIEW


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


class Frames(QObject):
    """Where some widgets are at each paint of their window."""

    def __init__(self, window, widgets):
        super().__init__()
        self.widgets, self.places = widgets, []
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.places.append([place(each) for each in self.widgets])
        return False


def test_the_first_frame_stays_where_it_is_while_the_rest_arrives(qtbot, windows):
    windows += open_windows([], Preferences(), gradually=True)
    window, table = windows[0], windows[0].table
    window.showNormal()
    window.resize(SMALLEST_FULL_VIEW)
    assert not window.complete
    assert table.header.name.text() == window.session.garou.sheet.name
    first = [table.header, table.header.moons]
    frames = Frames(window, first)
    qtbot.waitUntil(lambda: window.complete and table.log.isVisible())
    assert frames.places[0] == [place(each) for each in first]
    assert table.vitals.isVisible()
    assert window.menuBar().actions()[0].text() == "&File"


def test_a_first_start_writes_nothing_until_it_has_painted_and_then_keeps_the_sample(qtbot, windows):
    windows += open_windows([], Preferences(), gradually=True)
    path = windows[0].document.path
    assert not path.exists()
    qtbot.waitUntil(lambda: windows[0].complete)
    assert CharacterFile(path).load().state == windows[0].session.state
    assert Preferences().open_files == Preferences().recent_files == [path]


def test_closing_before_the_window_is_complete_keeps_the_page(windows):
    preferences = Preferences()
    preferences.set("page", "Story")
    windows += open_windows([], preferences, gradually=True)
    assert windows[0].close()
    assert Preferences().text("page") == "Story"
