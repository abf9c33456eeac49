from multiprocessing import active_children

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.fight import Tactic
from garou_desktop.core.terms import (
    Breed,
    Moon,
)
from garou_desktop.practice import encounters, lab
from garou_desktop.rules.character.samples import sample
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.lab import Lab
from tests.ui.clicks import activate, press, select, type_in

HERO, DUEL = sample(Breed.HOMID).hero, ready_encounters()["spiral_dancer"]


@pytest.fixture
def page_for(qapp):
    window = QTabWidget()

    def make(encounter=DUEL):
        page = Lab(lambda: (HERO, encounter, Moon.FULL, ()))
        window.addTab(page, "Lab")
        window.addTab(QWidget(), "Other")
        window.resize(1240, 600)
        window.show()
        activate(window)
        return page

    yield make
    window.close()
    window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def column(page, place):
    rows = page.results.table.rows
    return [rows.item(line, place).text() for line in range(rows.rowCount())]


def test_the_table_shows_what_the_lab_finds_for_each_tactic(page_for, qtbot):
    page = page_for()
    type_in(page.fights, "10")
    with qtbot.waitSignal(page.stopped, timeout=30_000):
        press(page, "Run")
    found = [lab.simulate(state, 10, 1) for state in lab.by_tactic(HERO, DUEL, Moon.FULL).values()]
    tactics = (Tactic.CAUTIOUS, Tactic.BALANCED, Tactic.ALL_OUT, Tactic.COACH)
    assert column(page, 0) == [words(each) for each in tactics]
    assert [text.split()[0] for text in column(page, 2)] == [f"{t.rates()['win'].value:.1%}" for t in found]
    assert page.progress.value() == page.progress.maximum() == 40
    assert not any(timer.isActive() for timer in page.findChildren(QTimer))


def test_cancel_keeps_the_fights_so_far_and_leaves_no_process(page_for, qtbot):
    page = page_for()
    select(page.compare, f"Moons, tactic: {words(Tactic.BALANCED)}")
    press(page, "Run")
    qtbot.waitUntil(lambda: page.progress.value() > 0, timeout=30_000)
    assert active_children()
    press(page, "Cancel")
    assert not active_children()
    assert column(page, 0) == [words(moon) for moon in Moon]
    assert 0 < int(column(page, 1)[0]) < lab.DEFAULT_FIGHTS
    assert "Cancelled" in page.status.text() and page.run_button.isEnabled()


def test_a_run_goes_on_behind_another_page_and_ends_with_its_window(page_for):
    page = page_for()
    press(page, "Run")
    page.window().setCurrentIndex(1)
    assert active_children()
    page.window().close()
    assert not active_children()


def test_an_encounter_with_no_foe_says_so(page_for):
    page = page_for(encounters.Encounter())
    press(page, "Run")
    assert page.status.text() == sentence("fight_needs_a_foe") and page.run is None
