"""Our own text export comes back with every rating and list. It is worded, so its tests are here."""

from datetime import date
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.core.items import CARRIED, Item, Kind, SavedRoll, Weapon
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import ENGLISH, current, speaking
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import LedgerRow, Trait
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Damage, Form, RageSystem, Renown, Track
from garou_desktop.core.trait_ids import ABILITY_GROUPS, STANDARD_TRAITS, id_for
from garou_desktop.exchange import importing, plain_text
from garou_desktop.exchange.transcript import PROFILE
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.samples import blank_character, samples
from garou_desktop.rules.growth.advancement import totals
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage import languages
from garou_desktop.storage.codec import Unreadable

AWKWARD = (
    "Bell, book and candle", "Colt 1911", "Route 6", "Strength", "GIFTS", "Rage 5", 'The "Kid"', "a) b (c",
    "Oath: never again", "50 ft of rope", "Ålesund's 狼", "**bold**", "[b]x[/b]", "Razor Claw",
    "Maps (put away)", "Rope (old)", "back\\slash", "Dr. Who - live", "ooo", "Law of the Jungle", "Totem",
    "Computer Science", "Dodge", "Level 2", "x", "Hearth Wisdom", "●●●", "Nature: none", "Str",
    "One; two | three", "Project X",
)  # fmt: skip
AWKWARD_IN_SPANISH = (
    "Fuerza",
    "DONES",
    "Rabia 5",
    "Mapas (sin equipar)",
    "Sal (2 restantes)",
    "Pelea",
    "2 de 3",
)
PROSE = "Strength 9, they said.\n\nGIFTS\nRazor Claws 1\nRage rules: none\n  * Tribe: Fianna"
LISTED = [kind for kind in Kind if kind not in (Kind.ROLL, Kind.POWER)]


def essence(state):
    sheet, status = state.hero.sheet, state.hero.status
    fields = (*PROFILE, "breed", "auspice", "tribe", "rank", "primal_instinct", "rage_rules", "description")
    fields += ("history", *(f"permanent_{each}" for each in (*Track, *Renown)))
    found = {field: getattr(sheet, field) for field in fields}
    found |= {field: getattr(status, field) for field in (*Track, *Renown, *Damage, "form")}
    found |= {f"trait {id}": traits.trait(sheet, id) for id in traits.all_ids(sheet)}
    rows = [
        (i.kind, i.name, i.level, i.active, i.count, i.entry, i.weapon, i.roll) for i in sheet.items.values()
    ]
    return found | {"items": sorted(map(repr, rows)), "experience": totals(sheet)}


def any_item(random, names):
    kind = random.choice(LISTED)
    item = random.choice(random.choice(list(catalogue.every_version(kind).values())))
    if names and random.random() < 0.5:
        weapon = Weapon(difficulty=7, damage=random.randrange(4)) if kind is Kind.WEAPON else None
        item = Item(
            kind, random.choice([n for n in names if n != "Totem"]), random.randrange(4), weapon=weapon
        )
    count = random.randrange(5) if kind is Kind.TALEN else 1
    return replace(item, count=count, active=kind not in CARRIED or random.random() < 0.6)


def played(seed, names=AWKWARD):
    """A surprise character, after much play."""
    random, hero = Random(seed), random_character(seed).hero
    pick = lambda: random.choice(names or ("Old habits",))  # noqa: E731
    own = {
        id_for(name): Trait(random.randrange(6), "", name, random.choice(ABILITY_GROUPS))
        for name in (pick(), pick())
        if name != "Strength"
    }
    special = {id: Trait(random.randrange(1, 6), pick()) for id in random.sample(list(STANDARD_TRAITS), 3)}
    sheet = replace(
        hero.sheet,
        **{field: pick() for field in random.sample(PROFILE, 3)},
        traits=hero.sheet.traits | special | own,
        tribe=random.choice((hero.sheet.tribe, "", "white_howlers", "Moon Hares")),
        rank=random.randrange(7),
        rage_rules=random.choice(list(RageSystem)),
        history=PROSE,
        description=pick(),
        ledger={
            "1": LedgerRow(date.today(), "Won", 30),
            "2": LedgerRow(date.today(), "Spent", -seed % 20 - 20),
        },
    )
    marks = {key.value: random.randrange(3) for key in (*Renown, *Damage)}
    marks |= {track.value: random.randrange(11) for track in Track}
    status = replace(hero.status, form=random.choice(list(Form)), **marks)
    return State((Character(with_items(sheet, *(any_item(random, names) for _ in range(14))), status),))


