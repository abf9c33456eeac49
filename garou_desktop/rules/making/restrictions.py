"""Where a new character departs from the rules. These warn, and never block."""

from collections.abc import Iterator

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.items import Kind
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Breed, Track
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character import learning, lineage, traits
from garou_desktop.rules.making import bought, budgets
from garou_desktop.rules.making.budgets import Spending
from garou_desktop.rules.sheet.possessions import items_of


def broken(sheet: Sheet, spending: Spending) -> list[Message]:
    """What needs the Storyteller's leave."""
    found = [
        *_freebies(sheet, spending),
        *_lineage(sheet),
        *_deformities(sheet),
        *_dots(sheet),
        *_specialties(sheet),
        *_caps(sheet),
        *_deficits(sheet),
        *_backgrounds(sheet),
        *_gifts(sheet),
        *_needs(sheet),
        *filter(None, (bought.chosen_beyond(sheet, kind) for kind in bought.BACKGROUND_FOR)),
    ]
    return list(dict.fromkeys(found))


def remarks(sheet: Sheet) -> Iterator[Message]:
    """What is legal, but may be a surprise, such as dots that cost freebies though a budget has some left."""
    for id in traits.all_ids(sheet):
        name, free = traits.name_of(sheet, id), budgets.free_dots(sheet, id)
        if not free < traits.trait(sheet, id).dots <= traits.USUAL_DOTS:
            continue
        if sheet.breed is Breed.LUPUS and id in budgets.FOREIGN_TO_LUPUS:
            yield say("foreign_to_lupus", trait=name)
        else:
            yield say("costs_freebies", trait=name, free=free)
    for item in items_of(sheet, Kind.BACKGROUND).values():
        if item.entry in lineage.tribe_of(sheet).discouraged:
            yield say("discouraged", tribe=lineage.tribe_name(sheet.tribe), background=item.title)
    for group, flaw in budgets.deficits(sheet).items():
        yield say("fewer_dots", item=flaw.title, group=group, dots=budgets.DEFICIT_DOTS)
    if share := bought.pack_share(sheet):
        yield share


def unfinished(sheet: Sheet, spending: Spending) -> Iterator[Message]:
    """What is still to be chosen or spent."""
    if not sheet.name.strip():
        yield say("choose_name")
    if not sheet.tribe:
        yield say("choose_tribe")
    for budget in (*spending.groups.values(), spending.backgrounds):
        if budget.left:
            yield say("dots_to_place", count=budget.left, budget=budget.name)
    for teacher, gift in zip(("breed", "auspice", "tribe"), budgets.free_gifts(sheet), strict=True):
        if gift is None:
            yield say(f"choose_gift.{teacher}")
    yield from filter(None, (bought.still_to_choose(sheet, kind) for kind in bought.BACKGROUND_FOR))
    for id in traits.all_ids(sheet):
        trait = traits.trait(sheet, id)
        # One that a table allows on fewer dots is the player's to take or leave.
        if trait.dots >= traits.SPECIALTY_DOTS and traits.may_specialise(sheet, id) and not trait.specialty:
            yield say("choose_specialty", trait=traits.name_of(sheet, id))
    if spending.freebies_left > 0:
        yield say("freebies_to_spend", count=spending.freebies_left)


def _freebies(sheet: Sheet, spending: Spending) -> Iterator[Message]:
    if spending.freebies_left < 0:
        yield say("overspent", points=-spending.freebies_left)
    flaws, most = budgets.points(sheet, Kind.FLAW), sheet.house_rules.budgets.most_from_flaws
    if flaws > most:
        yield say("too_many_flaws", count=most, flaws=flaws)


def _lineage(sheet: Sheet) -> Iterator[Message]:
    if sheet.breed in lineage.tribe_of(sheet).barred:
        yield say("breed_barred", tribe=lineage.tribe_name(sheet.tribe), breed=sheet.breed)
    if sheet.rank != budgets.STARTING_RANK:
        yield say("wrong_starting_rank", rank=sheet.rank)
    for track, start in lineage.starting_tracks(sheet).items():
        if getattr(sheet, f"permanent_{track}") < start:
            yield say("track_lowered", track=track, start=start)
    if not budgets.has_starting_renown(sheet):
        yield say(
            "wrong_starting_renown", auspice=sheet.auspice, renown=budgets.starting_renown_name(sheet.auspice)
        )


