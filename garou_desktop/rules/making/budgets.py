"""What a new character has spent, reckoned from the sheet alone. Dots past a budget cost freebies."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product
from operator import mul

from msgspec import Struct

from garou_desktop.core.items import Change, Item, Kind, Modifier
from garou_desktop.core.sheet import Creation, Sheet
from garou_desktop.core.terms import Auspice, Breed, Group, Renown
from garou_desktop.rules.character import lineage, traits
from garou_desktop.rules.character.catalogue import plain
from garou_desktop.rules.growth import renown
from garou_desktop.rules.sheet.possessions import items_of

FOREIGN_TO_LUPUS = frozenset({
    "crafts", "drive", "etiquette", "firearms", "larceny",
    "academics", "computer", "law", "science", "technology",
})  # fmt: skip

STARTING_GIFT_LEVEL = 1


class Budget(Struct, frozen=True):
    name: str
    allowed: int
    dots: int  # all that are on the sheet
    payable: int  # those of them that this budget may pay for
    price: int  # in freebies, of each of the rest

    @property
    def left(self) -> int:
        return max(0, self.allowed - self.payable)

    @property
    def bought(self) -> int:
        return self.dots - min(self.allowed, self.payable)


class Spending(Struct, frozen=True):
    groups: dict[Group, Budget]
    backgrounds: Budget
    gifts: Budget
    freebies: int  # with those that Flaws give
    purchases: dict[str, int]  # freebies spent, by what they went on

    @property
    def budgets(self) -> list[Budget]:
        return [*self.groups.values(), self.backgrounds, self.gifts]

    @property
    def freebies_left(self) -> int:
        """Under 0 when overspent."""
        return self.freebies - sum(self.purchases.values())


def free_dots(sheet: Sheet, id: str) -> int:
    """The highest rating that a trait can reach without freebies."""
    if id in traits.ATTRIBUTES:
        return traits.USUAL_DOTS
    if sheet.breed is Breed.LUPUS and id in FOREIGN_TO_LUPUS:
        return 0
    return min(traits.USUAL_DOTS, sheet.house_rules.budgets.highest_ability)


def groups_beside(group: Group) -> tuple[Group, ...]:
    """The three that are put in order together."""
    return traits.ATTRIBUTE_GROUPS if group in traits.ATTRIBUTE_GROUPS else traits.ABILITY_GROUPS


def allowances(sheet: Sheet, groups: Sequence[Group]) -> tuple[int, int, int]:
    """For the first, second and third priority."""
    budgets = sheet.house_rules.budgets
    return budgets.attributes if groups[0] in traits.ATTRIBUTE_GROUPS else budgets.abilities


def _group_budget(sheet: Sheet, group: Group, allowed: int) -> Budget:
    costs = sheet.house_rules.freebie_costs
    given, price = (1, costs.attribute) if group in traits.ATTRIBUTE_GROUPS else (0, costs.ability)
    dots = {id: traits.trait(sheet, id).dots for id in traits.ids_in(sheet, group)}
    placed = sum(max(0, n - given) for n in dots.values())
    payable = sum(max(0, min(n, free_dots(sheet, id)) - given) for id, n in dots.items())
    return Budget(group.label, allowed, placed, payable, price)


def priorities(sheet: Sheet, groups: Sequence[Group]) -> tuple[Group, ...]:
    """First priority first. Until the player chooses, the group with the most dots leads."""
    creation = sheet.creation or Creation()
    for chosen in (creation.attributes, creation.abilities):
        if sorted(chosen) == sorted(groups):
            return chosen
    payable = {group: _group_budget(sheet, group, 0).payable for group in groups}
    dots = allowances(sheet, groups)
    return max(permutations(groups), key=lambda order: sum(map(mul, map(payable.__getitem__, order), dots)))


def is_among(item: Item, names: Sequence[str]) -> bool:
    """Whether an item is one of these, even with a detail added, as in "Allies (the dockers)"."""
    return plain(item.name).startswith(tuple(map(plain, names)))


def _background_budget(sheet: Sheet) -> Budget:
    held, rules = items_of(sheet, Kind.BACKGROUND).values(), sheet.house_rules
    discouraged = lineage.tribe_of(sheet).discouraged
    dots = sum(max(0, item.level) for item in held)
    payable = sum(max(0, item.level) for item in held if not is_among(item, discouraged))
    return Budget("Backgrounds", rules.budgets.backgrounds, dots, payable, rules.freebie_costs.background)


def teachers(sheet: Sheet) -> tuple[str, str, str]:
    """The breed, auspice and tribe, as a Gift's sources name them."""
    return sheet.breed.label, sheet.auspice.label, sheet.tribe


