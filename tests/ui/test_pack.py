import pytest
from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Breed,
    Moon,
)
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import deleted_folder, library_folder
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.pack.model import Column
from tests.play import NOW, given, new_file
from tests.ui import clicks
from tests.ui.clicks import click, keys, menu, press, sheet, status, type_in

ODD = "<b>&amp;"


def saved(name, *actions, faces=(), **values):
    journal, file = Journal(given(name=name, **values)), new_file(name)
    for action in actions:
        journal.append(perform(journal.state, action, GivenDice(faces), NOW))
    file.save(journal)
    return file.path


def settle(pack):
    QApplication.processEvents()
    while pack.roster.busy:
        QApplication.processEvents()


def open_pack(window):
    clicks.activate(window)
    keys(window, "Ctrl+Shift+K")
    pack = window.windows.pack
    clicks.activate(pack)
    settle(pack)
    return pack


def titles(pack):
    settle(pack)
    return [member.title for member in pack.listing.members()]


def cell(pack, title, column):
    return pack.listing.index(titles(pack).index(title), column)


def point(pack, title):
    return pack.view.visualRect(cell(pack, title, Column.CHARACTER)).center()


def pick(pack, title):
    click(pack.view.viewport(), point(pack, title))


def test_the_library_is_listed_searched_and_sorted(window_for, qtmodeltester):
    saved("Birch", Write("pack", "Night Runners"), breed="lupus", rage=2, lethal=3)
    saved(ODD, rage=9)
    (library_folder() / "empty.garou").touch()
    (library_folder() / "notes.txt").touch()
    pack = open_pack(window_for(name="Ash"))
    qtmodeltester.check(pack.listing.sourceModel())
    qtmodeltester.check(pack.listing)
    assert set(titles(pack)) == {ODD, "Ash", "Birch", "empty.garou"}
    assert "it is empty" in cell(pack, "empty.garou", Column.CHARACTER).data()
    assert "&lt;b&gt;&amp;amp;" in cell(pack, ODD, Column.CHARACTER).data(Role.ToolTipRole)
    assert cell(pack, "Birch", Column.HEALTH).data() == sentence("health.injured")
    header = pack.view.horizontalHeader()
    click(header.viewport(), QPoint(header.sectionViewportPosition(Column.RAGE) + 20, 8))
    assert titles(pack) == ["empty.garou", "Birch", "Ash", ODD]
    assert [each.name for each in pack.chosen() if each.state] == ["Birch", "Ash", ODD]
    pick(pack, "Ash")
    assert [each.name for each in pack.chosen() if each.state] == ["Ash"]
    for search, found in ((f"{words(Breed.LUPUS).upper()} night", ["Birch"]), (ODD, [ODD]), (".*", [])):
        type_in(pack.search, search, then=None)
        assert titles(pack) == found


def test_a_portrait_is_drawn(window_for):
    image, buffer = QImage(30, 50, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("#00ff00"))
    image.save(buffer, "PNG")
    saved("Birch", Write("portrait", buffer.data().data()))
    pack = open_pack(window_for(name="Ash"))
    rect = pack.view.visualRect(cell(pack, "Birch", Column.CHARACTER))
    assert pack.view.viewport().grab().toImage().pixelColor(26, rect.center().y()).name() == "#00ff00"


def test_an_open_character_is_followed_live(window_for):
    window = window_for(name="Ash")
    pack = open_pack(window)
    clicks.track_box(window, "rage", 8)
    assert cell(pack, "Ash", Column.RAGE).data() == "8, permanent 5"
    window.close()
    assert cell(pack, "Ash", Column.RAGE).data() == "8, permanent 5"
    assert not pack.listing.members()[0].open


def test_namesakes_open_side_by_side_and_only_once(window_for):
    window = window_for(name="Ash")
    saved("Ash", rage=2)
    pack = open_pack(window)
    for _ in range(2):
        clicks.activate(pack)
        pick(pack, "Ash (Ash 2.garou)")
        keys(pack, "Return")
        assert [status(each).rage for each in window.windows.characters] == [5, 2]
        assert QTest.qWaitForWindowActive(window.windows.characters[1])


