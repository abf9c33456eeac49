"""The dots and boxes: Attributes, Abilities, Renown, Rage, Gnosis, Willpower and health."""

from collections import Counter

from garou_desktop.core.language import tr
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.core.trait_ids import ABILITIES, ABILITY_GROUPS, ATTRIBUTES
from garou_desktop.exchange.mrgone.fields import Fields
from garou_desktop.exchange.pdf_file import FormField
from garou_desktop.exchange.transcript import Transcript
from garou_desktop.exchange.wound_marks import wound_meant
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words

_STEP = 8  # from the number of one trait's first dot to that of the next trait's
_EXTRA_ABILITIES = {"abilities31": 145, "abilities32": 225, "abilities33": 305}  # and their first dots
# The stem and number of the first dot, and the number of the first `check` box.
_TRACKS: dict[Renown | Track, tuple[str, int, int]] = {
    Renown.GLORY: ("renowndot", 1, 1),
    Renown.HONOR: ("renowndot", 11, 11),
    Renown.WISDOM: ("renowndot", 21, 21),
    Track.RAGE: ("ragedot", 1, 31),
    Track.GNOSIS: ("gnosisdot", 1, 41),
    Track.WILLPOWER: ("willdot", 1, 51),
}


def _run(fields: Fields, stem: str, first: int, count: int, suffix: str = "") -> list[FormField]:
    return fields.boxes(f"{stem}{number}{suffix}" for number in range(first, first + count))


def rating(fields: Fields, sheet: Transcript, name: str, dots: list[FormField]) -> int:
    """Up to the last dot that is ticked, since some players tick only that one."""
    ticks = fields.ticks(dots)
    last = max((number for number, ticked in enumerate(ticks, 1) if ticked), default=0)
    if last != sum(ticks):
        sheet.adjust(
            tr(
                "The dots of {name} have a gap. It is {last}, by the last dot that is ticked.",
                name=name,
                last=last,
            )
        )
    return last


def _read_traits(fields: Fields, sheet: Transcript) -> None:
    specialties = [f"attrib{n}" for n in range(1, 10)] + [f"abilities{n}" for n in range(1, 31)]
    for place, (id, specialty) in enumerate(zip((*ATTRIBUTES, *ABILITIES), specialties, strict=True)):
        if dots := _run(fields, "dot", _STEP * place + 1, 5):
            sheet.rate(id, rating(fields, sheet, trait_name(Sheet(), id), dots), fields.line(specialty))
    for group, (key, first) in zip(ABILITY_GROUPS, _EXTRA_ABILITIES.items(), strict=True):
        if (field := fields.get(key)) and (name := fields.line(key)):
            dots = _run(fields, "dot", first, 5, "qw") or fields.dots_after(field)
            sheet.rate(name, rating(fields, sheet, name, dots), group=group)


def _read_tracks(fields: Fields, sheet: Transcript) -> None:
    for track, (stem, first_dot, first_box) in _TRACKS.items():
        permanent = rating(fields, sheet, words(track), _run(fields, stem, first_dot, 10))
        points = sum(fields.ticks(_run(fields, "check", first_box, 10)))
        if permanent:
            sheet.number(f"permanent_{track}", permanent)
        if points:
            sheet.number(track, points)
        elif permanent and isinstance(track, Track):
            sheet.adjust(tr("No box of {track} is ticked, so it starts full.", track=words(track)))


def _read_health(fields: Fields, sheet: Transcript) -> None:
    wounds = Counter[Damage]()
    for box in fields.numbered("health"):
        if kind := wound_meant(box.value):
            wounds[kind] += 1
            fields.take(box)
    for kind, levels in wounds.items():
        sheet.number(kind, levels)


def read(fields: Fields, sheet: Transcript) -> None:
    _read_traits(fields, sheet)
    _read_tracks(fields, sheet)
    _read_health(fields, sheet)
