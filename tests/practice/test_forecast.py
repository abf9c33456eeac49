"""The exact chances of a blow, against the same blow struck many times."""

from statistics import fmean, pstdev

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import Draft
from garou_desktop.core.events import Rolled
from garou_desktop.core.moves import Defend, FireMode, Manoeuvre, Strike
from garou_desktop.core.terms import Defence, Verdict
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.manoeuvres import blow_of
from tests.fights import facing, foe, garou

BLOWS = 2500
CLAW, WEAPON = Strike(1, "claw"), Strike(1, "1")
DEEP = {"health_boxes": (20, 20, 1, 1, 1, 1, 1)}  # so that no level overflows
SPIRAL = DEEP | {"creature": "garou", "form": "crinos", "stamina": 2}


def defending(kind, *things):
    return foe(*things, fighter={"plan": (Defend(kind),)}, **SPIRAL)


CASES = {
    "soak": (garou(), foe(**SPIRAL), CLAW, 0),
    "focus": (garou(primal_instinct=3), foe(**SPIRAL), Strike(1, "claw", focus=3), 0),
    "bestial": (garou(), foe(**SPIRAL), CLAW, 2),
    "silver": (garou("Klaive", strength=1), foe(soak_tokens=3, **SPIRAL), WEAPON, 0),
    "tokens": (garou(), foe(soak_tokens=3, **SPIRAL), CLAW, 0),
    "dodge": (garou(), defending(Defence.DODGE), Strike(1, "bite", willpower=True), 0),
    "parry": (garou("Sword"), defending(Defence.PARRY, "Sword"), WEAPON, 0),
    "burst": (garou("Assault rifle"), foe("Flak vest", at=30, **DEEP), Strike(1, "1", FireMode.BURST), 0),
    "house rules": (garou(tens="always_explode", ones_cancel_damage=True), foe(**SPIRAL), CLAW, 0),
    "disarm": (garou("Knife"), foe("Sword", **DEEP), Manoeuvre(1, "disarm", "1"), 0),
    "jaw lock": (garou(), foe(strength=5, **DEEP), Manoeuvre(1, "jaw_lock"), 0),
    "leaping rake": (garou(), foe(**DEEP), Manoeuvre(1, "leaping_rake"), 0),
}


@pytest.mark.parametrize("case", CASES)
def test_the_forecast_agrees_with_simulation(case):
    hero, target, move, bestial = CASES[case]
    state, dice, hits, levels = facing(hero, target), RandomDice(case), [], []
    for _ in range(BLOWS):
        bout = board.FightDraft(Draft(state, dice))
        actor = bout.cast[0]
        board.mark(actor, bestial=bestial)
        blow = blow_of(actor, move)
        if not hits:
            told = forecast(blow)
        blow.strike(bout)
        hits.append(
            any(isinstance(event, Rolled) and event.verdict is Verdict.HIT for event in bout.draft.events)
        )
        levels.append(health.marked(bout.cast[1]))
    for exact, seen in ((told.hit, hits), (told.damage, levels)):
        assert exact == pytest.approx(fmean(seen), abs=3.5 * pstdev(seen) / BLOWS**0.5)
