"""Everyone in a fight, as the stage shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.fight import Out, Phase
from garou_desktop.core.ground import Cover, Side
from garou_desktop.core.modifiers import Aim
from garou_desktop.core.moves import NOBODY, UsePower, target_of
from garou_desktop.core.state import State
from garou_desktop.core.terms import Damage
from garou_desktop.drawing.skeletons import Pose
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.practice.fight import played_by_hand, prompt
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import Gauge, gauges
from garou_desktop.rules.combat import board, power_targets, powers, turn
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.text.names import short_names
from garou_desktop.ui.practice.stage import costumes, tags
from garou_desktop.ui.practice.stage.night import BLUE, GOLD
from garou_desktop.ui.practice.stage.sprites import Costume
from garou_desktop.ui.practice.stage.tags import Tag

GAUGE_BOXES = 7  # the health boxes that a gauge is as long as, and counts for
_FOES_INK = "#f2b1a2"


@dataclass(frozen=True)
class Combatant:
    who: int
    name: str
    hero: bool  # the character whose fight it is
    you: bool  # played by hand, on either side
    foe: bool
    at: int
    facing: int  # 1 is to the right, and -1 to the left
    costume: Costume
    pose: Pose
    marks: tuple[Damage | None, ...]  # one for each health box, and none if the gauge is their health
    gauge: Gauge | None  # their Essence or Blood
    gauge_ink: str
    cover: Cover | None
    tags: tuple[Tag, ...]  # those that matter most come first
    out: bool
    gone: bool  # fled, or faded away
    initiative: int | None

    @property
    def ink(self) -> str:
        return _FOES_INK if self.foe else GOLD if self.hero else BLUE


def line_of(state: State) -> list[Combatant]:
    """From left to right. Of a side that shares a place, the first of the cast is nearest the enemy."""
    line, names = sorted(view(state).draft.cast, key=_place), short_names(state)
    return [_combatant(actor, state, names[actor.who], _facing(actor, line)) for actor in line]


def acting(state: State) -> int:
    """Whose question or step is next, if it is anyone's."""
    if question := state.table.question:
        return question.who
    step = turn.next_step(FightDraft(view(state).draft))
    everyones = (Phase.OPEN_TURN, Phase.INITIATIVE, Phase.RAGE_ROUND)
    return step.who if step and step.phase not in everyones else NOBODY


def choosing(state: State) -> int:
    """Whose move the player is making, where it could be someone's other than their own character's."""
    waiting = None if played_by_hand(state) == (state.player,) else prompt(state)
    return waiting.actor.who if waiting else NOBODY


def targets_of(state: State, intent: Intent) -> list[int]:
    """Everyone whom an arrow should point at. A power can fall on all the foes in its range."""
    actor, move = view(state, intent.who), intent.move
    if isinstance(move, UsePower):
        use = powers.use_of(actor, move)
        limit = power_targets.yards(use, partial(powers.action_of(actor, move).number, actor, 0))
        if foes := power_targets.receivers(actor, use, move.target, limit).get(Aim.FOES):
            return [each.who for each in foes]
    return [] if intent.target in (NOBODY, intent.who) else [intent.target]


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


def _combatant(actor: Actor, state: State, name: str, facing: int) -> Combatant:
    fighter, marks = actor.status.fighter, health.marks(actor)
    gauge, out = next(iter(gauges(actor)), None), board.is_out(actor)
    boxes = 0 if gauge and gauge.is_health else len(health.boxes(actor))
    return Combatant(
        actor.who,
        name,
        hero=actor.who == state.player,
        you=actor.who in played_by_hand(state),
        foe=tags.is_foe(actor),
        at=fighter.at,
        facing=facing,
        costume=costumes.costume_of(actor, state.player),
        pose=costumes.pose_of(actor),
        marks=tuple(marks[box] if box < len(marks) else None for box in range(boxes)),
        gauge=gauge,
        gauge_ink=tags.gauge_ink(actor),
        cover=None if out else fighter.cover,
        tags=tuple(tags.tags_of(actor)),
        out=out,
        gone=fighter.out is Out.FLED or tags.slumbers(actor),
        initiative=actor.status.initiative,
    )
