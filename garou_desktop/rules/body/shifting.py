"""Changing form by choice (T6, R12, R14)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Quality
from garou_desktop.core.terms import Form, Purpose, ShiftBy, Track, Verdict
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import costs, health, tracks
from garou_desktop.rules.character.forms import ORDER, SHAPES, become, breed_form, why_fixed_in_form
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import Action, take_action, unless
from garou_desktop.rules.rage import Feature, has, rage_rules

_PARTIAL_DIFFICULTY, _HARD_SHIFT_DIFFICULTY = 9, 8


def tokens_for(actor: Actor, form: Form) -> int:
    """The Soak Tokens of a rolled shift that stops in this form (R14)."""
    house = actor.sheet.house_rules
    tokens = {
        Form.GLABRO: house.glabro_tokens,
        Form.CRINOS: house.crinos_tokens,
        Form.HISPO: house.hispo_tokens,
    }
    return tokens.get(form, 0) if has(actor, Feature.SOAK_TOKENS) else 0


def shift_pool(actor: Actor) -> Pool:
    difficulty = SHAPES[actor.status.form].leaving_difficulty
    return trait_pool(
        actor, ("stamina", "primal_urge"), difficulty, purpose=Purpose.SHIFTING, tags=("shift",)
    )


def steps_to(actor: Actor, form: Form) -> int:
    """Signed: positive is toward Lupus."""
    return ORDER.index(form) - ORDER.index(actor.status.form)


def _why_no_shifting(actor: Actor) -> Message | None:
    return (
        health.why_down(actor)
        or frenzy.why_barred(actor, frenzy.Barred.SHIFTING)
        or rage_rules(actor).why_held(actor)
        or why_fixed_in_form(actor)
    )


def _force_a_shift(actor: Actor) -> bool:
    costs.HARD_SHIFT.pay(actor)
    label = say("forcing_the_shift")
    pool = trait_pool(
        actor, ("willpower",), _HARD_SHIFT_DIFFICULTY, purpose=Purpose.RESISTING, label=label, action=False
    )
    if not (forced := attempt(actor, pool).successes > 0):
        actor.note(say("shift_will_not_come"))
    return forced


class Shift(Action, frozen=True):
    id = "shift"
    to: Form
    by: ShiftBy = ShiftBy.ROLL

    def is_free(self, actor: Actor) -> bool:
        """Breed form is free, unless a metis rolls for it to earn the Soak Tokens."""
        free = self.to is breed_form(actor) or has_quality(actor, Quality.FREE_SHIFT)
        return free and not (self.by is ShiftBy.ROLL and tokens_for(actor, self.to))

    def is_hard(self, actor: Actor) -> bool:
        """Whether a Flaw makes it take a point of Willpower and a Willpower roll first."""
        pays_rage = self.by is ShiftBy.RAGE and not self.is_free(actor)
        return self.to is not breed_form(actor) and (
            has_quality(actor, Quality.HARD_SHIFT)
            or (has_quality(actor, Quality.HARD_SHIFT_WITHOUT_RAGE) and not pays_rage)
        )

    def label(self, actor: Actor) -> Words:
        by_rage = self.by is ShiftBy.RAGE and not self.is_free(actor)
        return say("shift_by_rage", form=self.to) if by_rage else say("shift_to", form=self.to)

    def why_not(self, actor: Actor) -> Message | None:
        if self.to is actor.status.form:
            return say("already_in_form", form=self.to)
        reason = _why_no_shifting(actor) or (costs.HARD_SHIFT.why_not(actor) if self.is_hard(actor) else None)
        if reason or self.is_free(actor):
            return reason
        if self.by is ShiftBy.RAGE:
            return costs.SHIFT.why_not(actor)
        return health.why_no_action(actor) or shift_pool(actor).why_not()

    def run(self, actor: Actor) -> None:
        if self.is_hard(actor) and not _force_a_shift(actor):
            return
        if self.is_free(actor):
            become(actor, self.to)
        elif self.by is ShiftBy.RAGE:
            costs.SHIFT.pay(actor)
            become(actor, self.to)
        else:
            self._roll(actor)

    def _roll(self, actor: Actor) -> None:
        take_action(actor)
        successes = attempt(actor, shift_pool(actor)).successes
        if not successes:
            return
        steps = max(-successes, min(successes, steps_to(actor, self.to)))
        form = ORDER[ORDER.index(actor.status.form) + steps]
        become(actor, form)
        actor.set(soak_tokens=tokens_for(actor, form))
        actor.conclude(Verdict.SHIFTED, detail=form.message)
        if form is not self.to:
            actor.note(say("shift_stops", form=form), "T6")


class PartialShift(Action, frozen=True):
    """Changes one part of the body, for a point of Willpower and a roll."""

    id = "partial_shift"

    def build(self, actor: Actor) -> Pool:
        pool = ("dexterity", "primal_urge")
        return trait_pool(
            actor, pool, _PARTIAL_DIFFICULTY, purpose=Purpose.PARTIAL_SHIFT, tags=("partial_shift",)
        )

    def cost(self, actor: Actor) -> int:
        return 0 if has_quality(actor, Quality.FREE_PARTIAL_SHIFT) else costs.PARTIAL_SHIFT.points

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(not has_quality(actor, Quality.NO_PARTIAL_SHIFT), say("whole_forms_only"))
            or _why_no_shifting(actor)
            or health.why_no_action(actor)
            or tracks.why_not_spend(actor, Track.WILLPOWER, self.cost(actor))
            or self.build(actor).why_not()
        )

    def run(self, actor: Actor) -> None:
        pool = self.build(actor)
        tracks.spend(actor, Track.WILLPOWER, self.cost(actor))
        take_action(actor)
        if attempt(actor, pool).successes:
            actor.conclude(Verdict.CHANGED)
