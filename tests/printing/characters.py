"""Characters that strain a page."""

from datetime import date, timedelta

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.house_rules import HouseRules, Trigger
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.limits import MAX_HEALTH_BOXES, MAX_LINE
from garou_desktop.core.sheet import LedgerRow, Trait
from garou_desktop.core.terms import Breed, Group, RageSystem
from garou_desktop.core.uses import Tier, Use
from garou_desktop.rules.character.samples import rested, sample, samples

TALE = (
    "The fifth winter, the pack followed the river north to find who had fouled it. They ran by night "
    "and slept in boat sheds, and at every landing the fishermen told a different story of the same ship. "
)


def runa(**changes):
    return rested(replace(sample(Breed.HOMID).hero.sheet, **changes))


def elder(gifts=70, chapters=24):
    known = list(catalogue.entries(Kind.GIFT).values())
    items = {f"g{n}": known[n % len(known)] for n in range(gifts)}
    for kind in (Kind.FETISH, Kind.ARMOUR, Kind.SCAR, Kind.TOTEM):
        items[kind.value] = next(iter(catalogue.entries(kind).values()))
    own = {id: item for id, item in runa().hero.sheet.items.items() if item.kind is not Kind.GIFT}
    return runa(
        rank=5,
        items=own | items,
        history="\n\n".join(f"Chapter {n}. {TALE * 3}" for n in range(1, chapters + 1)),
        ledger={
            str(n): LedgerRow(date(2024, 1, 1 + n % 28), f"Evening {n}", -4 if n % 3 == 2 else 3)
            for n in range(chapters)
        },
    )


def awkward():
    traits = {f"own{n}": Trait(n % 11, name=f"Lore no{n}x", group=Group.KNOWLEDGES) for n in range(30)}
    traits["strength"] = Trait(10, "Lifting whatever has fallen on a friend")
    triggers = tuple(Trigger(f"t{n}", f"Slight no{n}x", 1, 1) for n in range(40))
    return runa(
        name="Walks-the-Long-Road-Home-Under-a-Broken-Moon, Daughter of " + "Ragnhild " * 9,
        concept="W" * 90,
        description=TALE * 9,
        notes="x" * 3000,
        traits=traits,
        rage_rules=RageSystem.CLASSIC,
        house_rules=HouseRules(health_boxes=(9, 0, 2, 3, 1, 7, 1), triggers=triggers),
        items={
            "1": Item(Kind.GIFT, "Q" * 200, 1, TALE * 40 + "Finis."),
            "2": Item(Kind.BACKGROUND, "Totem", 10),
        },
    )


def entry(kind, id, **changes):
    return replace(catalogue.entries(kind)[id], **changes)


def mystic():
    """With something of each kind that gets a card."""
    items = [
        *(entry(Kind.GIFT, id) for id in ("geas", "sense_wyrm", "wolf_at_the_door", "spirit_of_the_fray")),
        *(entry(Kind.GIFT, id) for id in ("falling_touch", "unity_of_the_pack", "whelp_body")),
        entry(Kind.GIFT, "razor_claws", text="Taught by a bear-spirit.\nNever on holy ground."),
        Item(Kind.GIFT, "Песня Ветра", 2, "Бабушка научила."),
        entry(Kind.RITE, "rite_of_summoning"),
        entry(Kind.FETISH, "klaive", attuned=True),
        entry(Kind.TALEN, "bane_arrows", count=3),
    ]
    return runa(name="Ζωή Волкова", player="Δήμητρα", items={str(n): each for n, each in enumerate(items)})


def storied(evenings=4):
    days = {str(n): date(2025, 3, 1) + timedelta(7 * n) for n in reversed(range(evenings))}
    return runa(
        evenings={
            key: Evening(day, f"Night no{key}x", f"{TALE * 2}\n\n{TALE}", True) for key, day in days.items()
        },
        ledger={key: LedgerRow(day, "Play", 3, key) for key, day in days.items()},
        deeds={key: DeedRow(day, f"Deed no{key}x", 2, -1, evening=key) for key, day in days.items()},
        people={
            "1": Person(days["0"], "Старый Олаф", TALE),
            "2": Person(days["0"], "Agnes", "Keeps the light."),
        },
    )


def pack(members):
    sheets = [state.hero.sheet for state in samples().values()]
    return [
        rested(replace(sheets[n % 3], name=f"{sheets[n % 3].name} no{n}x", player=f"Alex {n}"))
        for n in range(members)
    ]


def endless():
    """Every line is as long as a file allows, and every health level has the most boxes."""
    line = ("Ωmega wolf " * MAX_LINE)[:MAX_LINE]
    day, use = date(2025, 1, 1), Use(name=line, pool=("wits", "occult"), tiers=(Tier(1, line),))
    return runa(
        **dict.fromkeys(("name", "player", "pack", "totem", "tribe", "chronicle"), line),
        personal_triggers=(line,),
        house_rules=HouseRules(health_boxes=(MAX_HEALTH_BOXES,) * 7),
        items={
            "1": Item(Kind.GIFT, line, 9, uses=(use, replace(use, rage=1)), pinned=True),
            "2": Item(Kind.FETISH, line, weapon=Weapon(), gnosis=5),
            "3": Item(Kind.FLAW, line),
        },
        evenings={"1": Evening(day, line, line)},
        people={"1": Person(day, line, line)},
        deeds={"1": DeedRow(day, line, rank_lost=True)},
    )
