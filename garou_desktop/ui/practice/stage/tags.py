"""The words under a figure, on what ails or helps them."""

from collections.abc import Iterator
from typing import NamedTuple

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase
from garou_desktop.core.ground import Side
from garou_desktop.core.moves import NOBODY
from garou_desktop.rules.character import attacks, health, sight
from garou_desktop.rules.character.anatomy import anatomy, gauges, rages
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.ground import DARKNESS, ground_of
from garou_desktop.rules.combat.moves.on_the_ground import BY_SCENT
from garou_desktop.rules.play.conditions import Condition, conditions
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.stage.night import BLUE, GOLD, GREEN, MUTED, RED, SILVER, SPIRIT

_TOLD_BY_SIGHT = (DARKNESS.source, BY_SCENT.source)  # effects, of which only the hindrance is worth a word


class Tag(NamedTuple):
    text: str
    ink: str
    alarming: bool = False  # it is set on a pill of its colour


def is_foe(actor: Actor) -> bool:
    return actor.status.fighter.side is Side.FOES


def slumbers(actor: Actor) -> bool:
    return anatomy(actor).fades and health.is_incapacitated(actor)


def lies_in_wait(actor: Actor) -> bool:
    """From the start of an ambush until they are noticed or have acted."""
    fight = actor.draft.table.fight
    if fight is None or ground_of(actor).ambush is not actor.status.fighter.side:
        return False
    return any(
        step.phase is Phase.AMBUSH or (step.phase, step.who) == (Phase.SURPRISE, actor.who)
        for step in fight.agenda
    )


def stake_ink(actor: Actor) -> str:
    """Empty unless they are still to be protected or caught."""
    if not actor.status.fighter.at_stake or board.is_out(actor):
        return ""
    return GOLD if is_foe(actor) else GREEN


def tags_of(actor: Actor) -> Iterator[Tag]:
    """Those that matter most come first."""
    out = board.is_out(actor)
    if slumbers(actor):
        yield Tag(sentence("stage.slumber"), MUTED)
        return
    if ink := stake_ink(actor):
        yield Tag(sentence("stage.to_catch" if is_foe(actor) else "stage.to_protect"), ink, alarming=True)
    for each in conditions(actor):
        if each is Condition.FRENZY:
            yield Tag(words(actor.status.frenzy), MUTED if out else RED, alarming=not out)
        else:
            yield Tag(words(each), MUTED if out else RED)
    if actor.status.fighter.out:
        yield Tag(words(actor.status.fighter.out), MUTED)
    if not out:
        yield from _ailments(actor)
        yield from _readiness(actor)
        yield from _stores_and_powers(actor)


def _ailments(actor: Actor) -> Iterator[Tag]:
    fighter = actor.status.fighter
    ailments = {
        "stage.standing": actor.status.standing,
        "stage.savaged" if fighter.savaged else "stage.prone": fighter.prone,
        "stage.held_back" if board.is_held_back(actor) else "stage.held": fighter.held_by != NOBODY,
        "stage.lamed": fighter.hamstrung,
        "stage.fleeing": fighter.fleeing,
    }
    yield from (Tag(sentence(id), RED) for id, holds in ailments.items() if holds)
    if fighter.stripped:
        yield Tag(sentence("stage.stripped", amount=-fighter.stripped), RED)
    if fighter.hand_offs:
        yield Tag(sentence("stage.harried", count=fighter.hand_offs), RED)
    for part in sight.hindrance(actor):
        yield Tag(words(part.name), RED if sight.is_groping(actor) else GOLD)
    for part in health.wound_parts(actor):
        yield Tag(sentence("stage.penalty", level=part.name, amount=part.amount), RED)


def _readiness(actor: Actor) -> Iterator[Tag]:
    fighter, menace = actor.status.fighter, RED if is_foe(actor) else GOLD
    if fighter.edge:
        yield Tag(sentence("stage.surprise", count=fighter.edge), menace)
    elif lies_in_wait(actor):
        yield Tag(sentence("stage.in_wait"), menace)
    if (extra := board_pools.rage_actions_left(actor)) > 0:
        yield Tag(sentence("stage.rage_actions", count=extra), menace)
    carried = (each for each in attacks.attacks(actor) if each.id not in fighter.dropped)
    if is_foe(actor) and any(each.weapon.silver for each in carried):
        yield Tag(sentence("stage.silver"), SILVER)
    if fighter.cover:
        yield Tag(sentence(f"stage.cover.{fighter.cover}"), BLUE)
    if fighter.order:
        yield Tag(sentence("stage.ordered", command=fighter.order.command), BLUE)
    if fighter.aim:
        yield Tag(sentence("stage.aiming", count=fighter.aim), GOLD)
    if fighter.cranked:
        yield Tag(sentence("stage.cranked"), GOLD)


def _stores_and_powers(actor: Actor) -> Iterator[Tag]:
    status = actor.status
    for gauge in gauges(actor):
        yield Tag(sentence("stage.gauge", name=gauge.name, count=gauge.current), gauge_ink(actor))
    if rages(actor):
        yield Tag(sentence("stage.rage", count=status.rage), MUTED)
    if status.soak_tokens:
        yield Tag(sentence("stage.soak_tokens", count=status.soak_tokens), GREEN)
    names = (words(each.name) for each in status.effects if each.source not in _TOLD_BY_SIGHT)
    yield from (Tag(name, GREEN) for name in dict.fromkeys(names))
    if anatomy(actor).shifts:
        yield Tag(words(status.form), MUTED)
    if status.fighter.delirium:
        yield Tag(words(status.fighter.delirium), MUTED)


def gauge_ink(actor: Actor) -> str:
    return SPIRIT if anatomy(actor).fades else RED
