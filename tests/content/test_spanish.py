"""The content in another language: its names are understood, and what is saved doesn't depend on it."""

import runpy
import subprocess
import sys
from itertools import islice

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from garou_desktop.bundled import RESOURCES
from garou_desktop.content import catalogue, foe_file, foes, lists, matching, pack_file
from garou_desktop.content.abilities import is_standard
from garou_desktop.content.puzzle_file import puzzles
from garou_desktop.content.translated import term_name
from garou_desktop.core import language
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Entry
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import Message
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Breed, Form, Group, Moon, RageSystem
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.practice import drills, encounters, fight
from garou_desktop.practice import puzzles as puzzling
from garou_desktop.practice.coach.shortlist import shortlist
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.rules.character import attacks, totem
from garou_desktop.rules.character.item_uses import uses_of
from garou_desktop.rules.character.samples import is_sample, sample
from garou_desktop.rules.character.traits import rank_name
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import perform
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.rules.sheet.possessions import AddAbility, AddItem, with_items
from garou_desktop.storage import languages
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.text.names import archetype_name, name_of_character, short_names, trait_name
from garou_desktop.text.wording import words
from tests.play import NOW, Play
from tests.random_play import RandomPlayer
from tests.rules.test_catalogue import EVERYTHING, Always, _able

RUNA = sample(Breed.HOMID)


@pytest.fixture(scope="module")
def offered():
    """Each entry's id, with each text of it that translators are given."""
    script = runpy.run_path(str(RESOURCES.parent / "packaging" / "content_texts.py"))
    return {(id, text) for id, text, _ in script["content_texts"]()}


def _in_spanish(make):
    with language.speaking(languages.load("es")):
        return make()


@pytest.mark.parametrize("code", ["en", "es"])
def test_names_are_understood_in_either_language_whichever_is_chosen(code):
    language.choose(languages.load(code))
    assert {matching.tribe_meant(name) for name in ("Roehuesos", "los roehuesos", "Bone Gnawer")} == {
        "bone_gnawers"
    }
    assert matching.tribe_meant("Señora de la Sombra") == lists.id_named("senores de la sombra")
    assert matching.term_meant(Breed, "hominido") is Breed.HOMID
    assert matching.term_meant(Form, "Homínido") is Form.HOMID
    assert matching.term_meant(Auspice, "Luna llena") is matching.term_meant(Auspice, "Full Moon")
    assert matching.rank_meant("anciano") == matching.rank_meant("Elder") == 5
    assert lists.id_named("bajo la cama") == "bajo la cama"


def test_every_entry_is_found_by_its_spanish_name():
    for item in EVERYTHING:
        name = _in_spanish(lambda: words(item.title))  # noqa: B023
        assert matching.entry_meant(item.kind, name, item.level) == item, name
        if not item.option:
            assert matching.folded(name) in matching.entry_spellings(item)


def test_a_rite_is_found_without_its_first_words():
    rite = catalogue.bundled(Kind.RITE)["rite_of_cleansing"]
    name = _in_spanish(lambda: words(rite.title))
    assert name.startswith("Rito de ")
    assert matching.entry_meant(Kind.RITE, name.removeprefix("Rito de ")) == rite
    assert catalogue.find(Kind.RITE, name.upper()) == rite


def test_the_english_of_terms_and_ranks_is_what_the_content_takes_it_for():
    for term in (*Breed, *Auspice, *Form, *RageSystem):
        assert term_name(term) == words(term)
    assert [words(rank_name(rank)).lower() for rank in matching.RANKS.values()] == list(matching.RANKS)


def test_a_name_is_shown_in_spanish_and_handed_on_in_english(spanish):
    assert (lists.name_for("bone_gnawers"), lists.name_for("homid")) == ("Roehuesos", "Homínido")
    assert lists.english_name_for("bone_gnawers") == "Bone Gnawers"


