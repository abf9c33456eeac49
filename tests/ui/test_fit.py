"""Small screens, large text, and names that hold a line break."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from garou_desktop.core.terms import Breed, Form
from garou_desktop.rules.character.samples import sample
from garou_desktop.ui.shell.main_window import fitting_text_size
from tests.printing.reading import printed, texts
from tests.ui import audit, clicks
from tests.ui.screens import tour


def settled(window, width, height, text_size):
    window.preferences.set("text_size", text_size)
    window.resize(width, height)
    for _ in range(5):
        QApplication.processEvents()
    assert window.size().toTuple() == (width, height)
    return window


def scrolled(window, bar):
    return [
        each.widget() for each in window.findChildren(QScrollArea) if each.isVisible() and bar(each).maximum()
    ]


def test_nothing_scrolls_on_a_1080p_screen_at_150_percent(window_for):
    window = settled(window_for(9, 9, 9, 2, 2, 2, 2, 2, state=sample(Breed.HOMID)), 1280, 640, 100)
    clicks.pick(window, "strength", "brawl")
    clicks.keys(window, "Ctrl+R")
    assert scrolled(window, QScrollArea.verticalScrollBar) == []


def is_in_view(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == QRect(QPoint(), widget.size())


@pytest.mark.parametrize("text_size", [115, 130])
def test_large_text_on_a_small_laptop_keeps_the_controls_in_view(window_for, text_size):
    window = settled(window_for(state=sample(Breed.HOMID)), 1366, 697, text_size)
    area = window.play_area
    assert is_in_view(area.sheet.forms.buttons[Form.LUPUS]) and is_in_view(area.vitals.take_damage)
    combat = clicks.page(window, "Combat")
    settled(window, 1366, 697, text_size)
    assert all(map(is_in_view, (*combat.attacks.cards.values(), combat.more, area.states.others)))
    for number in range(area.pages.count()):
        area.pages.setCurrentIndex(number)
        settled(window, 1366, 697, text_size)
        assert scrolled(window, QScrollArea.horizontalScrollBar) == [], area.pages.current


def test_at_1080p_the_sheet_stands_beside_another_page_and_goes_back_to_its_tab(window_for):
    window = settled(window_for(state=sample(Breed.HOMID)), 1920, 1050, fitting_text_size(QSize(1920, 1050)))
    area = window.play_area
    for title in ("Gifts", "Gear", "Character", "Chronicle", "Growth", "Combat"):
        page = clicks.page(window, title)
        settled(window, 1920, 1050, window.preferences.text_size)
        assert is_in_view(area.sheet) and is_in_view(page) and is_in_view(area.lock), title
    assert page.manoeuvres.isVisible()
    clicks.keys(window, "Alt+1", "Ctrl+PgUp")
    assert area.pages.current == "growth"
    settled(window, 1280, 640, 100)
    assert not area.sheet.isVisible()
    assert is_in_view(clicks.page(window, "Sheet"))


def test_the_graph_is_under_every_page_until_view_hides_it(window_for):
    window = window_for()
    clicks.page(window, "Combat")
    assert is_in_view(window.play_area.graph)
    clicks.menu(window, "View", "Rage graph")
    assert not window.play_area.graph.isVisible() and not window_for().play_area.graph.isVisible()


def broken_over_two_lines(state):
    """Every name of the character's has a second line, which is all that holds a Q."""
    sheet = state.hero.sheet
    lines = dict.fromkeys(("name", "tribe", "pack", "totem", "concept", "player", "nature"), "Ab\nQz")
    items = {key: replace(item, name="Ab\nQz") for key, item in sheet.items.items()}
    traits = {id: replace(trait, specialty="Ab\nQz") for id, trait in sheet.traits.items()}
    sheet = replace(
        sheet, items=items, traits=traits, tribal_trait=replace(sheet.tribal_trait, name="Ab\nQz"), **lines
    )
    return replace(state, cast=(replace(state.hero, sheet=sheet),))


def test_a_line_break_in_a_name_makes_no_second_line_on_any_screen(qapp, monkeypatch):
    monkeypatch.setattr("tests.ui.screens.sample", lambda breed: broken_over_two_lines(sample(breed)))
    lines = [
        (name, line)
        for name, root in tour()
        for widget, run in audit.written(root)
        for line in (widget.text() if isinstance(widget, QLabel) else run.text).splitlines()
    ]
    assert any("Ab Qz" in line for _, line in lines)
    assert {(name, line) for name, line in lines if line.startswith("Qz")} == set()


def test_nor_on_paper(qapp):
    pages = " ".join(texts(printed(broken_over_two_lines(sample(Breed.HOMID)))))
    assert pages.count("Qz") == pages.count("Ab Qz") > 20
