"""Moving about by keys, and what a screen reader is told."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QApplication

from garou_desktop.core.terms import Damage
from garou_desktop.rules.making.creation import new_character
from garou_desktop.text.wording import sentence
from garou_desktop.ui.items.editor import ItemEditor
from tests.ui import audit, clicks
from tests.ui.clicks import keys, press, status, type_in
from tests.ui.fighting import begin, enter_until, practise, runa


def test_keys_turn_the_pages_in_view(window_for):
    window = window_for()
    keys(window, "Alt+3")
    assert window.play_area.pages.current == "gifts"
    keys(window, "Alt+1", "Ctrl+PgUp")
    assert window.play_area.pages.current == "growth"
    page = practise(window)
    keys(window, "Ctrl+PgDown", "Ctrl+PgDown")
    assert (page.setting_up.tabs.current, window.play_area.pages.current) == ("night", "growth")
    keys(window, "Ctrl+Shift+F")
    assert window.play_area.pages.isVisible() and not page.isVisible()


def test_tab_and_f6_go_through_the_areas_in_reading_order(window_for):
    window = window_for()
    clicks.page(window, "Combat")
    clicks.menu(window, "View", "Rage graph")
    table = window.play_area
    areas = [table.states, table.pool_builder, table.log, table.header, table.vitals, table.pages]

    def area_of(widget):
        return next(area for area in areas if area.isAncestorOf(widget))

    for area in areas:
        keys(window, "F6")
        assert area_of(window.focusWidget()) is area
    keys(window, "Shift+F6", "F6")
    stops = audit.tab_stops()
    assert list(dict.fromkeys(map(area_of, stops))) == [areas[-1], *areas[:-1]]
    keys(window, "Shift+Tab")
    assert window.focusWidget() is stops[-1]


def test_damage_is_soaked_by_keys(window_for):
    window = window_for(2, 2, 2)
    keys(window, "Ctrl+D")
    keys(QApplication.activePopupWidget(), "2", "Return")
    assert window.session.journal.entries[-1].rolls
    assert window.play_area.vitals.wounds.text().startswith(sentence("health.hurt"))


def test_enter_presses_the_button_that_has_the_focus(window_for):
    window = window_for()
    keys(window, "Ctrl+D")
    form = QApplication.activePopupWidget()
    clicks.click(form.soaked, QPoint(6, form.soaked.height() // 2))
    clicks.button(form, Damage.BASHING).setFocus()
    keys(form, "Return")
    assert (window.session.journal.entries[-1].rolls, status(window).bashing) == ((), 1)
    assert window.play_area.vitals.wounds.text().startswith(sentence("health.bruised"))


def test_no_part_of_a_page_shows_as_a_window_and_takes_the_keyboard(window_for, qapp):
    window, shown = window_for(state=runa()), []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(watched)
            return False

    watcher = Watcher()
    qapp.installEventFilter(watcher)
    practise(window)
    ItemEditor(window, window.session, next(iter(clicks.sheet(window).items)))
    qapp.removeEventFilter(watcher)
    assert shown == []


def test_a_roll_its_question_a_refusal_and_a_notice_are_announced(window_for, said):
    window = window_for(9, 9, 9, 9, 2)
    keys(window, "Ctrl+G")
    bar = window.play_area.question_bar
    assert len(said) == 2
    assert window.play_area.tray.accessibleDescription() in said
    assert any(bar.title.text() in text and sentence("let_it_come") in text for text in said)
    keys(window, "Ctrl+T")
    assert said[2:] == [window.play_area.header.go_on.reason]
    window.play_area.notice.tell("News")
    window.play_area.notice.hold("Trouble")
    assert said[3:] == ["News", "Trouble"]
    assert status(window).rage == 5


def test_a_fight_announces_its_beats_and_the_players_move(window_for, said):
    window = window_for(state=runa())
    page = practise(window)
    board = begin(page, "spiral_dancer")
    enter_until(window, lambda: page.session.prompt)
    assert all(any(row.telling in text for text in said) for row in board.account.model.rows[1:])
    (asked,) = (text for text in said if text.startswith(sentence("your_move")))
    assert all(face.name in asked for face in board.choice.cards.faces)
    keys(window, "2")
    second = board.choice.cards.buttons[1]
    assert second.accessibleName() == f"2 {second.face.name}"
    assert second.face.why.rstrip(".") in second.accessibleDescription()
    assert sentence("selected_plan", plan=f"{second.face.name}. {second.face.spoken}") in said


def test_a_new_characters_file_takes_their_name_when_play_starts(window_for):
    window = window_for(state=new_character())
    unnamed = window.document.path
    type_in(window.focusWidget(), "Ash", then=None)
    keys(window, "Alt+9")
    press(window.play_area.creation, "Start playing")
    assert window.document.path.name == "Ash.garou"
    assert window.document.path.exists() and not unnamed.exists()
    assert window.preferences.recent_files == [window.document.path]
