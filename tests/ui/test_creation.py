from itertools import cycle

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel, QWidget
from shiboken6 import isValid

from garou_desktop.content import catalogue
from garou_desktop.content.lists import tribes
from garou_desktop.core.house_rules import Budgets, HouseRules
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.messages import say
from garou_desktop.core.terms import (
    Auspice,
    Breed,
    Group,
)
from garou_desktop.rules.making import bought
from garou_desktop.rules.making.creation import ChooseLineage, MakingStep, new_character, steps_of
from garou_desktop.rules.rage.history import RageHistory
from garou_desktop.rules.sheet.house_rules import TableRules
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.creation.cards import Card
from garou_desktop.ui.creation.lists import Balance
from garou_desktop.ui.house_rules.window import HouseRulesWindow
from garou_desktop.ui.items.models import ItemsModel
from garou_desktop.ui.items.picker import CataloguePicker
from garou_desktop.ui.sheet.view import SheetView
from tests.ui import clicks
from tests.ui.clicks import Key, click, keys, press, sheet, status, type_in


def named(window, name):
    step = window.play_area.creation.step
    return next(each for each in step.findChildren(QWidget) if each.accessibleName() == words(name))


def pick(window, title, *names):
    """Adds things to a list by typing their names into its picker."""
    click(named(window, tr("Add") + f": {title}"))
    picker = next(each for each in window.findChildren(CataloguePicker) if each.isVisible())
    for name in names:
        type_in(picker.search, name, then=Key.Key_Return)
    if isValid(picker) and picker.isVisible():
        keys(picker, "Escape")
    clicks.activate(window)


def turn_to(window, step):
    tabs = window.play_area.creation.tabs
    click(tabs, tabs.tabRect(steps_of(sheet(window)).index(step)).center())
    return window.play_area.creation.step


def find_dot(window, id, number):
    """The widget that has a dot, and where in it."""
    for view in window.play_area.creation.step.findChildren(SheetView):
        for place, row in enumerate(view.model().rows):
            if getattr(row, "id", None) == id:
                cells = view.itemDelegate().dot_cells(
                    QRectF(view.visualRect(view.model().index(place, 0))), row
                )
                return view.viewport(), cells[number - 1].center().toPoint()
    raise AssertionError(f"no row {id}")


def dot(window, id, number):
    click(*find_dot(window, id, number))


def test_a_lupus_theurge_with_a_flaw(window_for):
    window = window_for(state=new_character())
    page = window.play_area.creation
    type_in(named(window, "Name"), "Ash", then=None)
    click(named(window, Breed.LUPUS))
    click(named(window, Auspice.THEURGE))
    press(page, "Next")
    click(named(window, "Bone Gnawers"))
    press(page, "Next")
    dot(window, "wits", 4)
    assert page.tally.left[Group.MENTAL.message].text() == "4 of 7"
    clicks.select(named(window, f"Priority of {words(Group.MENTAL)}"), "Third priority: 3 dots")
    assert page.tally.left[Group.MENTAL.message].text() == "0 of 3"
    press(page, "Next")
    dot(window, "drive", 1)
    assert sentence("foreign_to_lupus", trait=say("trait.drive")) in page.tally.remarks.text()
    press(page, "Next")
    dot(window, "ancestors", 2)
    assert sentence("restricted", tribe="Bone Gnawers", background="Ancestors") in page.tally.warnings.text()
    press(page, "Next")
    press(page, "Next")
    click(named(window, "Spirit Speech"))
    assert page.tally.left[say("gifts")].text() == "2 of 3"
    assert [row.button for row in page.step.findChild(ItemsModel).rows] == [""]
    press(page, "Next")
    pick(window, "Flaws", "Nightmares")
    dot(window, "willpower", 6)
    assert page.tally.left[MakingStep.FREEBIES.message].text() == "12 of 16"
    press(page, "Next")
    press(page, "Start playing")
    assert window.play_area.creation is None
    assert window.play_area.sheet.isVisible()
    assert (sheet(window).name, status(window).form, status(window).willpower) == ("Ash", "lupus", 6)
    assert [item.name for item in sheet(window).items.values()] == [
        "Ancestors",
        "Spirit Speech",
        "Nightmares",
    ]
    keys(window, "Ctrl+Z")
    assert window.play_area.creation.isVisible()


def test_a_surprise_resumes_after_a_restart_and_can_be_undone(window_for, start_app):
    window = window_for(state=new_character())
    keys(window, "Ctrl+G")
    assert not window.session.journal.entries
    press(window.play_area.creation, "Surprise me")
    window.close()
    window = start_app(window.document.path)
    assert window.play_area.creation.step.to_do.text() == "Nothing."
    keys(window, "Ctrl+Z")
    assert sheet(window) == new_character().hero.sheet


def test_turning_a_step_is_saved_but_is_no_step_of_undo(window_for, start_app):
    window = window_for(state=new_character())
    page = window.play_area.creation
    press(page, "Next")
    assert not window.session.journal.can_undo
    click(named(window, "Fianna"))
    press(page, "Next")
    press(page, "Next")
    window.close()
    window = start_app(window.document.path)
    assert window.play_area.creation.tabs.currentIndex() == 3
    keys(window, "Ctrl+Z")
    assert (sheet(window).tribe, window.play_area.creation.tabs.currentIndex()) == ("", 1)


