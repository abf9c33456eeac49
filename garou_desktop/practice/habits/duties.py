"""What a combatant does for their side: following orders, healing, and holding back a frenzy."""

from collections.abc import Iterator

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.ground import Cover
from garou_desktop.core.moves import (
    NOBODY,
    BackOff,
    ChangeForm,
    CloseIn,
    Command,
    Defend,
    Harry,
    HoldBack,
    Manoeuvre,
    Move,
    Spot,
    TakeCover,
    UsePower,
)
from garou_desktop.core.terms import Defence, Form, ShiftBy
from garou_desktop.practice.habits import targets
from garou_desktop.practice.habits.blows import best_strike, is_taken
from garou_desktop.practice.habits.targets import NEARLY_DOWN
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.manoeuvres import FurGnarl, Savage, Wishbone
from garou_desktop.rules.combat import board, healing, instinct, powers
from garou_desktop.rules.combat.ground import ground_of
from garou_desktop.rules.combat.moves.harrying import HARRYING_FORMS
from garou_desktop.rules.combat.moves.holding_back import frenzied_packmates

_PATCH_WORTH_AIMING_AT = 2  # soak dice


def _ordered(actor: Actor, command: Command) -> Actor | None:
    """Whom the order is about, if it is of that kind."""
    order = actor.status.fighter.order
    return actor.draft.cast[order.target] if order and order.command is command else None


def patient_of(actor: Actor) -> Actor | None:
    """Whoever they were told to heal, or else the worst hurt of those in danger."""
    hurt = [friend for friend in board.friends(actor) if health.marked(friend)]
    if (named := _ordered(actor, Command.HEAL)) in hurt:
        return named
    in_danger = (each for each in hurt if health.room(each) <= NEARLY_DOWN and frenzy.packmates_safe(each))
    return min(in_danger, key=health.room, default=None)


def healing_moves(actor: Actor) -> Iterator[Move]:
    """A remedy or, if only the distance bars it, the run to the patient."""
    remedies = healing.remedies(actor)
    patient = patient_of(actor) if remedies else None
    if patient is None:
        return
    moves = [UsePower(key, number, patient.who) for key, number in remedies]
    yield from moves
    if any(not powers.action_of(actor, move).why_not(actor) for move in moves):
        yield CloseIn(patient.who)


def _is_a_danger(wild: Actor) -> bool:
    """Whether their frenzy has turned on Kin, or on a packmate whom one blow could fell."""
    if not (instinct.is_driven(wild) and instinct.has_a_quarry(wild)):
        return False
    quarry = wild.draft.cast[wild.status.fighter.quarry]
    is_frail = targets.is_protected(quarry) or health.room(quarry) <= NEARLY_DOWN
    return is_frail and quarry.status.fighter.side is wild.status.fighter.side


def holding_back(actor: Actor) -> Iterator[Move]:
    """One packmate does it."""
    for wild in frenzied_packmates(actor):
        move, is_theirs = HoldBack(wild.who), wild.status.fighter.held_by == actor.who
        is_wanted = is_theirs or _ordered(actor, Command.HOLD_BACK) is wild or _is_a_danger(wild)
        if is_wanted and not is_taken(actor, move):
            yield move
            yield from [CloseIn(wild.who)] if wild.status.fighter.held_by == NOBODY else []


def _keeping_clear(actor: Actor) -> Iterator[Move]:
    """Kin who are protected stay where the pack can guard them."""
    fighter, threat = actor.status.fighter, board.nearest(actor, board.enemies(actor))
    if threat and not targets.is_protected(actor) and board.reaches(threat, actor):
        yield BackOff()
    elif threat and not fighter.cover and any(map(attacks.can_shoot, board.enemies(actor))):
        away = (at for at in ground_of(actor).cover if (at - fighter.at) * board.heading(actor, threat) <= 0)
        yield from (TakeCover(at, Cover.HEAD_ONLY) for at in away)
    yield Defend(Defence.DODGE)


def before_all(actor: Actor, step: Step) -> Iterator[Move]:
    """What comes before shifting for war and before any Rage is spent. Allowed or not."""
    fighter = actor.status.fighter
    if frenzy.in_frenzy(actor):
        return
    if fighter.at_stake or (fighter.order and fighter.order.command is Command.KEEP_CLEAR):
        yield from _keeping_clear(actor)
    if is_harrying(actor) and actor.status.form not in HARRYING_FORMS:
        yield from (ChangeForm(Form.HISPO, by) for by in (ShiftBy.RAGE, ShiftBy.ROLL))
    if step.phase is not Phase.RAGE_ACTION:
        yield from holding_back(actor)
        yield from healing_moves(actor)


def is_harrying(actor: Actor) -> bool:
    return bool(_ordered(actor, Command.HARRY) and targets.ordered_target(actor))


def ordered_blows(actor: Actor, step: Step) -> Iterator[Move]:
    """The pack tactic that they were told to use, allowed or not."""
    order, target = actor.status.fighter.order, targets.ordered_target(actor)
    if not (order and target):
        return
    theirs = target.status.fighter
    match order.command:
        case Command.FUR_GNARL:
            gnarl = Manoeuvre(target.who, FurGnarl.id)
            if theirs.stripped < _PATCH_WORTH_AIMING_AT and not (theirs.stripped and is_taken(actor, gnarl)):
                yield gnarl
            if best := best_strike(actor, step, target):
                yield replace(best[0], spot=Spot.BARE_PATCH)
        case Command.SAVAGE:
            savage = Manoeuvre(target.who, Savage.id)
            yield from [] if theirs.savaged or is_taken(actor, savage) else [savage]
        case Command.WISHBONE:
            yield Manoeuvre(target.who, Wishbone.id)
        case Command.HARRY:
            yield Harry(target.who)
