import pytest
from msgspec.structs import replace

from garou_desktop.content import foe_file, foes
from garou_desktop.content.foe_file import Foe
from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.content.packs import BUNDLED
from garou_desktop.core.draft import view
from garou_desktop.core.fight import Style
from garou_desktop.core.items import Kind
from garou_desktop.core.messages import say
from garou_desktop.core.state import State
from garou_desktop.core.terms import Creature, Damage, Form, Moon
from garou_desktop.practice import encounters
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.rules.body.soak import Harm, soak_pool
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.samples import blank_character
from garou_desktop.rules.engine.action import Refused
from garou_desktop.storage.codec import Unreadable

BRUTE = (BUNDLED / "foes" / "fomor_brute.toml").read_text("utf-8")


def own(name, text):
    foes.own_folder().mkdir(parents=True, exist_ok=True)
    (path := foes.own_folder() / name).write_text(text, "utf-8")
    return path


def test_a_foe_fights_with_what_its_file_says():
    brute = view(State((foe_character(foe_file.decode(BRUTE.encode())),)))
    hooks = attacks.attacks(brute)[-1]
    assert (hooks.name.args["name"], hooks.bodily, hooks.weapon.kind) == (
        "Bone hooks",
        True,
        Damage.AGGRAVATED,
    )
    assert soak_pool(brute, Harm(Damage.AGGRAVATED)).dice == 3
    assert health.room(brute) == 9
    assert foe_character(foes.bundled()["spiral_warlord"]).status.form is Form.CRINOS


def test_a_foe_has_its_style_powers_fetishes_and_talens():
    text = """
        name = "Hag"
        creature = "vampire"
        style = "Dirty"
        blood = 14
        fetishes = ["Fang Dagger"]
        talens = ["death_dust"]
        powers = [
            "Blood Healing",
            { name = "Bark", modifiers = [{ change = "dice", on = "ward", amount = 2 }] },
        ]
    """
    hag = view(State((foe_character(foe_file.decode(text.encode())),)))
    assert [(item.kind, item.attuned) for item in hag.sheet.items.values()] == [
        (Kind.FETISH, True),
        (Kind.TALEN, False),
        (Kind.POWER, False),
        (Kind.POWER, False),
    ]
    assert (hag.status.fighter.style, hag.sheet.fuel) == (Style.DIRTY, 14)
    assert soak_pool(hag, Harm(Damage.AGGRAVATED)).dice == 2


def test_only_a_spirit_has_essence_and_by_default_the_sum_of_its_ratings():
    foe = Foe(name="Wisp", willpower=3, rage=4, gnosis=5)
    stores = [
        foe_character(replace(foe, creature=each)).sheet.fuel for each in (Creature.SPIRIT, Creature.HUMAN)
    ]
    assert stores == [12, 0]


def test_every_bundled_foe_can_attack_and_is_written_back_whole():
    assert len(foes.bundled()) >= 12
    for foe in foes.bundled().values():
        assert attacks.attacks(view(State((foe_character(foe),))))
        assert foe_file.decode(foe_file.encode(foe)) == replace(foe, id="")


@pytest.mark.parametrize(
    "data",
    [
        BRUTE.replace("\n", "\r\n").encode("utf-8-sig"),
        BRUTE.encode("utf-16"),
        BRUTE.replace("\n", "\r").replace(" ", "\xa0").encode(),
        BRUTE.replace('"fomor"', '"Fomor"').replace("all_out", "All out").replace("wits", "Wits").encode(),
    ],
)
def test_a_file_as_people_save_and_type_it_reads_the_same(data):
    assert foe_file.decode(data) == foe_file.decode(BRUTE.encode())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wilpower = 4", '"wilpower" is not a key of a foe (the nearest is "willpower")'),
        ("willpower = 40", "willpower must be at most 10"),
        ("rage = 1\nRage = 2", '"rage" is given twice'),
        ('creature = "dragon"', "choose from garou, human, kinfolk, beast, fomor"),
        ('tactic = "sneaky"', '"sneaky" is not a choice for tactic'),
        ('weapons = ["Shotgn"]', 'the nearest is "Shotgun"'),
        ('weapons = [{ name = "Tusk", damge = 2 }]', '"damge" is not a key of weapons'),
        ('weapons = [{ name = "Tusk", damage = 900 }]', "the damage of Tusk"),
        ("health = [0, 0, 0, 0, 0, 0, 0]", "health needs a box"),
        ('style = "sly"', '"sly" is not a choice for style'),
        ('powers = ["Blasst"]', 'the nearest is "Blast"'),
        ('fetishes = ["Fang dager"]', 'the nearest is "Fang Dagger"'),
        ("essence = 301", "essence must be at most 300"),
        ("blood = -1", "blood must be at least 0"),
        ("health = [1, 1]", "health is wrong"),
        ("[traits]\nstrenght = 3", 'the nearest is "strength"'),
        ("[traits]\nstrength = 30", "strength is 30"),
        ("[traits]\nrage = 3", '"rage" belongs above the [traits] line'),
        ("text = unquoted", "line 2"),
    ],
)
def test_a_mistake_is_named(line, cause):
    with pytest.raises(Unreadable) as raised:
        foe_file.decode(f'name = "Boar"\n{line}'.encode())
    assert cause in str(raised.value)


def test_a_bad_file_is_named_and_stops_no_other():
    bad = own("boar.toml", 'name = "Boar"\nwilpower = 4')
    own("rat.toml", 'name = "Rat"')
    assert foes.all_foes().keys() == foes.bundled().keys() | {"rat"}
    [problem] = foes.problems()
    assert str(bad) in problem and "wilpower" in problem
    with pytest.raises(Refused) as raised:
        encounters.begin(blank_character().hero, Encounter(foes=("boar",)), moon=Moon.HALF)
    assert raised.value.reason == say("no_such_foe", id="boar")


def test_an_edited_foe_takes_the_place_of_the_bundled_one_until_it_is_set_aside():
    assert foes.save(replace(foes.bundled()["thug"], name="Bouncer")) == "thug"
    state = encounters.begin(blank_character().hero, ready_encounters()["thugs"], moon=Moon.HALF)
    assert state.cast[1].sheet.name == "Bouncer 1"
    foes.set_aside("thug")
    assert foes.all_foes() == foes.bundled()


def test_a_new_foe_replaces_no_other():
    ids = [foes.save(Foe(name=name)) for name in ("Thug", "Thug", "../Thug")]
    assert len(foes.all_foes()) == len(foes.bundled()) + 3
    assert [foes.all_foes()[id].name for id in ids] == ["Thug", "Thug", "../Thug"]


def test_saving_over_an_unreadable_file_keeps_it():
    own("thug.toml", "half = finished")
    foes.save(foes.bundled()["thug"])
    assert (foes.own_folder() / "thug.bak").read_text() == "half = finished"
