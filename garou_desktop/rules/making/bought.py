"""The rites, fetishes and totem that dots in those Backgrounds pay for."""

from garou_desktop.core.items import Item, Kind, RiteKind
from garou_desktop.core.messages import Message, say
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.sheet.possessions import items_of

# The id of the Background that pays for each kind.
BACKGROUND_FOR = {Kind.RITE: "rites", Kind.FETISH: "fetish", Kind.TOTEM: "totem"}
BY_THE_LEVEL = (Kind.RITE, Kind.FETISH)
MINOR_RITE = 0.5  # of a level


def dots_for(sheet: Sheet, kind: Kind) -> int:
    held = items_of(sheet, Kind.BACKGROUND).values()
    return sum(max(0, item.level) for item in held if item.entry == BACKGROUND_FOR[kind])


def price(item: Item) -> float:
    """In dots of its Background."""
    return MINOR_RITE if item.rite is RiteKind.MINOR else max(0, item.level)


def chosen(sheet: Sheet, kind: Kind) -> list[Item]:
    """A klaive is a fetish, even where it is listed among the weapons."""
    weapons = items_of(sheet, Kind.WEAPON).values() if kind is Kind.FETISH else ()
    return [*items_of(sheet, kind).values(), *(weapon for weapon in weapons if weapon.gnosis)]


def levels_left(sheet: Sheet, kind: Kind) -> float:
    """Under 0 where more is chosen than was bought."""
    return dots_for(sheet, kind) - sum(map(price, chosen(sheet, kind)))


def _levels(kind: Kind, levels: float) -> Message:
    """Such as "2 levels of rites and a minor rite"."""
    whole, half = divmod(levels, 1)
    parts = [say(f"levels_of.{kind}", count=int(whole))] if whole else []
    return say("all_of", things=[*parts, say("a_minor_rite")] if half else parts)


def still_to_choose(sheet: Sheet, kind: Kind) -> Message | None:
    if kind is Kind.TOTEM:
        return say("choose_totem") if dots_for(sheet, kind) and not chosen(sheet, kind) else None
    left = levels_left(sheet, kind)
    return say("bought_not_chosen", what=_levels(kind, left)) if left > 0 else None


def chosen_beyond(sheet: Sheet, kind: Kind) -> Message | None:
    """No totem is too dear, since the pack pools its dots."""
    if kind is Kind.TOTEM:
        return say("one_totem") if len(chosen(sheet, kind)) > 1 else None
    left, background = levels_left(sheet, kind), say(f"background.{BACKGROUND_FOR[kind]}")
    return say("chosen_not_bought", what=_levels(kind, -left), background=background) if left < 0 else None


def pack_share(sheet: Sheet) -> Message | None:
    """What the character's own dots leave of their totem's cost."""
    for totem in chosen(sheet, Kind.TOTEM)[:1]:
        if (rest := totem.level - dots_for(sheet, Kind.TOTEM)) > 0:
            return say("pack_pays_the_rest", totem=totem.title, cost=totem.level, rest=rest)
    return None