@pytest.fixture(params=[path.stem for path in languages.BUNDLED.glob("*.po")] + [ENGLISH.code])
def written_in(request):
    return languages.load(request.param)


def comes_back(state, written_in=ENGLISH):
    with speaking(written_in):
        text = plain_text.character(state)
    journals, report = importing.from_text(text)
    assert essence(journals[0].state) == essence(state)
    assert (report.unread, report.left_out) == ([], [])
    return report


@pytest.mark.parametrize("state", [*samples().values(), *map(random_character, range(20))])
def test_a_new_character_comes_back_with_nothing_to_report(state):
    assert comes_back(state).adjusted == []


def test_the_samples_come_back_from_every_language(written_in):
    assert [comes_back(state, written_in).adjusted for state in samples().values()] == [[]] * len(samples())


def test_the_players_own_armour_keeps_its_numbers(written_in):
    numbers = Modifier(Change.DICE, "armour", 3), Modifier(Change.DIFFICULTY, "dexterity", 2)
    hero = samples()["lupus"].hero
    sheet = with_items(replace(hero.sheet, items={}), Item(Kind.ARMOUR, "Bark", modifiers=numbers))
    with speaking(written_in):
        text = plain_text.character(State((replace(hero, sheet=sheet),)))
    (armour,) = importing.from_text(text).journals[0].state.hero.sheet.items.values()
    assert armour.modifiers == numbers


@pytest.mark.parametrize("seed", range(40))
def test_a_played_character_with_awkward_names_comes_back(seed):
    comes_back(played(seed))


def test_every_entry_of_the_catalogue_comes_back(written_in):
    items = [item for kind in LISTED for each in catalogue.every_version(kind).values() for item in each]
    hero = samples()["homid"].hero
    comes_back(State((replace(hero, sheet=with_items(replace(hero.sheet, items={}), *items)),)), written_in)


def test_saved_rolls_and_primal_instinct_come_back(written_in):
    hero = samples()["lupus"].hero
    roll = Item(
        Kind.ROLL,
        "Track, quietly",
        roll=SavedRoll(("willpower", "primal_urge", "pure_breed"), 7, extra_dice=2),
    )
    comes_back(
        State((replace(hero, sheet=with_items(replace(hero.sheet, primal_instinct=1), roll)),)), written_in
    )


def test_a_character_with_no_name_is_not_named_by_the_export(written_in):
    comes_back(blank_character(), written_in)


def test_an_export_from_before_names_were_quoted_comes_back():
    text = (Path(__file__).parents[1] / "exchange" / "cases" / "earlier-export.txt").read_text("utf-8")
    journals, report = importing.from_text(text)
    items = {(item.name, item.level, item.active) for item in journals[0].state.hero.sheet.items.values()}
    assert items == {
        ("Allies", 2, True), ("Contacts: docks, police", 1, True), ("Phobia (mild)", 2, True),
        ("Razor Claws", 1, True), ("Run, Rabbit", 2, True), ("Moon Glow", 0, False), ("Klaive", 4, False),
        ("Colt 1911", 0, True), ("Rope", 0, True),
    }  # fmt: skip
    assert report.left_out == ['The saved roll "Track", whose dice the text doesn\'t give']


def test_the_log_is_refused(written_in):
    with speaking(written_in):
        text = plain_text.whole_log(Journal(samples()["homid"]))
    with pytest.raises(Unreadable, match="a character's log"):
        importing.from_text(text)


@pytest.mark.parametrize("seed", range(8))
def test_a_spanish_export_with_awkward_names_comes_back_in_either_language(seed, spanish):
    state = played(seed, (*AWKWARD[seed::8], *AWKWARD_IN_SPANISH))
    assert "Fuerza de Voluntad" in plain_text.character(state)
    comes_back(state, current())
    written_in = current()
    with speaking(ENGLISH):
        comes_back(state, written_in)
    comes_back(state, ENGLISH)
