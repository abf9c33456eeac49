"""Experience: the ledger that its totals come from, and what it buys."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import LedgerSet
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import LedgerRow, Sheet
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character import tracks, traits
from garou_desktop.rules.character.learning import why_not_learn
from garou_desktop.rules.character.lineage import is_foreign
from garou_desktop.rules.character.written import background_dots
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.sheet.editing import set_dots, why_not_text
from garou_desktop.rules.sheet.possessions import AddItem, already_on_the_sheet, items_of, next_id, put_item

MAX_POINTS = 999  # in one row
BACKGROUNDS_FOR_SALE = {"totem": MAX_DOTS, "fate": traits.USUAL_DOTS}  # ids, with their highest ratings
_NO_ROW = say("row_not_in_ledger")


class Totals(Struct, frozen=True):
    earned: int
    spent: int

    @property
    def left(self) -> int:
        return self.earned - self.spent


def totals(sheet: Sheet) -> Totals:
    points = [row.points for row in sheet.ledger.values()]
    return Totals(sum(each for each in points if each > 0), -sum(each for each in points if each < 0))


def dots_of(sheet: Sheet, id: str) -> int:
    """Of an Attribute, an Ability, or Rage, Willpower or Gnosis."""
    return int(getattr(sheet, f"permanent_{id}")) if id in tracks.TRACK_IDS else traits.trait(sheet, id).dots


def dot_price(sheet: Sheet, id: str) -> int | None:
    """The price of a trait's next dot, or None where there is none to buy."""
    costs, dots = sheet.house_rules.experience_costs, dots_of(sheet, id)
    if id in tracks.TRACK_IDS:
        return int(getattr(costs, id)) * max(1, dots) if dots < tracks.MAX_PERMANENT else None
    if dots >= traits.USUAL_DOTS or not traits.group_of(sheet, id):
        return None
    if id in ATTRIBUTES:
        return costs.attribute * max(1, dots)
    return costs.ability * dots if dots > 0 else costs.new_ability


def gift_price(sheet: Sheet, item: Item, foreign: bool | None = None) -> int:
    """`foreign` is whether only others teach it. None leaves that to the Gift's own list of teachers."""
    costs = sheet.house_rules.experience_costs
    if foreign is None:
        foreign = is_foreign(sheet, item)
    return (costs.foreign_gift if foreign else costs.gift) * max(1, item.level)


def key_of(sheet: Sheet, kind: Kind, entry: str) -> str | None:
    """Of the sheet's copy of a catalogue entry, if it has one."""
    return next((key for key, item in items_of(sheet, kind).items() if entry and item.entry == entry), None)


def _why_not_pay(sheet: Sheet, what: Words, price: int) -> Message | None:
    left = totals(sheet).left
    return unless(
        price <= left or price == 0, say("too_little_experience", what=what, price=price, left=left)
    ) or out_of_range(say("a_price"), price, 0, MAX_POINTS)


def _enter(actor: Actor, text: Words, points: int) -> None:
    row = LedgerRow(actor.draft.today, text, points)
    actor.record(LedgerSet(next_id(actor.sheet.ledger), row, actor.who))


def _pay(actor: Actor, what: Words, price: int) -> None:
    _enter(actor, what, -price)
    actor.note(say("experience_spent", price=price, left=totals(actor.sheet).left))


def _buy(what: Words) -> Message:
    return say("buy", what=what)


def _no_higher(what: Words) -> Message:
    return say("no_higher", what=what)


class AwardExperience(Bookkeeping, frozen=True):
    """Negative points are taken away, and count as spent."""

    id = "award_experience"
    points: int
    text: str = ""

    def label(self, actor: Actor) -> Words:
        if self.points < 0:
            return say("take_away_xp", points=-self.points)
        return say("award_xp", points=self.points)

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(self.points, say("award_needs_points"))
            or out_of_range(say("an_award"), self.points, -MAX_POINTS, MAX_POINTS)
            or why_not_text(self.text)
        )

    def run(self, actor: Actor) -> None:
        _enter(
            actor,
            self.text.strip() or (say("award") if self.points > 0 else say("xp_taken_away")),
            self.points,
        )


