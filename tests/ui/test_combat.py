"""The Combat page and the pool builder's further kinds of roll."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.content import catalogue
from garou_desktop.content.lists import situations
from garou_desktop.core.items import Item, Kind, SavedRoll
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.terms import (
    Damage,
    Defence,
    Form,
    Purpose,
    Verdict,
)
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.sheet.possessions import AddItem
from garou_desktop.text.wording import capitalised, dice, sentence, successes, words
from garou_desktop.ui.dice.reading import read
from tests.ui.clicks import (
    Key,
    bar_text,
    button,
    click,
    keys,
    load,
    page,
    parts,
    pick,
    press,
    sheet,
    status,
    type_in,
)

PUNCH, KICK, BITE, CLAW = (say(f"attack.{id}") for id in ("punch", "kick", "bite", "claw"))
WITS, STAMINA = say("trait.wits"), say("trait.stamina")
WITS_ALONE = say("pool", traits=[WITS])
STEP_SIDEWAYS = Purpose.STEPPING_SIDEWAYS.message


def last_rolls(window):
    journal = window.session.journal
    return [
        (roll.label, len(roll.faces), roll.successes) for roll in journal.entries[journal.cursor - 1].rolls
    ]


def dropdown(parent, text, *items):
    press(parent, text, *items)
    return QApplication.activePopupWidget()


def more(window, *items):
    return dropdown(window.play_area.pool_builder, "More", *items)


def test_one_click_rolls_to_hit_less_the_defence_and_then_damage(window_for):
    window = window_for(7, 7, 7, 2, 2, 8, 8, 2, 2)
    combat = page(window, "Combat")
    assert list(combat.attacks.rows) == ["punch", "kick"]
    before = combat.attacks.rows["punch"].hit.text()
    type_in(combat.attacks.against, "1")
    assert combat.attacks.rows["punch"].hit.text() != before
    press(combat, PUNCH)
    assert last_rolls(window) == [(PUNCH, 5, 3), (say("damage_of", attack=PUNCH), 4, 2)]
    assert combat.attacks.against.value() == 0


def test_razor_claws_shows_its_dice_by_name_and_in_the_bar(window_for):
    window = window_for(7, form="crinos")
    window.session.dispatch(AddItem(catalogue.find(Kind.GIFT, "Razor Claws")))
    window.session.dispatch(UseItem("1"))
    claw = page(window, "Combat").attacks.rows["claw"]
    assert claw.damage.text() == f"{dice(10)}, {words(Damage.AGGRAVATED).lower()}"
    assert claw.damage_parts.text() == parts(
        (say("trait.strength"), 3), (Form.CRINOS, 4), (CLAW, 1), ("Razor Claws", 2)
    )
    to_hit = parts((say("trait.dexterity"), 3), (Form.CRINOS, 1), (say("trait.brawl"), 2))
    assert claw.hit_parts.text() == sentence("working", parts=to_hit, difficulty=5, moved="Razor Claws −1")
    assert "In force: Razor Claws" in bar_text(window)


def test_an_attack_is_adjusted_in_the_pool_builder(window_for):
    window = window_for(2, 2, 2, 2, 2, 6, 6, 6, 2)
    builder = window.play_area.pool_builder
    click(page(window, "Combat").attacks.rows["kick"].adjust)
    assert (builder.terms.text(), builder.difficulty.value()) == (words(KICK), 7)
    press(builder, "Willpower")
    press(builder, "Roll")
    assert last_rolls(window) == [(KICK, 5, 1), (say("damage_of", attack=KICK), 4, 3)]
    page(window, "Sheet")
    pick(window, "wits")
    assert (builder.terms.text(), builder.parts.text(), builder.difficulty.value()) == (
        "",
        parts((WITS, 3)),
        6,
    )


def test_damage_alone_defence_initiative_and_stepping_sideways(window_for):
    window = window_for(6, 6, 2, 2)
    combat = page(window, "Combat")
    press(combat.attacks.rows["punch"], "Damage", f"Hit with {successes(2)}")
    assert last_rolls(window) == [(say("damage_of", attack=PUNCH), 4, 2)]
    load(window, 5, 5, 2)
    press(combat, Defence.DODGE)
    assert last_rolls(window) == [(Defence.DODGE.message, 3, 2)]
    load(window, 4)
    press(combat, "Initiative")
    assert combat.initiative.order.text().startswith("Now 10")
    type_in(combat.manoeuvres.gauntlet, "8")
    load(window, 7, 7, 8)
    press(combat, STEP_SIDEWAYS)
    assert last_rolls(window) == [(STEP_SIDEWAYS, 3, 1)]


def test_soak_names_its_parts(window_for):
    window = window_for()
    window.session.dispatch(
        AddItem(Item(Kind.ARMOUR, "Vest", modifiers=(Modifier(Change.DICE, "armour", 2),)))
    )
    lines = page(window, "Combat").soak.lines
    lethal, aggravated = words(Damage.LETHAL), words(Damage.AGGRAVATED)
    assert [[label.text() for label in lines[name]] for name in (lethal, aggravated, "Fire")] == [
        [f"{lethal} 5", parts((STAMINA, 3), ("Vest", 2))],
        [f"{aggravated} 2", "Vest 2"],
        ["Fire 0", "Can't be soaked"],
    ]


def test_a_roll_is_saved_thrown_renamed_and_removed(window_for):
    window = window_for(8, 7, 2)
    pick(window, "wits")
    type_in(window.play_area.pool_builder.difficulty, "8")
    type_in(more(window, "Save this roll").name, "Spot & <b>run", then=Key.Key_Return)
    saved = page(window, "Combat").saved
    press(saved, "Spot & <b>run")
    assert last_rolls(window) == [(WITS_ALONE, 3, 1)]
    type_in(dropdown(saved, "Edit", "Rename").name, "Notice", then=Key.Key_Return)
    assert [item.name for item in sheet(window).items.values()] == ["Notice"]
    press(saved, "Edit", "Remove")
    assert not sheet(window).items
    keys(window, "Ctrl+Z")
    assert saved.rows[0].throw.text() == "Notice"


def test_the_odds_follow_the_other_sides_successes(window_for):
    window = window_for(7, 7, wits=2)
    builder = window.play_area.pool_builder
    pick(window, "wits")
    height = builder.sizeHint().height()
    type_in(more(window, "Resisted").against, "1", then=Key.Key_Return)
    assert (builder.terms.text(), builder.success.text()) == ("against 1", "25% to succeed")
    assert builder.sizeHint().height() == height
    press(builder, "Roll")
    (roll,) = window.session.journal.entries[-1].rolls
    assert (roll.verdict, roll.amount, roll.detail) == (Verdict.LEFT, 1, say("against", against=1))


def test_an_extended_roll_keeps_its_total_until_given_up(window_for):
    window = window_for(7, 7, 2, 7, 2, 2)
    builder = window.play_area.pool_builder
    pick(window, "wits")
    type_in(more(window, "Resisted").goal, "5", then=Key.Key_Return)
    press(builder, "Roll")
    pick(window, "strength")
    assert builder.terms.text() == f"2 of 5 in {words(WITS_ALONE)}"
    pick(window, "wits")
    press(builder, "Roll")
    assert builder.terms.text() == "3 of 5"
    more(window, "Give up")
    assert (status(window).extended, builder.terms.text()) == (None, "")


def test_a_split_shares_out_the_smallest_pool(window_for):
    window = window_for(7, 2, 2)
    builder = window.play_area.pool_builder
    pick(window, "wits")
    height = builder.sizeHint().height()
    more(window, "Add to a split")
    assert (builder.split.text(), builder.sizeHint().height()) == ("Split (1)…", height)
    more(window, "Attack or defend", PUNCH)
    split = more(window, "Add to a split")
    type_in(split.shares[1], "2")
    assert sentence("too_few_dice_to_share", dice=3) in split.summary.text()
    type_in(split.shares[0], "1")
    press(split, "Roll them all")
    assert last_rolls(window) == [(WITS_ALONE, 1, 1), (PUNCH, 2, 0)]
    assert not builder.split.isVisible()


def test_a_situation_is_a_switch(window_for):
    window = window_for()
    keen = Modifier(Change.DICE, "wits", 2, when="in the dark")
    window.session.dispatch(AddItem(Item(Kind.MERIT, "Night eyes", modifiers=(keen,))))
    pick(window, "wits")
    more(window, "In the dark")
    assert window.play_area.pool_builder.parts.text() == parts((WITS, 3), ("Night eyes", 2))
    more(window, "In the dark")
    assert window.play_area.pool_builder.parts.text() == parts((WITS, 3))


def test_a_situation_of_the_catalogue_is_offered_by_its_name(window_for):
    window, situation = window_for(), next(each for each in situations().values() if " " in each.name)
    keen = Modifier(Change.DICE, "wits", 2, when=situation.id)
    window.session.dispatch(AddItem(Item(Kind.MERIT, "At home", modifiers=(keen,))))
    pick(window, "wits")
    more(window, capitalised(situation.name))
    assert window.play_area.pool_builder.parts.text() == parts((WITS, 3), ("At home", 2))


@pytest.mark.parametrize(("frenzy", "allowed"), [("berserk", [BITE]), ("battle", [BITE, Defence.DODGE])])
def test_a_frenzy_narrows_the_choices(window_for, frenzy, allowed):
    combat = page(window_for(form="crinos", frenzy=frenzy), "Combat")
    names = (BITE, KICK, Defence.DODGE, STEP_SIDEWAYS)
    assert [name for name in names if button(combat, name).isEnabled()] == allowed


def test_a_kept_attack_follows_a_shift_made_on_the_page(window_for):
    window = window_for(form="crinos")
    combat, builder = page(window, "Combat"), window.play_area.pool_builder
    click(combat.attacks.rows["bite"].adjust)
    type_in(builder.difficulty, "6")
    type_in(more(window, "Save this roll").name, "Hard bite", then=Key.Key_Return)
    press(combat.forms, Form.GLABRO, "Set by hand")
    assert (builder.difficulty.value(), combat.saved.rows[0].throw.action.difficulty) == (9, 9)
    keys(window, "Ctrl+Z")
    assert (builder.difficulty.value(), combat.saved.rows[0].throw.action.difficulty) == (6, 6)


def test_a_parry_needs_a_weapon_and_a_saved_roll_shows_under_five_attacks(window_for):
    window = window_for(form="crinos")
    combat = page(window, "Combat")
    assert not button(combat, Defence.PARRY).isEnabled()
    assert "No weapon in hand" in [brief.text() for _, brief in combat.manoeuvres.defences.values()]
    window.session.dispatch(AddItem(catalogue.find(Kind.WEAPON, "Axe")))
    assert button(combat, Defence.PARRY).isEnabled()
    notice = Item(Kind.ROLL, "Notice", roll=SavedRoll(("wits",)))
    window.session.dispatch(AddItem(notice))
    QTest.qWait(20)
    throw = combat.saved.rows[0].throw
    assert (len(combat.attacks.rows), throw.visibleRegion().boundingRect()) == (5, throw.rect())


def test_damage_is_headlined_by_its_levels(window_for):
    window = window_for(6, 6, 2, 2)
    press(page(window, "Combat").attacks.rows["punch"], "Damage", f"Hit with {successes(2)}")
    assert read(window.session.journal.entries[-1].rolls[0]).headline == capitalised(
        say("verdict.damage", amount=2, detail=Damage.BASHING)
    )


def test_a_full_turn_gift_leads_calmly_to_the_next_turn(window_for):
    window = window_for(7, form="crinos")
    window.session.dispatch(AddItem(catalogue.find(Kind.GIFT, "Razor Claws")))
    window.session.dispatch(UseItem("1"))
    bar = window.play_area.question_bar
    assert (bar.title.text(), bar.property("role")) == ("This turn is used up", "panel")
    press(bar, "Next turn")
    assert window.session.state.table.turn == 2
