"""What a Storyteller may declare of a combatant: how each matter is read, what it may be, and setting it."""

from collections.abc import Mapping, Sequence
from enum import auto

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.fight import Delirium, Out
from garou_desktop.core.ground import Cover
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.terms import Damage, Form, Frenzy, Term, Track
from garou_desktop.rules.beast.frenzy import BERSERK_FORMS
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.anatomy import anatomy, gauges, health_gauge, rages
from garou_desktop.rules.character.forms import become
from garou_desktop.rules.combat import board
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.rage import Feature, has

FARTHEST = 999  # yards along the line, either way
_LONGEST_STUN = 10  # turns


class Matter(Term):
    """In the order in which they are set. Those that stand for a field of the status have its name."""

    FRENZY = auto()
    FORM = auto()
    FUEL = auto()
    BASHING = auto()
    LETHAL = auto()
    AGGRAVATED = auto()
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()
    STUNNED_TURNS = auto()
    PRONE = auto()
    HELD_BY = auto()
    AT = auto()
    COVER = auto()
    PRESENCE = auto()


class Presence(Term):
    """Whether someone is in the fight. The ways out that are an `Out` have its values."""

    FIGHTING = auto()
    FLED = auto()
    COLLAPSED = auto()
    COWERING = auto()
    PLEADING = auto()
    DOWN = auto()
    DEAD = auto()


Value = int | Form | Frenzy | Cover | Presence | None
Changes = Mapping[Matter, Value]
WOUNDS = (Matter.BASHING, Matter.LETHAL, Matter.AGGRAVATED)
TRACKS = (Matter.RAGE, Matter.WILLPOWER, Matter.GNOSIS)
_OF_THE_FIGHTER = (Matter.PRONE, Matter.HELD_BY, Matter.AT, Matter.COVER)
# A question that is open for someone may no longer arise once one of these has been ruled on.
_UNDO_A_QUESTION = frozenset({*WOUNDS, Matter.FRENZY, Matter.STUNNED_TURNS, Matter.PRESENCE})


def _presence(actor: Actor) -> Presence:
    if actor.status.dead:
        return Presence.DEAD
    if out := actor.status.fighter.out:
        return Presence(out.value)
    return Presence.DOWN if health.is_incapacitated(actor) else Presence.FIGHTING


def value_of(actor: Actor, matter: Matter) -> Value:
    if matter is Matter.PRESENCE:
        return _presence(actor)
    if matter is Matter.FUEL:
        return gauges(actor)[0].current
    value: Value = getattr(actor.status.fighter if matter in _OF_THE_FIGHTER else actor.status, matter)
    return value


def _could_hold(actor: Actor) -> list[int]:
    """Those who could have hold of the actor."""
    return [
        each.who for each in board.enemies(actor) if anatomy(each).has_limbs and not each.status.stunned_turns
    ]


def choices(actor: Actor) -> dict[Matter, Sequence[Value]]:
    """The matters that this kind of body has, each with what it may be set to."""
    body, every = anatomy(actor), dict[Matter, Sequence[Value]]()
    if rages(actor):
        battle = has(actor, Feature.BATTLE_FRENZY)
        every[Matter.FRENZY] = [each for each in Frenzy if battle or each is not Frenzy.BATTLE]
    if body.shifts:
        every[Matter.FORM] = list(Form)
    for gauge in gauges(actor):
        every[Matter.FUEL] = range(gauge.most + 1)
    if not health_gauge(actor):
        every |= dict.fromkeys(WOUNDS, range(len(health.boxes(actor)) + 1))
    for matter in TRACKS if body.has_points else ():
        if (matter is not Matter.RAGE or rages(actor)) and (most := tracks.highest(actor, Track(matter))):
            every[matter] = range(most + 1)
    every[Matter.STUNNED_TURNS] = range(_LONGEST_STUN + 1)
    if body.has_limbs:
        every[Matter.PRONE] = (False, True)
        every[Matter.HELD_BY] = (NOBODY, *_could_hold(actor))
    every[Matter.AT] = range(-FARTHEST, FARTHEST + 1)
    every[Matter.COVER] = (None, *Cover)
    every[Matter.PRESENCE] = [each for each in Presence if each is not Presence.DOWN]  # wounds see to that
    return every


def name_of(actor: Actor, matter: Matter) -> Message:
    return gauges(actor)[0].name if matter is Matter.FUEL else matter.message


def _set_frenzy(actor: Actor, frenzy: Frenzy) -> None:
    actor.set(frenzy=frenzy, frenzy_just_began=frenzy is not Frenzy.NONE)
    suits = frenzy is Frenzy.NONE or (frenzy is not Frenzy.FOX and actor.status.form in BERSERK_FORMS)
    if not suits:
        become(actor, tracks.frenzy_form(frenzy))


