"""Copies a form's lists: items, Abilities of the player's own, and experience."""

from datetime import date

from msgspec.structs import replace

from garou_desktop.core.events import TraitSet
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import id_for
from garou_desktop.exchange.form.answers import Answer, any_changed
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import ARMOUR_AND_SCARS, FETISHES_AND_GEAR, MERITS_AND_FLAWS, Part
from garou_desktop.exchange.form.ratings import copy_specialty
from garou_desktop.exchange.summary import LISTS
from garou_desktop.exchange.transcribed_items import item_meant
from garou_desktop.rules.growth import advancement
from garou_desktop.rules.sheet.editing import SetDots
from garou_desktop.rules.sheet.possessions import (
    AddAbility,
    AddItem,
    EditItem,
    RemoveAbility,
    RemoveItem,
    copies_of,
)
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
    return f"{item.name} {item.level}" if item.level else item.name


def _meant(copying: Copying, kinds: tuple[Kind, ...], name: str, level: int) -> Item:
    found = {kind: item_meant(kind, name, abs(level)) for kind in kinds}
    otherwise = Kind.FLAW if level < 0 and Kind.FLAW in kinds else TABLES[kinds]
    known = sorted((each for each in found.values() if each.item.entry), key=lambda each: bool(each.remark))
    item, remark = known[0] if known else found[otherwise]
    if not known and len(kinds) > 1:
        remark = f'"{name}" is not in the catalogue. It has no mechanics, and its kind is {words(otherwise)}.'
    copying.report.adjusted += [remark] if remark else []
    return item


def _add(copying: Copying, item: Item) -> None:
    """A Gift or a Background may be written on page 1 and again in its table."""
    sheet, twice = copying.actor.sheet, item.kind in (Kind.GIFT, Kind.BACKGROUND)
    for key in copies_of(sheet, item) if twice else ():
        if (held := sheet.items[key]).name == item.name:
            text = "\n".join(filter(None, (held.text, item.text)))
            _edit(copying, key, replace(held, level=item.level or held.level, text=text))
            return
    if copying.do(AddItem(item, earns_glory=False), f"{words(item.kind)}: {_told(item)} {item.text}".strip()):
        copying.report.changed.append(f"{words(item.kind)} added: {_told(item)}")


def _edit(copying: Copying, key: str, item: Item) -> None:
    held = copying.actor.sheet.items[key]
    if copying.do(EditItem(key, item), f"{words(item.kind)}: {_told(item)}"):
        copying.tell(words(item.kind), _told(held), _told(item))
        copying.tell(f"Notes on {item.name}", held.text, item.text)


def _written_row(copying: Copying, kinds: tuple[Kind, ...], row: str) -> None:
    """A line that had an item on it. A new name that the catalogue knows makes it that item."""
    key, held = LISTS[kinds[0]], copying.actor.sheet.items.get(row)
    name, dots = copying.answers.changed(key, row=row), copying.answers.take(key, Part.DOT, row)
    if held is None or held.kind not in kinds:
        if name and name.text:
            _add(copying, _meant(copying, kinds, name.text, copying.ticked(name.text, dots, 0) or 0))
    elif name and not name.text:
        if copying.do(RemoveItem(row), f"{name.label}: {held.name}, rubbed out"):
            copying.report.changed.append(f"{words(held.kind)} removed: {_told(held)}")
    elif name or any_changed(dots):
        item, level = held, copying.ticked(held.name, dots, held.level)
        if name:
            other = _meant(copying, kinds, name.text, held.level * bool(dots))
            same = other.entry == held.entry
            item = replace(held, name=name.text) if same else replace(other, text=held.text)
        _edit(copying, row, item if level is None else replace(item, level=level))


