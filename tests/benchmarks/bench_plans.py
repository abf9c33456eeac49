"""Whether the best plan differs between encounters: fixed policies beside the coach, each with its pack.

`python -m tests.benchmarks.bench_plans` also prints the wins in each encounter.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from unittest.mock import patch

from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import StatusSet
from garou_desktop.core.fight import Result, Tactic
from garou_desktop.core.fold import fold
from garou_desktop.core.terms import Form, Moon, RageSystem
from garou_desktop.practice import encounters, tactics
from garou_desktop.practice.fight import play_out
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.rules.combat.turn import MAX_TURNS
from garou_desktop.rules.making.surprise import random_character
from tests.benchmarks.figures import HEADING, Figure

LEADERS = range(300, 310)  # seeds that practice/strategy/prices.py was not tuned on
FIGHTS = 10  # for each leader and each set of Rage rules
FOREGONE, CLOSE = 0.1, 0.05
COACH = "coach"
# The tactic that the whole pack plays by, and the form that it fights in.
POLICIES = {
    "cautious": (Tactic.CAUTIOUS, Form.CRINOS),
    "balanced": (Tactic.BALANCED, Form.CRINOS),
    "all_out": (Tactic.ALL_OUT, Form.CRINOS),
    "all_out in Hispo": (Tactic.ALL_OUT, Form.HISPO),
    COACH: (Tactic.COACH, Form.CRINOS),
}


def start(encounter, seed, rules, tactic):
    """A Cliath encounter is led by a random character, and any other by a ready packmate of its Rank."""
    ready = ready_packmates(encounter.rank)
    ready = ready[seed % len(ready) :] + ready[: seed % len(ready)]
    hero, *mates = ([random_character(seed).hero] * (encounter.rank == 1) + ready)[: encounter.pack]
    hero = replace(hero, sheet=replace(hero.sheet, rage_rules=rules))
    state = encounters.begin(hero, encounter, moon=list(Moon)[seed % len(Moon)], packmates=mates)
    fighters = [replace(each.status.fighter, tactic=tactic) for each in state.cast[: encounter.pack]]
    return fold(state, [StatusSet({"fighter": fighter}, who) for who, fighter in enumerate(fighters)])


def play(case, leaders=LEADERS, fights=FIGHTS):
    id, policy = case
    (tactic, form), counts = POLICIES[policy], Counter()
    usual = tactics.war_form
    with patch.object(
        tactics, "war_form", lambda actor: form if actor.status.fighter.side == "pack" else usual(actor)
    ):
        for seed, rules in product(leaders, RageSystem):
            state = start(ready_encounters()[id], seed, rules, tactic)
            for number in range(fights):
                *_, last = play_out(state, RandomDice(f"{seed}/{number}"))
                counts.update(
                    fights=1, won=last.result is Result.WON, limit=last.draft.table.turn >= MAX_TURNS
                )
    return counts


def results():
    cases = list(product(ready_encounters(), POLICIES))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return dict(zip(cases, pool.map(play, cases), strict=True))


def shares(played, id):
    return {policy: played[id, policy]["won"] / played[id, policy]["fights"] for policy in POLICIES}


def at_the_limit(played, id):
    total = sum((played[id, policy] for policy in POLICIES), Counter())
    return total["limit"] / total["fights"]


def contested(played):
    rows = {id: shares(played, id) for id in ready_encounters()}
    return {
        id: row
        for id, row in rows.items()
        if max(row.values()) > FOREGONE and min(row.values()) < 1 - FOREGONE
    }


def figures(played):
    rows = contested(played).values()
    for policy in (each for each in POLICIES if each != COACH):
        close = sum(row[policy] >= row[COACH] - CLOSE for row in rows)
        yield Figure(f"Within 5 points: {policy}", close, "", "open encounters", len(rows), len(rows) // 2)
    total, worst = sum(played.values(), Counter()), max(at_the_limit(played, id) for id in ready_encounters())
    share = 100 * total["limit"] / total["fights"]
    yield Figure("Fights that reach the turn limit", share, "%", "the worst encounter", 100 * worst, 1)


def measure():
    yield from figures(results())


def table(played):
    yield (
        "| Encounter | "
        + " | ".join(POLICIES)
        + " | At the turn limit |\n"
        + "|---" * (len(POLICIES) + 2)
        + "|"
    )
    for id in ready_encounters():
        wins = " | ".join(f"{100 * share:.0f}" for share in shares(played, id).values())
        name = id if id in contested(played) else f"{id} (foregone)"
        yield f"| {name} | {wins} | {at_the_limit(played, id):.1%} |"


if __name__ == "__main__":
    played = results()
    print(*table(played), "", HEADING, *(figure.row() for figure in figures(played)), sep="\n")
