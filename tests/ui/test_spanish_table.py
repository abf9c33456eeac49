"""Play at the table, in Spanish."""

import re

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from garou_desktop.core.language import tr
from garou_desktop.core.terms import Damage, RageSystem
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.play.turns import Initiative
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.text.typed_line.reading import Reader
from garou_desktop.ui.house_rules.window import HouseRulesWindow
from garou_desktop.ui.play.typed_line import NOT_UNDERSTOOD
from garou_desktop.ui.sheet.pen import Mode
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW
from tests.ui import audit
from tests.ui.clicks import last_rolls, status, type_roll

pytestmark = pytest.mark.usefixtures("spanish")


def smallest(window):
    window.resize(SMALLEST_FULL_VIEW)
    for _ in range(3):
        QApplication.processEvents()
    return window


def scrolls_sideways(window):
    return any(
        each.horizontalScrollBar().isVisible()
        for each in audit.shown(window)
        if isinstance(each, QScrollArea)
    )


def test_a_typed_roll_is_shown_in_spanish_and_thrown(window_for):
    window = window_for(7, 7, 6, 2, 2)
    type_roll(window, "dex pelea dif 7")
    assert last_rolls(window)[0][1:] == (5, 2)
    assert "Destreza" in window.play_area.pool_builder.parts.text()


def test_the_examples_on_offer_are_understood(window_for):
    window = window_for(2)
    type_roll(window, "crinos rabia")  # for the claws
    examples = re.split(", | o ", tr(NOT_UNDERSTOOD).partition("Prueba ")[2].rstrip("."))
    examples.append(window.play_area.pool_builder.line.placeholderText().partition(": ")[2])
    assert len(examples) == 5 and all(map(Reader(window.session.actor).meanings, examples))


def test_a_question_is_answered_in_spanish(window_for):
    window = window_for(8, 8, 8, 8, 2)
    type_roll(window, "rabia")
    type_roll(window, "si")
    assert (window.session.state.table.question, status(window).frenzy) == (None, "none")


@pytest.mark.parametrize("rules", RageSystem)
def test_long_names_are_whole_in_the_smallest_window(window_for, rules):
    window = window_for(*[5] * 9)
    for action in (Write("rage_rules", rules), Initiative(), TakeDamage(1, Damage.LETHAL)):
        window.session.dispatch(action)
    window.play_area.next_roll.pick("animal_ken")
    window.play_area.pen.set_mode(Mode.BUY)
    runs = list(audit.written(smallest(window)))
    assert {"Trato con Animales", "Pelea con Armas", "Impulso Primario"} <= {run.text for _, run in runs}
    assert not (list(audit.clipped(runs)) or scrolls_sideways(window))


def test_a_long_question_is_not_cut_short(window_for):
    window = smallest(window_for())
    window.session.dispatch(TakeDamage(8, Damage.AGGRAVATED))
    title = smallest(window).play_area.question_bar.title
    assert window.session.state.table.question
    assert title.wordWrap() and title.heightForWidth(title.width()) <= title.height()


def test_a_standard_trigger_is_shown_in_spanish_and_kept_in_english(window_for):
    window = window_for()
    rules = HouseRulesWindow(window.session, window)
    rules.show()
    line = rules.triggers.rows[0]
    shown = line.name.text()

    def rename(text):
        line.name.setText(text)
        line.name.textEdited.emit(text)
        window.session.flush_edits.emit()
        return window.session.actor.sheet.house_rules.triggers

    assert rename("Me miran mal")[0].name == "Me miran mal"
    assert rename(shown) is None
    line.dice.setValue(3)
    assert window.session.actor.sheet.house_rules.triggers[0].name == "Insulted" != shown
    assert not (list(audit.clipped(audit.written(rules))) or scrolls_sideways(rules))


@pytest.mark.parametrize("width", [1280, 1666, 1920])
def test_the_button_to_add_an_ability_keeps_off_its_heading(spanish, window_for, width):
    window = window_for()
    window.resize(width, 1000)
    QTest.qWait(400)  # for the text to take its size
    for new in window.play_area.sheet.new_abilities.values():
        heading = new.button.parentWidget()
        assert heading.fontMetrics().horizontalAdvance(heading.text()) <= new.button.x()