class BuyDot(Bookkeeping, frozen=True):
    """The next dot of an Attribute, an Ability, or Rage, Willpower or Gnosis."""

    id = "buy_dot"
    trait: str

    def _what(self, sheet: Sheet) -> Message:
        return traits.rated(traits.name_of(sheet, self.trait), dots_of(sheet, self.trait) + 1)

    def label(self, actor: Actor) -> Words:
        return _buy(self._what(actor.sheet))

    def why_not(self, actor: Actor) -> Message | None:
        sheet = actor.sheet
        if self.trait not in tracks.TRACK_IDS and not traits.group_of(sheet, self.trait):
            return traits.no_such_trait(self.trait)
        if (price := dot_price(sheet, self.trait)) is None:
            return _no_higher(traits.name_of(sheet, self.trait))
        return _why_not_pay(sheet, self._what(sheet), price)

    def run(self, actor: Actor) -> None:
        sheet = actor.sheet
        set_dots(actor, self.trait, dots_of(sheet, self.trait) + 1)
        _pay(actor, self._what(sheet), dot_price(sheet, self.trait) or 0)


class BuyBackground(Bookkeeping, frozen=True):
    id = "buy_background"
    background: str  # the id of its entry

    def _item(self, sheet: Sheet) -> Item:
        if key := key_of(sheet, Kind.BACKGROUND, self.background):
            return sheet.items[key]
        return catalogue.bundled(Kind.BACKGROUND).get(self.background) or Item(Kind.BACKGROUND)

    def _what(self, sheet: Sheet) -> Message:
        return traits.rated(self._item(sheet).title, background_dots(sheet, self.background) + 1)

    def label(self, actor: Actor) -> Words:
        return _buy(self._what(actor.sheet))

    def why_not(self, actor: Actor) -> Message | None:
        sheet, highest = actor.sheet, BACKGROUNDS_FOR_SALE.get(self.background)
        if highest is None:
            return say("background_not_for_sale")
        return unless(
            background_dots(sheet, self.background) < highest,
            _no_higher(self._item(sheet).title),
        ) or _why_not_pay(sheet, self._what(sheet), sheet.house_rules.experience_costs.totem_or_fate)

    def run(self, actor: Actor) -> None:
        sheet = actor.sheet
        key = key_of(sheet, Kind.BACKGROUND, self.background) or next_id(sheet.items)
        put_item(actor, key, replace(self._item(sheet), level=background_dots(sheet, self.background) + 1))
        _pay(actor, self._what(sheet), sheet.house_rules.experience_costs.totem_or_fate)


class BuyGift(Bookkeeping, frozen=True):
    id = "buy_gift"
    item: Item
    foreign: bool | None = None  # as for `gift_price`

    def label(self, actor: Actor) -> Words:
        return _buy(self.item.title)

    def why_not(self, actor: Actor) -> Message | None:
        sheet, gift = actor.sheet, self.item
        held = [replace(item, pinned=gift.pinned) for item in sheet.items.values()]
        return (
            unless(gift.kind is Kind.GIFT, say("not_a_gift"))
            or unless(gift.name.strip(), say("gift_needs_a_name"))
            or unless(gift not in held, already_on_the_sheet(gift.title))
            or why_not_learn(sheet, gift)
            or _why_not_pay(sheet, gift.title, gift_price(sheet, gift, self.foreign))
            or AddItem(gift).why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        AddItem(self.item).run(actor)
        price = gift_price(actor.sheet, self.item, self.foreign)
        _pay(actor, say("gift_bought", gift=self.item.title), price)


class EditLedgerRow(Bookkeeping, frozen=True):
    """Changes the row alone, and not what it bought."""

    id = "edit_ledger_row"
    entry: str
    row: LedgerRow

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(self.entry in actor.sheet.ledger, _NO_ROW)
            or out_of_range(say("experience_in_a_row"), self.row.points, -MAX_POINTS, MAX_POINTS)
            or why_not_text(self.row.text)
        )

    def run(self, actor: Actor) -> None:
        if self.row != actor.sheet.ledger[self.entry]:
            actor.record(LedgerSet(self.entry, self.row, actor.who))


class StrikeLedgerRow(Bookkeeping, frozen=True):
    id = "strike_ledger_row"
    entry: str

    def label(self, actor: Actor) -> Words:
        row = actor.sheet.ledger.get(self.entry)
        return say("strike_out", what=row.text) if row and row.text else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.entry in actor.sheet.ledger, _NO_ROW)

    def run(self, actor: Actor) -> None:
        if actor.sheet.ledger[self.entry].points < 0:
            actor.note(say("experience_comes_back"))
        actor.record(LedgerSet(self.entry, None, actor.who))
