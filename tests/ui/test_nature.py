from PySide6.QtTest import QTest

from garou_desktop.content.lists import archetypes
from garou_desktop.core.messages import say
from garou_desktop.text.wording import sentence
from tests.ui import clicks
from tests.ui.clicks import Key, bar_text, click, keys, sheet, status, type_in


def test_a_nature_from_the_list_shows_its_condition_and_gives_willpower(window_for):
    window = window_for(permanent_willpower=4, willpower=3)
    page = clicks.page(window, "Character")
    click(page.nature_rule.regain)
    assert sentence("no_nature") in bar_text(window)
    page.nature.setFocus()
    keys(window, "Down", "Down")
    assert (sheet(window).nature, page.nature_rule.lose.isVisible()) == ("Architect", False)
    assert page.nature_rule.conditions.text() == archetypes()["architect"].regain
    click(page.nature_rule.regain)
    assert (status(window).willpower, page.nature_rule.regain.reason) == (4, sentence("willpower_full"))
    keys(window, "Ctrl+Z", "Ctrl+Z")
    assert (sheet(window).nature, page.nature.currentText()) == ("", "")


def test_typing_suggests_an_archetype_but_never_forces_one(window_for):
    window = window_for()
    page = clicks.page(window, "Character")
    type_in(page.nature, "wolf", then=None)
    for key in (Key.Key_Down, Key.Key_Return):
        QTest.keyClick(page.nature.completer().popup(), key)
    type_in(page.demeanor, "Con", then=None)
    QTest.keyClick(page.demeanor.completer().popup(), Key.Key_Return)
    clicks.page(window, "Chronicle")
    assert (sheet(window).nature, sheet(window).demeanor) == ("Big Bad Wolf", "Con")


def test_the_menu_beside_willpower_has_both_sides_of_a_celebrant(window_for):
    window = window_for(nature="Celebrant", permanent_willpower=4, willpower=3)
    clicks.press(window, "Rest")
    shown = [item.text().partition("\t")[2] for item in clicks.open_menu().actions()]
    assert shown[-2:] == [archetypes()["celebrant"].regain, archetypes()["celebrant"].lose]
    clicks.choose(say("action.regain_from_nature"))
    assert status(window).willpower == 4
    clicks.press(window, "Rest", say("action.lose_to_nature"))
    click(clicks.page(window, "Character").nature_rule.lose)
    assert status(window).willpower == 2
