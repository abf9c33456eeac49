"""The Practice page and the foe editor in Spanish. What they store is as it would be in English."""

import pytest

from garou_desktop.content import foes
from garou_desktop.content.foe_file import OwnWeapon
from garou_desktop.core.language import ENGLISH, speaking
from garou_desktop.core.spelling import searchable
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.practice.distance import Distance
from garou_desktop.ui.practice.foe_editor import FoeEditor
from garou_desktop.ui.practice.setting_up import OWN
from garou_desktop.ui.practice.stage import naming
from garou_desktop.ui.practice.stage.night import width_of
from tests.ui.clicks import activate, click, type_in
from tests.ui.fighting import runa


@pytest.fixture
def window(spanish, window_for):
    Preferences().set("language", "es")
    return window_for(state=runa())


@pytest.fixture
def page(window):
    window.menus.show_practice()
    return window.menus.practice


def edit(window, id):
    editor = FoeEditor(window, id)
    editor.show()
    activate(editor)
    return editor


def test_the_editor_shows_a_foe_translated_and_keeps_what_was_left_alone(window):
    editor, dog = edit(window, "guard_dog"), foes.bundled()["guard_dog"]
    assert "Perro" in editor.editors["name"].text()
    assert editor.editors["text"].text() != dog.text
    assert editor.foe() == dog
    type_in(editor.editors["name"], "Sultan")
    assert (editor.foe().name, editor.foe().text) == ("Sultan", dog.text)


def test_a_weapon_keeps_its_english_name_when_its_dice_change(window):
    editor, (bite,) = edit(window, "guard_dog"), foes.bundled()["guard_dog"].weapons
    fields = editor.gear.editors[OwnWeapon]
    assert fields["name"].text() != bite.name
    type_in(fields["damage"], "4")
    assert [(each.name, each.damage) for each in editor.foe().weapons] == [(bite.name, 4)]


def test_foes_are_listed_in_spanish_order(page):
    known = page.setting_up.mix.known
    names = [known.item(number).text() for number in range(known.count())]
    assert "Mercenario" in names
    assert names == sorted(names, key=searchable)


def test_a_fight_of_ones_own_is_named_in_whichever_language_reads_it(page):
    setting = page.setting_up
    setting.tabs.turn_to(OWN)
    setting.mix.known.itemDoubleClicked.emit(setting.mix.known.currentItem())
    click(setting.billing.start)
    assert page.fighting and page.title.text() != "Your own mix"
    with speaking(ENGLISH):
        assert words(page.session.fight.name) == "Your own mix"


def test_a_distance_agrees_with_its_number(spanish, qapp):
    distance = Distance(50)
    assert distance.text() == "10 metros"
    distance.setValue(1)
    assert distance.text() == "1 metro"


def test_a_name_on_the_stage_is_cut_down_to_its_noun(spanish, qapp):
    font = theme.font()
    names = {0: "Danzante de la Espiral Negra 1", 1: "Danzante de la Espiral Negra 2"}
    widths = dict.fromkeys(names, width_of("De la Espiral Negra 2", font) + 2)
    assert naming.fitted(names, font, widths) == {0: "Danzante 1", 1: "Danzante 2"}
