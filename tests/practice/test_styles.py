"""Foes fight like what they are, as counted over seeded fights of the ready encounters."""

from collections import Counter
from functools import cache

import pytest

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Acted
from garou_desktop.core.fight import Tactic
from garou_desktop.core.ground import Side
from garou_desktop.core.moves import Manoeuvre, UsePower, kind_of
from garou_desktop.core.terms import Form, Moon
from garou_desktop.practice import encounters, fight
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.rules.combat.turn import MAX_TURNS


def named(actor, move):
    if isinstance(move, UsePower):
        return actor.sheet.items[move.item].entry if move.item in actor.sheet.items else ""
    return move.manoeuvre if isinstance(move, Manoeuvre) else kind_of(move)


@cache
def made_in(id):
    """The moves of each side, by their kinds or the ids of their manoeuvres and powers."""
    encounter, made = ready_encounters()[id], {side: Counter() for side in Side}
    healer, *others = ready_packmates(encounter.rank)
    hero, *mates = [others[0], healer, *others[1:]][: encounter.pack]
    state = encounters.begin(hero, encounter, moon=Moon.HALF, packmates=mates, tactic=Tactic.CAUTIOUS)
    for seed in range(12):
        for bout in fight.play_out(state, RandomDice(seed), keeps_events=True):
            for event in (each for each in bout.draft.events if isinstance(each, Acted)):
                actor = bout.cast[event.who]
                made[actor.status.fighter.side][named(actor, event.move)] += 1
    return made


@pytest.mark.parametrize(
    ("id", "moves"),
    [
        ("guard_dogs", {"tackle"}),
        ("bear", {"tackle"}),
        ("spiral_dancer", {"taunt"}),
        ("fomori", {"grapple"}),
        ("long_hunt", {"take_cover", "flee"}),
        ("ambush", {"take_cover"}),
        ("courier", {"flee"}),
        ("banes", {"incite_frenzy"}),
        ("refinery", {"eyes_of_the_wyrm"}),
        ("bridge", {"taunt", "mothers_touch"}),
    ],
)
def test_foes_make_the_moves_of_their_kind(id, moves):
    assert moves <= made_in(id)[Side.FOES].keys()


def test_the_packs_healer_heals():
    assert made_in("armoured_fomor")[Side.PACK]["mothers_touch"] > 0


def test_a_pack_that_must_get_away_runs_on_four_legs():
    hero, *mates = ready_packmates(2)[:3]
    state = encounters.begin(hero, ready_encounters()["web"], moon=Moon.HALF, packmates=mates)
    endings = [[*fight.play_out(state, RandomDice(seed))][-1] for seed in range(12)]
    got_away = [bout.cast[0].status for bout in endings if bout.cast[0].status.fighter.out]
    assert {status.form for status in got_away} == {Form.LUPUS}
    assert max(bout.draft.table.turn for bout in endings) < MAX_TURNS
