import pytest
from PySide6.QtCore import QAbstractEventDispatcher, QObject, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea

from garou_desktop.core.terms import (
    Cause,
    Purpose,
)
from garou_desktop.rules.character.samples import samples
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW
from tests.ui import clicks
from tests.ui.clicks import keys, menu, press, type_in
from tests.ui.test_items import dialog

MARKUP = "<b>&amp;"


def assert_fits(window):
    assert window.size() == SMALLEST_FULL_VIEW
    for area in window.findChildren(QScrollArea):
        if area.isVisible():
            assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)
    for button in window.findChildren(QPushButton):
        if button.isVisible():
            assert button.width() >= button.fontMetrics().horizontalAdvance(button.text()), button.text()


@pytest.mark.parametrize("breed", samples())
def test_everything_fits_the_smallest_screen(window_for, breed):
    window = window_for(*[8] * 4, *[2] * 6, state=samples()[breed])
    for title in ("Character", "Chronicle", "Growth", "Sheet"):
        clicks.page(window, title)
        assert_fits(window)
    clicks.pick(window, "strength", "brawl")
    clicks.track_box(window, "rage", 10)
    press(window, Purpose.RAGE_ROLL)
    assert_fits(window)


def test_markup_in_names_stays_text(window_for):
    window = window_for(rage=8)
    page = clicks.page(window, "Character")
    for editor in (page.name, page.triggers):
        type_in(editor, MARKUP)
    press(clicks.page(window, "Advantages").tribal_trait, "Edit")
    type_in(dialog(window).name, MARKUP)
    press(dialog(window), "Done")
    labels = [label for label in window.findChildren(QLabel) if MARKUP in label.text()]
    assert window.play_area.header.name in labels
    assert clicks.button(window.play_area.states, f"Rage over Will: {MARKUP}")
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert QTextDocumentFragment.fromHtml(window.play_area.header.name.toolTip()).toPlainText() == MARKUP
    assert window.windowTitle().startswith(MARKUP)
    clicks.load(window, *[2] * 8)
    press(window, "Fear, trigger", f"{MARKUP}\t{words(Cause.ANGER).lower()}")
    assert window.play_area.tray.groups


def test_no_timer_runs_at_rest(qtbot, qapp, window_for):
    def running():
        dispatcher = QAbstractEventDispatcher.instance()
        return [each for each in (window, *window.findChildren(QObject)) if dispatcher.registeredTimers(each)]

    window = window_for(2, 2, 2, 2, 2)
    qtbot.waitUntil(lambda: window.play_area.graph.plot is not None, timeout=30_000)
    menu(window, "View", "Animate dice and blows")
    press(window, Purpose.RAGE_ROLL)
    assert running()
    qtbot.waitUntil(lambda: not running())
    qtbot.wait(200)
    assert not running()


def test_tab_reaches_every_control_and_each_has_a_name(window_for):
    window = window_for()
    table, reached = window.play_area, set()
    for _ in range(80):
        keys(window, "Tab")
        reached.add(window.focusWidget())
    buttons = [each for each in window.findChildren(QPushButton) if each.isVisible() and each.isEnabled()]
    assert {
        *buttons,
        *table.sheet.views.values(),
        *table.vitals.tracks.values(),
        table.vitals.health,
    } <= reached
    assert not [each for each in reached if not (each.accessibleName() or each.property("text"))]


def test_the_theme_is_remembered(window_for, start_app, qapp):
    window = window_for()
    menu(window, "View", "Theme", "Light")
    window.close()
    theme.apply(theme.Mode.DARK)
    start_app()
    assert theme.colours() is theme.LIGHT


def test_undo_is_greyed_with_nothing_to_undo_and_its_key_works_later(window_for):
    window = window_for()
    menu(window, "Edit")
    assert not window.menus.undo.isEnabled()
    clicks.choose("Lock or unlock")
    clicks.track_box(window, "rage", 8)
    keys(window, "Ctrl+Z")
    assert (len(window.session.journal.entries), clicks.status(window).rage) == (1, 5)
