"""The PDF that the window and the command write: the pages, and the backup that goes with them."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QLocale

from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import State
from garou_desktop.exchange import backup
from garou_desktop.printing.job import pdf_bytes
from garou_desktop.printing.options import CONTENTS, Options, Paper, Section, Subject

_LETTER_COUNTRIES = frozenset(
    ("US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "PR", "SV", "VE")
)


def local_paper() -> Paper:
    country = QLocale.territoryToCode(QLocale().territory())
    return Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4


def exported(subjects: Sequence[Subject], options: Options, *, with_backup: bool = True) -> bytes:
    states = [as_printed(each.state, options.sections) for each in subjects if with_backup and not each.blank]
    left_out = [section.label for section in Section if section not in options.sections]
    return pdf_bytes(subjects, options, backup.attachments(states, left_out))


def as_printed(state: State, sections: frozenset[Section]) -> State:
    """The character without the words, and the rows of lists, that only other sections print."""
    hero, blank = state.hero, Sheet()
    printed = [CONTENTS[section] for section in sections]

    def withheld(part: str) -> set[str]:
        anywhere = {each for contents in CONTENTS.values() for each in getattr(contents, part)}
        return anywhere.difference(*(getattr(contents, part) for contents in printed))

    kinds, texts = withheld("kinds"), withheld("texts")
    items = {
        id: replace(item, text="") if item.kind in texts else item
        for id, item in hero.sheet.items.items()
        if item.kind not in kinds
    }
    sheet = replace(hero.sheet, items=items, **{field: getattr(blank, field) for field in withheld("fields")})
    if Section.FRONT not in sections:
        sheet = replace(sheet, traits={id: replace(each, specialty="") for id, each in sheet.traits.items()})
    gone = hero.sheet.items.keys() - items.keys()
    status = replace(
        hero.status, effects=tuple(each for each in hero.status.effects if each.item not in gone)
    )
    return replace(state, cast=(replace(hero, sheet=sheet, status=status), *state.cast[1:]))
