"""What the names of a player's own Abilities mean, in any language."""

from garou_desktop.content.translated import in_any, translated
from garou_desktop.core.language import current
from garou_desktop.core.messages import named
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import folded
from garou_desktop.core.trait_ids import STANDARD_TRAITS

ARCHERY = "archery"  # the one Ability that the catalogue rolls and no sheet is printed with
ARCHERY_NAME = named("ability", ARCHERY, "Archery")


def as_on_the_sheet(sheet: Sheet, id: str) -> str:
    """The sheet's own id for an Ability that a weapon rolls, since that comes from the name as typed."""
    if id != ARCHERY or id in sheet.traits:
        return id
    own = {folded(trait.name): key for key, trait in sheet.traits.items() if trait.name}
    return (in_any(lambda: own.get(folded(translated(ARCHERY_NAME)))) if own else None) or id


def is_standard(name: str) -> bool:
    """Whether an Attribute or an Ability of every sheet is called so in the player's language."""
    translate = current().translations.pgettext
    english = {
        id: "Primal-Urge" if id == "primal_urge" else id.replace("_", " ").title() for id in STANDARD_TRAITS
    }
    return any(folded(translate(f"trait.{id}", text)) == folded(name) for id, text in english.items())