def _set_holder(actor: Actor, who: int) -> None:
    """The holder lets go of anyone else, and draws the held one close."""
    board.free(actor)
    if who == NOBODY:
        return
    holder = actor.draft.cast[who]
    if other := board.held(holder):
        board.free(other)
    board.approach(actor, holder, board.distance(actor, holder))
    board.mark(actor, held_by=who)


def _set_presence(actor: Actor, presence: Presence) -> None:
    """A human who is brought back has got over the Delirium."""
    actor.set(dead=presence is Presence.DEAD)
    if presence is Presence.FIGHTING:
        actor.set(fallen_to=None)
        calmed = actor.status.fighter.delirium and Delirium.UNMOVED
        board.mark(actor, out=None, fleeing=False, delirium=calmed)
    elif presence is not Presence.DEAD:
        board.mark(actor, out=Out(presence.value))


def _set(actor: Actor, matter: Matter, value: Value) -> None:
    match value:
        case Frenzy():
            _set_frenzy(actor, value)
        case Form():
            become(actor, value)
        case Presence():
            _set_presence(actor, value)
        case int() if matter is Matter.FUEL:
            anatomy(actor).set_gauge(actor, value)
        case int() if matter is Matter.HELD_BY:
            _set_holder(actor, value)
        case int() if matter in TRACKS:
            tracks.set_track(actor, Track(matter), value)
        case False if matter is Matter.PRONE:
            board.mark(actor, prone=False, savaged=False)
        case _ if matter in _OF_THE_FIGHTER:
            board.mark(actor, **{matter.value: value})
        case _:
            actor.set(**{matter.value: value})


def _set_all(actor: Actor, changes: Changes) -> None:
    if changes.get(Matter.AT, actor.status.fighter.at) != actor.status.fighter.at:
        board.mark(actor, cover=None)
    for matter in Matter:
        if matter in changes:
            _set(actor, matter, changes[matter])
    if changes.keys().isdisjoint(WOUNDS):
        return
    actor.set(standing=False, fallen_to=None if health.room(actor) else actor.status.fallen_to)
    if not health.marked(actor):
        board.mark(actor, hamstrung=False)


def why_not(actor: Actor, changes: Changes) -> Message | None:
    allowed = choices(actor)
    for matter, value in changes.items():
        if matter not in allowed or value not in allowed[matter]:
            return say("cannot_be_ruled", matter=matter, who=board.name(actor))
    after = view(actor.draft.state, actor.who)
    _set_all(after, changes)
    boxes, holder = len(health.boxes(after)), after.status.fighter.held_by
    can_be_held = holder != NOBODY and board.distance(after, after.draft.cast[holder]) <= board.CLOSE
    return (
        unless(changes, say("nothing_is_overruled"))
        or unless(
            health.marked(after) <= max(boxes, health.marked(actor)),
            say("too_many_wounds", who=board.name(actor), count=boxes),
        )
        or unless(
            changes.get(Matter.PRESENCE) is not Presence.FIGHTING or not board.is_out(after),
            say("too_hurt_to_return", who=board.name(actor)),
        )
        or unless(
            changes.get(Matter.HELD_BY, NOBODY) == NOBODY or (can_be_held and not board.is_out(after)),
            say("cannot_be_held_there", who=board.name(actor)),
        )
    )


def _clause(actor: Actor, matter: Matter, value: Value) -> Words:
    """Such as "is in Hispo"."""
    match value:
        case Frenzy.NONE:
            return say("is_ruled.calm")
        case Presence() | Cover():
            return say(f"is_ruled.{value}")
        case Frenzy() | Form():
            return say("is_ruled.in", what=value)
        case None:
            return say("is_ruled.in_the_open")
    match matter:
        case Matter.PRONE:
            return say("is_ruled.prone" if value else "is_ruled.upright")
        case Matter.HELD_BY if value == NOBODY:
            return say("is_ruled.free")
        case Matter.HELD_BY:
            return say("is_ruled.held", holder=board.name(actor.draft.cast[value]))
        case Matter.STUNNED_TURNS:
            return say("is_ruled.stunned", count=value) if value else say("is_ruled.not_stunned")
        case Matter.AT:
            return say("is_ruled.at", yards=value)
        case _ if matter in WOUNDS:
            return say("is_ruled.wounded", count=value, kind=Damage(matter))
    return say("is_ruled.points", count=value, what=name_of(actor, matter))


def overrule(actor: Actor, changes: Changes) -> None:
    """Nothing is rolled for a change, and it stirs no Rage."""
    _set_all(actor, changes)
    clauses = [_clause(actor, matter, changes[matter]) for matter in Matter if matter in changes]
    actor.note(say("ruled.so", clauses=clauses))
    question = actor.draft.table.question
    if question and question.who == actor.who and not _UNDO_A_QUESTION.isdisjoint(changes):
        actor.draft.set(question=None)
