"""An actor's items as the sheet's lists and its ledger."""

import re
from collections.abc import Iterator
from datetime import date

from msgspec.structs import replace

from garou_desktop.content.matching import background_begun, entry_meant, entry_nearly_meant
from garou_desktop.core.items import CARRIED, Item, Kind
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import LedgerRow, Sheet
from garou_desktop.core.terms import Breed
from garou_desktop.exchange.foundry import arms, bonuses, powers
from garou_desktop.exchange.foundry.bonuses import Bonus, Bonuses
from garou_desktop.exchange.foundry.record import Document
from garou_desktop.exchange.transcribed_items import is_called
from garou_desktop.storage.bounds import check_lists
from garou_desktop.text.wording import words

_KINDS: dict[tuple[str, ...], Kind] = {  # by Foundry's type and subtype
    ("feature", "background"): Kind.BACKGROUND,
    ("feature", "merit"): Kind.MERIT,
    ("feature", "flaw"): Kind.FLAW,
    ("power", "gift"): Kind.GIFT,
    ("power", "rite"): Kind.RITE,
    ("fetish", "talen"): Kind.TALEN,
    ("fetish",): Kind.FETISH,
    ("meleeweapon",): Kind.WEAPON,
    ("rangedweapon",): Kind.WEAPON,
    ("armor",): Kind.ARMOUR,
    ("item",): Kind.GEAR,
}
# As in "Metis deformity: Horns" or "Missing eye (battle scar)".
_CALLED = {
    Kind.DEFORMITY: re.compile(r"\b(metis\s+)?(deformity|disfigurement)\b|\(metis\)", re.IGNORECASE),
    Kind.SCAR: re.compile(r"\bbattle\s*scars?\b", re.IGNORECASE),
}


def _known(kind: Kind, source: Document, level: int) -> Item | None:
    """The entry that it is, under the name that the player gave it."""
    bare = _CALLED[kind].sub("", source.name).strip(" :-()") if kind in _CALLED else ""
    if found := entry_meant(kind, bare or source.name, level):
        return found if is_called(found, source.name) else replace(found, name=source.name)
    found = background_begun(source.name) if kind is Kind.BACKGROUND else None
    if not found and (found := entry_nearly_meant(kind, bare or source.name, level)):
        entry = words(found.title)
        source.adjust(
            tr(
                '"{name}" is not in the catalogue. It keeps its name, and works as {entry}.',
                name=source.name,
                entry=entry,
            )
        )
    return replace(found, name=source.name) if found else None


def _kind_of_other_trait(sheet: Sheet, source: Document) -> Kind | None:
    """Foundry has no list of deformities or of scars, so players keep them among the other traits."""
    for kind, called in _CALLED.items():
        can_have = kind is Kind.SCAR or sheet.breed is Breed.METIS
        if called.search(source.name) or (can_have and entry_meant(kind, source.name)):
            return kind
    return None


def _item(sheet: Sheet, kind: Kind, source: Document, own: list[Bonus]) -> Item:
    if kind in (Kind.WEAPON, Kind.ARMOUR):
        item = arms.weapon(sheet, source) if kind is Kind.WEAPON else arms.armour(source)
        added = bonuses.modifiers(sheet, source, bonuses.switched_on(source, own))
        item = replace(item, modifiers=item.modifiers + added)
    else:
        level = abs(source.number("level"))
        item = _known(kind, source, level) or Item(kind, source.name)
        item = replace(item, level=level if kind is Kind.BACKGROUND else level or item.level)
        item = powers.with_mechanics(sheet, item, source, own)
    source.skip("isactive")  # each of its bonuses has a switch of its own
    told = [source.prose("description"), source.prose("details")]
    told += [tr("See {reference}", reference=reference)] if (reference := source.text("reference")) else []
    attuned = item.gnosis > 0 and item.kind is not Kind.TALEN
    return replace(item, attuned=attuned, text="\n\n".join(filter(None, (item.text, *told))))


def _list_unequipped(actor: Document, things: list[Document]) -> None:
    """Everything starts unequipped in Foundry, so that means something only if other things are equipped."""
    idle = [each.name for each in things if not each.flag("isequipped")]
    if 0 < len(idle) < len(things):
        actor.adjust(
            tr("These are not equipped in Foundry, but are carried here: {names}.", names=", ".join(idle))
        )


def read_items(sheet: Sheet, actor: Document, owned: Bonuses) -> Iterator[Item]:
    """Raises `OutOfBounds`."""
    sources = [(kind, source) for types, kind in _KINDS.items() for source in actor.take(*types)]
    others = actor.take("trait", "othertraits")
    check_lists(len(sources) + len(others), len(sheet.ledger))
    for source in others:
        if kind := _kind_of_other_trait(sheet, source):
            source.expect("difficulty", 6)
            sources.append((kind, source))
        else:
            actor.items.append(source)
    things = [source for kind, source in sources if kind in CARRIED and kind is not Kind.ARMOUR]
    _list_unequipped(actor, [each for each in things if not each.flag("isnatural")])
    for kind, source in counted(sources):
        yield _item(sheet, kind, source, owned.pop(source))


def _occasion(row: Document) -> str:
    """Foundry calls a row "New …" until the player names it."""
    described = " ".join(row.prose("description").split())
    if described and (row.name.startswith("New ") or row.name in described):
        return described
    return ": ".join(filter(None, (row.name, described)))


def read_ledger(actor: Document, today: date) -> dict[str, LedgerRow]:
    rows = []
    for row in actor.take("experience"):
        text, points, is_spent = _occasion(row), row.number("amount"), row.flag("isspent")
        if row.subtype != "expspent":
            rows.append(LedgerRow(today, text, points))
        elif is_spent:
            rows.append(LedgerRow(today, text, -abs(points)))
        else:
            actor.lose(
                tr("Experience planned but not spent: {text} ({points})", text=text, points=abs(points))
            )
    return {str(number): row for number, row in enumerate(rows, 1)}
