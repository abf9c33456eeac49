"""Which modifiers are in force on a character, and what they add up to."""

from collections.abc import Container

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.sheet import Change, Modifier
from garou_desktop.rules.rage import Feature, has

# Besides these, a roll is tagged with the ids of its traits and with its Attribute's group.
ROLL_TAGS = {
    "any": "Any Attribute or Ability roll",
    "physical": "Physical rolls",
    "social": "Social rolls",
    "mental": "Mental rolls",
    "rage": "Rage rolls",
    "willpower": "Willpower rolls",
    "gnosis": "Gnosis rolls",
    "shift": "Shifting",
    "soak": "Soak",
}


def tribal_trait_in_force(garou: Actor) -> bool:
    """R5."""
    return has(garou, Feature.TRIBAL_TRAIT) and (
        garou.sheet.tribal_trait.always_on or garou.status.rage > garou.status.willpower
    )


def in_force(garou: Actor) -> list[tuple[str, Modifier]]:
    """Each modifier that applies now, with the name of its source."""
    trait, form = garou.sheet.tribal_trait, garou.status.form
    if not trait.modifiers or not tribal_trait_in_force(garou):
        return []
    return [(trait.name or "Tribal Trait", m) for m in trait.modifiers if not m.forms or form in m.forms]


def parts(garou: Actor, change: Change, tags: Container[str]) -> list[Part]:
    return [Part(name, m.amount) for name, m in in_force(garou) if m.change is change and m.on in tags]
