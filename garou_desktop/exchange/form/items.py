"""Copies a form's Gifts, Backgrounds and other items."""

from msgspec.structs import replace

from garou_desktop.content.matching import folded
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import in_each, tr
from garou_desktop.core.spelling import plain
from garou_desktop.exchange.form.answers import Answer, any_changed
from garou_desktop.exchange.form.captions import shown
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import ARMOUR_AND_SCARS, FETISHES_AND_GEAR, MERITS_AND_FLAWS, Part
from garou_desktop.exchange.summary import LISTS
from garou_desktop.exchange.transcribed_items import item_meant
from garou_desktop.rules.character import totem
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.rules.sheet.possessions import AddItem, EditItem, RemoveItem, copies_of, items_of
from garou_desktop.text.wording import words

# Each table of the form, and the kind that it gives a name which the catalogue lacks.
TABLES = {
    (Kind.BACKGROUND,): Kind.BACKGROUND,
    (Kind.GIFT,): Kind.GIFT,
    (Kind.RITE,): Kind.RITE,
    MERITS_AND_FLAWS: Kind.MERIT,
    FETISHES_AND_GEAR: Kind.GEAR,
    ARMOUR_AND_SCARS: Kind.ARMOUR,
}


def _told(item: Item) -> str:
    return f"{words(item.title)} {item.level}" if item.level else words(item.title)


def _is_called(copying: Copying, item: Item, name: str) -> bool:
    """Whether that is its name in some language. A new accent or capital in its own spelling is a change."""
    translations = set(in_each(copying.languages, lambda: words(item.title))) - {item.name}
    return name == item.name or folded(name) in map(folded, translations)


def _meant(copying: Copying, kinds: tuple[Kind, ...], name: str, level: int) -> Item:
    found = {kind: item_meant(kind, name, abs(level)) for kind in kinds}
    otherwise = Kind.FLAW if level < 0 and Kind.FLAW in kinds else TABLES[kinds]
    known = sorted((each for each in found.values() if each.item.entry), key=lambda each: bool(each.remark))
    item, remark = known[0] if known else found[otherwise]
    if not known and len(kinds) > 1:
        remark = tr(
            '"{name}" is not in the catalogue. It has no mechanics, and its kind is {kind}.',
            name=name,
            kind=words(otherwise),
        )
    copying.report.adjusted += [remark] if remark else []
    return item


def _add(copying: Copying, item: Item) -> None:
    """A Gift or a Background may be written on page 1 and again in its table."""
    sheet, twice = copying.actor.sheet, item.kind in (Kind.GIFT, Kind.BACKGROUND)
    for key in copies_of(sheet, item) if twice else ():
        if ((held := sheet.items[key]).name, held.level) == (item.name, item.level):
            copying.report.adjusted.append(
                tr("{item} is written twice, and is on the sheet once.", item=_told(item))
            )
            _edit(copying, key, replace(held, text="\n".join(filter(None, (held.text, item.text)))))
            return
    if copying.do(AddItem(item, earns_glory=False), f"{words(item.kind)}: {_told(item)} {item.text}".strip()):
        copying.report.changed.append(tr("{kind} added: {item}", kind=words(item.kind), item=_told(item)))


def _edit(copying: Copying, key: str, item: Item) -> None:
    held = copying.actor.sheet.items[key]
    if copying.do(EditItem(key, item), f"{words(item.kind)}: {_told(item)}"):
        copying.tell(words(item.kind), _told(held), _told(item))
        if held.name == item.name:
            copying.tell(tr("Notes on {name}", name=words(item.title)), held.text, item.text)


def _remove(copying: Copying, key: str) -> None:
    held = copying.actor.sheet.items[key]
    written = tr("{name}, rubbed out", name=words(held.title))
    if copying.do(RemoveItem(key), f"{words(held.kind)}: {written}"):
        copying.report.changed.append(tr("{kind} removed: {item}", kind=words(held.kind), item=_told(held)))


def _under_a_new_name(copying: Copying, held: Item, name: str, level: int) -> Item:
    """It may be another of the backup's, moved to this line, or another of the catalogue's."""
    if _is_called(copying, held, name):
        return held
    for other in items_of(copying.backup.sheet, held.kind).values():
        if plain(other.name) == plain(name) != plain(held.name) or _is_called(copying, other, name):
            return other
    other = _meant(copying, (held.kind,), name, level)
    return replace(held, name=name) if other.entry == held.entry else other


def _written_row(copying: Copying, kinds: tuple[Kind, ...], row: str) -> None:
    """A line that had an item on it."""
    key, held = LISTS[kinds[0]], copying.backup.sheet.items.get(row)
    answer, dots = copying.answers.changed(key, row=row), copying.answers.take(key, Part.DOT, row)
    if held is None or held.kind not in kinds:
        if answer and answer.text:
            _add(copying, _meant(copying, kinds, *copying.rated(answer, dots)))
    elif answer and not answer.text:
        _remove(copying, row)
    elif answer or any_changed(dots):
        name, level = copying.rated(answer or Answer(held.name, "", ""), dots, held.level)
        item = _under_a_new_name(copying, held, name, level * bool(dots)) if answer else held
        _edit(copying, row, replace(item, level=level) if dots else item)


def _new_row(copying: Copying, kinds: tuple[Kind, ...], row: str) -> None:
    key, answers = LISTS[kinds[0]], copying.answers
    answer, figure = answers.changed(key, Part.NEW, row), answers.changed(key, Part.LEVEL, row)
    dots, remarks = answers.take(key, Part.NEW_DOT, row), answers.take(key, Part.REMARK, row)
    if answer is None:
        copying.keep_nameless(dots, *filter(None, [figure]), *remarks)
        return
    name, level = (answer.text, copying.number(figure) or 0) if figure else copying.rated(answer, dots)
    item = _meant(copying, kinds, name, level)
    text = "; ".join(filter(None, (item.text, *(each.text for each in remarks))))
    _add(copying, replace(item, text=text))


def copy_items(copying: Copying, kinds: tuple[Kind, ...]) -> None:
    for row, was_empty in copying.answers.rows(LISTS[kinds[0]]):
        (_new_row if was_empty else _written_row)(copying, kinds, row)


def copy_totem(copying: Copying, answer: Answer) -> None:
    """A totem among the Advantages goes or changes with the name, as what it gives would else stay."""
    sheet = copying.actor.sheet
    before, listed = shown(sheet, "totem"), list(items_of(sheet, Kind.TOTEM)) * totem.is_listed(sheet)
    if len(listed) == 1 and _is_called(copying, sheet.items[listed[0]], answer.text):
        return
    new, remark = item_meant(Kind.TOTEM, answer.text)
    if listed and not any(sheet.items[key].entry == new.entry != "" for key in listed):
        for key in listed:
            _remove(copying, key)
        if answer.text:
            copying.report.adjusted += [remark] if remark else []
            _add(copying, new)
    elif copying.do(Write("totem", answer.text), answer.written):
        copying.tell(answer.label, before, answer.text)


def tell_lost_notes(copying: Copying) -> None:
    kept = {item.text for item in copying.actor.sheet.items.values()}
    for key, item in copying.backup.sheet.items.items():
        now = copying.actor.sheet.items.get(key)
        if item.text and item.text not in kept and not (now and now.text.startswith(item.text)):
            copying.report.left_out.append(
                tr("Your notes on {name}, which is no longer on the sheet", name=words(item.title))
            )