def teaches(teacher: str, gift: Item) -> bool:
    """A Gift with no sources is the player's own, and anyone may have taught it."""
    return not gift.sources or plain(teacher) in map(plain, gift.sources)


def free_gifts(sheet: Sheet) -> tuple[str | None, ...]:
    """For each of `teachers`, the id of the Gift that it gives. A Gift that two teach counts only once."""
    gifts = items_of(sheet, Kind.GIFT)
    offers = [
        # Three candidates are enough, since the other two teachers can take only two of them.
        [*[id for id, gift in gifts.items() if gift.level <= 1 and teaches(teacher, gift)][:3], None]
        for teacher in teachers(sheet)
    ]
    distinct = (ids for ids in product(*offers) if all(id is None or ids.count(id) == 1 for id in ids))
    return min(distinct, key=lambda ids: ids.count(None))


def starting_renown(auspice: Auspice) -> dict[str, int]:
    """What Rank 1 needs, by the sheet's field. A Ragabash is offered one dot of each."""
    dots = (1, 1, 1) if auspice is Auspice.RAGABASH else renown.NEEDS[auspice][1]
    return {f"permanent_{kind}": n for kind, n in zip(Renown, dots, strict=True)}


def has_starting_renown(sheet: Sheet) -> bool:
    held = tuple(renown.permanent(sheet, kind) for kind in Renown)
    if sheet.auspice is Auspice.RAGABASH:
        return sum(held) == renown.RAGABASH_NEEDS[1]
    return held == renown.NEEDS[sheet.auspice][1]


def renown_in_words(auspice: Auspice) -> str:
    if auspice is Auspice.RAGABASH:
        return f"any {renown.RAGABASH_NEEDS[1]} Renown"
    return ", ".join(
        f"{kind.label} {n}" for kind, n in zip(Renown, renown.NEEDS[auspice][1], strict=True) if n
    )


def over_the_cap(item: Item, dots: Mapping[str, int]) -> list[Modifier]:
    """The item's caps that these dots exceed, such as Tough Hide's on Appearance."""
    return [m for m in item.modifiers if m.change is Change.CAP and dots.get(m.on, 0) > m.amount]


def points(sheet: Sheet, kind: Kind) -> int:
    """Of Merits or of Flaws. Some players write a Flaw's points with a minus sign."""
    return sum(abs(item.level) for item in items_of(sheet, kind).values())


def spending_of(sheet: Sheet) -> Spending:
    rules, costs = sheet.house_rules, sheet.house_rules.freebie_costs
    allowed = {
        group: dots
        for groups in (traits.ATTRIBUTE_GROUPS, traits.ABILITY_GROUPS)
        for group, dots in zip(priorities(sheet, groups), allowances(sheet, groups), strict=True)
    }
    groups = {group: _group_budget(sheet, group, allowed[group]) for group in Group}
    backgrounds, free = _background_budget(sheet), free_gifts(sheet)
    gifts = Budget(
        "Gifts", len(free), len(items_of(sheet, Kind.GIFT)), len(free) - free.count(None), costs.gift
    )
    purchases = {each.name: each.bought * each.price for each in (*groups.values(), backgrounds, gifts)}
    for track, start in lineage.starting_tracks(sheet).items():
        purchases[track.label] = max(0, getattr(sheet, f"permanent_{track}") - start) * getattr(costs, track)
    purchases["Merits"] = points(sheet, Kind.MERIT)
    freebies = rules.budgets.freebies + min(points(sheet, Kind.FLAW), rules.budgets.most_from_flaws)
    return Spending(groups, backgrounds, gifts, freebies, {name: n for name, n in purchases.items() if n})
