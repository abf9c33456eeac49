"""Who the character is: breed, auspice and tribe, and the words of the biography."""

from typing import Any, TypeVar

from garou_desktop.content.lists import as_kept
from garou_desktop.content.matching import term_meant, tribe_meant
from garou_desktop.core.items import Kind
from garou_desktop.core.language import marked, tr
from garou_desktop.core.sheet import ARCHETYPE_FIELDS
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Auspice, Breed, Term
from garou_desktop.exchange import captions
from garou_desktop.exchange.foundry.record import Document
from garou_desktop.exchange.transcript import not_known
from garou_desktop.rules.character import lineage
from garou_desktop.text.wording import words

_T = TypeVar("_T", bound=Term)
_FOR_THE_NOTES = {
    "derangement": marked("Derangement"),
    "roleplaytip": marked("Roleplaying tips"),
    "worldanvil": "World Anvil",
}
_MONEY = {"carried": marked("Money carried"), "bank": marked("Money in the bank")}
_NOT_GIVEN = {"breed": marked("The file gives no breed."), "auspice": marked("The file gives no auspice.")}


def _field(actor: Document, key: str, old_key: str = "") -> str:
    return actor.label(f"bio.splatfields.{key}.value") or actor.label(old_key or key)


def _one_of(actor: Document, key: str, otherwise: _T) -> _T:
    given = _field(actor, key)
    if term := term_meant(type(otherwise), given):
        return term
    cause = not_known(key, given) if given else tr(_NOT_GIVEN[key])
    value = words(otherwise)
    outcome = tr("It is {value} until you change it on the Character page.", value=value)
    actor.adjust(f"{cause} {outcome}")
    return otherwise


def _tribe(actor: Document) -> str:
    given = _field(actor, "tribe")
    given = actor.text("custom.tribe") if plain(given) == "custom" else given
    return tribe_meant(given) or given


def read_lineage(actor: Document) -> dict[str, Any]:
    """Fields of the sheet."""
    breed, tribe = _one_of(actor, "breed", Breed.HOMID), _tribe(actor)
    return {
        "breed": breed,
        "auspice": _one_of(actor, "auspice", Auspice.AHROUN),
        "tribe": tribe,
        "primal_instinct": lineage.STARTING_PRIMAL_INSTINCT[breed],
        "tribal_trait": lineage.suggested_trait(tribe),
    }


def read_biography(actor: Document) -> dict[str, Any]:
    """Fields of the sheet. The notes take the texts that have no place of their own."""
    bio = actor.part("bio") if actor.reading.is_pc else actor
    bio.expect("name", actor.name)
    moved = {tr(caption): bio.prose(key) for key, caption in _FOR_THE_NOTES.items()}
    for key, caption in _MONEY.items():
        sums = (actor.text(f"gear.money.{key}"), actor.text(f"money.{key}"))
        moved[tr(caption)] = ", ".join(dict.fromkeys(each for each in sums if each not in ("", "0", "0.0")))
    for caption in filter(moved.get, moved):
        actor.adjust(tr('"{caption}" has no place of its own here, so it is in the notes.', caption=caption))
    gear = actor.prose("gear.notes") or actor.prose("gear")
    notes = [bio.prose("notes"), gear and f"{captions.lists()[Kind.GEAR]}:\n{gear}"]
    notes += [f"{caption}: {text}" for caption, text in moved.items() if text]
    picture = actor.outer.text("img")
    if picture and not picture.startswith(("icons/", "systems/")):
        actor.lose(tr("The portrait, which Foundry keeps outside the file"))
    return {
        **{key: bio.label(key) for key in ("player", "concept")},
        **{key: as_kept(bio.label(key)) for key in ARCHETYPE_FIELDS},
        "pack": _field(actor, "pack", "packname"),
        "totem": _field(actor, "totem", "packtotem"),
        "description": bio.prose("appearance"),
        "history": bio.prose("background"),
        "notes": "\n\n".join(filter(None, notes)),
    }
