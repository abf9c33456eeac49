"""An actor's items as the sheet's lists and its ledger."""

from collections.abc import Iterator
from datetime import date
from difflib import get_close_matches

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.matching import entry_meant
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import LedgerRow, Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Form, Track
from garou_desktop.core.uses import Use
from garou_desktop.exchange.foundry import arms, bonuses
from garou_desktop.exchange.foundry.dots import trait_id
from garou_desktop.exchange.foundry.record import Document, Record
from garou_desktop.storage.bounds import check_lists

_KINDS: dict[tuple[str, ...], Kind] = {  # by Foundry's type and subtype
    ("feature", "background"): Kind.BACKGROUND,
    ("feature", "merit"): Kind.MERIT,
    ("feature", "flaw"): Kind.FLAW,
    ("power", "gift"): Kind.GIFT,
    ("power", "rite"): Kind.RITE,
    ("fetish",): Kind.FETISH,
    ("meleeweapon",): Kind.WEAPON,
    ("rangedweapon",): Kind.WEAPON,
    ("armor",): Kind.ARMOUR,
    ("item",): Kind.GEAR,
}
_NEARLY = 0.9  # a wrong letter in ten


def _known(kind: Kind, source: Document, level: int) -> Item | None:
    """The entry that it is, under the name that the player gave it."""
    if found := entry_meant(kind, source.name, level):
        return found if plain(found.name) == plain(source.name) else replace(found, name=source.name)
    if kind is Kind.BACKGROUND:  # it may run on into a detail, as in "Allies at the docks"
        entries = catalogue.entries(kind).values()
        begun = (each for each in entries if plain(source.name).startswith(plain(each.name)))
        return next((replace(each, name=source.name) for each in begun), None)
    alike = {plain(each.name): each for each in catalogue.entries(kind).values() if each.level == level}
    for name in get_close_matches(plain(source.name), alike, 1, _NEARLY):
        known = alike[name]
        source.lose(f'"{source.name}" is not in the catalogue: it keeps its name, and works as {known.name}')
        return replace(known, name=source.name)
    return None


def _use(sheet: Sheet, source: Document) -> Use:
    if source.type == "fetish":
        return Use()
    words = [word for path in ("dice1", "dice2") if (word := source.word(path))]
    pool = tuple(id for word in words if (id := trait_id(sheet, word)))
    if len(pool) < len(words):
        source.lose(f"{source.name}: its roll of {' + '.join(map(str.title, words))}")
        pool = ()
    difficulty = source.number("difficulty", 6) if pool else 6
    if difficulty < 2:
        source.lose(f"{source.name}: it has no fixed difficulty, so it is 6")
    if extra := source.number("bonus"):
        source.lose(f"{source.name}: {extra:+} to the dice of its roll")
    rage, willpower, gnosis = (int(source.flag(f"spend{track}")) for track in Track)
    return Use(
        rage=rage,
        willpower=willpower,
        gnosis=gnosis,
        pool=pool,
        difficulty=difficulty if difficulty > 1 and difficulty != 6 else 0,
    )


def _with_mechanics(sheet: Sheet, item: Item, source: Document, own: list[Record]) -> Item:
    """Those of the catalogue if it has any, and otherwise those typed."""
    if item.uses or item.modifiers or item.rite or item.gnosis:
        if own:
            source.lose(f"{item.name}: its Foundry bonuses, as the catalogue's mechanics take their place")
        return item
    use, modifiers = _use(sheet, source), bonuses.modifiers(sheet, own)
    if source.type == "fetish":
        item = replace(item, gnosis=source.number("gnosis") or source.number("difficulty") or 6)
    in_force = source.flag("isactive") or any(bonus.flag("isactive") for bonus in own)
    if item.kind in (Kind.GIFT, Kind.RITE, Kind.FETISH, Kind.TALEN) and (
        use != Use() or item.gnosis or not in_force
    ):
        use, modifiers = replace(use, modifiers=modifiers), ()
    elif modifiers and not in_force:
        item = replace(item, active=False)
    return replace(item, modifiers=modifiers, uses=() if use == Use() else (use,))


def _item(sheet: Sheet, kind: Kind, source: Document, own: list[Record]) -> Item:
    if kind in (Kind.WEAPON, Kind.ARMOUR):
        item = arms.weapon(sheet, source) if kind is Kind.WEAPON else arms.armour(source)
        item = replace(item, modifiers=item.modifiers + bonuses.modifiers(sheet, own))
    else:
        level, kind = abs(source.number("level")), Kind.TALEN if source.subtype == "talen" else kind
        item = _known(kind, source, level) or Item(kind, source.name)
        item = replace(item, level=level if kind is Kind.BACKGROUND else level or item.level)
        item = _with_mechanics(sheet, item, source, own)
        if item.uses and source.type == "power" and source.flag("isactive"):
            source.lose(f"{item.name} being switched on: use it again when it is needed")
    told = [source.prose("description"), source.prose("details")]
    told += [f"See {reference}"] if (reference := source.text("reference")) else []
    attuned = item.gnosis > 0 and item.kind is not Kind.TALEN
    return replace(item, attuned=attuned, text="\n\n".join(filter(None, (item.text, *told))))


def read_items(sheet: Sheet, actor: Document, forms: list[Document]) -> Iterator[Item]:
    """Bonuses of the `forms` are dropped, because the rules already give them. Raises `OutOfBounds`."""
    tied: dict[str, list[Record]] = {}
    for bonus in actor.take("bonus"):
        tied.setdefault(bonus.text("parentid"), []).append(bonus)
    sources = [(kind, source) for types, kind in _KINDS.items() for source in actor.take(*types)]
    check_lists(len(sources), len(sheet.ledger))
    for kind, source in counted(sources):
        old = tied.pop(source.id, []) if source.id else []
        own = source.rows("bonuslist") or [Record(each.values, source.name, each.left_out) for each in old]
        yield _item(sheet, kind, source, own)
    of_forms = {*Form, *(form.id for form in forms if form.id)}
    for loose in (each for parent, group in tied.items() if parent.lower() not in of_forms for each in group):
        actor.lose(
            f'The bonus "{loose.name}" ({bonuses.describe(loose)}), which belongs to nothing carried over'
        )


def read_ledger(actor: Document, today: date) -> dict[str, LedgerRow]:
    rows = []
    for row in actor.take("experience"):
        text, points = " ".join(row.prose("description").split()) or row.name, row.number("amount")
        if row.subtype != "expspent":
            rows.append(LedgerRow(today, text, points))
        elif row.flag("isspent"):
            rows.append(LedgerRow(today, text, -abs(points)))
        else:
            actor.lose(f"Experience planned but not spent: {text} ({abs(points)})")
    return {str(number): row for number, row in enumerate(rows, 1)}
