import re
import shutil
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QImage, QKeySequence, QTextCursor, QTextDocument
from PySide6.QtWidgets import QApplication, QLabel

from garou_desktop import __version__
from garou_desktop.bundled import DOCS
from garou_desktop.ui.help import desktop_entry, licences
from garou_desktop.ui.help.about import AboutBox
from garou_desktop.ui.help.manual import Page, anchor, read_manual
from garou_desktop.ui.help.reader import destination
from garou_desktop.ui.help.window import HelpWindow
from garou_desktop.ui.kit import theme
from tests.ui import clicks


@pytest.fixture
def viewer(window_for):
    window = window_for()
    clicks.keys(window, "F1")
    shown = window.findChild(HelpWindow)
    clicks.activate(shown)
    return shown


def topics(listing):
    return [listing.item(number).text() for number in range(listing.count())]


def click_topic(listing, start):
    item = listing.item(next(n for n, text in enumerate(topics(listing)) if text.startswith(start)))
    listing.scrollToItem(item)
    clicks.click(listing.viewport(), listing.visualItemRect(item).center())


def click_link(reader, address):
    cursor = QTextCursor(reader.document())
    while cursor.charFormat().anchorHref() != address:
        assert cursor.movePosition(QTextCursor.MoveOperation.NextCharacter), f"no link to {address}"
    reader.setTextCursor(cursor)
    clicks.click(reader.viewport(), reader.cursorRect(cursor).center())


def in_sight(reader, cursor):
    return reader.viewport().rect().contains(reader.cursorRect(cursor).center())


def test_f1_opens_one_window_that_leaves_play_free(viewer):
    window = viewer.parent()
    assert viewer.isVisible() and QApplication.activeModalWidget() is None
    assert {"Playing", "Rules", "Combat", "Practice"} <= set(topics(viewer.topics))
    assert "Architecture" not in topics(viewer.topics)
    click_topic(viewer.topics, "Rules")
    assert "Ruling:" in viewer.reader.toPlainText()
    clicks.keys(viewer, "Esc")
    assert not viewer.isVisible()
    clicks.menu(window, "Help", "Help")
    assert window.findChildren(HelpWindow) == [viewer]
    assert viewer.isVisible() and viewer.reader.page.name == "rules"


def test_a_link_goes_to_its_heading_and_back_returns(viewer):
    reader = viewer.reader
    click_link(reader, "rules.md#r-red-dice")
    assert reader.textCursor().block().text() == "R. Red dice"
    assert in_sight(reader, reader.textCursor())
    assert viewer.topics.currentItem().text() == "Rules"
    clicks.press(viewer, "Back")
    assert reader.page.name == "playing" and reader.verticalScrollBar().value() > 0
    assert not viewer.back.isEnabled()


def test_a_search_lists_sections_and_shows_the_word(viewer):
    clicks.type_in(viewer.search, "SOAK tokens", then=None)
    click_topic(viewer.topics, "Rules")
    marks = viewer.reader.extraSelections()
    assert {mark.cursor.selectedText().lower() for mark in marks} == {"soak", "tokens"}
    assert any(in_sight(viewer.reader, mark.cursor) for mark in marks)
    clicks.type_in(viewer.search, "<b>(zzz", then=None)
    assert (topics(viewer.topics), viewer.count.text()) == ([], "Nothing found")
    clicks.type_in(viewer.search, "", then=None)
    assert "Playing" in topics(viewer.topics) and not viewer.reader.extraSelections()


def test_every_page_fits_the_width(viewer):
    for title in topics(viewer.topics):
        click_topic(viewer.topics, title)
        viewer.reader.scroll_to("")
        assert viewer.reader.horizontalScrollBar().maximum() == 0, title


def test_a_picture_and_the_colours_follow_the_window(viewer, qapp):
    viewer.resize(800, 600)
    qapp.processEvents()
    document = viewer.reader.document()
    picture = document.resource(QTextDocument.ResourceType.ImageResource, QUrl("images/window.png"))
    assert 300 < picture.width() < viewer.reader.viewport().width()
    viewer.parent().preferences.set("theme", "dark")
    viewer.parent().preferences.set("theme", "light")
    assert document.begin().textFormats()[0].format.foreground().color().name() == theme.LIGHT.text


def test_nothing_outside_the_manual_is_loaded_or_linked(viewer, tmp_path):
    outside = tmp_path / "outside.png"
    QImage(50, 50, QImage.Format.Format_RGB32).save(str(outside))
    viewer.reader.show_page(Page("trial", f"# Trial\n\n[away]({outside.as_uri()}) ![a]({outside.as_uri()})"))
    document = viewer.reader.document()
    assert document.resource(QTextDocument.ResourceType.ImageResource, QUrl(outside.as_uri())).width() == 1
    assert not document.find("away").charFormat().isAnchor()


