"""Changing form by choice (T6, R12, R14)."""

from enum import auto

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Form, Term, Track
from garou_desktop.rules import costs, frenzy, tracks
from garou_desktop.rules.action import Action
from garou_desktop.rules.body import health
from garou_desktop.rules.body.forms import ORDER, SHAPES, become, breed_form
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.dice.pool_building import trait_pool
from garou_desktop.rules.dice.rolls import attempt
from garou_desktop.rules.items.modifiers import Quality, has_quality
from garou_desktop.rules.rage import Feature, has, rage_rules

_PARTIAL_DIFFICULTY = 9


class Way(Term):
    ROLL = auto()
    RAGE = auto()


def tokens_for(garou: Actor, form: Form) -> int:
    """R14: the Soak Tokens of a rolled shift that stops in this form."""
    house = garou.sheet.house_rules
    tokens = {
        Form.GLABRO: house.glabro_tokens,
        Form.CRINOS: house.crinos_tokens,
        Form.HISPO: house.hispo_tokens,
    }
    return tokens.get(form, 0) if has(garou, Feature.SOAK_TOKENS) else 0


def shift_pool(garou: Actor) -> Pool:
    difficulty = SHAPES[garou.status.form].leaving_difficulty
    return trait_pool(garou, ("stamina", "primal_urge"), difficulty, label="Shifting", tags=("shift",))


def steps_to(garou: Actor, form: Form) -> int:
    """Signed: positive is toward Lupus."""
    return ORDER.index(form) - ORDER.index(garou.status.form)


def _why_no_shifting(garou: Actor) -> str | None:
    return (
        health.why_down(garou)
        or frenzy.why_barred(garou, "shifting by choice")
        or rage_rules(garou).why_held(garou)
    )


class Shift(Action, frozen=True):
    id = "shift"
    to: Form
    by: Way = Way.ROLL

    def is_free(self, garou: Actor) -> bool:
        """Breed form is free, unless a metis rolls for it to earn the Soak Tokens."""
        return self.to is breed_form(garou) and not (self.by is Way.ROLL and tokens_for(garou, self.to))

    def label(self, garou: Actor) -> str:
        by_rage = self.by is Way.RAGE and not self.is_free(garou)
        return f"Shift to {self.to.label}" + (" by Rage" if by_rage else "")

    def why_not(self, garou: Actor) -> str | None:
        if self.to is garou.status.form:
            return f"Already in {self.to.label}."
        reason = _why_no_shifting(garou)
        if reason or self.is_free(garou):
            return reason
        if self.by is Way.RAGE:
            return costs.SHIFT.why_not(garou)
        return health.why_no_action(garou) or shift_pool(garou).why_not()

    def run(self, garou: Actor) -> None:
        if self.is_free(garou):
            become(garou, self.to)
        elif self.by is Way.RAGE:
            costs.SHIFT.pay(garou)
            become(garou, self.to)
        else:
            self._roll(garou)

    def _roll(self, garou: Actor) -> None:
        garou.set(acted=True)
        successes = attempt(garou, shift_pool(garou)).successes
        if not successes:
            return
        steps = max(-successes, min(successes, steps_to(garou, self.to)))
        form = ORDER[ORDER.index(garou.status.form) + steps]
        become(garou, form)
        garou.set(soak_tokens=tokens_for(garou, form))
        garou.draft.conclude(form.label)
        if form is not self.to:
            garou.note(f"The change stops part-way, in {form.label}.", "T6")


class PartialShift(Action, frozen=True):
    """Changes one part of the body, for a point of Willpower and a roll."""

    id = "partial_shift"

    def build(self, garou: Actor) -> Pool:
        pool = ("dexterity", "primal_urge")
        return trait_pool(garou, pool, _PARTIAL_DIFFICULTY, label="Partial shift", tags=("partial_shift",))

    def cost(self, garou: Actor) -> int:
        return 0 if has_quality(garou, Quality.FREE_PARTIAL_SHIFT) else costs.PARTIAL_SHIFT.points

    def why_not(self, garou: Actor) -> str | None:
        return (
            _why_no_shifting(garou)
            or health.why_no_action(garou)
            or tracks.why_not_spend(garou, Track.WILLPOWER, self.cost(garou))
            or self.build(garou).why_not()
        )

    def run(self, garou: Actor) -> None:
        pool = self.build(garou)
        tracks.spend(garou, Track.WILLPOWER, self.cost(garou))
        garou.set(acted=True)
        if attempt(garou, pool).successes:
            garou.draft.conclude("changed")
