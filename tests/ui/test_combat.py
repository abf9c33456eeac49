"""The Combat page and the pool builder's further kinds of roll."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from garou_desktop.content import catalogue
from garou_desktop.content.lists import situations
from garou_desktop.core.items import Item, Kind, SavedRoll
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.core.terms import (
    Damage,
    Defence,
    Form,
    Track,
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
    difficulty,
    in_force,
    keys,
    last_rolls,
    load,
    menu,
    page,
    parts,
    pick,
    press,
    right_click,
    select,
    sheet,
    status,
    type_in,
    type_roll,
)

PUNCH, KICK, BITE, CLAW = (say(f"attack.{id}") for id in ("punch", "kick", "bite", "claw"))
WITS, STAMINA = say("trait.wits"), say("trait.stamina")
WITS_ALONE = say("pool", traits=[WITS])


def dropdown(parent, text, *items):
    press(parent, text, *items)
    return QApplication.activePopupWidget()


def more(window, *items):
    return dropdown(window.play_area.pool_builder, "More", *items)


def dice_at(count, difficulty):
    return sentence("dice_at", dice=dice(count), difficulty=difficulty)


def test_one_click_rolls_to_hit_and_then_damage(window_for):
    window = window_for(7, 7, 7, 2, 2, 8, 8, 2, 2, 9)
    combat = page(window, "Combat")
    assert list(combat.attacks.cards) == ["punch", "kick"]
    press(combat, PUNCH)
    assert last_rolls(window) == [(PUNCH, 5, 3), (say("damage_of", attack=PUNCH), 5, 3)]
    assert "1 of 1 action used" in bar_text(window)


def test_the_defenders_successes_are_given_afterwards_on_the_same_dice_as_one_step(window_for):
    window = window_for(7, 7, 7, 2, 2, 8, 8, 2, 2, 9)
    press(page(window, "Combat"), PUNCH)
    defended, entries = window.play_area.question_bar.defended, window.session.journal.entries
    press(defended, "1")
    assert [roll.faces for roll in entries[-1].rolls] == [(7, 7, 7, 2, 2), (8, 8, 2, 2)]
    press(defended, "5+")
    assert [roll.verdict for roll in entries[-1].rolls] == [Verdict.AVOIDED]
    press(defended, "0")
    assert (entries[-1].rolls[1].faces, len(entries), status(window).actions_used) == ((8, 8, 2, 2, 9), 1, 1)
    keys(window, "Ctrl+Z")
    assert not defended.isVisible()


def test_razor_claws_is_one_click_and_shows_on_the_claw_and_in_force(holding):
    window = holding(catalogue.find(Kind.GIFT, "Razor Claws"), faces=(7,), form="crinos")
    combat = page(window, "Combat")
    press(combat.pinned, "Razor Claws")
    claw = combat.attacks.cards["claw"].face
    assert (claw.line, claw.footer) == (
        dice_at(6, 5),
        sentence("harm_dice", count=10, harm=Damage.AGGRAVATED),
    )
    assert parts((say("trait.strength"), 3), (Form.CRINOS, 4), (CLAW, 1), ("Razor Claws", 2)) in claw.working
    assert (combat.pinned.cards["1"].face.is_on, in_force(window)[-1]) == (True, "Razor Claws")
    press(window.play_area.states, "Razor Claws")
    assert (status(window).effects, combat.attacks.cards["claw"].face.line) == ((), dice_at(6, 6))


@pytest.mark.parametrize("by", ["clicks", "its menu", "typing"])
def test_a_click_on_an_attack_throws_what_the_panel_shows(window_for, by):
    window = window_for(*[7] * 6, *[2] * 8, form="crinos")
    combat, builder = page(window, "Combat"), window.play_area.pool_builder
    claw = combat.attacks.cards["claw"]
    if by == "typing":
        type_roll(window, f"{words(CLAW)} 8 {words(Track.WILLPOWER)}", None)
    else:
        if by == "its menu":
            right_click(claw, "Put it in Next roll")
        difficulty(window, 8)
        press(builder, "Willpower")
    assert claw.face.line.startswith(dice_at(6, 8))
    click(claw)
    hit = window.session.journal.entries[-1].rolls[0]
    assert (hit.difficulty, hit.successes, status(window).willpower) == (8, 1, 4)
    assert (claw.face.line, builder.difficulty.value(), builder.willpower.isChecked()) == (
        dice_at(6, 6),
        6,
        False,
    )


def test_the_difficulty_of_a_roll_that_is_over_reaches_no_attack(window_for):
    window = window_for(2, 2, 2)
    pick(window, "wits")
    difficulty(window, 9)
    press(window.play_area.pool_builder, "Roll")
    assert page(window, "Combat").attacks.cards["kick"].face.line == dice_at(5, 7)


def test_damage_alone_a_defence_and_a_manoeuvre(window_for):
    window = window_for(6, 6, 2, 2)
    combat = page(window, "Combat")
    right_click(combat.attacks.cards["punch"], "Roll the damage alone", f"Hit with {successes(2)}")
    assert last_rolls(window) == [(say("damage_of", attack=PUNCH), 4, 2)]
    assert read(window.session.journal.entries[-1].rolls[0]).headline == capitalised(
        say("verdict.damage", amount=2, detail=Damage.BASHING)
    )
    load(window, 5, 5, 2)
    press(combat, Defence.DODGE)
    assert last_rolls(window) == [(Defence.DODGE.message, 3, 2)]
    load(window, 8, 7, 2, 2, 2)
    press(combat, "Manoeuvres", say("manoeuvre.sweep"))
    assert last_rolls(window) == [(say("manoeuvre.sweep"), 5, 1)]


def test_a_gun_has_range_bursts_and_rounds_and_an_empty_one_reloads(holding):
    window = holding(catalogue.find(Kind.WEAPON, "Small SMG"), faces=[2] * 8, firearms=2)
    combat = page(window, "Combat")
    gun = combat.attacks.cards["1"]
    select(combat.reach, Reach.POINT_BLANK)
    select(combat.fire, FireMode.BURST)
    assert gun.face.line == f"{dice_at(8, 5)} · 31 left"
    click(gun)
    assert gun.face.line.endswith("28 left")
    select(combat.fire, FireMode.FULL_AUTO)
    load(window, *[2] * 15)
    click(gun)
    assert gun.face.line == "Needs reloading"
    click(gun)
    assert gun.face.line.endswith("31 left")


def test_soak_names_its_parts_and_takes_a_hit(holding):
    window = holding(Item(Kind.ARMOUR, "Vest", modifiers=(Modifier(Change.DICE, "armour", 2),)))
    soak = page(window, "Combat").defences.cards["soak"]
    assert (soak.face.line, soak.face.footer) == (dice(5), "2 if aggravated")
    assert f"{words(Damage.LETHAL)}: {parts((STAMINA, 3), ('Vest', 2))}" in soak.face.working
    assert "Fire: no soak" in soak.face.working
    load(window, 7, 2, 2, 2, 2)
    click(soak)
    type_in(QApplication.activePopupWidget().levels, "3", then=Key.Key_Return)
    assert status(window).lethal == 2


def test_things_that_fight_are_pinned_until_the_player_says_otherwise(holding):
    gifts = [catalogue.find(Kind.GIFT, name) for name in ("Razor Claws", "Spirit Speech", "Sense Wyrm")]
    window = holding(*gifts)
    combat = page(window, "Combat")
    assert list(combat.pinned.cards) == ["1"]
    press(combat, "Pin", "Sense Wyrm")
    right_click(combat.pinned.cards["1"], "Pinned to Combat")
    assert list(combat.pinned.cards) == ["3"]


def test_a_roll_is_pinned_thrown_renamed_and_removed(window_for):
    window = window_for(8, 7, 2)
    pick(window, "wits")
    difficulty(window, 8)
    type_in(more(window, "Pin this roll").name, "Spot & <b>run", then=Key.Key_Return)
    pinned = page(window, "Combat").pinned
    press(pinned, "Spot & <b>run")
    assert last_rolls(window) == [(WITS_ALONE, 3, 1)]
    right_click(pinned.cards["1"], "Rename")
    type_in(QApplication.activePopupWidget().name, "Notice", then=Key.Key_Return)
    assert [item.name for item in sheet(window).items.values()] == ["Notice"]
    right_click(pinned.cards["1"], "Remove")
    assert not sheet(window).items
    menu(window, "Edit", "Undo")
    assert pinned.cards["1"].face.title == "Notice"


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
    right_click(page(window, "Combat").attacks.cards["punch"], "Add it to a split")
    split = dropdown(builder, "Split (2)")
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
    press(window, "States", "In the dark")
    assert window.play_area.pool_builder.parts.text() == parts((WITS, 3), ("Night eyes", 2))
    press(window, "States", "In the dark")
    assert window.play_area.pool_builder.parts.text() == parts((WITS, 3))


def test_a_situation_of_the_catalogue_is_offered_by_its_name(window_for):
    window, situation = window_for(), next(each for each in situations().values() if " " in each.name)
    keen = Modifier(Change.DICE, "wits", 2, when=situation.id)
    window.session.dispatch(AddItem(Item(Kind.MERIT, "At home", modifiers=(keen,))))
    pick(window, "wits")
    press(window, "States", capitalised(situation.name))
    assert window.play_area.pool_builder.parts.text() == parts((WITS, 3), ("At home", 2))


@pytest.mark.parametrize(("frenzy", "allowed"), [("berserk", [BITE]), ("battle", [BITE, Defence.DODGE])])
def test_a_frenzy_narrows_the_choices(window_for, frenzy, allowed):
    combat = page(window_for(form="crinos", frenzy=frenzy), "Combat")
    names = (BITE, KICK, Defence.DODGE)
    assert [name for name in names if button(combat, name).isEnabled()] == allowed


def test_a_kept_attack_follows_a_shift_made_on_the_page(window_for):
    window = window_for(form="crinos")
    combat, builder = page(window, "Combat"), window.play_area.pool_builder
    right_click(combat.attacks.cards["bite"], "Put it in Next roll")
    difficulty(window, 6)
    type_in(more(window, "Pin this roll").name, "Hard bite", then=Key.Key_Return)
    press(combat.forms, Form.GLABRO, "Set by hand")
    assert (builder.difficulty.value(), combat.pinned.cards["1"].face.line) == (9, dice_at(5, 9))
    keys(window, "Ctrl+Z")
    assert (builder.difficulty.value(), combat.pinned.cards["1"].face.line) == (6, dice_at(6, 6))


def test_a_parry_needs_a_weapon_and_a_saved_roll_shows_under_five_attacks(window_for):
    window = window_for(form="crinos")
    combat = page(window, "Combat")
    assert button(combat, Defence.PARRY).reason == sentence("parry_needs_weapon")
    window.session.dispatch(AddItem(catalogue.find(Kind.WEAPON, "Axe")))
    assert button(combat, Defence.PARRY).isEnabled()
    window.session.dispatch(AddItem(Item(Kind.ROLL, "Notice", roll=SavedRoll(("wits",)))))
    QTest.qWait(20)
    card = combat.pinned.cards["2"]
    assert (len(combat.attacks.cards), card.visibleRegion().boundingRect()) == (5, card.rect())


def test_a_full_turn_gift_leads_calmly_to_the_next_turn(holding):
    window = holding(catalogue.find(Kind.GIFT, "Razor Claws"), faces=(7, 4), form="crinos")
    window.session.dispatch(UseItem("1"))
    bar = window.play_area.question_bar
    assert (bar.title.text(), bar.property("role")) == ("This turn is used up", "panel")
    press(window, say("action.next_turn"))
    assert window.session.state.table.turn == 2
