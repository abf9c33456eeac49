"""Being in a frenzy: going in, what it allows, and coming out (F6-F12, R8)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Ask, Breed, Form, Frenzy
from garou_desktop.rules.character import costs, health, tracks
from garou_desktop.rules.character.forms import become
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine.action import Action, unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import Feature, why_absent

NAMES = {
    Frenzy.BERSERK: "Berserk",
    Frenzy.FOX: "Fox frenzy",
    Frenzy.THRALL: "Thrall of the Wyrm",
    Frenzy.BATTLE: "Battle Frenzy",
}
UNCONTROLLED = frozenset({Frenzy.BERSERK, Frenzy.FOX, Frenzy.THRALL})  # every frenzy but the one chosen (R8)
BERSERK_FORMS = (Form.CRINOS, Form.HISPO)
_RULE = {Frenzy.BERSERK: "F6", Frenzy.FOX: "F8", Frenzy.THRALL: "F11", Frenzy.BATTLE: "R8"}
OVER_THE_KILL_DIFFICULTY = 7
# F12: the head of the Wyrm that comes through each breed, and what it does with a kill.
WYRM_HEADS = {
    Breed.HOMID: ("the Eater-of-Souls", "feeds on the kill"),
    Breed.METIS: ("the Defiler", "desecrates the kill"),
    Breed.LUPUS: ("the Beast-of-War", "tears the kill apart"),
}


def in_frenzy(actor: Actor) -> bool:
    return actor.status.frenzy is not Frenzy.NONE


def why_barred(actor: Actor, what: str) -> str | None:
    """F9."""
    return f"No {what} in a frenzy." if in_frenzy(actor) else None


def why_barred_unless_battle(actor: Actor, what: str) -> str | None:
    """F9, for what R8 leaves open."""
    return why_barred(actor, what) if actor.status.frenzy in UNCONTROLLED else None


@remembered
def is_blind_berserk(actor: Actor) -> bool:
    """F7: more Rage than Gnosis, so anything that moves is a target."""
    sheet = actor.sheet
    return actor.status.frenzy is Frenzy.BERSERK and sheet.permanent_rage > sheet.permanent_gnosis


@remembered
def packmates_safe(actor: Actor) -> bool:
    return actor.status.frenzy is not Frenzy.THRALL and not is_blind_berserk(actor)


def title(actor: Actor) -> str:
    name = NAMES.get(actor.status.frenzy, "")
    return f"{name}: {WYRM_HEADS[actor.sheet.breed][0]}" if actor.status.frenzy is Frenzy.THRALL else name


def what_is_left(actor: Actor) -> str:
    """What the character can still do, in a line."""
    frenzy = actor.status.frenzy
    attacks = "Punch or run" if actor.status.form is Form.HOMID else "Bite, claw or run"
    if frenzy is Frenzy.FOX:
        return "Run for cover and hide. Attack only what bars the way."
    if frenzy is Frenzy.BATTLE:
        return f"{attacks}; Garou weapons and defences work. You pick one action a turn. Packmates are safe."
    if packmates_safe(actor):
        return f"{attacks}. Packmates are safe; nobody else is."
    picker = (
        "You pick the target this turn" if actor.status.picked_target else "The Storyteller picks targets"
    )
    return f"{attacks}. {picker}; packmates are not safe."


def enter(actor: Actor, frenzy: Frenzy) -> None:
    actor.set(frenzy=frenzy, frenzy_just_began=True)
    actor.note(f"{title(actor)}.", _RULE[frenzy])
    if tracks.is_held(actor):  # R3
        return
    if frenzy in (Frenzy.BERSERK, Frenzy.THRALL):
        actor.ask(Ask.FRENZY_FORM, f"{title(actor)}. Which form does the Beast take?", frenzy)
    else:
        become(actor, tracks.frenzy_form(frenzy))


def end(actor: Actor) -> None:
    if is_blind_berserk(actor):
        actor.note("The frenzy ends. The Garou remembers nothing of it, and may collapse.", "F7")
    elif in_frenzy(actor):
        actor.note("The frenzy ends.", "F10")
    actor.set(frenzy=Frenzy.NONE)


def calm_pool(actor: Actor) -> Pool:
    return trait_pool(actor, ("willpower",), actor.sheet.permanent_rage, label="Coming out", action=False)


class CalmDown(Action, frozen=True):
    """F10."""

    id = "calm_down"

    def label(self, actor: Actor) -> str:
        return "Come out"

    def why_not(self, actor: Actor) -> str | None:
        return (
            unless(in_frenzy(actor), "There is no frenzy to come out of.")
            or unless(not actor.status.frenzy_just_began, "The frenzy has only just begun. Try next turn.")
            or unless(not actor.status.tried_to_calm, "One try a turn.")
        )

    def run(self, actor: Actor) -> None:
        actor.set(tried_to_calm=True)
        if throw(actor, calm_pool(actor)).successes:
            actor.draft.conclude("calm")
            end(actor)
        else:
            actor.note("The frenzy goes on.", "F10")


class PickTarget(Action, frozen=True):
    """F7."""

    id = "pick_target"

    def why_not(self, actor: Actor) -> str | None:
        return (
            unless(is_blind_berserk(actor), "Only a berserk Garou with more Rage than Gnosis pays to pick.")
            or unless(not actor.status.picked_target, "You already pick the targets this turn.")
            or costs.PICK_TARGET.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.PICK_TARGET.pay(actor)
        actor.set(picked_target=True)
        actor.note("The player picks the targets this turn.", "F7")


class FelledFoe(Action, frozen=True):
    """F12."""

    id = "felled_foe"

    def label(self, actor: Actor) -> str:
        return "Felled a foe"

    def why_not(self, actor: Actor) -> str | None:
        return unless(actor.status.frenzy is Frenzy.THRALL, "Only in the Thrall of the Wyrm.")

    def run(self, actor: Actor) -> None:
        pool = trait_pool(
            actor, ("wits",), OVER_THE_KILL_DIFFICULTY, label="Wits over the kill", action=False
        )
        if throw(actor, pool).botch:
            head, deed = WYRM_HEADS[actor.sheet.breed]
            actor.set(next_turn_lost=True)
            actor.note(f"Held by {head}, the Garou {deed} and loses the next turn.", "F12")


class BattleFrenzy(Action, frozen=True):
    """R8."""

    id = "battle_frenzy"

    def label(self, actor: Actor) -> str:
        return NAMES[Frenzy.BATTLE]

    def why_not(self, actor: Actor) -> str | None:
        return (
            why_absent(actor, Feature.BATTLE_FRENZY)
            or unless(not in_frenzy(actor), "Already in a frenzy.")
            or health.why_no_action(actor)
            or costs.BATTLE_FRENZY.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.BATTLE_FRENZY.pay(actor)
        actor.set(acted=True, turn_lost=actor.status.form is not Form.CRINOS)
        become(actor, Form.CRINOS)
        enter(actor, Frenzy.BATTLE)