def test_duplicate_delete_and_restore_lose_nothing(window_for):
    window = window_for(name=ODD)
    pack = open_pack(window)
    clicks.track_box(window, "rage", 8)
    pick(pack, ODD)
    press(pack, "Duplicate")
    copy = f"{ODD} (b amp 2.garou)"
    assert cell(pack, copy, Column.RAGE).data() == "8, permanent 5"
    pick(pack, ODD)
    press(pack, "Delete")
    assert (titles(pack), pack.selected()) == ([copy], [])
    assert window.windows.characters == []
    assert pack.report.text().startswith(f"Deleted {ODD}.")
    saved(ODD, rage=1)
    press(pack, "Deleted (1)")
    pick(pack, ODD)
    press(pack, "Restore")
    assert titles(pack) == list(deleted_folder().iterdir()) == []
    press(pack, "Deleted (0)")
    assert sorted(each.state.hero.status.rage for each in pack.chosen()) == [1, 8, 8]


def test_a_file_outside_the_library_is_listed_while_open_and_never_deleted(start_app, tmp_path):
    path = saved("Ash").rename(tmp_path / "away.garou")
    window = start_app(path)
    pack = open_pack(window)
    pick(pack, "Ash (away.garou)")
    press(pack, "Delete")
    assert "outside the library" in pack.notice.message.text()
    assert path.exists()
    window.close()
    assert titles(pack) == []


def test_the_moon_is_set_for_all_who_can_take_it(window_for):
    window = window_for(name="Ash")
    closed, asked = saved("Birch"), saved(ODD, RageRoll(), faces=(9, 9, 9, 9, 2))
    (broken := library_folder() / "broken.garou").write_bytes(closed.read_bytes()[:90])
    untouched = asked.read_bytes(), broken.read_bytes()
    pack = open_pack(window)
    for _ in range(2):
        click(pack.moons[Moon.FULL])
        settle(pack)
    assert pack.report.text() == f"{words(Moon.FULL)} moon for 2 characters."
    assert f"Skipped {ODD}: {sentence('question_first')}" in pack.notice.message.text()
    assert "Skipped broken.garou: Can't be opened: it is damaged" in pack.notice.message.text()
    assert (asked.read_bytes(), broken.read_bytes()) == untouched
    for journal in (CharacterFile(closed).load(), window.session.journal):
        assert [entry.label for entry in journal.entries] == [say("moon", moon=Moon.FULL)]
    clicks.activate(window)
    keys(window, "Ctrl+Z")
    assert [cell(pack, name, Column.MOON).data() for name in ("Ash", "Birch")] == [
        words(Moon.HALF),
        words(Moon.FULL),
    ]
    type_in(pack.search, "birch", then=None)
    click(pack.moons[Moon.NEW])
    settle(pack)
    assert pack.moons[Moon.NEW].isChecked()
    assert window.session.state.table.moon is Moon.HALF


def test_a_long_history_is_read_in_steps_and_may_be_opened_meanwhile(window_for):
    window = window_for(name="Ash")
    path = saved("Elder", *[NextTurn()] * 1000)
    pack = open_pack(window)
    QTest.mouseClick(pack.moons[Moon.FULL], Qt.MouseButton.LeftButton)
    for _ in range(4):
        QApplication.processEvents()
    assert pack.roster.busy
    window.windows.open(path, pack.notice)
    settle(pack)
    assert window.windows.showing(path).session.state.table.moon is Moon.FULL


@pytest.mark.parametrize(("closing", "back"), [((), ["Ash", "Birch"]), (("Ctrl+W",), ["Birch"])])
def test_the_windows_that_were_open_come_back(start_app, closing, back):
    first = start_app(saved("Ash"), saved("Birch"))
    second = first.windows.characters[1]
    keys(first, *closing)
    clicks.activate(second)
    keys(second, "Ctrl+Q")
    assert first.windows.characters == []
    assert [sheet(each).name for each in start_app().windows.characters] == back


def test_a_sample_opens_beside_and_no_copy_lands_on_an_open_file(window_for):
    window = window_for(name="Ash")
    menu(window, "File", "New from a sample", "Runa")
    _, sample = window.windows.characters
    assert not window.document.write_copy(sample.document.path)
    assert "open in another window" in window.play_area.notice.message.text()
