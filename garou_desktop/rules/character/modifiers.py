"""Which modifiers are in force on a character."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import lists
from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Item
from garou_desktop.core.limits import HIGHEST_NUMBER, MAX_DICE
from garou_desktop.core.messages import Words, say
from garou_desktop.core.modifiers import OF_THE_ROLL, Aim, Change, Modifier, Quality, RollTag, Sky
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Status
from garou_desktop.core.terms import Frenzy, Moon
from garou_desktop.rules.character.item_uses import needs_attuning
from garou_desktop.rules.character.umbra import UMBRA
from garou_desktop.rules.character.written import as_written
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import Feature, has
from garou_desktop.rules.rage.moon import AUSPICE_MOON

# The situations that a character's own state decides, by id.
AUTOMATIC: dict[str, Callable[[Status], bool]] = {
    "in_a_berserk_frenzy": lambda status: status.frenzy in (Frenzy.BERSERK, Frenzy.THRALL),
    "with_rage_over_willpower": lambda status: status.rage > status.willpower,
}


class Held(Struct, frozen=True, gc=False):
    """A modifier on a character, with where it comes from."""

    modifier: Modifier
    name: Words
    source: str  # as in `Effect.source`
    of_an_effect: bool = False

    def part(self) -> Part:
        return Part(self.name, self.modifier.amount, self.source if self.of_an_effect else "")


def tribal_trait_in_force(actor: Actor) -> bool:
    """The Tribal Trait works while Rage is above Willpower (R5)."""
    return has(actor, Feature.TRIBAL_TRAIT) and (
        actor.sheet.tribal_trait.always_on or actor.status.rage > actor.status.willpower
    )


def reads_the_attacker(modifier: Modifier) -> bool:
    """Its amount can't be worked out until there is an attacker to be its target."""
    return modifier.to is Aim.ATTACKER and formulas.TARGET in modifier.times


def multiplied(modifier: Modifier, number: Callable[[str], int], successes: int) -> Modifier:
    """With its amount worked out from its formula, whose names `number` reads, or from the successes."""
    if (not modifier.times and modifier.per <= 0) or reads_the_attacker(modifier):
        return modifier
    count = max(0, formulas.value(modifier.times, number)) if modifier.times else successes
    most = modifier.most or (HIGHEST_NUMBER if modifier.change is Change.PERCENT else MAX_DICE)
    amount = max(-most, min(most, modifier.amount * (count // max(1, modifier.per))))
    return replace(modifier, amount=amount, per=0, times="", most=0)


def standing(sheet: Sheet, item: Item) -> Iterator[Modifier]:
    """An item's own modifiers, with any formula worked out from what is written on the sheet."""

    def number(name: str) -> int:
        return item.level if name == formulas.LEVEL else as_written(sheet, name)

    return (multiplied(modifier, number, 0) if modifier.times else modifier for modifier in item.modifiers)


def held(actor: Actor) -> Iterator[Held]:
    """Every modifier of the Tribal Trait, active items and effects, whatever its form or situation."""
    trait = actor.sheet.tribal_trait
    if trait.modifiers and tribal_trait_in_force(actor):
        name = actor.sheet.trait_wording(trait.name) or say("field.tribal_trait")
        yield from (Held(modifier, name, "tribal_trait") for modifier in trait.modifiers)
    for key, item in actor.sheet.items.items():
        if item.active and item.modifiers and not needs_attuning(item):
            source = item.source(actor.who, key)
            yield from (Held(modifier, item.title, source) for modifier in standing(actor.sheet, item))
    for effect in actor.status.effects:
        yield from (Held(modifier, effect.name, effect.source, True) for modifier in effect.modifiers)


def is_under(actor: Actor, sky: Sky) -> bool:
    moon = actor.draft.table.moon
    if sky is Sky.SOME_MOON:
        return moon is not Moon.NEW
    return moon is (Moon.FULL if sky is Sky.FULL_MOON else AUSPICE_MOON[actor.sheet.auspice])


def applies(actor: Actor, modifier: Modifier) -> bool:
    """Whether its form, its moon and its situation all hold."""
    status, when = actor.status, modifier.when
    return (
        (not modifier.forms or status.form in modifier.forms)
        and (not when or (AUTOMATIC[when](status) if when in AUTOMATIC else when in status.situations))
        and (not modifier.moon or is_under(actor, modifier.moon))
    )


@remembered
def waiting(actor: Actor) -> Sequence[Held]:
    """The character's own modifiers that wait for a moment, such as moonrise."""
    return [
        each for each in held(actor) if each.modifier.to is Aim.SELF and each.modifier.at not in OF_THE_ROLL
    ]


@remembered
def in_force(actor: Actor) -> Mapping[str, Sequence[Held]]:
    """The modifiers that work on the character now, by what they are on."""
    found: dict[str, list[Held]] = {}
    for each in held(actor):
        if each.modifier.to is Aim.SELF and each.modifier.at in OF_THE_ROLL and applies(actor, each.modifier):
            found.setdefault(each.modifier.on, []).append(each)
    return found


def parts(actor: Actor, change: Change, on: str) -> list[Part]:
    touching = in_force(actor).get(on)
    return [each.part() for each in touching if each.modifier.change is change] if touching else []


def has_quality(actor: Actor, quality: Quality) -> bool:
    return quality in in_force(actor)


@remembered
def total(actor: Actor, change: Change, on: str) -> int:
    return sum([part.amount for part in parts(actor, change, on)])


def scaled(actor: Actor, on: str, number: float) -> float:
    """A number after each percentage that is on it."""
    for part in parts(actor, Change.PERCENT, on):
        number = number * max(0, part.amount) / 100
    return number


def switches_of(item: Item) -> list[str]:
    """The situations that an item waits for before it is used, and that the player must switch on."""
    own_roll = (m for use in item.uses for m in use.modifiers if m.on == RollTag.THIS_ROLL)
    awaited = dict.fromkeys(modifier.when for modifier in (*item.modifiers, *own_roll))
    return [when for when in awaited if when and when not in AUTOMATIC]


def situations(actor: Actor) -> dict[str, bool]:
    """The Umbra and each other situation that the player must switch, and whether it holds."""
    awaited = [UMBRA, *(each.modifier.when for each in held(actor))]
    awaited += [when for item in actor.sheet.items.values() if item.active for when in switches_of(item)]
    return {when: when in actor.status.situations for when in awaited if when and when not in AUTOMATIC}


def set_situation(actor: Actor, when: str, *, holds: bool) -> None:
    others = tuple(other for other in actor.status.situations if other != when)
    actor.set(situations=(*others, when) if holds else others)


def situation_name(id: str) -> Words:
    known = lists.situations().get(id)
    return known.title if known else id
