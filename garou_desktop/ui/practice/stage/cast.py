"""Everyone in a fight, as the stage shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.fight import Out, Phase
from garou_desktop.core.ground import Side
from garou_desktop.core.moves import NOBODY, target_of
from garou_desktop.core.state import State
from garou_desktop.core.terms import Creature, Damage
from garou_desktop.drawing.skeletons import Pose
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.combat import board, board_pools, turn
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.play.conditions import Condition, conditions
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.stage import costumes
from garou_desktop.ui.practice.stage.night import BLUE, GOLD, GREEN, MUTED, RED, SILVER
from garou_desktop.ui.practice.stage.sprites import Costume

_FOES_INK = "#f2b1a2"


class Tag(NamedTuple):
    """A word on what ails or helps someone."""

    text: str
    ink: str
    alarming: bool = False


@dataclass(frozen=True)
class Combatant:
    who: int
    name: str
    you: bool
    foe: bool
    at: int
    facing: int  # 1 is to the right, and -1 to the left
    costume: Costume
    pose: Pose
    marks: tuple[Damage | None, ...]  # one for each health box
    tags: tuple[Tag, ...]  # those that matter most come first
    out: bool
    fled: bool
    initiative: int | None

    @property
    def ink(self) -> str:
        return GOLD if self.you else _FOES_INK if self.foe else BLUE


def line_of(state: State) -> list[Combatant]:
    """From left to right. Of a side that shares a place, the first of the cast is nearest the enemy."""
    hero, names = view(state), short_names(state)
    line = sorted(hero.draft.cast, key=_place)
    return [_combatant(actor, hero, names[actor.who], _facing(actor, line)) for actor in line]


def acting(state: State) -> int:
    """Whose question or step is next, if it is anyone's."""
    if question := state.table.question:
        return question.who
    step = turn.next_step(FightDraft(view(state).draft))
    everyones = (Phase.OPEN_TURN, Phase.INITIATIVE, Phase.RAGE_ROUND)
    return step.who if step and step.phase not in everyones else NOBODY


def _place(actor: Actor) -> tuple[int, int, int]:
    ahead = _forward(actor)
    return actor.status.fighter.at, -ahead, -ahead * actor.who


def _forward(actor: Actor) -> int:
    return 1 if actor.status.fighter.side is Side.PACK else -1


def _facing(actor: Actor, line: Sequence[Actor]) -> int:
    """Toward their target or else the nearest enemy, and away if they are running."""
    fighter = actor.status.fighter
    targets = [each for each in line if each is not actor and each.who in map(target_of, fighter.plan)]
    enemies = [each for each in line if each.status.fighter.side is not fighter.side]
    nearest = targets or (board.enemies(actor) if not health.is_incapacitated(actor) else []) or enemies
    other = board.nearest(actor, nearest)
    toward = _forward(actor) if other is None else 1 if _place(other) > _place(actor) else -1
    return -toward if costumes.pose_of(actor) is Pose.RUN else toward


def _combatant(actor: Actor, hero: Actor, name: str, facing: int) -> Combatant:
    fighter, marks = actor.status.fighter, health.marks(actor)
    foe = fighter.side is not hero.status.fighter.side
    return Combatant(
        actor.who,
        name,
        you=actor is hero,
        foe=foe,
        at=fighter.at,
        facing=facing,
        costume=costumes.costume_of(actor, hero.who),
        pose=costumes.pose_of(actor),
        marks=tuple(marks[box] if box < len(marks) else None for box in range(len(health.boxes(actor)))),
        tags=tuple(_tags(actor, foe=foe)),
        out=board.is_out(actor),
        fled=fighter.out is Out.FLED,
        initiative=actor.status.initiative,
    )


def _tags(actor: Actor, *, foe: bool) -> Iterator[Tag]:
    status, fighter, out = actor.status, actor.status.fighter, board.is_out(actor)
    for each in conditions(actor):
        if each is Condition.FRENZY:
            yield Tag(words(status.frenzy), MUTED if out else RED, alarming=not out)
        else:
            yield Tag(words(each), MUTED if out else RED)
    if fighter.out:
        yield Tag(words(fighter.out), MUTED)
    if out:
        return
    ailments = {
        sentence("stage.standing"): status.standing,
        sentence("stage.prone"): fighter.prone,
        sentence("stage.held"): fighter.held_by != NOBODY,
        sentence("stage.lamed"): fighter.hamstrung,
        sentence("stage.fleeing"): fighter.fleeing,
    }
    yield from (Tag(text, RED) for text, holds in ailments.items() if holds)
    if (extra := board_pools.rage_actions_left(actor)) > 0:
        yield Tag(sentence("stage.rage_actions", count=extra), RED if foe else GOLD)
    for part in health.wound_parts(actor):
        yield Tag(sentence("stage.penalty", level=part.name, amount=part.amount), RED)
    if foe and any(each.weapon.silver and each.id not in fighter.dropped for each in attacks.attacks(actor)):
        yield Tag(sentence("stage.silver"), SILVER)
    if actor.sheet.creature is Creature.GAROU:
        yield Tag(sentence("stage.rage", count=status.rage), MUTED)
    if fighter.aim:
        yield Tag(sentence("stage.aiming", count=fighter.aim), GOLD)
    if status.soak_tokens:
        yield Tag(sentence("stage.soak_tokens", count=status.soak_tokens), GREEN)
    yield from (Tag(name, GREEN) for name in dict.fromkeys(words(each.name) for each in status.effects))
    if actor.sheet.creature is Creature.GAROU:
        yield Tag(words(status.form), MUTED)
    if fighter.delirium:
        yield Tag(words(fighter.delirium), MUTED)
