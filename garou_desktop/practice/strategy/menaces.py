"""Which foes can still strike at a combatant this turn, and how often. It uses only what a player can see."""

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.moves import NOBODY, Attacking, CloseIn, HoldAction, Move, target_of
from garou_desktop.core.terms import Form
from garou_desktop.practice.habits.targets import wants_to_flee
from garou_desktop.practice.sparring import in_form
from garou_desktop.rules.beast.frenzy import BERSERK_FORMS
from garou_desktop.rules.beast.rage_actions import ExtraAction
from garou_desktop.rules.character import attacks, costs, health
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.board import FightDraft


class Menace(Struct, gc=False):
    foe: Actor  # in the form that they are expected to fight in
    faster: bool
    declared: bool = True  # if not, the rest is what they are able to do
    own: int = 0  # blows with the turn's own action
    by_rage: int = 0  # blows with Rage actions
    closing: bool = False  # they have to run up before they can strike

    @property
    def blows(self) -> int:
        return self.own + self.by_rage


def _ready_for_war(foe: Actor) -> Actor:
    """A Garou who has yet to declare can still shift."""
    shifts = anatomy(foe).shifts and foe.status.form not in BERSERK_FORMS
    return in_form(foe, Form.CRINOS) if shifts and not costs.SHIFT.why_not(foe) else foe


def _can_run_up(foe: Actor, actor: Actor) -> bool:
    return board.distance(foe, actor) <= board.run_yards(foe) + board.reach(foe)


def _undeclared(foe: Actor, actor: Actor) -> Menace:
    buys = rages(foe) and not ExtraAction().why_not(foe)
    foe = _ready_for_war(foe)
    can_strike = attacks.can_shoot(foe) or board.reaches(foe, actor)
    return Menace(
        foe,
        faster=True,
        declared=False,
        own=int(can_strike and not foe.status.fighter.prone),
        by_rage=int(buys and (can_strike or _can_run_up(foe, actor))),
        closing=not can_strike,
    )


def strikes_instead(actor: Actor, move: Move) -> bool:
    """Whoever meant to close in on an enemy, and finds them already close, attacks."""
    if not isinstance(move, CloseIn):
        return False
    target = actor.draft.cast[move.target]
    return target in board.enemies(actor) and board.distance(actor, target) <= board.CLOSE


def _comes_this_way(actor: Actor, move: CloseIn) -> bool:
    return board.distance(actor, actor.draft.cast[move.target]) <= board.reach(actor)


def _declared(foe: Actor, actor: Actor, *, faster: bool) -> Menace:
    plan = foe.status.fighter.plan
    can_strike = attacks.can_shoot(foe) or board.reaches(foe, actor)
    own, closing, elsewhere = 0, False, False
    for move in plan:
        elsewhere = elsewhere or target_of(move) not in (NOBODY, actor.who)
        closing = closing or (isinstance(move, CloseIn) and _comes_this_way(actor, move))
        aimed = target_of(move) == actor.who and (isinstance(move, Attacking) or strikes_instead(foe, move))
        own += can_strike and (aimed or isinstance(move, HoldAction))
    arrives = not elsewhere and (can_strike or (closing and _can_run_up(foe, actor)))
    return Menace(foe, faster, True, own, board_pools.rage_actions_left(foe) if arrives else 0, closing)


def menaces(fight: FightDraft, step: Step) -> list[Menace]:
    """One for each foe still standing, the fastest first."""
    actor, found, faster = fight.cast[step.who], [], True
    foes = board.enemies(actor)
    for who in fight.order or range(len(fight.cast)):
        foe = fight.cast[who]
        faster = faster and foe is not actor
        if foe not in foes:
            continue
        if health.why_no_action(foe) or wants_to_flee(foe):
            found.append(Menace(foe, faster))
        elif faster and step.phase is Phase.INTENT:
            found.append(_undeclared(foe, actor))
        else:
            found.append(_declared(foe, actor, faster=faster))
    return found
