"""What typed lines mean, in English and in Spanish."""

from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.core import language
from garou_desktop.core.dice import DiceRequest
from garou_desktop.core.moves import FireMode, Reach
from garou_desktop.core.terms import Damage, Form, Purpose, ShiftBy, Throw, Track
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.body.healing import Regenerate
from garou_desktop.rules.body.shifting import Shift
from garou_desktop.rules.body.soak import Fall, Harm, SoakHit
from garou_desktop.rules.dice.real import Tally, Wanted
from garou_desktop.rules.dice.scoring import Scoring
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.play.bookkeeping import Set
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import Split, StepSideways
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.rules.registry import ACTIONS
from garou_desktop.storage import languages
from garou_desktop.text.prospects import prospect
from garou_desktop.text.typed_line import real_dice
from garou_desktop.text.typed_line.commands import commands
from garou_desktop.text.typed_line.reading import Reader
from tests.random_play import RandomPlayer
from tests.rules.having import having

DEX_BRAWL = Roll(("dexterity", "brawl"))
CLAW = replace(DEX_BRAWL, attack="claw", usual=6)
SHOT = Roll(("dexterity", "firearms"), attack="2", usual=6)


@pytest.fixture(scope="module")
def reader():
    return Reader(having("Razor Claws", "Small SMG", form="glabro").actor)


@pytest.fixture
def in_spanish(spanish):
    return Reader(having("Razor Claws", "Small SMG", form="glabro", melee=5).actor)


IN_ENGLISH = [
    ("dex brawl 7", replace(DEX_BRAWL, difficulty=7)),
    ("Brawl+Dexterity, diff 7", replace(DEX_BRAWL, difficulty=7)),
    ("dex brawl +2 dice at 8 wp", replace(DEX_BRAWL, difficulty=8, extra_dice=2, willpower=True)),
    ("per ale", Roll(("perception", "alertness"), reflexive=True)),
    ("sta primal-urge", Roll(("stamina", "primal_urge"))),
    ("will 8", Roll(("willpower",), 8, reflexive=True)),
    ("dex brwal 8", replace(DEX_BRAWL, difficulty=8)),
    ("rage roll 7", Roll(("rage",), 7)),
    ("shoot", SHOT),
    ("heal 2", Regenerate(in_combat=False, levels=2)),
    ("5 dice", Roll((), extra_dice=5)),
    ("5", Roll((), extra_dice=5)),
    ("5d10 8", Roll((), 8, extra_dice=5)),
    ("claw", CLAW),
    ("claw 8 spec focus 2 vs 1", replace(CLAW, difficulty=8, specialty=True, focus=2, against=1)),
    ("smg burst long", replace(SHOT, fire=FireMode.BURST, reach=Reach.LONG_RANGE)),
    ("razor", UseItem("1")),
    ("crinos", Shift(Form.CRINOS)),
    ("crinos rage", Shift(Form.CRINOS, ShiftBy.RAGE)),
    ("3 lethal", SoakHit(3, Harm(Damage.LETHAL))),
    ("soak 3 agg", SoakHit(3, Harm(Damage.AGGRAVATED))),
    ("2 silver", SoakHit(2, Harm(Damage.LETHAL, silver=True))),
    ("3 bash soaked", TakeDamage(3, Damage.BASHING)),
    ("30 feet", Fall(30)),
    ("rage", RageRoll()),
    ("set rage 3", Set(Track.RAGE, 3)),
    ("step 7", StepSideways(7)),
    ("next", NextTurn(upkeep=True)),
    ("roll dex and brawl with wp", replace(DEX_BRAWL, willpower=True)),
]
IN_SPANISH = [
    ("fuerza pelea dif 7", Roll(("strength", "brawl"), 7)),
    ("fue pel", Roll(("strength", "brawl"))),
    ("fuerza brawl", Roll(("strength", "brawl"))),
    ("percepcion alerta", Roll(("perception", "alertness"), reflexive=True)),
    ("Percepción y Alerta", Roll(("perception", "alertness"), reflexive=True)),
    ("des + atletismo", Roll(("dexterity", "athletics"))),
    ("des pelea con armas", Roll(("dexterity", "melee"))),
    ("des con 7", Roll(("dexterity", "drive"), 7)),
    ("tirar carisma trato animales a dificultad 8", Roll(("charisma", "animal_ken"), 8)),
    ("des pelea +2 dados con fuerza de voluntad", replace(DEX_BRAWL, extra_dice=2, willpower=True)),
    ("fuerza de voluntad 8", Roll(("willpower",), 8, reflexive=True)),
    ("voluntad", Roll(("willpower",), reflexive=True)),
    ("5 dados a 8", Roll((), 8, extra_dice=5)),
    ("zarpazo 8 esp foco 2 contra 1", replace(CLAW, difficulty=8, specialty=True, focus=2, against=1)),
    ("garras como cuchillas", UseItem("1")),
    ("disparar", SHOT),
    ("3 letal", SoakHit(3, Harm(Damage.LETHAL))),
    ("3 letales", SoakHit(3, Harm(Damage.LETHAL))),
    ("soak 3 de dano agravado", SoakHit(3, Harm(Damage.AGGRAVATED))),
    ("3 contundente absorbido", TakeDamage(3, Damage.BASHING)),
    ("rabia", RageRoll()),
    ("crinos rabia", Shift(Form.CRINOS, ShiftBy.RAGE)),
    ("curar 2", Regenerate(in_combat=False, levels=2)),
]


