"""Attributes and Abilities: their names, their groups, and their ratings in each form."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Change
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.terms import Form, Group
from garou_desktop.rules.character import modifiers
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.engine.remembering import remembered

USUAL_DOTS, MAX_DOTS, SPECIALTY_DOTS = 5, 10, 4
RANKS = ("Cub", "Cliath", "Fostern", "Adren", "Athro", "Elder", "Legend")


ATTRIBUTE_GROUPS = (Group.PHYSICAL, Group.SOCIAL, Group.MENTAL)
ABILITY_GROUPS = (Group.TALENTS, Group.SKILLS, Group.KNOWLEDGES)

_NAMES_BY_GROUP = {
    Group.PHYSICAL: "Strength, Dexterity, Stamina",
    Group.SOCIAL: "Charisma, Manipulation, Appearance",
    Group.MENTAL: "Perception, Intelligence, Wits",
    Group.TALENTS: "Alertness, Athletics, Brawl, Empathy, Expression, "
    "Intimidation, Leadership, Primal-Urge, Streetwise, Subterfuge",
    Group.SKILLS: "Animal Ken, Crafts, Drive, Etiquette, Firearms, "
    "Larceny, Melee, Performance, Stealth, Survival",
    Group.KNOWLEDGES: "Academics, Computer, Enigmas, Investigation, Law, "
    "Medicine, Occult, Rituals, Science, Technology",
}


def id_for(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())


NAMES = {id_for(name): name for names in _NAMES_BY_GROUP.values() for name in names.split(", ")}
_GROUP_OF = {id_for(name): group for group, names in _NAMES_BY_GROUP.items() for name in names.split(", ")}
ATTRIBUTES = tuple(id for id, group in _GROUP_OF.items() if group in ATTRIBUTE_GROUPS)
ABILITIES = tuple(id for id, group in _GROUP_OF.items() if group in ABILITY_GROUPS)
_UNWRITTEN_ATTRIBUTE, _UNWRITTEN_ABILITY = Trait(1), Trait(0)


def trait(sheet: Sheet, id: str) -> Trait:
    return sheet.traits.get(id) or (_UNWRITTEN_ATTRIBUTE if id in ATTRIBUTES else _UNWRITTEN_ABILITY)


def name_of(sheet: Sheet, id: str) -> str:
    return NAMES.get(id) or trait(sheet, id).name or id.replace("_", " ").title()


def group_of(sheet: Sheet, id: str) -> Group | None:
    """None for an id that is not on this sheet."""
    return _GROUP_OF.get(id) or trait(sheet, id).group


def ids_in(sheet: Sheet, group: Group) -> list[str]:
    """The standard ones, then the player's own."""
    return [id for id in _GROUP_OF | sheet.traits if group_of(sheet, id) is group]


def names(sheet: Sheet) -> dict[str, str]:
    """Of every Attribute and Ability on this sheet, by id."""
    return {id: name_of(sheet, id) for group in Group for id in ids_in(sheet, group)}


def rank_name(rank: int) -> str:
    return RANKS[rank] if 0 <= rank < len(RANKS) else f"Rank {rank}"


def rating_parts(actor: Actor, id: str, *, among_garou: bool = False) -> list[Part]:
    """A trait's dots, then what the form and modifiers make of them. They never sum to under 0."""
    form, dots = actor.status.form, trait(actor.sheet, id).dots
    parts = [Part(name_of(actor.sheet, id), dots)]
    touching = modifiers.in_force(actor).get(id, ())
    changes = [Part(name, m.amount) for name, m in touching if m.change is Change.DOTS]
    bonus = SHAPES[form].bonuses.get(id, 0)
    if bonus and not (bonus < 0 and among_garou and form is Form.CRINOS):
        changes.append(Part(form.label, bonus))
    for change in changes:
        if amount := max(change.amount, -dots):
            parts.append(Part(change.name, amount))
            dots += amount
    for name, modifier in touching:
        if modifier.change is Change.CAP and (excess := dots - max(0, modifier.amount)) > 0:
            parts.append(Part(name, -excess))
            dots -= excess
    return parts


@remembered
def rating(actor: Actor, id: str) -> int:
    """A trait as it stands in the present form."""
    return sum([part.amount for part in rating_parts(actor, id)])
