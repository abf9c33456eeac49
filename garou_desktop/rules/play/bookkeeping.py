"""Pencil marks made by hand. They roll nothing and count toward no limit (T5)."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Damage, Form, Track
from garou_desktop.rules.character import health, silver, tracks
from garou_desktop.rules.character.forms import become, breed_form
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.rage import Feature, rage_rules, why_absent

MAX_TOKENS = 10


class Bookkeeping(Action, frozen=True):
    bookkeeping = True


class Set(Bookkeeping, frozen=True):
    id = "set"
    track: Track
    value: int

    def label(self, actor: Actor) -> Words:
        return say("set_by_hand")

    def why_not(self, actor: Actor) -> Message | None:
        return out_of_range(self.track.message, self.value, 0, tracks.highest(actor, self.track))

    def run(self, actor: Actor) -> None:
        tracks.set_track(actor, self.track, self.value)


class SetForm(Bookkeeping, frozen=True):
    id = "set_form"
    form: Form

    def label(self, actor: Actor) -> Words:
        return say("set_by_hand")

    def why_not(self, actor: Actor) -> Message | None:
        return None if self.form is breed_form(actor) else rage_rules(actor).why_held(actor)

    def run(self, actor: Actor) -> None:
        become(actor, self.form)


class SetSoakTokens(Bookkeeping, frozen=True):
    id = "set_soak_tokens"
    tokens: int

    def label(self, actor: Actor) -> Words:
        return say("set_by_hand")

    def why_not(self, actor: Actor) -> Message | None:
        return why_absent(actor, Feature.SOAK_TOKENS) or out_of_range(
            say("soak_tokens"), self.tokens, 0, MAX_TOKENS
        )

    def run(self, actor: Actor) -> None:
        actor.set(soak_tokens=self.tokens)


class CarrySilver(Bookkeeping, frozen=True):
    """Silver that is not among the sheet's items."""

    id = "carry_silver"
    penalty: int

    def label(self, actor: Actor) -> Words:
        return say("carry_silver", penalty=self.penalty)

    def why_not(self, actor: Actor) -> Message | None:
        return out_of_range(say("silver_carried"), self.penalty, 0, tracks.MAX_PERMANENT)

    def run(self, actor: Actor) -> None:
        before = silver.carried(actor)
        actor.set(silver_carried=self.penalty)
        silver.linger(actor, before)


class MarkHealth(Bookkeeping, frozen=True):
    """Writes one kind of damage in a box, or rubs the box out. The track then sorts itself."""

    id = "mark_health"
    box: int
    kind: Damage | None

    def label(self, actor: Actor) -> Words:
        return say("set_by_hand")

    def why_not(self, actor: Actor) -> Message | None:
        return unless(0 <= self.box < len(health.boxes(actor)), say("no_such_health_box"))

    def run(self, actor: Actor) -> None:
        marks = health.marks(actor)
        if self.kind is None:
            del marks[self.box : self.box + 1]
        elif self.box < len(marks):
            marks[self.box] = self.kind
        else:
            marks += [self.kind] * (self.box + 1 - len(marks))
        mark_wounds(actor, marks)


def mark_wounds(actor: Actor, marks: list[Damage]) -> None:
    """Rubs out the whole track, and writes these in it."""
    actor.set(**{kind.value: marks.count(kind) for kind in Damage})
    if health.room(actor):
        actor.set(fallen_to=None, standing=False)
