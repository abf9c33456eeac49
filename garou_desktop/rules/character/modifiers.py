"""Which modifiers are in force on a character."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from garou_desktop.content import lists
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Aim, Change, Modifier, Quality
from garou_desktop.core.messages import Words, named, say
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import Feature, has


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


def held(actor: Actor) -> Iterator[Held]:
    """Every modifier of the Tribal Trait, active items and effects, whatever its form or situation."""
    trait = actor.sheet.tribal_trait
    if trait.modifiers and tribal_trait_in_force(actor):
        name = trait.name or say("field.tribal_trait")
        yield from (Held(modifier, name, "tribal_trait") for modifier in trait.modifiers)
    for key, item in actor.sheet.items.items():
        if item.active and item.modifiers:
            yield from (
                Held(modifier, item.title, item.source(actor.who, key)) for modifier in item.modifiers
            )
    for effect in actor.status.effects:
        yield from (Held(modifier, effect.name, effect.source, True) for modifier in effect.modifiers)


def applies(actor: Actor, modifier: Modifier) -> bool:
    status = actor.status
    return (not modifier.forms or status.form in modifier.forms) and (
        not modifier.when or modifier.when in status.situations
    )


@remembered
def in_force(actor: Actor) -> Mapping[str, Sequence[Held]]:
    """The modifiers that work on the character now, by what they are on."""
    found: dict[str, list[Held]] = {}
    for each in held(actor):
        if each.modifier.to is Aim.SELF and applies(actor, each.modifier):
            found.setdefault(each.modifier.on, []).append(each)
    return found


def parts(actor: Actor, change: Change, on: str) -> list[Part]:
    return [each.part() for each in in_force(actor).get(on, ()) if each.modifier.change is change]


def has_quality(actor: Actor, quality: Quality) -> bool:
    return quality in in_force(actor)


def situations(actor: Actor) -> dict[str, bool]:
    """Each situation that some modifier waits for, and whether it holds."""
    awaited = (each.modifier.when for each in held(actor))
    return {when: when in actor.status.situations for when in awaited if when}


def situation_name(id: str) -> Words:
    known = lists.situations().get(id)
    return named("situation", id, known.name) if known else id