def test_the_log_and_the_graph_begin_with_play(window_for):
    window = window_for(state=new_character())
    log, history, session = window.play_area.log.model, RageHistory(), window.session

    def drawn():
        history.follow(session.journal, session.shown)
        return log.rowCount(), [step.rage for step in history.steps]

    assert drawn() == (0, [5])
    click(named(window, Auspice.THEURGE))
    press(window.play_area.creation, "Surprise me")
    press(window.play_area.creation, "Start playing")
    rage = status(window).rage
    assert drawn() == (0, [rage])
    clicks.track_box(window, "rage", 9)
    assert drawn() == (1, [rage, 9])
    keys(window, "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert drawn() == (0, [2])
    keys(window, "Ctrl+Y", "Ctrl+Y", "Ctrl+Y")
    assert drawn() == (1, [rage, 9])


def test_house_rules_and_specialties_are_at_hand(window_for):
    window = window_for(state=new_character())
    page = window.play_area.creation
    press(page, "Next")
    press(page, "Next")
    assert not named(window, f"{sentence('trait.wits')} specialty").isVisible()
    dot(window, "wits", 4)
    type_in(named(window, f"{sentence('trait.wits')} specialty"), "Ambushes")
    assert sheet(window).traits["wits"].specialty == "Ambushes"
    press(page, "House rules")
    rules = window.findChild(HouseRulesWindow)
    rules.rules.set(TableRules(house=HouseRules(budgets=Budgets(freebies=21))))
    assert page.tally.left[MakingStep.FREEBIES.message].text() == "21 of 21"


def test_what_backgrounds_bought_is_asked_for_and_reviewed(window_for):
    window = window_for(state=new_character())
    page = window.play_area.creation
    turn_to(window, MakingStep.ABILITIES)
    dot(window, "rituals", 1)
    turn_to(window, MakingStep.BACKGROUNDS)
    for id, dots in (("rites", 2), ("fetish", 1), ("totem", 2)):
        dot(window, id, dots)
    asked = [words(bought.still_to_choose(sheet(window), kind)) for kind in bought.BACKGROUND_FOR]
    assert all(line in turn_to(window, MakingStep.FINISH).to_do.text() for line in asked)
    step = turn_to(window, MakingStep.BOUGHT)
    assert [label.text() for label in step.standing.values()] == asked
    pick(window, "Rites", "Rite of Cleansing", "Greet the Moon", "Bone Rhythms")
    pick(window, "Fetishes", "Spirit Tracer")
    pick(window, "Totem", "Owl")
    pick(window, "Totem", "Stag")
    assert words(bought.chosen_beyond(sheet(window), Kind.FETISH)) in page.tally.warnings.text()
    assert step.standing[Kind.TOTEM].text() == words(bought.pack_share(sheet(window)))
    assert not any(line in turn_to(window, MakingStep.FINISH).to_do.text() for line in asked)
    press(page, "Start playing")
    held = {item.entry: item for item in sheet(window).items.values() if item.kind is not Kind.BACKGROUND}
    assert list(held) == ["rite_of_cleansing", "greet_the_moon", "bone_rhythms", "spirit_tracer", "stag"]
    assert (held["spirit_tracer"].attuned, sheet(window).totem) == (True, "Stag")


def test_the_picker_counts_freebies_down_and_takes_a_flaws_version(window_for):
    window = window_for(state=new_character())
    turn_to(window, MakingStep.FREEBIES)
    click(named(window, "Add: Flaws"))
    picker = window.findChild(CataloguePicker)
    type_in(picker.search, "ability deficit skills", then=Key.Key_Return)
    assert "20 of 20" in picker.findChild(Balance).text()
    assert window.play_area.creation.tally.left[Group.SKILLS.message].text() == "8 of 8"


def test_a_chosen_gift_warns_if_it_rolls_a_knowledge_with_no_dots(window_for):
    window = window_for(state=new_character())
    window.session.dispatch(ChooseLineage(tribe="fianna"))
    turn_to(window, MakingStep.GIFTS)
    card = named(window, "Faerie Light")

    def shown():
        return [each.text() for each in card.findChildren(QLabel) if each.isVisible()]

    warning = sentence("untrained_knowledge", trait=say("trait.enigmas"))
    assert warning not in shown()
    click(card)
    assert warning in shown()


def test_every_gift_card_says_what_the_gift_does_and_shows_it_whole(window_for):
    window = window_for(state=new_character())
    about = {gift.name: gift.about for gift in catalogue.entries(Kind.GIFT).values() if gift.level == 1}
    turn_to(window, MakingStep.GIFTS)
    for breed, auspice, tribe in zip(cycle(Breed), cycle(Auspice), tribes(), strict=False):
        window.session.dispatch(ChooseLineage(breed, auspice, tribe))
        cards = turn_to(window, MakingStep.GIFTS).findChildren(Card)
        assert len(cards) >= 15
        for card in cards:
            (label,) = [each for each in card.findChildren(QLabel) if each.wordWrap() and each.text()]
            assert label.text() == about[card.accessibleName()]
            assert label.height() >= label.heightForWidth(label.width()), card.accessibleName()
            assert label.visibleRegion().boundingRect() == label.rect(), card.accessibleName()
