"""Being in a frenzy: going in, what it allows, and coming out (F6-F12, R8)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Ask, Breed, Form, Frenzy
from garou_desktop.rules import costs, tracks
from garou_desktop.rules.action import Action, unless
from garou_desktop.rules.body import health
from garou_desktop.rules.body.forms import become
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.pool_building import trait_pool
from garou_desktop.rules.rage import Feature, why_absent
from garou_desktop.rules.remembering import remembered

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


def in_frenzy(garou: Actor) -> bool:
    return garou.status.frenzy is not Frenzy.NONE


def why_barred(garou: Actor, what: str) -> str | None:
    """F9."""
    return f"No {what} in a frenzy." if in_frenzy(garou) else None


def why_barred_unless_battle(garou: Actor, what: str) -> str | None:
    """F9, for what R8 leaves open."""
    return why_barred(garou, what) if garou.status.frenzy in UNCONTROLLED else None


@remembered
def is_blind_berserk(garou: Actor) -> bool:
    """F7: more Rage than Gnosis, so anything that moves is a target."""
    sheet = garou.sheet
    return garou.status.frenzy is Frenzy.BERSERK and sheet.permanent_rage > sheet.permanent_gnosis


@remembered
def packmates_safe(garou: Actor) -> bool:
    return garou.status.frenzy is not Frenzy.THRALL and not is_blind_berserk(garou)


def title(garou: Actor) -> str:
    name = NAMES.get(garou.status.frenzy, "")
    return f"{name}: {WYRM_HEADS[garou.sheet.breed][0]}" if garou.status.frenzy is Frenzy.THRALL else name


def what_is_left(garou: Actor) -> str:
    """What the character can still do, in a line."""
    frenzy = garou.status.frenzy
    attacks = "Punch or run" if garou.status.form is Form.HOMID else "Bite, claw or run"
    if frenzy is Frenzy.FOX:
        return "Run for cover and hide. Attack only what bars the way."
    if frenzy is Frenzy.BATTLE:
        return f"{attacks}; Garou weapons and defences work. You pick one action a turn. Packmates are safe."
    if packmates_safe(garou):
        return f"{attacks}. Packmates are safe; nobody else is."
    picker = (
        "You pick the target this turn" if garou.status.picked_target else "The Storyteller picks targets"
    )
    return f"{attacks}. {picker}; packmates are not safe."


def enter(garou: Actor, frenzy: Frenzy) -> None:
    garou.set(frenzy=frenzy, frenzy_just_began=True)
    garou.note(f"{title(garou)}.", _RULE[frenzy])
    if tracks.is_held(garou):  # R3
        return
    if frenzy in (Frenzy.BERSERK, Frenzy.THRALL):
        garou.ask(Ask.FRENZY_FORM, f"{title(garou)}. Which form does the Beast take?", frenzy)
    else:
        become(garou, tracks.frenzy_form(frenzy))


def end(garou: Actor) -> None:
    if is_blind_berserk(garou):
        garou.note("The frenzy ends. The Garou remembers nothing of it, and may collapse.", "F7")
    elif in_frenzy(garou):
        garou.note("The frenzy ends.", "F10")
    garou.set(frenzy=Frenzy.NONE)


def calm_pool(garou: Actor) -> Pool:
    return trait_pool(garou, ("willpower",), garou.sheet.permanent_rage, label="Coming out", action=False)


class CalmDown(Action, frozen=True):
    """F10."""

    id = "calm_down"

    def label(self, garou: Actor) -> str:
        return "Come out"

    def why_not(self, garou: Actor) -> str | None:
        return (
            unless(in_frenzy(garou), "There is no frenzy to come out of.")
            or unless(not garou.status.frenzy_just_began, "The frenzy has only just begun. Try next turn.")
            or unless(not garou.status.tried_to_calm, "One try a turn.")
        )

    def run(self, garou: Actor) -> None:
        garou.set(tried_to_calm=True)
        if throw(garou, calm_pool(garou)).successes:
            garou.draft.conclude("calm")
            end(garou)
        else:
            garou.note("The frenzy goes on.", "F10")


class PickTarget(Action, frozen=True):
    """F7."""

    id = "pick_target"

    def why_not(self, garou: Actor) -> str | None:
        return (
            unless(is_blind_berserk(garou), "Only a berserk Garou with more Rage than Gnosis pays to pick.")
            or unless(not garou.status.picked_target, "You already pick the targets this turn.")
            or costs.PICK_TARGET.why_not(garou)
        )

    def run(self, garou: Actor) -> None:
        costs.PICK_TARGET.pay(garou)
        garou.set(picked_target=True)
        garou.note("The player picks the targets this turn.", "F7")


class FelledFoe(Action, frozen=True):
    """F12."""

    id = "felled_foe"

    def label(self, garou: Actor) -> str:
        return "Felled a foe"

    def why_not(self, garou: Actor) -> str | None:
        return unless(garou.status.frenzy is Frenzy.THRALL, "Only in the Thrall of the Wyrm.")

    def run(self, garou: Actor) -> None:
        pool = trait_pool(
            garou, ("wits",), OVER_THE_KILL_DIFFICULTY, label="Wits over the kill", action=False
        )
        if throw(garou, pool).botch:
            head, deed = WYRM_HEADS[garou.sheet.breed]
            garou.set(next_turn_lost=True)
            garou.note(f"Held by {head}, the Garou {deed} and loses the next turn.", "F12")


class BattleFrenzy(Action, frozen=True):
    """R8."""

    id = "battle_frenzy"

    def label(self, garou: Actor) -> str:
        return NAMES[Frenzy.BATTLE]

    def why_not(self, garou: Actor) -> str | None:
        return (
            why_absent(garou, Feature.BATTLE_FRENZY)
            or unless(not in_frenzy(garou), "Already in a frenzy.")
            or health.why_no_action(garou)
            or costs.BATTLE_FRENZY.why_not(garou)
        )

    def run(self, garou: Actor) -> None:
        costs.BATTLE_FRENZY.pay(garou)
        garou.set(acted=True, turn_lost=garou.status.form is not Form.CRINOS)
        become(garou, Form.CRINOS)
        enter(garou, Frenzy.BATTLE)
