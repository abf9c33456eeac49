"""The ids of the Attributes and Abilities that every sheet has, and of the Backgrounds that it may."""

from garou_desktop.core.terms import Group

ATTRIBUTE_GROUPS = (Group.PHYSICAL, Group.SOCIAL, Group.MENTAL)
ABILITY_GROUPS = (Group.TALENTS, Group.SKILLS, Group.KNOWLEDGES)

_BY_GROUP = {
    Group.PHYSICAL: "strength dexterity stamina",
    Group.SOCIAL: "charisma manipulation appearance",
    Group.MENTAL: "perception intelligence wits",
    Group.TALENTS: "alertness athletics brawl empathy expression "
    "intimidation leadership primal_urge streetwise subterfuge",
    Group.SKILLS: "animal_ken crafts drive etiquette firearms larceny melee performance stealth survival",
    Group.KNOWLEDGES: "academics computer enigmas investigation law "
    "medicine occult rituals science technology",
}
STANDARD_TRAITS = {id: group for group, ids in _BY_GROUP.items() for id in ids.split()}
ATTRIBUTES = tuple(id for id, group in STANDARD_TRAITS.items() if group in ATTRIBUTE_GROUPS)
ABILITIES = tuple(id for id, group in STANDARD_TRAITS.items() if group in ABILITY_GROUPS)
BACKGROUNDS = (
    "allies", "ancestors", "contacts", "fate", "fetish", "kinfolk", "mentor", "pure_breed", "resources",
    "rites", "spirit_heritage", "totem",
)  # fmt: skip


def id_for(name: str) -> str:
    """The id that an Ability of the player's own is given when it is first written."""
    return "_".join(name.casefold().replace("-", " ").split())
