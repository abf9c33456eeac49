"""An entry of a list in our own export, where a name is all that stands before its level and its marks."""

from garou_desktop.core.items import Kind
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.exchange.plain_text import USUALLY_RATED, WITH_NUMBERS
from garou_desktop.exchange.typed.entries import UNRATED, add_entry
from garou_desktop.exchange.typed.entry_details import read_details
from garou_desktop.exchange.typed.scan import Scan
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.traits import unquoted
from garou_desktop.exchange.typed.vocabulary import Role


def _ends_at(scan: Scan, at: int, kind: Kind) -> bool:
    """Earlier exports quote no name, so among rated things only a comma after a rating ends one."""
    if scan.is_a(at, Sort.END) or (kind in WITH_NUMBERS and scan[at].text == ":"):
        return True
    if scan[at].text != "," or kind in (Kind.WEAPON, Kind.ARMOUR):
        return False
    is_unrated = kind in USUALLY_RATED and scan.is_a(at - 1, Sort.WORD)
    return not is_unrated or bool(scan.entry(at + 1, (kind,))) or scan.entry(scan.at, (kind,)) == (kind, at)


def _is_a_mark(scan: Scan, at: int, role: Role) -> bool:
    """Such as "(put away)" or "(2 left)"."""
    inside = scan.inside(at)
    return scan.is_a(at, Sort.ASIDE) and inside.phrase(1 if inside[0].values else 0).plays(role)


def _is_a_level(scan: Scan, at: int, kind: Kind) -> bool:
    """Not the end of a name such as "Colt 1911" or "AK-47"."""
    if not (at > scan.at and len(scan[at].values) == 1 and scan.text[scan[at].start - 1] == " "):
        return False
    return kind not in UNRATED or scan[at].values[0] <= MAX_DOTS or scan.is_a(scan.at, Sort.QUOTED)


def exported_entry(scan: Scan) -> bool:
    kind = scan.place.kinds[0]
    end = next(at for at in range(scan.at + 1, len(scan.tokens) + 1) if _ends_at(scan, at, kind))
    end -= _is_a_mark(scan, end - 1, Role.MARK)
    end -= kind is Kind.TALEN and _is_a_mark(scan, end - 1, Role.QUALIFIER)
    end = max(end - _is_a_level(scan, end - 1, kind), scan.at + 1)
    name = unquoted(scan[scan.at]) if scan.is_a(scan.at, Sort.QUOTED) else scan.source(scan.at, end)
    details = read_details(scan, end, kind)
    details.level = details.level or 0
    return add_entry(scan, kind, name, details)
