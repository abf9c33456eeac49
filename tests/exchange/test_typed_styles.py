"""A surprise character reads the same however the marks, the order and the line breaks are mixed."""

import os
import textwrap
from random import Random

import pytest

from garou_desktop.content.lists import name_for
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Trait
from garou_desktop.core.terms import Group, Track
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.exchange import importing
from garou_desktop.rules.character.traits import trait
from garou_desktop.rules.making.surprise import random_character

SEEDS = 60 * int(os.environ.get("GAROU_FUZZ", "1"))
RATINGS = (
    str,
    lambda n: f"({n})",
    lambda n: "●" * n + "○" * (5 - n),
    lambda n: "•" * n,
    lambda n: "O" * n + "o" * (5 - n),
    lambda n: "[x]" * n + "[ ]" * (5 - n),
)
LABELS = ("{} ", "{}: ", "{} - ", "{} = ", "**{}:** ", "[b]{}[/b] ", "{}\t", "{}..... ")
HEADINGS = ("{}:", "## {}", "[u]{}[/u]", "**{}**", "== {} ==", "{}")
PARTINGS = ("\n", "\n- ", ", ", "; ", " | ")
LISTS = {Kind.BACKGROUND: "Backgrounds", Kind.GIFT: "Gifts", Kind.MERIT: "Merits", Kind.FLAW: "Flaws"}


def typed(sheet, random):
    rating, label, heading, parting = map(random.choice, (RATINGS, LABELS, HEADINGS, PARTINGS))
    case = random.choice((str.title, str.title, str.upper, str.lower))
    specialty_first = random.random() < 0.3

    def rated(name, dots, specialty=""):
        aside = f" ({specialty})" if specialty else ""
        if specialty_first:
            return label.format(case(name) + aside) + rating(dots)
        return label.format(case(name)) + rating(dots) + aside

    def section(title, cells):
        run = parting.join(cells)
        run = textwrap.fill(run, random.randrange(25, 90)) if (parting, rating) == (", ", str) else run
        return f"{heading.format(case(title))}\n{run}"

    sections = [section("Pools", [rated(track, getattr(sheet, f"permanent_{track}")) for track in Track])]
    for group in Group:
        held = {id: trait(sheet, id) for id, its in STANDARD_TRAITS.items() if its is group}
        cells = [rated(id.replace("_", " "), t.dots, t.specialty) for id, t in held.items() if t.dots]
        sections.append(section(group, cells))
    for kind, title in LISTS.items():
        items = [item for item in sheet.items.values() if item.kind is kind]
        sections += [section(title, [rated(item.name, item.level) for item in items])] if items else []
    random.shuffle(sections)
    lineage = [f"{case(key)}: {name_for(getattr(sheet, key))}" for key in ("breed", "auspice", "tribe")]
    return random.choice(("\n", "\n\n")).join((f"Name: {sheet.name}", parting.join(lineage), *sections))


def essence(sheet):
    return (
        (sheet.name, sheet.breed, sheet.auspice, sheet.tribe),
        [getattr(sheet, f"permanent_{track}") for track in Track],
        {id: each for id, each in sheet.traits.items() if each != Trait()}
        | {id: trait(sheet, id) for id in STANDARD_TRAITS},
        sorted((item.entry, item.option, item.level) for item in sheet.items.values() if item.kind in LISTS),
    )


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_mix_of_styles_gives_the_same_character(seed):
    sheet = random_character(seed).hero.sheet
    journals, report = importing.from_text(text := typed(sheet, Random(seed)))
    assert (essence(journals[0].state.hero.sheet), report.unread) == (essence(sheet), []), text
