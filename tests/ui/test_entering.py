"""Entering a character that the player already has."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.core.items import Kind
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.rules.character.traits import rank_name
from garou_desktop.rules.growth.advancement import Totals, totals
from garou_desktop.rules.making.creation import MakingStep, new_character
from garou_desktop.rules.making.entering import character_to_enter
from garou_desktop.rules.sheet.possessions import items_of
from garou_desktop.text.wording import sentence
from tests.ui import clicks
from tests.ui.clicks import Key, button, click, keys, press, sheet, status, type_in
from tests.ui.test_creation import find_dot, named, pick, turn_to

ATTRIBUTES = {
    "strength": 2, "dexterity": 3, "stamina": 3, "charisma": 3, "manipulation": 2, "appearance": 2,
    "perception": 4, "intelligence": 3, "wits": 4,
}  # fmt: skip
ABILITIES = {
    "alertness": 3, "athletics": 1, "brawl": 2, "empathy": 3, "expression": 1, "intimidation": 1,
    "primal_urge": 2, "subterfuge": 1, "animal_ken": 1, "crafts": 2, "etiquette": 2, "melee": 2,
    "stealth": 2, "survival": 2, "enigmas": 3, "medicine": 2, "occult": 5, "rituals": 4,
}  # fmt: skip
BACKGROUNDS = {"ancestors": 2, "mentor": 1, "totem": 3}
SPECIALTIES = {"perception": "Omens", "wits": "Riddles", "occult": "Banes", "rituals": "Binding"}
LISTS = {
    Kind.GIFT: [
        "Persuasion", "Master of Fire", "Mother's Touch", "Spirit Speech", "Sense Wyrm", "Sense Magic",
        "Shroud", "Command Spirit", "Sight From Beyond", "Spirit of the Bird", "Exorcism", "Banish Totem",
    ],
    Kind.RITE: [
        "Rite of Cleansing", "Rite of Binding", "Rite of Talisman Dedication", "Rite of Summoning",
        "Rite of Spirit Awakening", "Rite of the Fetish",
    ],
    Kind.FETISH: ["Spirit Tracer", "Baneskin"],
    Kind.MERIT: ["Natural Channel", "Calm Heart", "Moon-Bound"],
    Kind.FLAW: ["Nightmares", "Curiosity"],
    Kind.TOTEM: ["Uktena"],
}  # fmt: skip
TALENS = {"Moon Glow": 2, "Bane Arrows": 3}


class Hands:
    """Counts each click, and each text typed with the Enter or Tab that ends it.

    They click only what is in view without scrolling, and type only where the focus already is.
    """

    def __init__(self):
        self.count = 0

    def click(self, widget, point=None):
        QApplication.processEvents()
        assert widget.visibleRegion().contains(point or widget.rect().center()), widget.accessibleName()
        click(widget, point)
        self.count += 1

    def enter(self, text, then=Key.Key_Return):
        QTest.keyClicks(QApplication.focusWidget(), text)
        QTest.keyClick(QApplication.focusWidget(), then)
        QApplication.processEvents()
        self.count += 1


def test_an_adren_theurge_is_entered_in_under_a_hundred_clicks_and_entries(start_app):
    first, hands = start_app(), Hands()
    hands.click(button(first, "New character"))
    window = clicks.sit_down(first.windows.characters[-1])
    page = window.play_area.creation
    hands.click(button(page, say("enter_a_character")))
    hands.enter("Inola Reads-the-Silt")
    for choice in (Breed.HOMID, Auspice.THEURGE, "Uktena", rank_name(3)):
        hands.click(button(page, choice))
    for id, dots in {"rage": 3, "willpower": 6, "gnosis": 7, "honor": 3, "wisdom": 8}.items():
        hands.click(*find_dot(window, id, dots))
    hands.click(named(window, "XP earned"))
    hands.enter("148", then=Key.Key_Tab)
    hands.enter("141")
    hands.click(page.next)
    for id, dots in (ATTRIBUTES | ABILITIES | BACKGROUNDS).items():
        hands.click(*find_dot(window, id, dots))
    hands.click(named(window, f"{sentence('trait.perception')} specialty"))
    for specialty in SPECIALTIES.values():
        hands.enter(specialty, then=Key.Key_Tab)
    hands.click(page.next)
    for name in (name for names in LISTS.values() for name in names):
        hands.enter(name.lower())
    for name, count in TALENS.items():
        hands.enter(f"{name} {count}")
    hands.click(page.next)

    print(hands.count, "clicks and entries")
    assert hands.count < 100
    her = sheet(window)
    assert (her.creation, her.name, her.totem) == (None, "Inola Reads-the-Silt", "Uktena")
    assert (her.breed, her.auspice, her.tribe, her.rank) == ("homid", "theurge", "uktena", 3)
    assert (her.permanent_glory, her.permanent_honor, her.permanent_wisdom) == (2, 3, 8)
    assert (status(window).rage, status(window).willpower, status(window).gnosis) == (3, 6, 7)
    assert {id: trait.dots for id, trait in her.traits.items()} == ATTRIBUTES | ABILITIES
    assert {id: trait.specialty for id, trait in her.traits.items() if trait.specialty} == SPECIALTIES
    assert {kind: [item.name for item in items_of(her, kind).values()] for kind in LISTS} == LISTS
    assert {item.name: item.count for item in items_of(her, Kind.TALEN).values()} == TALENS
    assert {item.entry: item.level for item in items_of(her, Kind.BACKGROUND).values()} == BACKGROUNDS
    assert all(item.entry for item in her.items.values())
    assert all(item.attuned for item in items_of(her, Kind.FETISH).values())
    assert (totals(her), len(her.ledger)) == (Totals(148, 141), 2)


def test_it_starts_from_the_file_menu_resumes_after_a_restart_and_can_be_undone(window_for, start_app):
    first = window_for()
    clicks.menu(first, "File", "Enter a character")
    window = clicks.sit_down(first.windows.characters[-1])
    page = window.play_area.creation
    assert window.focusWidget() is page.step.name
    assert not (page.tally.isVisible() or page.surprise.isVisible())
    press(page, rank_name(4))
    type_in(named(window, "XP earned"), "2,500 xp")
    type_in(turn_to(window, MakingStep.LISTS).box.name, "deep scar", then=Key.Key_Return)
    window.close()
    window = start_app(window.document.path)
    assert window.play_area.creation.tabs.currentIndex() == 2
    assert (sheet(window).rank, totals(sheet(window)).earned, len(sheet(window).items)) == (4, 2500, 1)
    keys(window, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert sheet(window) == character_to_enter().hero.sheet
    press(window.play_area.creation, say("make_a_character"))
    assert sheet(window) == new_character().hero.sheet
    assert window.play_area.creation.tally.isVisible()


@pytest.fixture
def at_the_box(window_for):
    window = window_for(state=character_to_enter())
    return window, turn_to(window, MakingStep.LISTS).box


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        (["mothers touch", "Mother's Touch"], [("gift", "mothers_touch", 1)]),
        (["spirit speach"], []),
        (["talisman dedication"], [("rite", "rite_of_talisman_dedication", 1)]),
        (["enemy 3"], [("flaw", "enemy", 3)]),
        (["phobia severe"], [("flaw", "phobia", 3)]),
        (["klaive"], [("fetish", "klaive", 4)]),
        (["allies 2", "allies 4"], [("background", "allies", 4)]),
        (["owl", "stag"], [("totem", "stag", 6)]),
        (["", "  ", "?!", "7", "zzzz"], []),
    ],
)
def test_the_box_finds_what_is_meant(at_the_box, typed, held):
    window, box = at_the_box
    for text in typed:
        type_in(box.name, text, then=Key.Key_Return)
    assert [(item.kind, item.entry, item.level) for item in sheet(window).items.values()] == held


def test_a_near_miss_is_offered_and_can_be_undone_from_the_box(at_the_box):
    window, box = at_the_box
    type_in(box.name, "spirit speach", then=None)
    keys(window, "Down", "Return")
    assert [item.entry for item in sheet(window).items.values()] == ["spirit_speech"]
    keys(window, "Ctrl+Z")
    assert sheet(window).items == {}


def test_a_name_that_the_catalogue_lacks_waits_for_its_kind(at_the_box):
    window, box = at_the_box
    type_in(box.name, "Rite of <b>Tea</b> 2", then=Key.Key_Return)
    assert (sheet(window).items, box.name.text()) == ({}, "Rite of <b>Tea</b> 2")
    keys(window, "Down", "Down", "Return")
    (rite,) = sheet(window).items.values()
    assert (rite.kind, rite.name, rite.level, box.name.text()) == (Kind.RITE, "Rite of <b>Tea</b>", 2, "")


def test_the_lists_offer_a_gift_of_any_level_and_an_old_scar(at_the_box):
    window, _ = at_the_box
    pick(window, "Gifts", "Banish Totem")
    pick(window, "Battle scars", "Missing Eye")
    assert [item.entry for item in sheet(window).items.values()] == ["banish_totem", "missing_eye"]
    assert status(window).glory == 0