def test_links_between_pages_have_somewhere_to_go():
    pages = read_manual()
    for page in pages.values():
        for address in re.findall(r"\]\(([^)]+)\)", page.markdown):
            name, heading = destination(QUrl(address), page.name)
            if name:
                assert heading in {"", *(anchor(each.heading) for each in pages[name].sections())}, address
            elif address.startswith("images/"):
                assert (DOCS / address).exists()


def test_the_shortcuts_are_those_of_the_menus(window_for):
    window = window_for()
    items = [item for item in window.menuBar().findChildren(QAction) if item.shortcuts()]
    next(item for item in items if item.text() == "&Roll").setShortcut(QKeySequence("Ctrl+Alt+9"))
    clicks.menu(window, "Help", "Keyboard shortcuts")
    text = window.findChild(HelpWindow).reader.toPlainText()
    assert f"Roll\n{QKeySequence('Ctrl+Alt+9').toString(QKeySequence.SequenceFormat.NativeText)}" in text
    for item in items:
        assert item.shortcut().toString(QKeySequence.SequenceFormat.NativeText) in text, item.text()


def test_about_gives_the_version_the_notice_and_each_licence(window_for):
    window = window_for()
    clicks.menu(window, "Help", "About")
    about = window.findChild(AboutBox)
    words = " ".join(label.text() for label in about.findChildren(QLabel))
    assert __version__ in words and "unofficial fan tool" in words
    for name, phrase in {
        "Qt and PySide6": "GNU LESSER GENERAL PUBLIC LICENSE",
        "Cinzel": "SIL OPEN FONT LICENSE",
        "numpy": "NumPy Developers",
        "Garou Desktop": "MIT License",
    }.items():
        click_topic(about.names, name)
        assert phrase in about.licence.toPlainText()
    clicks.press(about, "Close")
    assert QApplication.activeModalWidget() is None


def test_every_dependency_has_its_licence():
    needs = tomllib.loads((DOCS.parent / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    texts = {part.name.split()[0].lower(): part.text() for part in licences.parts()}
    assert {re.match(r"[\w-]+", need)[0].lower() for need in needs} - {"pyside6-essentials"} <= set(texts)
    assert all(texts.values()) and "pytest" not in texts


@pytest.fixture
def share(tmp_path, monkeypatch):
    """Linux's folder of desktop entries, on any system."""
    monkeypatch.setattr("garou_desktop.ui.shell.menus.sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(desktop_entry, "user_data_path", lambda: tmp_path / "share")
    return tmp_path / "share"


def test_the_app_joins_and_leaves_the_applications_menu(window_for, share):
    window = window_for()
    clicks.menu(window, "Help", "Add to the applications menu")
    assert "is in the applications menu" in window.play_area.notice.message.text()
    entry = (share / "applications/garou-desktop.desktop").read_text()
    assert f"Exec={desktop_entry.exec_line([sys.executable])} -P -m garou_desktop %F\n" in entry
    if shutil.which("update-mime-database"):
        assert "application/x-garou:*.garou" in (share / "mime/globs").read_text()
    assert len(list(share.rglob("garou-desktop.*"))) == 3
    clicks.menu(window, "Help", "Remove from the applications menu")
    assert not list(share.rglob("garou-desktop.*"))


def test_what_stops_the_entry_is_named(window_for, share, monkeypatch):
    window = window_for()
    share.write_text("in the way")
    clicks.menu(window, "Help", "Add to the applications menu")
    assert "could not be added" in window.play_area.notice.message.text()
    share.unlink()
    monkeypatch.setenv("PATH", str(share))
    clicks.menu(window, "Help", "Add to the applications menu")
    assert "update-mime-database" in window.play_area.notice.message.text()


def test_an_awkward_folder_is_quoted_for_the_entry():
    assert desktop_entry.exec_line(['/My "$5" games/garou']) == r'"/My \\"\\$5\\" games/garou"'


def test_a_file_open_event_opens_the_character():
    script = """
from PySide6.QtGui import QFileOpenEvent
from garou_desktop.app import Application
from garou_desktop.cli import main
from garou_desktop.storage.library import data_folder
app = Application()
windows = app.start([]).windows
file = str(data_folder() / "sent.garou")
main(["new", "--random", "-o", file])
for _ in range(2):
    app.sendEvent(app, QFileOpenEvent(file))
print([window.document.path.name for window in windows.characters[1:]])
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=DOCS.parent, capture_output=True, text=True, timeout=60)
    assert done.stdout.splitlines()[-1:] == ["['sent.garou']"], done.stderr
