"""What a new character has spent, reckoned from the sheet alone. Dots past a budget cost freebies."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product
from operator import mul

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import Creation, Sheet
from garou_desktop.core.terms import Auspice, Breed, Group, Renown
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS, ATTRIBUTES
from garou_desktop.rules.character import item_uses, learning, lineage, traits
from garou_desktop.rules.growth import renown
from garou_desktop.rules.sheet.possessions import items_of

FOREIGN_TO_LUPUS = frozenset({
    "crafts", "drive", "etiquette", "firearms", "larceny",
    "academics", "computer", "law", "science", "technology",
})  # fmt: skip

STARTING_GIFT_LEVEL = STARTING_RANK = 1

# Two Flaws change creation itself. These are their entries' ids.
ABILITY_DEFICIT, DOUBLE_JEOPARDY = "ability_deficit", "double_jeopardy"
DEFICIT_DOTS, HIGHEST_IN_DEFICIT = 5, 2


class Budget(Struct, frozen=True):
    name: Message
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
    """Every budget of a new character, and where the freebies went."""

    groups: dict[Group, Budget]
    backgrounds: Budget
    gifts: Budget
    freebies: int  # with those that Flaws give
    purchases: dict[Message, int]  # freebies spent, by what they went on

    @property
    def budgets(self) -> list[Budget]:
        return [*self.groups.values(), self.backgrounds, self.gifts]

    @property
    def freebies_left(self) -> int:
        """Under 0 when overspent."""
        return self.freebies - sum(self.purchases.values())


def deficits(sheet: Sheet) -> dict[Group, Item]:
    """The groups that an Ability Deficit stunts, each with that Flaw. Its option is the group's id."""
    flaws = [flaw for flaw in items_of(sheet, Kind.FLAW).values() if flaw.entry == ABILITY_DEFICIT]
    return {group: flaw for flaw in flaws for group in ABILITY_GROUPS if flaw.option == group}


def _dots_lost(sheet: Sheet, group: Group) -> int:
    return DEFICIT_DOTS if group in deficits(sheet) else 0


def deformities_due(sheet: Sheet) -> int:
    return 1 + learning.has(sheet, f"{Kind.FLAW}/{DOUBLE_JEOPARDY}") if sheet.breed is Breed.METIS else 0


def free_dots(sheet: Sheet, id: str) -> int:
    """The highest rating that a trait can reach without freebies."""
    if id in ATTRIBUTES:
        return traits.USUAL_DOTS
    if sheet.breed is Breed.LUPUS and id in FOREIGN_TO_LUPUS:
        return 0
    return min(traits.USUAL_DOTS, sheet.house_rules.budgets.highest_ability)


def groups_beside(group: Group) -> tuple[Group, ...]:
    """The three that are put in order together."""
    return ATTRIBUTE_GROUPS if group in ATTRIBUTE_GROUPS else ABILITY_GROUPS


def allowances(sheet: Sheet, groups: Sequence[Group]) -> tuple[int, int, int]:
    """For the first, second and third priority."""
    budgets = sheet.house_rules.budgets
    return budgets.attributes if groups[0] in ATTRIBUTE_GROUPS else budgets.abilities


def _group_budget(sheet: Sheet, group: Group, allowed: int) -> Budget:
    costs = sheet.house_rules.freebie_costs
    given, price = (1, costs.attribute) if group in ATTRIBUTE_GROUPS else (0, costs.ability)
    dots = {id: traits.trait(sheet, id).dots for id in traits.ids_in(sheet, group)}
    placed = sum(max(0, n - given) for n in dots.values())
    payable = sum(max(0, min(n, free_dots(sheet, id)) - given) for id, n in dots.items())
    return Budget(group.message, max(0, allowed - _dots_lost(sheet, group)), placed, payable, price)


def priorities(sheet: Sheet, groups: Sequence[Group]) -> tuple[Group, ...]:
    """First priority first. Until the player chooses, the group with the most dots leads."""
    creation = sheet.creation or Creation()
    for chosen in (creation.attributes, creation.abilities):
        if sorted(chosen) == sorted(groups):
            return chosen
    payable = {group: _group_budget(sheet, group, 0).payable + _dots_lost(sheet, group) for group in groups}
    dots = allowances(sheet, groups)
    return max(permutations(groups), key=lambda order: sum(map(mul, map(payable.__getitem__, order), dots)))


