"""Where a new character departs from the rules. These warn, and never block."""

from collections.abc import Iterator

from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Breed
from garou_desktop.rules.character import lineage, traits
from garou_desktop.rules.engine.wording import count
from garou_desktop.rules.making import budgets
from garou_desktop.rules.making.budgets import Spending
from garou_desktop.rules.sheet.possessions import items_of


def broken(sheet: Sheet, spending: Spending) -> list[str]:
    """What needs the Storyteller's leave."""
    return [
        *_freebies(sheet, spending),
        *_lineage(sheet),
        *_dots(sheet),
        *_caps(sheet),
        *_backgrounds(sheet),
        *_gifts(sheet),
    ]


def remarks(sheet: Sheet) -> list[str]:
    """Why some legal dots cost freebies, though a budget may have dots left."""
    found = []
    for id in traits.names(sheet):
        name, free = traits.name_of(sheet, id), budgets.free_dots(sheet, id)
        if free < traits.trait(sheet, id).dots <= traits.USUAL_DOTS:
            wolf = sheet.breed is Breed.LUPUS and id in budgets.FOREIGN_TO_LUPUS
            found.append(
                f"A lupus grew up without {name}, so it costs freebies."
                if wolf
                else f"{name} above {free} costs freebies."
            )
    tribe = lineage.tribe_of(sheet)
    return found + [
        f"The {tribe.name} discourage {item.name}, so it costs freebies."
        for item in items_of(sheet, Kind.BACKGROUND).values()
        if budgets.is_among(item, tribe.discouraged)
    ]


def unfinished(sheet: Sheet, spending: Spending) -> list[str]:
    """What is still to be chosen or spent."""
    found = [] if sheet.name.strip() else ["Choose a name."]
    found += [] if sheet.tribe else ["Choose a tribe."]
    found += [
        f"Place {count(budget.left, 'more dot')} in {budget.name}."
        for budget in (*spending.groups.values(), spending.backgrounds)
        if budget.left
    ]
    found += [
        f"Choose your {kind}'s Gift."
        for kind, gift in zip(("breed", "auspice", "tribe"), budgets.free_gifts(sheet), strict=True)
        if gift is None
    ]
    if spending.freebies_left > 0:
        found.append(f"Spend {count(spending.freebies_left, 'more freebie')}.")
    return found


def _freebies(sheet: Sheet, spending: Spending) -> Iterator[str]:
    if spending.freebies_left < 0:
        yield f"Freebies are overspent by {-spending.freebies_left}. Take back some dots, or take a Flaw."
    flaws, most = budgets.points(sheet, Kind.FLAW), sheet.house_rules.budgets.most_from_flaws
    if flaws > most:
        yield f"Flaws give at most {count(most, 'freebie')}, though yours add up to {flaws}."


def _lineage(sheet: Sheet) -> Iterator[str]:
    if sheet.breed in lineage.tribe_of(sheet).barred:
        yield f"The {sheet.tribe} take in no {sheet.breed}. Choose another breed or tribe."
    deformed = bool(items_of(sheet, Kind.DEFORMITY))
    if deformed != (sheet.breed is Breed.METIS):
        yield (
            "Only a metis has a deformity."
            if deformed
            else "Every metis is born with a deformity. Choose one."
        )
    if sheet.rank != 1:
        yield f"A new character starts at Rank 1, not {sheet.rank}."
    for track, start in lineage.starting_tracks(sheet).items():
        if getattr(sheet, f"permanent_{track}") < start:
            yield f"{track.label} starts at {start}, and lowering it gives nothing back."
    if not budgets.has_starting_renown(sheet):
        yield f"A new {sheet.auspice.label} has {budgets.renown_in_words(sheet.auspice)}, and no other."


def _dots(sheet: Sheet) -> Iterator[str]:
    for id, name in traits.names(sheet).items():
        dots = traits.trait(sheet, id).dots
        if dots > traits.USUAL_DOTS:
            yield f"{name} can't start above {traits.USUAL_DOTS}."
        elif dots < 1 and id in traits.ATTRIBUTES:
            yield f"{name} has one free dot, and removing it gives nothing back."


def _caps(sheet: Sheet) -> Iterator[str]:
    dots = {id: traits.trait(sheet, id).dots for id in traits.names(sheet)}
    for item in items_of(sheet, Kind.DEFORMITY).values():
        for cap in budgets.over_the_cap(item, dots):
            yield f"With {item.name}, {traits.name_of(sheet, cap.on)} is at most {cap.amount}."


def _backgrounds(sheet: Sheet) -> Iterator[str]:
    tribe, held = lineage.tribe_of(sheet), items_of(sheet, Kind.BACKGROUND).values()
    for item in held:
        if budgets.is_among(item, tribe.restricted):
            yield f"The {tribe.name} can have {item.name} only with the Storyteller's leave."
        if item.level > traits.USUAL_DOTS:
            yield f"{item.name} can't start above {traits.USUAL_DOTS}."
    for name, least in tribe.required.items():
        if sum(item.level for item in held if budgets.is_among(item, [name])) < least:
            yield f"The {tribe.name} need at least {count(least, 'dot')} of {name}."


def _gifts(sheet: Sheet) -> Iterator[str]:
    for gift in items_of(sheet, Kind.GIFT).values():
        if gift.level > (most := budgets.STARTING_GIFT_LEVEL):
            yield f"{gift.name} is level {gift.level}, and a new character learns only level {most} Gifts."
        if not any(budgets.teaches(teacher, gift) for teacher in budgets.teachers(sheet)):
            yield f"{gift.name} is not a Gift of your breed, auspice or tribe."
