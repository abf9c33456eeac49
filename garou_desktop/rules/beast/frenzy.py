"""Being in a frenzy: going in, what it allows, and coming out (F6-F12, R8)."""

from enum import auto

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Quality, RollTag
from garou_desktop.core.terms import Ask, Form, Frenzy, Purpose, Term, Verdict
from garou_desktop.rules.character import costs, health, tracks
from garou_desktop.rules.character.forms import become, why_fixed_in_form
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine.action import Action, take_action, unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import Feature, why_absent

UNCONTROLLED = frozenset({Frenzy.BERSERK, Frenzy.FOX, Frenzy.THRALL})  # every frenzy but the one chosen (R8)
_ANY = UNCONTROLLED | {Frenzy.BATTLE}
BERSERK_FORMS = (Form.CRINOS, Form.HISPO)
_RULE = {Frenzy.BERSERK: "F6", Frenzy.FOX: "F8", Frenzy.THRALL: "F11", Frenzy.BATTLE: "R8"}
OVER_THE_KILL_DIFFICULTY = 7


class Barred(Term):
    """What a frenzy rules out. Its message is the refusal."""

    GIFTS = auto()
    RITES = auto()
    FETISHES = auto()
    RAGE_ROLLS = auto()
    COMBAT_FOCUS = auto()
    DEFENCES = auto()
    MANOEUVRES = auto()
    SPLIT_POOLS = auto()
    STEPPING_SIDEWAYS = auto()
    SHIFTING = auto()


def in_frenzy(actor: Actor) -> bool:
    return actor.status.frenzy in _ANY


def why_barred(actor: Actor, what: Barred) -> Message | None:
    """No frenzy allows these things (F9)."""
    return what.message if in_frenzy(actor) else None


def why_barred_unless_battle(actor: Actor, what: Barred) -> Message | None:
    """As `why_barred`, for what a Battle Frenzy still allows (F9, R8)."""
    return why_barred(actor, what) if actor.status.frenzy in UNCONTROLLED else None


@remembered
def is_blind_berserk(actor: Actor) -> bool:
    """With more Rage than Gnosis, anything that moves is a target (F7)."""
    sheet = actor.sheet
    return actor.status.frenzy is Frenzy.BERSERK and sheet.permanent_rage > sheet.permanent_gnosis


@remembered
def packmates_safe(actor: Actor) -> bool:
    return actor.status.frenzy is not Frenzy.THRALL and not is_blind_berserk(actor)


def title(actor: Actor) -> Message:
    """Of the frenzy that the character is in. A head of the Wyrm comes through each breed (F12)."""
    kind = actor.status.frenzy
    return say(f"thrall_of.{actor.sheet.breed}") if kind is Frenzy.THRALL else kind.message


def what_is_left(actor: Actor) -> Message:
    """What the character can still do, in a line."""
    frenzy = actor.status.frenzy
    attacks = say("frenzy_fists") if actor.status.form is Form.HOMID else say("frenzy_fangs")
    if frenzy is Frenzy.FOX:
        return say("fox_leaves")
    if frenzy is Frenzy.BATTLE:
        return say("battle_frenzy_leaves", attacks=attacks)
    if packmates_safe(actor):
        return say("berserk_leaves", attacks=attacks)
    if actor.status.picked_target:
        return say("steered_frenzy_leaves", attacks=attacks)
    return say("blind_frenzy_leaves", attacks=attacks)


def why_no_frenzy(actor: Actor) -> Message | None:
    return say("cannot_frenzy") if has_quality(actor, Quality.CANNOT_FRENZY) else None


def enter(actor: Actor, frenzy: Frenzy) -> None:
    if reason := why_no_frenzy(actor):
        actor.note(reason)
        return
    actor.set(frenzy=frenzy, frenzy_just_began=True)
    actor.note(say(f"enters_frenzy.{frenzy}", title=title(actor)), _RULE[frenzy])
    if tracks.is_held(actor) or why_fixed_in_form(actor):  # R3
        return
    if frenzy in (Frenzy.BERSERK, Frenzy.THRALL):
        actor.ask(Ask.FRENZY_FORM, say("ask_frenzy_form", title=title(actor)), frenzy)
    else:
        become(actor, tracks.frenzy_form(frenzy))


def end(actor: Actor) -> None:
    if is_blind_berserk(actor):
        actor.note(say("blind_frenzy_ends"), "F7")
    elif in_frenzy(actor):
        actor.note(say("frenzy_ends"), "F10")
    actor.set(frenzy=Frenzy.NONE)


def calm_pool(actor: Actor) -> Pool:
    return trait_pool(
        actor,
        ("willpower",),
        actor.sheet.permanent_rage,
        purpose=Purpose.COMING_OUT,
        tags=(RollTag.COMING_OUT,),
        action=False,
    )


class CalmDown(Action, frozen=True):
    """A Willpower roll to come out of a frenzy (F10)."""

    id = "calm_down"

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(in_frenzy(actor), say("not_in_a_frenzy"))
            or unless(not actor.status.frenzy_just_began, say("frenzy_only_just_begun"))
            or unless(not actor.status.tried_to_calm, say("one_try_a_turn"))
        )

    def run(self, actor: Actor) -> None:
        actor.set(tried_to_calm=True)
        if throw(actor, calm_pool(actor)).successes:
            actor.conclude(Verdict.CALM)
            end(actor)
        else:
            actor.note(say("frenzy_goes_on"), "F10")


class PickTarget(Action, frozen=True):
    """Willpower lets a blind berserk pick the turn's targets (F7)."""

    id = "pick_target"

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(is_blind_berserk(actor), say("no_need_to_pick"))
            or unless(not actor.status.picked_target, say("already_picking"))
            or costs.PICK_TARGET.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.PICK_TARGET.pay(actor)
        actor.set(picked_target=True)
        actor.note(say("picks_targets"), "F7")


class FelledFoe(Action, frozen=True):
    """In the Thrall, each kill calls for a Wits roll (F12)."""

    id = "felled_foe"

    def why_not(self, actor: Actor) -> Message | None:
        return unless(actor.status.frenzy is Frenzy.THRALL, say("only_in_thrall"))

    def run(self, actor: Actor) -> None:
        pool = trait_pool(
            actor, ("wits",), OVER_THE_KILL_DIFFICULTY, purpose=Purpose.OVER_THE_KILL, action=False
        )
        if throw(actor, pool).botch:
            actor.set(next_turn_lost=True)
            actor.note(say(f"held_over_the_kill.{actor.sheet.breed}"), "F12")


class BattleFrenzy(Action, frozen=True):
    """A frenzy that the Garou chooses, and can steer (R8)."""

    id = "battle_frenzy"

    def why_not(self, actor: Actor) -> Message | None:
        return (
            why_absent(actor, Feature.BATTLE_FRENZY)
            or unless(not in_frenzy(actor), say("already_in_frenzy"))
            or why_no_frenzy(actor)
            or (why_fixed_in_form(actor) if actor.status.form is not Form.CRINOS else None)
            or health.why_no_action(actor)
            or costs.BATTLE_FRENZY.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.BATTLE_FRENZY.pay(actor)
        take_action(actor)
        actor.set(turn_lost=actor.status.form is not Form.CRINOS)
        become(actor, Form.CRINOS)
        enter(actor, Frenzy.BATTLE)
