"""Attributes and Abilities: their names, their groups, and their ratings in each form."""

from msgspec.structs import replace

from garou_desktop.content.abilities import ARCHERY, ARCHERY_NAME
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.terms import Form, Group, Track
from garou_desktop.core.trait_ids import ATTRIBUTES, BACKGROUNDS, STANDARD_TRAITS
from garou_desktop.rules.character import modifiers
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.character.written import as_written, background_dots
from garou_desktop.rules.engine.remembering import remembered

USUAL_DOTS = 5
SPECIALTY_DOTS = HouseRules().specialty_dots  # where W20 gives one
HIGHEST_RANK = 6


_UNWRITTEN_ATTRIBUTE, _UNWRITTEN_ABILITY = Trait(1), Trait(0)


def trait(sheet: Sheet, id: str) -> Trait:
    """A Background counts as one too, so that it can be rolled."""
    if id in BACKGROUNDS and id not in sheet.traits:
        return Trait(background_dots(sheet, id))
    return sheet.traits.get(id) or (_UNWRITTEN_ATTRIBUTE if id in ATTRIBUTES else _UNWRITTEN_ABILITY)


def may_specialise(sheet: Sheet, id: str) -> bool:
    return trait(sheet, id).dots >= sheet.house_rules.specialty_dots


def split_specialties(written: str) -> list[str]:
    return [each.strip() for each in written.split(",") if each.strip()]


def specialties(sheet: Sheet, id: str) -> list[str]:
    """Commas part them at a table that allows several. At any other, all that is written is one."""
    written = trait(sheet, id).specialty
    if sheet.house_rules.several_specialties:
        return split_specialties(written)
    return [written] if written else []


def name_of(sheet: Sheet, id: str) -> Words:
    """Of an Attribute, an Ability or a track. One that is not on the sheet has only its id to go by."""
    if id in STANDARD_TRAITS:
        return say(f"trait.{id}")
    if id in BACKGROUNDS and id not in sheet.traits:
        return say(f"background.{id}")
    if id == ARCHERY and id not in sheet.traits:
        return ARCHERY_NAME
    return Track(id).message if id in set(Track) else trait(sheet, id).name or id.replace("_", " ").title()


def group_of(sheet: Sheet, id: str) -> Group | None:
    """None for an id that is not on this sheet."""
    return STANDARD_TRAITS.get(id) or trait(sheet, id).group


def ids_in(sheet: Sheet, group: Group) -> list[str]:
    """The standard ones, then the player's own."""
    return [id for id in STANDARD_TRAITS | sheet.traits if group_of(sheet, id) is group]


def all_ids(sheet: Sheet) -> list[str]:
    """Of every Attribute and Ability on this sheet, group by group."""
    return [id for group in Group for id in ids_in(sheet, group)]


def rank_name(rank: int) -> Message:
    return say(f"rank.{rank}") if 0 <= rank <= HIGHEST_RANK else say("rank_number", rank=rank)


def _own_dots(actor: Actor, id: str) -> Part | None:
    """None where the body has nothing to roll for the trait, as a spirit has no Abilities."""
    body = anatomy(actor)
    if body.has_traits:
        return Part(name_of(actor.sheet, id), trait(actor.sheet, id).dots)
    track = body.stand_in(id)
    return Part(track.message, as_written(actor.sheet, track)) if track else None


def rating_parts(actor: Actor, id: str, *, among_garou: bool = False) -> list[Part]:
    """A trait's dots, then what the form and modifiers make of them. They never sum to under 0."""
    own = _own_dots(actor, id)
    if own is None:
        return []
    form, dots, parts = actor.status.form, own.amount, [own]
    touching = modifiers.in_force(actor).get(id, ())
    changes = [held.part() for held in touching if held.modifier.change is Change.DOTS]
    bonus = SHAPES[form].bonuses.get(id, 0)
    if bonus and not (bonus < 0 and among_garou and form is Form.CRINOS):
        changes.append(Part(form.message, bonus))
    for change in changes:
        if amount := max(change.amount, -dots):
            parts.append(replace(change, amount=amount))
            dots += amount
    for held in touching:
        if held.modifier.change is Change.PERCENT and (
            more := dots * max(0, held.modifier.amount) // 100 - dots
        ):
            parts.append(replace(held.part(), amount=more))
            dots += more
    for held in touching:
        if held.modifier.change is Change.CAP and (excess := dots - max(0, held.modifier.amount)) > 0:
            parts.append(replace(held.part(), amount=-excess))
            dots -= excess
    return parts


@remembered
def rating(actor: Actor, id: str) -> int:
    """A trait as it stands in the present form."""
    return sum([part.amount for part in rating_parts(actor, id)])


def no_such_trait(id: str) -> Message:
    return say("no_such_trait", id=id)


def rated(what: Words, dots: int) -> Message:
    """Such as "Strength 3"."""
    return say("rating", what=what, dots=dots)
