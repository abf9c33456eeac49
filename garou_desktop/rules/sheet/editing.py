"""Changes to what is written in ink."""

from typing import Any

import msgspec
from msgspec.structs import replace

from garou_desktop.content.lists import as_kept
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import SheetValues, TraitSet
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import ARCHETYPE_FIELDS, Sheet
from garou_desktop.core.state import Character
from garou_desktop.core.terms import Frenzy
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import checks, health, lineage, tracks, traits
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.rage import Feature, has
from garou_desktop.storage import complaints

# Writing these changes no roll, so it needn't wait for an open question (T5).
PROSE = frozenset({
    "name", "notes", "personal_triggers", "player", "chronicle", "concept", "nature", "demeanor",
    "pack", "totem", "description", "history", "portrait",
})  # fmt: skip


def why_not_text(value: object) -> Message | None:
    """A lone surrogate has no UTF-8 form, so a file can't hold it."""
    try:
        msgspec.json.encode(value)
    except UnicodeEncodeError:
        return say("broken_character")
    return None


def why_no_room(actor: Actor, sheet: Sheet) -> Message | None:
    """A change to the sheet may not take away a health box that is marked."""
    boxes = len(health.boxes(Actor(actor.draft, actor.who, Character(sheet, actor.status))))
    needed = min(max(1, health.marked(actor)), len(health.boxes(actor)))
    return unless(boxes >= needed, say("too_few_health_boxes"))


class Write(Bookkeeping, frozen=True):
    """Sets one field of the sheet."""

    id = "write"
    field: str
    value: Any

    @property
    def waits(self) -> bool:
        return self.field not in PROSE

    def label(self, actor: Actor) -> Words:
        return say("edit_field", field=checks.field_name(self.field))

    def _typed(self) -> Any:
        """The value as the file will read it back, so that nothing unreadable is ever saved."""
        value = msgspec.convert(msgspec.to_builtins({self.field: self.value}), SheetValues)[self.field]
        return as_kept(value) if self.field in ARCHETYPE_FIELDS else value

    def why_not(self, actor: Actor) -> Message | None:
        try:
            value = self._typed()
        except (KeyError, UnicodeError, msgspec.ValidationError) as error:
            field = checks.field_name(self.field)
            if limit := complaints.limit_passed(error):
                return say("past_a_limit", field=field, limit=limit)
            return why_not_text(self.value) or say("unwritable_field", field=field)
        return (
            why_not_text(value)
            or checks.why_not_value(self.field, value)
            or why_no_room(actor, replace(actor.sheet, **{self.field: value}))
        )

    def run(self, actor: Actor) -> None:
        before = actor.sheet
        actor.write(**{self.field: self._typed()})
        actor.write(**lineage.following_changes(before, actor.sheet))
        if self.waits:
            fit_status_to_sheet(actor)


def fit_status_to_sheet(actor: Actor) -> None:
    """Rub out pencil marks that the sheet no longer has a place for."""
    tracks.fit_to_their_boxes(actor)
    if actor.status.frenzy is Frenzy.BATTLE and not has(actor, Feature.BATTLE_FRENZY):
        frenzy.end(actor)
    if not has(actor, Feature.SOAK_TOKENS):
        actor.set(soak_tokens=0)
    if health.room(actor):
        actor.set(standing=False)


class SetDots(Bookkeeping, frozen=True):
    """Sets an Attribute, an Ability, or permanent Rage, Willpower or Gnosis."""

    id = "set_dots"
    trait: str
    dots: int

    def label(self, actor: Actor) -> Words:
        name = traits.name_of(actor.sheet, self.trait)
        return (
            say("permanent_rating", what=name, dots=self.dots)
            if self.trait in tracks.TRACK_IDS
            else traits.rated(name, self.dots)
        )

    def why_not(self, actor: Actor) -> Message | None:
        known = self.trait in tracks.TRACK_IDS or traits.group_of(actor.sheet, self.trait)
        return unless(known, traits.no_such_trait(self.trait)) or out_of_range(
            traits.name_of(actor.sheet, self.trait), self.dots, 0, MAX_DOTS
        )

    def run(self, actor: Actor) -> None:
        set_dots(actor, self.trait, self.dots)


def set_dots(actor: Actor, id: str, dots: int) -> None:
    if id in tracks.TRACK_IDS:
        actor.write(**{f"permanent_{id}": dots})
        fit_status_to_sheet(actor)
    elif dots != (old := traits.trait(actor.sheet, id)).dots:
        actor.record(TraitSet(id, replace(old, dots=dots), actor.who))


class SetSpecialty(Bookkeeping, frozen=True):
    id = "set_specialty"
    trait: str
    specialty: str

    @property
    def waits(self) -> bool:
        return False

    def label(self, actor: Actor) -> Words:
        return say("edit_specialty", trait=traits.name_of(actor.sheet, self.trait))

    def why_not(self, actor: Actor) -> Message | None:
        return unless(
            traits.group_of(actor.sheet, self.trait), say("only_traits_have_specialties")
        ) or why_not_text(self.specialty)

    def run(self, actor: Actor) -> None:
        old, specialty = traits.trait(actor.sheet, self.trait), self.specialty.strip()
        if actor.sheet.house_rules.several_specialties:
            specialty = ", ".join(dict.fromkeys(traits.split_specialties(specialty)))
        if specialty != old.specialty:
            actor.record(TraitSet(self.trait, replace(old, specialty=specialty), actor.who))
