"""A random starting character who is legal, suits their breed and auspice, and has spent everything."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.lists import archetypes, tribes
from garou_desktop.content.surprises import concept, deed_name, specialty, surprise_tables
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet, Trait
from garou_desktop.core.state import State
from garou_desktop.core.terms import Auspice, Breed, Track
from garou_desktop.core.trait_ids import (
    ABILITIES,
    ABILITY_GROUPS,
    ATTRIBUTE_GROUPS,
    ATTRIBUTES,
    STANDARD_TRAITS,
)
from garou_desktop.rules.character import lineage, tracks, traits
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.making import bought, budgets
from garou_desktop.rules.making.surprise_lists import (
    FAVOUR,
    clashes,
    with_merits_and_flaws,
    with_what_was_bought,
)
from garou_desktop.rules.sheet.possessions import items_of, with_items

_EVERY_GAROU = ("brawl", "primal_urge", "alertness")  # each gets a dot before the rest are drawn


def random_character(
    seed: int | None = None,
    house_rules: HouseRules | None = None,
    *,
    breed: Breed | None = None,
    auspice: Auspice | None = None,
    tribe: str = "",
) -> State:
    """Where no choice of purchases uses every freebie, as few as possible are left."""
    random = Random(seed)
    maker = _Maker(random, _lineage(random, house_rules or HouseRules(), breed, auspice, tribe))
    maker.place_traits()
    maker.place_backgrounds()
    maker.choose_gifts()
    maker.choose_merits_and_flaws()
    maker.spend_freebies()
    return rested(with_what_was_bought(random, maker.written()))


def _lineage(
    random: Random, rules: HouseRules, breed: Breed | None, auspice: Auspice | None, named: str
) -> Sheet:
    """Draws whatever is not given."""
    given = lineage.tribe_of(Sheet(tribe=named))
    breed = breed or random.choice([each for each in Breed if each not in given.barred])
    auspice = auspice or random.choice(list(Auspice))
    tribe = given if named else random.choice([
        tribe
        for tribe in tribes().values()
        if breed not in tribe.barred and sum(tribe.required.values()) <= max(0, rules.budgets.backgrounds)
    ])  # fmt: skip
    tables = surprise_tables()
    deed = deed_name(random.choice(tables.auspice[auspice].deeds), random.choice(tables.deed_endings))
    nature, demeanor = (each.name for each in random.sample(list(archetypes().values()), 2))
    sheet = Sheet(
        name=deed if breed is Breed.LUPUS else f"{random.choice(tables.given_names)} {deed}",
        concept=concept(
            random.choice(tables.auspice[auspice].concepts), random.choice(tables.breed[breed].concepts)
        ),
        nature=nature,
        demeanor=demeanor,
        breed=breed,
        auspice=auspice,
        tribe=tribe.id,
        tribal_trait=tribe.trait,
        primal_instinct=lineage.STARTING_PRIMAL_INSTINCT[breed],
        house_rules=rules,
    )
    return replace(sheet, **budgets.least_renown(auspice))


def _totals(prices: Iterable[int], most: int) -> int:
    """Bit n is set if some of these prices add up to n."""
    totals, mask = 1, (2 << most) - 1
    for price in prices:
        totals |= (totals << price) & mask
    return totals


class _Maker:
    """`dots` is keyed by the id of a trait, a track, a Background or a Gift."""

    def __init__(self, random: Random, sheet: Sheet) -> None:
        self.random, self.sheet, self.rules = random, sheet, sheet.house_rules
        self.tribe, self.leaning = lineage.tribe_of(sheet), surprise_tables().auspice[sheet.auspice]
        self.favoured = {*self.leaning.favours, *surprise_tables().breed[sheet.breed].favours}
        self.dots = Counter(dict.fromkeys(ATTRIBUTES, 1))
        self.dots.update({track.value: dots for track, dots in lineage.starting_tracks(sheet).items()})
        shunned = (*self.tribe.restricted, *self.tribe.discouraged)
        self.backgrounds = {
            id: item for id, item in catalogue.bundled(Kind.BACKGROUND).items() if id not in shunned
        }
        self.gifts = {
            gift.entry: gift
            for gift in catalogue.bundled(Kind.GIFT).values()
            if budgets.is_starting_gift(sheet, gift)
        }

    def _draw(self, keys: Sequence[str]) -> str:
        """Favours what suits the character, but makes a fifth dot rare."""
        weights = [
            (FAVOUR if key in self.favoured else 1) / (8 if self.dots[key] == traits.SPECIALTY_DOTS else 1)
            for key in keys
        ]
        return self.random.choices(keys, weights)[0]

    def _place(self, dots: int, limits: dict[str, int], first: Sequence[str] = ()) -> None:
        for _ in range(dots):
            room = [key for key, limit in limits.items() if self.dots[key] < limit]
            if not room:
                return
            self.dots[self._draw([key for key in room if key in first and not self.dots[key]] or room)] += 1

    def place_traits(self) -> None:
        for groups in (ATTRIBUTE_GROUPS, ABILITY_GROUPS):
            order = sorted(self.random.sample(groups, 3), key=lambda group: group not in self.leaning.leads)
            for group, dots in zip(order, sorted(budgets.allowances(self.sheet, groups))[::-1], strict=True):
                limits = {id: budgets.free_dots(self.sheet, id) for id in traits.ids_in(self.sheet, group)}
                self._place(dots, limits, _EVERY_GAROU)

    def place_backgrounds(self) -> None:
        if not self.dots["rituals"]:  # which every rite but a minor one needs
            self.backgrounds.pop(bought.BACKGROUND_FOR[Kind.RITE], None)
        self.dots.update(self.tribe.required)
        left = self.rules.budgets.backgrounds - sum(self.tribe.required.values())
        self._place(left, dict.fromkeys(self.backgrounds, traits.USUAL_DOTS))

    def choose_gifts(self) -> None:
        for teacher in lineage.teachers(self.sheet):
            self._place(1, {id: 1 for id, gift in self.gifts.items() if lineage.teaches(teacher, gift)})

    def choose_merits_and_flaws(self) -> None:
        """They go by the dots so far, which freebies can only raise."""
        drawn = items_of(with_merits_and_flaws(self.random, self._with_dots()), Kind.MERIT, Kind.FLAW)
        self.sheet = with_items(self.sheet, *drawn.values())

    def _shop(self) -> dict[str, tuple[int, int]]:
        """The price of a dot and the most dots, of everything that freebies buy."""
        costs = self.rules.freebie_costs
        shop = dict.fromkeys(ATTRIBUTES, (costs.attribute, traits.USUAL_DOTS))
        shop |= dict.fromkeys(ABILITIES, (costs.ability, traits.USUAL_DOTS))
        shop |= dict.fromkeys(self.backgrounds, (costs.background, traits.USUAL_DOTS))
        shop |= dict.fromkeys(self.gifts, (costs.gift, 1))
        shop |= {track.value: (getattr(costs, track), tracks.MAX_PERMANENT) for track in Track}
        return {key: offer for key, offer in shop.items() if offer[0] > 0}

    def spend_freebies(self) -> None:
        """Buys only what leaves a sum that can still be spent exactly."""
        shop = self._shop()
        stock = Counter(price for key, (price, most) in shop.items() for _ in range(most - self.dots[key]))
        freebies = budgets.freebies(self.sheet) - budgets.points(self.sheet, Kind.MERIT)
        left = _totals(stock.elements(), max(0, freebies)).bit_length() - 1
        while left:
            prices = {
                price
                for price in +stock
                if price <= left
                and _totals((stock - Counter([price])).elements(), left) >> (left - price) & 1
            }
            keys = [key for key, (price, most) in shop.items() if price in prices and self.dots[key] < most]
            # Players mostly buy up their tracks and what they are already good at.
            known = [key for key in keys if key in self.favoured and self.dots[key]]
            key = self._draw(keys + 3 * known + 12 * [key for key in keys if key in tracks.TRACK_IDS])
            self.dots[key] += 1
            stock[shop[key][0]] -= 1
            left -= shop[key][0]

    def _trait(self, id: str) -> Trait:
        dots = self.dots[id]
        has_one = dots >= max(traits.SPECIALTY_DOTS, self.sheet.house_rules.specialty_dots)
        return Trait(
            dots, specialty(self.random.choice(surprise_tables().specialties[id])) if has_one else ""
        )

    def _with_dots(self) -> Sheet:
        dots = self.dots
        items = [replace(item, level=dots[id]) for id, item in self.backgrounds.items() if dots[id]]
        items += [gift for id, gift in self.gifts.items() if dots[id]]
        sheet = replace(
            self.sheet,
            traits={id: self._trait(id) for id in STANDARD_TRAITS if dots[id]},
            **{f"permanent_{track}": dots[track] for track in Track},
        )
        return with_items(sheet, *items)

    def written(self) -> Sheet:
        sheet = self._with_dots()
        if sheet.breed is not Breed.METIS:
            return sheet
        fitting = [
            each
            for each in catalogue.bundled(Kind.DEFORMITY).values()
            if not (budgets.over_the_cap(each, self.dots) or clashes(sheet, each))
        ]
        return with_items(sheet, self.random.choice(fitting))
