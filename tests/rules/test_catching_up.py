"""Characters saved with an earlier catalogue."""

from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.sheet.catching_up import CatchUp, updates
from tests.rules.having import having, named, refusal, theurge

OWN = (Modifier(Change.DICE, "soak", 9),)


def by_entry(play):
    return {item.entry or item.name: item for item in play.sheet.items.values()}


def test_an_old_character_works_as_it_did_before_any_update():
    play = theurge()
    key = next(key for key, item in play.sheet.items.items() if item.entry == "snarl_of_the_predator")
    assert UseItem(key, numbers=(("target.willpower", 5),)).build(play.actor).scoring.difficulty == 8


def test_one_step_corrects_fills_in_and_matches_and_keeps_the_players_words():
    play = theurge()
    before, offered = by_entry(play), updates(play.sheet)
    assert [each.old.entry for each in offered.values() if each.loses_own_mechanics] == ["razor_claws"]
    play.do(CatchUp(tuple(offered)))
    after = by_entry(play)
    assert after["snarl_of_the_predator"] == named("Snarl of the Predator")
    assert after["sense_wyrm"].uses == named("Sense Wyrm").uses != before["sense_wyrm"].uses
    assert (after["mothers_touch"].name, after["mothers_touch"].text) == ("Gran's hands", "Taught by Bear.")
    assert (after["exorcism"].level, after["exorcism"].text) == (3, "Only once so far.")
    assert after["rite_of_talisman_dedication"].name == "Talisman Dedication"
    assert (after["phobia"].option, after["gaias_breath"].kind) == ("severe", Kind.TALEN)
    assert (after["klaive"].attuned, after["ancestors"].level) == (True, 3)
    assert not any(use.once for use in after["uktena"].uses)
    assert after["Moth Song"] == before["Moth Song"]
    assert after["axe"] == before["axe"]
    assert (updates(play.sheet), len(play.journal.entries)) == ({}, 1)


def test_what_is_kept_is_not_offered_again():
    play = theurge()
    before, offered = by_entry(play), tuple(updates(play.sheet))
    play.do(CatchUp((), offered))
    assert [replace(item, revision="") for item in play.sheet.items.values()] == list(before.values())
    assert refusal(play, CatchUp(offered)) == "nothing_to_catch_up"


def test_a_players_edit_to_a_current_entry_is_no_reason_for_an_update():
    assert updates(having(replace(named("Razor Claws"), modifiers=OWN)).sheet) == {}
    assert [updates(state.hero.sheet) for state in samples().values()] == [{}] * 3


def test_a_correction_is_offered_and_own_mechanics_are_pointed_out():
    stale = replace(named("Razor Claws"), uses=())
    own = Item(Kind.GIFT, "silver claws", modifiers=OWN)
    offered = updates(having(replace(stale, revision=stale.fingerprint), own).sheet)
    assert [(each.new.entry, each.loses_own_mechanics) for each in offered.values()] == [
        ("razor_claws", False),
        ("silver_claws", True),
    ]


def test_a_version_is_never_guessed_and_own_numbers_count_as_mechanics():
    typed = [
        Item(Kind.FLAW, "Forced Transformation (sight of blood)", 2),
        Item(Kind.GIFT, "Gorge", 4),
        Item(Kind.FLAW, "Enemy (more than a peer)", 1),
        Item(Kind.FETISH, "Spirit Whistle", 5, gnosis=9),
    ]
    offered = updates(having(*typed).sheet)
    assert {key: (each.new.option, each.loses_own_mechanics) for key, each in offered.items()} == {
        "3": ("more_than_a_peer", False),
        "4": ("", True),
    }
