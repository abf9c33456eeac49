"""The lines that name things: Backgrounds, Gifts, Merits, other traits, weapons and the rest."""

import re

from garou_desktop.content.matching import background_begun, entry_meant
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.core.spelling import plain
from garou_desktop.exchange.mrgone.fields import Fields
from garou_desktop.exchange.mrgone.ratings import rating
from garou_desktop.exchange.pdf_file import FormField
from garou_desktop.exchange.transcript import Transcript
from garou_desktop.text.wording import words

_MERIT_ROWS, _WEAPON_ROWS = 7, 6
_FETISH_NAMES = [f"fetishes{number}" for number in range(5, 11)]
_LEVEL = r"[(\[]?(?:(?:level|lvl|lv|rank)\.? ?)?(?P<level>[0-9]{1,2})[)\]]?"
_WITH_A_LEVEL = (
    re.compile(rf"(?P<name>.*?[^\s:,–-])[\s:,–-]+{_LEVEL}", re.IGNORECASE),
    re.compile(rf"{_LEVEL}[\s.:–-]+(?P<name>.+)", re.IGNORECASE),
)
_COST = re.compile(r"[+-]?\s*([0-9]{1,2})(\.0)?[\s-]*(pts?|points?)?\.?", re.IGNORECASE)
_LONGEST_NAME = 200


def _name_and_level(line: str) -> tuple[str, int]:
    """As in "Resist Pain (1)" or "Level 2: Spirit of the Fray". The level is 0 if there is none."""
    for pattern in _WITH_A_LEVEL if len(line) <= _LONGEST_NAME else ():
        if found := pattern.fullmatch(line):
            return found["name"], int(found["level"])
    return line, 0


def _filled(fields: Fields, stem: str) -> list[FormField]:
    return [each for each in fields.numbered(stem) if each.value.strip() and not each.is_checkbox]


def _expanded_backgrounds(fields: Fields) -> dict[str, str]:
    """The text under each title. A line belongs to the nearest title above it in its column."""
    titles = fields.numbered("ebtitle")
    lines: dict[str, list[str]] = {fields.take(title): [] for title in titles}
    for line in counted(_filled(fields, "eb")):
        middle = (line.left + line.right) / 2
        column = (each for each in titles if each.page == line.page and line.left < each.right)
        above = [each for each in column if each.left < middle and each.top > line.bottom + 1]
        title = min(above, key=lambda each: each.top, default=None)
        lines.setdefault(fields.take(title), []).append(fields.take(line))
    return {title: "\n".join(text) for title, text in lines.items() if title or text}


def _read_background(fields: Fields, sheet: Transcript, field: FormField, expanded: dict[str, str]) -> None:
    """A rating past the dots, such as a Totem's, may be typed after the name."""
    line, dots = fields.one_line(field), fields.dots_after(field)
    (name, typed), ticked = _name_and_level(line), rating(fields, sheet, line, dots)
    if typed and ticked not in (0, min(typed, len(dots))):
        name, typed = line, 0
    title = next((title for title in expanded if title and plain(name).startswith(plain(title))), None)
    sheet.add(Kind.BACKGROUND, name, typed or ticked, "" if title is None else expanded.pop(title))


def _read_backgrounds_and_other_traits(fields: Fields, sheet: Transcript) -> None:
    expanded = _expanded_backgrounds(fields)
    for field in _filled(fields, "back|backgrounds"):
        _read_background(fields, sheet, field, expanded)
    for field in _filled(fields, "ot"):
        dots = fields.dots_after(field)
        if background_begun(field.value):
            _read_background(fields, sheet, field, expanded)
        elif any(dot.value for dot in dots):
            name = fields.one_line(field)
            sheet.rate(name, rating(fields, sheet, name, dots))
            sheet.adjust(tr('"{name}" is among the Other Traits. Here it is an Ability.', name=name))
    for title, text in expanded.items():
        title = title or tr("Expanded Backgrounds")
        sheet.tell("notes", f"{title}:\n{text}")
        sheet.adjust(tr('The text under "{title}" is in the notes.', title=title))


def _read_merits_and_flaws(fields: Fields, sheet: Transcript) -> None:
    for kind, before in ((Kind.MERIT, 0), (Kind.FLAW, _MERIT_ROWS)):
        for row in range(1, _MERIT_ROWS + 1):
            if not (name := fields.line(f"{kind}{row}")):
                continue
            cost = fields.get(f"cost{before + row}")
            points = _COST.fullmatch(cost.value.strip()) if cost else None
            if points:
                fields.take(cost)
            name, level = (name, int(points[1])) if points else _name_and_level(name)
            sheet.add(kind, name, level, fields.line(f"type{before + row}"))


def _read_arms(fields: Fields, sheet: Transcript) -> None:
    """Which column holds which number is not known, so only a name that the catalogue has is understood."""
    cells = len(fields.numbered("combat"))
    rows = [
        (Kind.WEAPON, [f"combat{number}" for number in range(first, cells + 1, _WEAPON_ROWS)])
        for first in range(1, _WEAPON_ROWS + 1)
    ]
    for kind, keys in (*rows, (Kind.ARMOUR, [f"armor{number}" for number in range(1, 7)])):
        name, *rest = [fields.line(key) for key in keys] or [""]
        typed = " | ".join(filter(None, rest))
        if name and entry_meant(kind, name):
            sheet.add(kind, name, note=typed)
            if typed:
                sheet.adjust(
                    tr(
                        "{name} has the catalogue's numbers. Those typed ({typed}) are in its notes.",
                        name=name,
                        typed=typed,
                    )
                )
        elif name or typed:
            row = " | ".join(filter(None, (name, typed)))
            sheet.report.unread.append(f"{words(kind)}: {row}")


def read(fields: Fields, sheet: Transcript) -> None:
    _read_backgrounds_and_other_traits(fields, sheet)
    _read_merits_and_flaws(fields, sheet)
    for kind, named in (
        (Kind.GIFT, _filled(fields, "gifts?")),
        (Kind.RITE, _filled(fields, "rites?")),
        (Kind.FETISH, [field for key in _FETISH_NAMES if (field := fields.get(key))]),
        (Kind.GEAR, _filled(fields, "possessions")),
    ):
        for line in (line for field in counted(named) for line in fields.take(field).splitlines()):
            if line := " ".join(line.split()):
                sheet.add(kind, *((line, 0) if kind is Kind.GEAR else _name_and_level(line)))
    _read_arms(fields, sheet)
