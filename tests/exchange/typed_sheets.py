"""Model-written sheets in many styles. Each file of typed/ holds several, with what must be found in each.

A sheet begins with a line of "=== " and its title. Its lines that begin with "? " list facts, as `facts`
words them. They must list every rating, item and unread line.
"""

from pathlib import Path
from typing import NamedTuple

from garou_desktop.core.sheet import Trait
from garou_desktop.core.terms import Damage, Renown, Track
from garou_desktop.exchange.transcript import PROFILE
from garou_desktop.rules.growth.advancement import totals


class Typed(NamedTuple):
    title: str
    text: str
    expected: set[str]


def sheets_in(path):
    for block in path.read_text("utf-8").split("\n=== ")[1:]:
        title, *lines = block.split("\n")
        expected = {fact for line in lines if line.startswith("? ") for fact in line[2:].split("; ")}
        yield Typed(title, "\n".join(line for line in lines if not line.startswith("? ")), expected)


SHEETS = [
    each for path in sorted((Path(__file__).parent / "typed").glob("*.txt")) for each in sheets_in(path)
]


def facts(imported):
    """Those that a sheet must list, and those that it may."""
    hero = imported.journals[0].state.hero
    sheet, status = hero.sheet, hero.status
    must = {
        f"{id} {trait.dots} {trait.specialty}".strip()
        for id, trait in sheet.traits.items()
        if trait != Trait()
    }
    must |= {f"{item.kind} {item.entry or '~' + item.name} {item.level}" for item in sheet.items.values()}
    must |= {f"unread {line[:20].strip()}" for line in imported.report.unread}
    may = {f"{field} {getattr(sheet, field)}" for field in (*PROFILE, "breed", "auspice", "tribe", "rank")}
    may |= {f"{key} {getattr(status, key)}/{getattr(sheet, f'permanent_{key}')}" for key in (*Track, *Renown)}
    may |= {f"{kind} {getattr(status, kind)}" for kind in Damage}
    may |= {f"{field} {getattr(sheet, field)[:20].strip()}" for field in ("description", "history")}
    may |= {f"{id} in {trait.group}" for id, trait in sheet.traits.items() if trait.group}
    return must, may | {f"experience {totals(sheet).earned}/{totals(sheet).spent}"}


def faults(typed, imported):
    must, may = facts(imported)
    return {"missing": sorted(typed.expected - must - may), "invented": sorted(must - typed.expected)}