def test_a_nature_typed_in_spanish_is_kept_in_english(spanish):
    play, shown = Play(), archetype_name("Survivor")
    assert shown != "Survivor"
    play.do(Write("nature", shown.lower()))
    play.do(Write("demeanor", "Gruñona"))
    assert (play.sheet.nature, archetype_name(play.sheet.demeanor)) == ("Survivor", "Gruñona")


def test_a_bow_rolls_archery_under_its_spanish_name():
    play = Play()
    bow = next(item for item in EVERYTHING if item.weapon and item.weapon.ability == "archery")
    play.do(AddItem(bow))
    play.do(AddAbility("Tiro con arco", Group.SKILLS))
    assert attacks.find(play.actor, "1").pool == ("dexterity", "tiro_con_arco")


def test_no_standard_trait_is_added_again_under_its_spanish_name(spanish):
    play = Play()
    for id in STANDARD_TRAITS:
        assert AddAbility(trait_name(play.sheet, id), Group.SKILLS).why_not(play.actor), id


def test_a_listed_totem_is_shown_in_spanish(spanish):
    assert totem.name_of(with_items(Sheet(totem="Bear"), catalogue.bundled(Kind.TOTEM)["bear"])) == "Oso"


def test_bundled_foes_are_named_in_spanish_and_the_players_own_are_not(spanish):
    for foe in (*foes.bundled().values(), *foes.of_the_drills().values()):
        assert name_of_character(foe_character(foe).sheet) == words(foe.title)
    state = encounters.begin(RUNA.hero, lists.Encounter(foes=("hunter", "hunter")), moon=Moon.HALF)
    assert short_names(state) == ["Runa", "Cazador 1", "Cazador 2"]
    assert name_of_character(foe_character(foe_file.Foe(name="Hunter")).sheet) == "Hunter"
    assert name_of_character(replace(RUNA.hero.sheet, name="Hunter")) == "Hunter"


@pytest.mark.parametrize("breed", list(Breed))
def test_a_sample_is_written_in_the_players_language_and_is_a_sample_in_any(breed):
    english, spanish = sample(breed), _in_spanish(lambda: sample(breed))
    for field in ("concept", "history", "notes", "personal_triggers", "traits", "items"):
        assert getattr(english.hero.sheet, field) != getattr(spanish.hero.sheet, field)
    assert english.hero.sheet.nature == spanish.hero.sheet.nature
    assert is_sample(spanish)
    assert _in_spanish(lambda: is_sample(english))
    assert not is_sample(
        replace(spanish, cast=(replace(spanish.hero, status=replace(spanish.hero.status, lethal=1)),))
    )


@pytest.mark.parametrize("seed", range(5))
def test_a_surprise_differs_between_languages_only_in_its_free_text(seed):
    def bare(sheet):
        traits = {id: replace(trait, specialty="") for id, trait in sheet.traits.items()}
        return replace(sheet, name="", concept="", traits=traits)

    english, spanish = (
        each.hero.sheet for each in (random_character(seed), _in_spanish(lambda: random_character(seed)))
    )
    assert bare(english) == bare(spanish)
    assert english.name != spanish.name
    assert english.concept != spanish.concept


