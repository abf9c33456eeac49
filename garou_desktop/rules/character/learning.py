"""Who may take a Gift, a rite or a Merit. The Storyteller can overrule any of it, so adding never asks."""

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind, Needs
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.character import lineage, traits


def has(sheet: Sheet, kind_and_entry: str) -> bool:
    return any(f"{item.kind}/{item.entry}" == kind_and_entry for item in sheet.items.values())


def _title(kind_and_entry: str) -> Words:
    kind, _, id = kind_and_entry.partition("/")
    entry = catalogue.entries(Kind(kind)).get(id) if kind in set(Kind) else None
    return entry.title if entry else kind_and_entry


def why_needs_unmet(sheet: Sheet, needs: Needs | None) -> Message | None:
    if needs is None:
        return None
    if needs.trait and traits.trait(sheet, needs.trait).dots < needs.dots:
        return say("needs_dots", trait=traits.name_of(sheet, needs.trait), dots=needs.dots)
    if needs.breeds and sheet.breed not in needs.breeds:
        return say("only_for", who=needs.breeds)
    if needs.auspices and sheet.auspice not in needs.auspices:
        return say("only_for", who=needs.auspices)
    if needs.not_tribe and sheet.tribe == needs.not_tribe:
        return say("not_for_tribe", tribe=lineage.tribe_name(sheet.tribe))
    if needs.item and not has(sheet, needs.item):
        return say("needs_item", item=_title(needs.item))
    return say("not_with_item", item=_title(needs.not_item)) if has(sheet, needs.not_item) else None


def is_known(sheet: Sheet, item: Item) -> bool:
    """Whether the sheet has its entry already."""
    return bool(item.entry) and has(sheet, f"{item.kind}/{item.entry}")


def why_not_learn(sheet: Sheet, item: Item) -> Message | None:
    """A Gift needs the Rank, and a rite as many dots of Rituals as its level. Any teacher may be found."""
    only_once = item.kind in (Kind.GIFT, Kind.RITE, Kind.MERIT, Kind.FLAW) and not item.repeatable
    if only_once and is_known(sheet, item):
        return say("already_on_the_sheet", what=item.title)
    if item.kind is Kind.GIFT and item.level > sheet.rank:
        return say("gift_needs_rank", gift=item.title, rank=item.level)
    rituals = Needs("rituals", item.level) if item.kind is Kind.RITE else None
    return why_needs_unmet(sheet, rituals) or why_needs_unmet(sheet, item.needs)