def _new_row(copying: Copying, kinds: tuple[Kind, ...], row: str) -> None:
    key, answers = LISTS[kinds[0]], copying.answers
    name, figure = answers.changed(key, Part.NEW, row), answers.changed(key, Part.LEVEL, row)
    dots, remarks = answers.take(key, Part.NEW_DOT, row), answers.take(key, Part.REMARK, row)
    if name is None:
        _keep_nameless(copying, dots, *filter(None, [figure]), *remarks)
        return
    level = copying.ticked(name.text, dots, 0) or copying.number(figure) or 0
    item = _meant(copying, kinds, name.text, level)
    text = "; ".join(filter(None, (item.text, *(each.text for each in remarks))))
    _add(copying, replace(item, text=text))


def _keep_nameless(copying: Copying, dots: list[Answer], *others: Answer) -> None:
    if any_changed(dots):
        copying.report.left_out.append(f"Dots on a line that has no name ({dots[0].label})")
    copying.keep(*others)


def copy_items(copying: Copying, kinds: tuple[Kind, ...]) -> None:
    for row, was_empty in copying.answers.rows(LISTS[kinds[0]]):
        (_new_row if was_empty else _written_row)(copying, kinds, row)


def _new_ability(copying: Copying, group: Group, name: Answer | None, marks: list[Answer]) -> None:
    if name is None:
        _keep_nameless(copying, marks)
        return
    dots = copying.ticked(name.text, marks, 0) or 0
    written = f"{name.text} {dots}"
    if copying.do(AddAbility(name.text, group), written):
        copying.do(SetDots(id_for(name.text), dots), written)
        copying.report.changed.append(f"Ability added: {written}")


def _own_ability(copying: Copying, group: Group, id: str) -> None:
    """One that was printed. It keeps its id under a new name, so rolls that use it still work."""
    actor, answers = copying.actor, copying.answers
    if not (name := answers.changed(group, row=id)):
        return
    if (held := actor.sheet.traits.get(id)) is None:
        _new_ability(copying, group, name, answers.take(id, Part.DOT))
        copy_specialty(copying, id_for(name.text), answers.changed(id, Part.SPECIALTY))
    elif name.text:
        actor.record(TraitSet(id, replace(held, name=name.text), actor.who))
        copying.tell("Ability", held.name, name.text)
    elif copying.do(RemoveAbility(id), f"{held.name}, rubbed out"):
        copying.report.changed.append(f"Ability removed: {held.name} {held.dots}")


def copy_abilities(copying: Copying, group: Group) -> None:
    answers = copying.answers
    for row, was_empty in answers.rows(group):
        if was_empty:
            name, marks = answers.changed(group, Part.NEW, row), answers.take(group, Part.NEW_DOT, row)
            _new_ability(copying, group, name, marks)
        else:
            _own_ability(copying, group, row)


def _award(copying: Copying, points: int, text: str, day: Answer | None) -> None:
    actor = copying.actor
    if not copying.do(advancement.AwardExperience(points, text), f"Experience: {text} {points}"):
        return
    key, row = [*actor.sheet.ledger.items()][-1]
    copying.report.changed.append(f"Experience: {points:+} ({words(row.text)})")
    try:
        dated = replace(row, day=date.fromisoformat(day.text)) if day else row
    except ValueError:
        dated = replace(row, text=f"{words(row.text)} ({day and day.text})")
        copying.report.adjusted.append(f"{dated.text} is dated today, as its date is not year-month-day.")
    copying.do(advancement.EditLedgerRow(key, dated), words(dated.text))


def copy_experience(copying: Copying) -> None:
    """New rows of the ledger come first. The figure on page 1 then makes up any difference."""
    answers = copying.answers
    for row, _ in answers.rows("ledger"):
        parts = (Part.DAY, Part.NEW, Part.EARNED, Part.SPENT)
        day, text, earned, spent = (answers.changed("ledger", part, row) for part in parts)
        amounts = [copying.number(earned) or 0, -abs(copying.number(spent) or 0)]
        for points in filter(None, amounts):
            _award(copying, points, text.text if text else "", day)
        if not any(amounts):
            copying.keep(*filter(None, (day, text)))
    unspent, left = (
        copying.number(answers.changed("experience")),
        advancement.totals(copying.actor.sheet).left,
    )
    if unspent not in (None, left):
        _award(copying, (unspent or 0) - left, "Written on the form", None)
