"""How the coach fares beside the best of the other tactics, on characters that it was not tuned with.

`python -m tests.benchmarks.bench_coach` also prints the wins in each encounter.
"""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from statistics import mean

from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.fight import Tactic
from garou_desktop.core.terms import Moon, RageSystem
from garou_desktop.practice import encounters, lab
from garou_desktop.rules.making.surprise import random_character
from tests.benchmarks.figures import HEADING, Figure

CHARACTERS = range(200, 220)  # seeds that practice/strategy/prices.py was not tuned on
FIGHTS, FIGHTS_TO_CONFIRM = 50, 500
FOREGONE = 0.1  # every tactic wins no more than this, or loses no more
SUSPECT = 0.1  # a shortfall that is played again, on fresh dice
LEAD, LEAD_AIMED_AT = 8, 15
HABITS = [tactic for tactic in Tactic if tactic is not Tactic.COACH]


def within_reach():
    """The encounters that a Cliath might win alone."""
    return [id for id, each in ready_encounters().items() if each.rank == 1 and each.pack <= 2]


def wins(case, tactic, fights=FIGHTS, dice=0):
    seed, encounter, rules = case
    hero = random_character(seed).hero
    hero = replace(hero, sheet=replace(hero.sheet, rage_rules=rules))
    moon = list(Moon)[seed % len(Moon)]
    state = encounters.begin(hero, ready_encounters()[encounter], moon=moon, tactic=tactic)
    return lab.simulate(state, fights, seed + 1000 * dice, processes=1).rates()["win"]


def play(case):
    """Each tactic's share of wins, and whether the coach is clearly behind another."""
    shares = {tactic: wins(case, tactic).value for tactic in Tactic}
    best = max(HABITS, key=shares.get)
    worse = shares[best] - shares[Tactic.COACH] >= SUSPECT - 1e-9 and (
        wins(case, Tactic.COACH, FIGHTS_TO_CONFIRM, 1).high < wins(case, best, FIGHTS_TO_CONFIRM, 1).low
    )
    return shares | {"best": shares[best]}, worse


def results():
    cases = list(product(CHARACTERS, within_reach(), RageSystem))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return dict(zip(cases, pool.map(play, cases), strict=True))


def contested(played):
    return {
        case: shares
        for case, (shares, _) in played.items()
        if max(shares.values()) > FOREGONE and min(shares.values()) < 1 - FOREGONE
    }


def figures(played):
    rows = contested(played).values()
    coach, best = (100 * mean(row[name] for row in rows) for name in (Tactic.COACH, "best"))
    work = f"Coach's lead, {len(rows)} fights"
    yield Figure(
        work, coach - best, "points", "won by the best other", best, LEAD, aim=LEAD_AIMED_AT, rising=True
    )
    clearly_worse = sum(worse for _, worse in played.values())
    yield Figure("Fights where it is clearly worse", clearly_worse, "", "fights in all", len(played), 0)


def measure():
    yield from figures(results())


def table(played):
    open_ones, columns = contested(played), [*HABITS, "best", Tactic.COACH]
    yield "| Encounter | Rules | Fights | " + " | ".join(map(str, columns)) + " |\n" + "|---" * 8 + "|"
    groups = {group: [] for group in product(within_reach(), RageSystem)}
    for (_, *group), shares in open_ones.items():
        groups[tuple(group)].append(shares)
    for (encounter, rules), rows in (*groups.items(), (("all", "both"), list(open_ones.values()))):
        shares = [f"{100 * mean(row[name] for row in rows):.0f}" if rows else "" for name in columns]
        yield f"| {encounter} | {rules} | {len(rows)} | {' | '.join(shares)} |"


if __name__ == "__main__":
    played = results()
    print(*table(played), "", HEADING, *(figure.row() for figure in figures(played)), sep="\n")
    print(*(f"Clearly worse: {case}" for case, (_, worse) in played.items() if worse), sep="\n")