def test_a_fault_of_a_file_is_told_in_the_language_of_the_moment(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text('[[gift]]\nid = "x"\nname = "X"\nlevle = 1\n')
    (english,) = pack_file.read(path).problems(Kind.GIFT)
    (spanish,) = _in_spanish(lambda: pack_file.read(path).problems(Kind.GIFT))
    assert "is not a key" in english
    assert "is not" not in spanish
    assert "«levle»" in spanish
    with pytest.raises(Unreadable, match="willpower debe"):
        _in_spanish(lambda: foe_file.decode(b'name = "X"\nwillpower = 11'))


_A_START = """
from garou_desktop.content import catalogue, foes
from garou_desktop.core.items import Item, Kind
from garou_desktop.rules.character.samples import blank_character, is_sample, sample
from garou_desktop.rules.sheet import catching_up, possessions
from garou_desktop.storage import languages
from garou_desktop.text.names import archetype_name

languages.installed = None
assert is_sample(sample("homid")) and not is_sample(blank_character())
catching_up.updates(possessions.with_items(sample("homid").hero.sheet, Item(Kind.GIFT, "My own")))
archetype_name("My own"), foes.all_foes(), [catalogue.entries(kind) for kind in Kind]
"""


def test_english_play_reads_no_translation():
    subprocess.run([sys.executable, "-c", _A_START], check=True)


def _fought(state, beats=1_000):
    """By the first of the coach's cards."""
    journal, dice = Journal(state), RandomDice(1)
    while not journal.state.table.fight.result and journal.cursor < beats:
        is_asked = fight.to_decide(journal.state) is not None
        action = shortlist(journal.state)[0].choice if is_asked else fight.Proceed()
        journal.append(fight.perform(journal.state, action, dice, NOW))
    return journal


def test_a_fight_is_saved_as_the_same_bytes_in_either_language():
    def saved():
        encounter = lists.Encounter(foes=("hunter", "hunter", "fomor_spitter"))
        return Codec().encode(_fought(encounters.begin(RUNA.hero, encounter, moon=Moon.FULL)))

    assert saved() == _in_spanish(saved)


def test_play_with_gifts_is_saved_as_the_same_bytes_in_either_language():
    def saved():
        journal, dice = Journal(RUNA), RandomDice(1)
        for action in (UseItem("7"), NextTurn(), UseItem("5"), Write("nature", "Survivor"), NextScene()):
            journal.append(perform(journal.state, action, dice, NOW))
        return Codec().encode(journal)

    assert saved() == _in_spanish(saved)


def _untranslatable(value, offered, english):
    """The content's texts in what was recorded, where they would be shown in English."""
    if isinstance(value, Message) and value.id == "entry":
        if (pair := (value.args["id"], value.args["name"])) not in offered:
            yield pair
    elif isinstance(value, str):
        if value.rstrip(" 0123456789") in english:
            yield value
    elif isinstance(value, dict | tuple | list | Struct) and not isinstance(value, Item | Sheet):
        parts = asdict(value) if isinstance(value, Struct) else value
        for each in parts.values() if isinstance(parts, dict) else parts:
            yield from _untranslatable(each, offered, english)


def _faults(recorded, offered):
    free_text = ("sample/", "surprise/", "packmate/")
    ids = {id.partition("/")[2] for id, _ in offered}
    english = {text for id, text in offered if not id.startswith(free_text)} - ids
    return set(_untranslatable(recorded, offered, english))


def test_no_use_of_an_item_records_the_contents_english(offered):
    recorded = []
    for item in EVERYTHING:
        for way, use in enumerate(uses_of(item)):
            player = RandomPlayer(item.name, _able(RageSystem.RED_DICE, item, use))
            player.dice = Always(9)
            entry = player.attempt(UseItem("1", way))
            assert isinstance(entry, Entry)
            recorded += [entry, player.attempt(NextTurn()), player.attempt(NextScene())]
    assert not _faults(recorded, offered)


def test_no_encounter_puzzle_or_drill_records_the_contents_english(offered):
    recorded, mates = [], ready_packmates(3)[:2]
    for encounter in lists.ready_encounters().values():
        state = encounters.begin(RUNA.hero, encounter, moon=Moon.FULL, packmates=mates)
        steps = islice(fight.play_out(state, RandomDice(1), keeps_events=True), 120)
        recorded += [state.table, *(list(each.draft.events) for each in steps)]
    for puzzle in puzzles().values():
        state = puzzling.begin(puzzle)
        recorded += [state.table, puzzling.cards(puzzle, state), _fought(state, 5).entries]
    for drill in drills.drills().values():
        state = drills.begin(RUNA.hero, drill)
        recorded += [state.table, shortlist(state), _fought(state, 8).entries]
    assert not _faults(recorded, offered)


def test_the_name_of_every_standard_trait_is_known_as_one(spanish):
    """`content` can't import `text`, so it spells their English again."""
    assert all(is_standard(trait_name(Sheet(), id)) for id in STANDARD_TRAITS)
