"""What the parts of a sheet are called in our text export and in an import's report.

The reader of typed sheets knows all of these in every language, which is how the export comes back.
"""

from garou_desktop.core.items import Kind
from garou_desktop.core.language import cache_by_language, tr_as


@cache_by_language()
def fields() -> dict[str, str]:
    """By the key of `Transcript.write`."""
    return {
        "name": tr_as("label", "Name"),
        "player": tr_as("label", "Player"),
        "chronicle": tr_as("label", "Chronicle"),
        "concept": tr_as("label", "Concept"),
        "nature": tr_as("label", "Nature"),
        "demeanor": tr_as("label", "Demeanor"),
        "pack": tr_as("label, of Garou", "Pack"),
        "totem": tr_as("label", "Totem"),
        "breed": tr_as("label", "Breed"),
        "auspice": tr_as("label", "Auspice"),
        "tribe": tr_as("label", "Tribe"),
        "rank": tr_as("label", "Rank"),
        "form": tr_as("label, of a body", "Form"),
        "rage_rules": tr_as("label", "Rage rules"),
        "creature": tr_as("label, of a creature", "Type"),
    }


@cache_by_language()
def tallies() -> dict[str, str]:
    """Those that are no term of the game's."""
    return {
        "experience": tr_as("label", "Experience"),
        "wounds": tr_as("label", "Damage"),
        "primal_instinct": tr_as("label", "Primal Instinct"),
        "essence": tr_as("label", "Essence"),
        "blood": tr_as("label", "Blood"),
    }


@cache_by_language()
def headings() -> dict[str, str]:
    return {
        "profile": tr_as("text heading", "Profile"),
        "attributes": tr_as("text heading", "Attributes"),
        "abilities": tr_as("text heading", "Abilities"),
        # Translators: over Rage, Renown, wounds and experience.
        "standing": tr_as("text heading", "Standing"),
    }


@cache_by_language()
def prose() -> dict[str, str]:
    """The headings that come last, each over the player's own words."""
    return {
        "description": tr_as("text heading", "Appearance"),
        "history": tr_as("text heading", "History"),
        "evenings": tr_as("text heading", "Evenings"),
        "people": tr_as("text heading", "People met"),
        "deeds": tr_as("text heading", "Deeds of Renown"),
    }


@cache_by_language()
def lists() -> dict[Kind, str]:
    return {
        Kind.BACKGROUND: tr_as("text heading", "Backgrounds"),
        Kind.MERIT: tr_as("text heading", "Merits"),
        Kind.FLAW: tr_as("text heading", "Flaws"),
        Kind.GIFT: tr_as("text heading", "Gifts"),
        Kind.RITE: tr_as("text heading", "Rites"),
        Kind.FETISH: tr_as("text heading", "Fetishes"),
        Kind.TALEN: tr_as("text heading", "Talens"),
        Kind.WEAPON: tr_as("text heading", "Weapons"),
        Kind.ARMOUR: tr_as("text heading", "Armour"),
        Kind.GEAR: tr_as("text heading", "Gear"),
        Kind.TOTEM: tr_as("text heading", "Totems"),
        Kind.SCAR: tr_as("text heading", "Scars"),
        Kind.DEFORMITY: tr_as("text heading", "Deformities"),
        Kind.ROLL: tr_as("text heading", "Rolls"),
        Kind.POWER: tr_as("text heading", "Powers"),
    }


def put_away() -> str:
    return tr_as("mark on any item", "put away")
