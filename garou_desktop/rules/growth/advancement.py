"""Experience: the ledger that its totals come from, and what it buys."""

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import LedgerSet
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import LedgerRow, Sheet
from garou_desktop.rules.character import catalogue, tracks, traits
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.sheet.editing import set_dots, why_not_text
from garou_desktop.rules.sheet.possessions import AddItem, items_of, next_id, put_item

MAX_POINTS = 999  # in one row
BACKGROUNDS_FOR_SALE = {"Totem": traits.MAX_DOTS, "Fate": traits.USUAL_DOTS}  # with their highest ratings
_NO_ROW = "That row is not in the ledger."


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
    if id in traits.ATTRIBUTES:
        return costs.attribute * max(1, dots)
    return costs.ability * dots if dots > 0 else costs.new_ability


def is_foreign(sheet: Sheet, gift: Item) -> bool:
    """Whether only other breeds, auspices and tribes teach it. One with no source is never foreign."""
    own = {catalogue.plain(name) for name in (sheet.breed, sheet.auspice, sheet.tribe)}
    return bool(gift.sources) and own.isdisjoint(map(catalogue.plain, gift.sources))


def gift_price(sheet: Sheet, item: Item) -> int:
    costs = sheet.house_rules.experience_costs
    return (costs.foreign_gift if is_foreign(sheet, item) else costs.gift) * max(1, item.level)


def _key_of(sheet: Sheet, kind: Kind, name: str) -> str | None:
    held, wanted = items_of(sheet, kind), catalogue.plain(name)
    return next((key for key, item in held.items() if catalogue.plain(item.name) == wanted), None)


def background_dots(sheet: Sheet, name: str) -> int:
    key = _key_of(sheet, Kind.BACKGROUND, name)
    return sheet.items[key].level if key else 0


def _why_not_pay(sheet: Sheet, what: str, price: int) -> str | None:
    left = totals(sheet).left
    return unless(price <= left or price == 0, f"{what} costs {price} XP, with {left} left.") or out_of_range(
        "A price", price, 0, MAX_POINTS
    )


def _enter(actor: Actor, text: str, points: int) -> None:
    row = LedgerRow(actor.draft.today, text, points)
    actor.record(LedgerSet(next_id(actor.sheet.ledger), row, actor.who))


def _pay(actor: Actor, what: str, price: int) -> None:
    _enter(actor, what, -price)
    actor.note(f"{price} XP spent, and {totals(actor.sheet).left} left.")


class AwardExperience(Bookkeeping, frozen=True):
    id = "award_experience"
    points: int
    text: str = ""

    def label(self, actor: Actor) -> str:
        return f"Award {self.points} XP"

    def why_not(self, actor: Actor) -> str | None:
        return out_of_range("An award", self.points, 1, MAX_POINTS) or why_not_text(self.text)

    def run(self, actor: Actor) -> None:
        _enter(actor, self.text.strip() or "Award", self.points)


class BuyDot(Bookkeeping, frozen=True):
    """The next dot of an Attribute, an Ability, or Rage, Willpower or Gnosis."""

    id = "buy_dot"
    trait: str

    def _what(self, sheet: Sheet) -> str:
        return f"{traits.name_of(sheet, self.trait)} {dots_of(sheet, self.trait) + 1}"

    def label(self, actor: Actor) -> str:
        return f"Buy {self._what(actor.sheet)}"

    def why_not(self, actor: Actor) -> str | None:
        sheet = actor.sheet
        if self.trait not in tracks.TRACK_IDS and not traits.group_of(sheet, self.trait):
            return f"This sheet has no trait called {self.trait}."
        if (price := dot_price(sheet, self.trait)) is None:
            return f"Experience can't raise {traits.name_of(sheet, self.trait)} any higher."
        return _why_not_pay(sheet, self._what(sheet), price)

    def run(self, actor: Actor) -> None:
        sheet = actor.sheet
        set_dots(actor, self.trait, dots_of(sheet, self.trait) + 1)
        _pay(actor, self._what(sheet), dot_price(sheet, self.trait) or 0)


class BuyBackground(Bookkeeping, frozen=True):
    id = "buy_background"
    background: str

    def _what(self, sheet: Sheet) -> str:
        return f"{self.background} {background_dots(sheet, self.background) + 1}"

    def label(self, actor: Actor) -> str:
        return f"Buy {self._what(actor.sheet)}"

    def why_not(self, actor: Actor) -> str | None:
        sheet, highest = actor.sheet, BACKGROUNDS_FOR_SALE.get(self.background)
        if highest is None:
            return "Of the Backgrounds, experience buys only Totem and Fate."
        return unless(
            background_dots(sheet, self.background) < highest,
            f"Experience can't raise {self.background} any higher.",
        ) or _why_not_pay(sheet, self._what(sheet), sheet.house_rules.experience_costs.totem_or_fate)

    def run(self, actor: Actor) -> None:
        sheet, name = actor.sheet, self.background
        key = _key_of(sheet, Kind.BACKGROUND, name)
        item = (
            sheet.items[key] if key else catalogue.find(Kind.BACKGROUND, name) or Item(Kind.BACKGROUND, name)
        )
        put_item(actor, key or next_id(sheet.items), replace(item, level=background_dots(sheet, name) + 1))
        _pay(actor, self._what(sheet), sheet.house_rules.experience_costs.totem_or_fate)


class BuyGift(Bookkeeping, frozen=True):
    id = "buy_gift"
    item: Item

    def label(self, actor: Actor) -> str:
        return f"Buy {self.item.name or 'a Gift'}"

    def why_not(self, actor: Actor) -> str | None:
        sheet, gift = actor.sheet, self.item
        return (
            unless(gift.kind is Kind.GIFT, "That is not a Gift.")
            or unless(gift.name.strip(), "A Gift needs a name before it is bought.")
            or unless(not _key_of(sheet, Kind.GIFT, gift.name), f"{gift.name} is already on the sheet.")
            or unless(gift.level <= sheet.rank, f"{gift.name} needs Rank {gift.level}.")
            or _why_not_pay(sheet, gift.name, gift_price(sheet, gift))
            or AddItem(gift).why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        AddItem(self.item).run(actor)
        _pay(actor, f"Gift: {self.item.name}", gift_price(actor.sheet, self.item))


class EditLedgerRow(Bookkeeping, frozen=True):
    """Changes the row alone, and not what it bought."""

    id = "edit_ledger_row"
    entry: str
    row: LedgerRow

    def label(self, actor: Actor) -> str:
        return "Edit the ledger"

    def why_not(self, actor: Actor) -> str | None:
        return (
            unless(self.entry in actor.sheet.ledger, _NO_ROW)
            or out_of_range("A row's XP", self.row.points, -MAX_POINTS, MAX_POINTS)
            or why_not_text(self.row.text)
        )

    def run(self, actor: Actor) -> None:
        if self.row != actor.sheet.ledger[self.entry]:
            actor.record(LedgerSet(self.entry, self.row, actor.who))


class StrikeLedgerRow(Bookkeeping, frozen=True):
    id = "strike_ledger_row"
    entry: str

    def label(self, actor: Actor) -> str:
        row = actor.sheet.ledger.get(self.entry)
        return f"Strike out {row.text}" if row and row.text else "Strike out a row"

    def why_not(self, actor: Actor) -> str | None:
        return unless(self.entry in actor.sheet.ledger, _NO_ROW)

    def run(self, actor: Actor) -> None:
        if actor.sheet.ledger[self.entry].points < 0:
            actor.note("The XP comes back, and what it bought stays on the sheet.")
        actor.record(LedgerSet(self.entry, None, actor.who))
