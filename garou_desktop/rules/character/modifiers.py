"""Which modifiers are in force on a character, and what they can be on."""

from collections.abc import Iterator, Mapping, Sequence
from enum import auto

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Aim, Change, Modifier
from garou_desktop.core.terms import Term
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import Feature, has

# Besides these, a roll is tagged with the ids of its traits.
ROLL_TAGS = {
    "any": "Any Attribute or Ability roll",
    "physical": "Physical rolls",
    "social": "Social rolls",
    "mental": "Mental rolls",
    "rage": "Rage rolls",
    "willpower": "Willpower rolls",
    "gnosis": "Gnosis rolls",
    "gift": "Gift rolls",
    "shift": "Shifting",
    "partial_shift": "Partial shifts",
    "step_sideways": "Stepping sideways",
    "initiative": "Initiative",
    "attack": "Attacks",
    "bite": "Bite attacks",
    "claw": "Claw attacks",
    "ranged": "Ranged attacks",
    "grapple": "Grapples and jaw locks",
    "damage": "Damage",
    "bite_damage": "Bite damage",
    "claw_damage": "Claw damage",
    "defence": "Defences",
    "dodge": "Dodges",
    "block": "Blocks",
    "parry": "Parries",
    "attacked": "Attacks on the character",
    "soak": "Soak",
    "armour": "Soak as armour",  # works against silver and where the body can't soak, but not against fire
    "ward": "Soak against anything",
    "glory_award": "Glory awards",
    "honor_award": "Honor awards",
    "wisdom_award": "Wisdom awards",
}


class Quality(Term):
    NO_PAIN = auto()
    NO_BRUISED_LEVEL = auto()
    FIRE_IS_BASHING = auto()
    FANGS_AND_CLAWS_IN_HOMID = auto()
    BODY_DOES_BASHING = auto()
    FREE_PARTIAL_SHIFT = auto()
    FREE_ABORT = auto()
    FREE_DODGE = auto()
    CANNOT_HEAL = auto()
    CANNOT_ATTACK = auto()
    FLEES = auto()
    WEAPONS_JAMMED = auto()
    STARED_DOWN = auto()
    BARBED = auto()
    # With either of these, no other attack passes on what the same source does to a victim.
    BY_CLAW = auto()
    BY_BITE = auto()


class Gain(Term):
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()
    GLORY = auto()
    HONOR = auto()
    WISDOM = auto()
    HEALING = auto()
    BASHING_HEALED = auto()
    LETHAL_HEALED = auto()
    AGGRAVATED_HEALED = auto()
    AGGRAVATED_DAMAGE = auto()
    BERSERK_FRENZY = auto()
    LOST_TURN = auto()
    KNOCKDOWN = auto()
    ESCAPE_FROM_A_HOLD = auto()


Sourced = tuple[str, Modifier]  # with the name of its source


def tribal_trait_in_force(actor: Actor) -> bool:
    """R5."""
    return has(actor, Feature.TRIBAL_TRAIT) and (
        actor.sheet.tribal_trait.always_on or actor.status.rage > actor.status.willpower
    )


def held(actor: Actor) -> Iterator[Sourced]:
    """Every modifier of the Tribal Trait, active items and effects, whatever its form or situation."""
    trait = actor.sheet.tribal_trait
    if trait.modifiers and tribal_trait_in_force(actor):
        yield from ((trait.name or "Tribal Trait", modifier) for modifier in trait.modifiers)
    for item in actor.sheet.items.values():
        if item.active and item.modifiers:
            yield from ((item.name or item.kind.label, modifier) for modifier in item.modifiers)
    for effect in actor.status.effects:
        yield from ((effect.name, modifier) for modifier in effect.modifiers)


def applies(actor: Actor, modifier: Modifier) -> bool:
    status = actor.status
    return (not modifier.forms or status.form in modifier.forms) and (
        not modifier.when or modifier.when in status.situations
    )


@remembered
def in_force(actor: Actor) -> Mapping[str, Sequence[Sourced]]:
    """The modifiers that work on the character now, by what they are on."""
    found: dict[str, list[Sourced]] = {}
    for name, modifier in held(actor):
        if modifier.to is Aim.SELF and applies(actor, modifier):
            found.setdefault(modifier.on, []).append((name, modifier))
    return found


def parts(actor: Actor, change: Change, on: str) -> list[Part]:
    return [Part(name, m.amount) for name, m in in_force(actor).get(on, ()) if m.change is change]


def has_quality(actor: Actor, quality: Quality) -> bool:
    return quality in in_force(actor)


def situations(actor: Actor) -> dict[str, bool]:
    """Each situation that some modifier waits for, and whether it holds."""
    return {m.when: m.when in actor.status.situations for _, m in held(actor) if m.when}