@pytest.mark.parametrize(("text", "action"), IN_ENGLISH)
def test_the_likeliest_meaning(reader, text, action):
    assert reader.meanings(text)[0].action == action


def test_in_spanish_both_languages_are_understood(in_spanish):
    lines = dict(IN_SPANISH + IN_ENGLISH)
    assert {text: in_spanish.meanings(text)[0].action for text in lines} == lines
    assert in_spanish.meanings("str brawl")[0].title == "Fuerza + Pelea"


def test_in_english_no_spanish_is_understood(reader):
    assert reader.meanings("fuerza pelea") == []


@pytest.mark.parametrize("text", ["", " ", "zzz", "dex brawl 7 8", "+2", "rest 3"])
def test_what_means_nothing(reader, text):
    assert reader.meanings(text) == []


@pytest.mark.parametrize("code", ["en", "es"])
def test_every_action_of_play_can_be_typed_by_its_title(code):
    """But for a split pool, which is put together from several rolls."""
    language.choose(languages.load(code))
    reached = set()
    for seed in range(6):
        player = RandomPlayer(seed, rage_rules=("red_dice", "classic")[seed % 2])
        for number, _ in enumerate(player.steps(150)):
            if number % 10 and not player.question:
                continue
            actor = player.actor
            for command in (each for each in commands(actor) if each.action.id not in reached):
                if command.action in [each.action for each in Reader(actor).meanings(command.title(actor))]:
                    reached.add(command.action.id)
    of_play = {id for id, action in ACTIONS.items() if not action.bookkeeping and action is not Split}
    assert of_play - reached == set()


def test_any_text_is_read_without_an_error(reader):
    random, pieces = (
        Random(1),
        [
            "dex",
            "brawl",
            "claw",
            "7",
            "0",
            "99999999999",
            "-3",
            "+",
            "d10",
            "dice",
            "wp",
            "focus",
            "vs",
            "²",
            "❶",
            "٣",
            "é",
            "狼",
            "lethal",
            "razor",
            "<",
        ],
    )
    read = 0
    for _ in range(400):
        for _, action in reader.meanings(random.choice(("", " ")).join(random.choices(pieces, k=3))):
            read += bool(why_not(reader.actor, action) or prospect(reader.actor, action))
    assert read > 50


def wanted(count, throw=Throw.POOL):
    return Wanted(DiceRequest(0, count, Purpose.OTHER, "", throw), scoring=Scoring())


@pytest.mark.parametrize("text", ["7 10 3", " 7,0;3 ", "7103", "703"])
def test_faces_as_players_type_them(text):
    assert real_dice.read(text, wanted(3)) == (7, 10, 3)


@pytest.mark.parametrize(
    ("text", "count", "reading"),
    [
        ("0", 3, Tally(0)),
        (" 3 ", 3, Tally(3)),
        ("12", 12, Tally(12)),
        ("b", 3, Tally(botch=True)),
        ("Botched", 3, Tally(botch=True)),
        ("12", 2, (1, 2)),
        ("1", 1, Tally(1)),
    ],
)
def test_a_lone_number_is_a_count_if_the_pool_could_score_it(text, count, reading):
    assert real_dice.read(text, wanted(count)) == reading


def test_a_botch_and_a_failure_are_told_apart_in_spanish(spanish):
    read = [real_dice.read(text, wanted(3)) for text in ("Fracaso", "pifia", "botch", "fallo")]
    assert read == [*[Tally(botch=True)] * 3, Tally(0)]
    with pytest.raises(Refused):
        real_dice.read("f", wanted(3))


def test_a_red_die_is_never_a_count():
    assert real_dice.read("1", wanted(1, Throw.RAGE_GAINED)) == (1,)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "no_such_face") for text in ("7 11 3", "7 -1 3", "7 x 3")),
        ("7 7", "wrong_number_of_faces"),
        ("4", "too_many_successes"),
        ("", "type_the_successes"),
    ],
)
def test_what_three_dice_cannot_show(text, reason):
    with pytest.raises(Refused) as refusal:
        real_dice.read(text, wanted(3))
    assert refusal.value.reason.id == reason
