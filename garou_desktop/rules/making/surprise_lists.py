"""A random character's Merits, Flaws, rites, fetishes and totem. Each function adds them to the sheet."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.surprises import surprise_tables
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.character import learning
from garou_desktop.rules.making import bought, budgets
from garou_desktop.rules.sheet.possessions import with_items

FAVOUR = 6  # how many times likelier something is where it suits the character
_FLAWS, _MERITS = (0, 1, 1, 2, 2), (0, 1, 1, 2, 2, 3)  # how many, each as likely as it is frequent here
_MERITS_SHARE = 3  # Merits take no more than one in so many of the freebies


def clashes(sheet: Sheet, item: Item) -> bool:
    groups = (group for group in surprise_tables().clashes if f"{item.kind}/{item.entry}" in group)
    return any(learning.has(sheet, other) for group in groups for other in group)


def _offers(sheet: Sheet, kind: Kind) -> list[list[Item]]:
    """The versions that the character may take, of each entry that has any."""
    tables = surprise_tables()
    ids = (*tables.for_anyone[kind], *tables.auspice[sheet.auspice].suits.get(kind, ()))
    entries = (catalogue.bundled_versions(kind, id) for id in ids)
    offers = (
        [each for each in versions if not (learning.why_not_learn(sheet, each) or clashes(sheet, each))]
        for versions in entries
        if not learning.is_known(sheet, versions[0])
    )
    return [versions for versions in offers if versions]


def _draw(random: Random, sheet: Sheet, offers: Sequence[Sequence[Item]]) -> Item:
    suits = surprise_tables().auspice[sheet.auspice].suits
    weights = [FAVOUR if first.entry in suits.get(first.kind, ()) else 1 for first, *_ in offers]
    return random.choice(random.choices(offers, weights)[0])


def _with_one(random: Random, sheet: Sheet, kind: Kind, most: float) -> Sheet:
    """The same sheet, if there is nothing to be had for that much."""
    offers = [[each for each in versions if bought.price(each) <= most] for versions in _offers(sheet, kind)]
    if offers := [versions for versions in offers if versions]:
        return with_items(sheet, budgets.as_owned(_draw(random, sheet, offers)))
    return sheet


def with_merits_and_flaws(random: Random, sheet: Sheet) -> Sheet:
    allowed = sheet.house_rules.budgets
    for _ in range(random.choice(_FLAWS)):
        sheet = _with_one(
            random, sheet, Kind.FLAW, allowed.most_from_flaws - budgets.points(sheet, Kind.FLAW)
        )
    for _ in range(random.choice(_MERITS)):
        left = budgets.freebies(sheet) // _MERITS_SHARE - budgets.points(sheet, Kind.MERIT)
        sheet = _with_one(random, sheet, Kind.MERIT, left)
    return sheet


def with_what_was_bought(random: Random, sheet: Sheet) -> Sheet:
    for kind in bought.BY_THE_LEVEL:
        while (more := _with_one(random, sheet, kind, bought.levels_left(sheet, kind))) is not sheet:
            sheet = more
    if bought.dots_for(sheet, Kind.TOTEM):
        sheet = with_items(sheet, totem := _draw(random, sheet, _offers(sheet, Kind.TOTEM)))
        sheet = replace(sheet, totem=totem.name)
    return sheet