def _deformities(sheet: Sheet) -> Iterator[Message]:
    different = {item.entry or key for key, item in items_of(sheet, Kind.DEFORMITY).items()}
    due = budgets.deformities_due(sheet)
    if different and not due:
        yield say("deformity_not_metis")
    elif len(different) < due:
        yield say("metis_needs_deformity", count=due)


def _too_high(what: Words) -> Message:
    return say("starts_too_high", what=what, most=traits.USUAL_DOTS)


def _dots(sheet: Sheet) -> Iterator[Message]:
    for id in traits.all_ids(sheet):
        name, dots = traits.name_of(sheet, id), traits.trait(sheet, id).dots
        if dots > traits.USUAL_DOTS:
            yield _too_high(name)
        elif dots < 1 and id in ATTRIBUTES:
            yield say("below_the_free_dot", trait=name)


def _specialties(sheet: Sheet) -> Iterator[Message]:
    house = sheet.house_rules
    for id in traits.all_ids(sheet):
        name, written = traits.name_of(sheet, id), traits.split_specialties(traits.trait(sheet, id).specialty)
        if written and not traits.may_specialise(sheet, id):
            yield say("specialty_too_early", trait=name, count=house.specialty_dots)
        elif len(written) > 1 and not house.several_specialties:
            yield say("one_specialty_only", trait=name)


def _caps(sheet: Sheet) -> Iterator[Message]:
    dots = {id: traits.trait(sheet, id).dots for id in traits.all_ids(sheet)}
    dots |= {
        id: 0 for id in ATTRIBUTES if dots[id] == 1
    }  # the free dot is no fault, though a cap may hide it
    dots |= {track.value: getattr(sheet, f"permanent_{track}") for track in Track}
    for item in items_of(sheet, Kind.DEFORMITY, Kind.FLAW).values():
        for cap in budgets.over_the_cap(item, dots):
            yield say("over_the_cap", item=item.title, trait=traits.name_of(sheet, cap.on), most=cap.amount)


def _deficits(sheet: Sheet) -> Iterator[Message]:
    for group, flaw in budgets.deficits(sheet).items():
        for id in traits.ids_in(sheet, group):
            if traits.trait(sheet, id).dots > (most := budgets.HIGHEST_IN_DEFICIT):
                yield say("over_the_cap", item=flaw.title, trait=traits.name_of(sheet, id), most=most)


def _needs(sheet: Sheet) -> Iterator[Message]:
    """Each thing is judged as if it were being added to the rest."""
    for key, item in items_of(sheet, Kind.RITE, Kind.MERIT, Kind.FLAW, Kind.TOTEM).items():
        others = {other: each for other, each in sheet.items.items() if other != key}
        if reason := learning.why_not_learn(replace(sheet, items=others), item):
            yield say("item_not_allowed", item=item.title, reason=reason)


def _backgrounds(sheet: Sheet) -> Iterator[Message]:
    tribe, held = lineage.tribe_of(sheet), items_of(sheet, Kind.BACKGROUND).values()
    for item in held:
        if item.entry in tribe.restricted:
            yield say("restricted", tribe=lineage.tribe_name(tribe.id), background=item.title)
        if item.level > traits.USUAL_DOTS:
            yield _too_high(item.title)
    for entry, least in tribe.required.items():
        if sum(item.level for item in held if item.entry == entry) < least:
            yield say(
                "required",
                tribe=lineage.tribe_name(tribe.id),
                count=least,
                background=catalogue.bundled(Kind.BACKGROUND)[entry].title,
            )


def _gifts(sheet: Sheet) -> Iterator[Message]:
    for gift in items_of(sheet, Kind.GIFT).values():
        if reason := learning.why_needs_unmet(sheet, gift.needs):
            yield say("item_not_allowed", item=gift.title, reason=reason)
        if gift.level > (most := budgets.STARTING_GIFT_LEVEL):
            yield say("gift_too_high", gift=gift.title, level=gift.level, most=most)
        if lineage.is_foreign(sheet, gift):
            yield say("foreign_gift", gift=gift.title)