def _background_budget(sheet: Sheet) -> Budget:
    held, rules = items_of(sheet, Kind.BACKGROUND).values(), sheet.house_rules
    discouraged = lineage.tribe_of(sheet).discouraged
    dots = sum(max(0, item.level) for item in held)
    payable = sum(max(0, item.level) for item in held if item.entry not in discouraged)
    return Budget(
        say("backgrounds"), rules.budgets.backgrounds, dots, payable, rules.freebie_costs.background
    )


def is_starting_gift(sheet: Sheet, gift: Item) -> bool:
    allowed = not (lineage.is_foreign(sheet, gift) or learning.why_needs_unmet(sheet, gift.needs))
    return gift.level == STARTING_GIFT_LEVEL and allowed


def free_gifts(sheet: Sheet) -> tuple[str | None, ...]:
    """For each of `teachers`, the id of the Gift that it gives. A Gift that two teach counts only once."""
    gifts = items_of(sheet, Kind.GIFT)
    offers = [
        # Three candidates are enough, since the other two teachers can take only two of them.
        [*[id for id, gift in gifts.items() if gift.level <= 1 and lineage.teaches(teacher, gift)][:3], None]
        for teacher in lineage.teachers(sheet)
    ]
    distinct = (ids for ids in product(*offers) if all(id is None or ids.count(id) == 1 for id in ids))
    return min(distinct, key=lambda ids: ids.count(None))


def least_renown(auspice: Auspice, rank: int = STARTING_RANK) -> dict[str, int]:
    """What a Rank needs, by the sheet's field. A Ragabash's is shared evenly, and a Legend has an Elder's."""
    rank = min(rank, max(renown.RAGABASH_NEEDS))
    if auspice is Auspice.RAGABASH:
        each, over = divmod(renown.RAGABASH_NEEDS.get(rank, 0), len(Renown))
        dots = {kind: each + (place < over) for place, kind in enumerate(Renown)}
    else:
        dots = renown.needed_for(auspice, rank)
    return {f"permanent_{kind}": n for kind, n in dots.items()}


def has_starting_renown(sheet: Sheet) -> bool:
    held = {kind: renown.permanent(sheet, kind) for kind in Renown}
    if sheet.auspice is Auspice.RAGABASH:
        return sum(held.values()) == renown.RAGABASH_NEEDS[1]
    return held == renown.needed_for(sheet.auspice, 1)


def starting_renown_name(auspice: Auspice) -> Message:
    if auspice is Auspice.RAGABASH:
        return say("any_starting_renown", dots=renown.RAGABASH_NEEDS[1])
    needs = renown.needed_for(auspice, 1)
    return say("list", things=[traits.rated(kind.message, dots) for kind, dots in needs.items() if dots])


def over_the_cap(item: Item, dots: Mapping[str, int]) -> list[Modifier]:
    """The item's caps that these dots exceed, such as Tough Hide's on Appearance."""
    return [m for m in item.modifiers if m.change is Change.CAP and dots.get(m.on, 0) > m.amount]


def points(sheet: Sheet, kind: Kind) -> int:
    """Of Merits or of Flaws. Some players write a Flaw's points with a minus sign."""
    return sum(abs(item.level) for item in items_of(sheet, kind).values())


def freebies(sheet: Sheet) -> int:
    """With those that Flaws give."""
    allowed = sheet.house_rules.budgets
    return allowed.freebies + min(points(sheet, Kind.FLAW), allowed.most_from_flaws)


def as_owned(item: Item) -> Item:
    """A fetish that a character starts with is attuned."""
    return replace(item, attuned=True) if item_uses.needs_attuning(item) else item


def spending_of(sheet: Sheet) -> Spending:
    costs = sheet.house_rules.freebie_costs
    allowed = {
        group: dots
        for groups in (ATTRIBUTE_GROUPS, ABILITY_GROUPS)
        for group, dots in zip(priorities(sheet, groups), allowances(sheet, groups), strict=True)
    }
    groups = {group: _group_budget(sheet, group, allowed[group]) for group in Group}
    backgrounds, free = _background_budget(sheet), free_gifts(sheet)
    gifts = Budget(
        say("gifts"), len(free), len(items_of(sheet, Kind.GIFT)), len(free) - free.count(None), costs.gift
    )
    purchases = {each.name: each.bought * each.price for each in (*groups.values(), backgrounds, gifts)}
    for track, start in lineage.starting_tracks(sheet).items():
        purchases[track.message] = max(0, getattr(sheet, f"permanent_{track}") - start) * getattr(
            costs, track
        )
    purchases[say("merits")] = points(sheet, Kind.MERIT)
    spent = {name: n for name, n in purchases.items() if n}
    return Spending(groups, backgrounds, gifts, freebies(sheet), spent)
