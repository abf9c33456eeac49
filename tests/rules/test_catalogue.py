import re
from collections import Counter
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.lists import tribes
from garou_desktop.core.events import Entry
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Auspice, Breed, RageSystem
from garou_desktop.core.trait_ids import ABILITIES, STANDARD_TRAITS
from garou_desktop.rules.body.healing import Rest
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.item_uses import grows_a_weapon, uses_of
from garou_desktop.rules.play.gains import is_at_once
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.questions import Answer, choices
from garou_desktop.rules.play.ready_rolls import attack_roll
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.rules.play.unknowns import unknowns
from garou_desktop.text import log
from tests.play import given
from tests.random_play import RandomPlayer
from tests.rules.having import holding, named

ENTRIES = [item for kind in Kind for item in catalogue.bundled(kind).values()]
EVERYTHING = [version for item in ENTRIES for version in catalogue.versions(item)]
GIFTS = list(catalogue.bundled(Kind.GIFT).values())
COUNTS = {Kind.GIFT: 396, Kind.RITE: 54, Kind.MERIT: 55, Kind.FLAW: 64, Kind.FETISH: 34, Kind.TALEN: 13}


def test_the_catalogue_has_the_whole_game_and_no_name_twice():
    assert {kind: len(catalogue.bundled(kind)) for kind in COUNTS} == COUNTS
    assert Counter(gift.level for gift in GIFTS) == {1: 90, 2: 89, 3: 89, 4: 65, 5: 56, 6: 7}
    assert len({(item.kind, plain(item.name)) for item in EVERYTHING}) == len(EVERYTHING)


def test_every_entry_says_in_whole_sentences_what_it_does():
    for item in EVERYTHING:
        if item.kind in (*COUNTS, Kind.BACKGROUND, Kind.TOTEM, Kind.DEFORMITY):
            assert item.about[0].isupper(), item.name
            assert item.about.endswith("."), item.name
            assert not re.search(r"\b(diff|WP|ft|yd|x\d)\b|(turn|day|hour) a success", item.about), item.name
        assert not item.text, item.name


def test_every_entry_is_put_together_so_that_the_rules_can_play_it():
    for item in EVERYTHING:
        assert not item.weapon or item.weapon.ability in (*ABILITIES, "archery"), item.name
        assert not any(map(is_at_once, item.modifiers)), item.name
        assert bool(item.rite) == (item.kind is Kind.RITE), item.name
        assert item.gnosis or item.kind not in (Kind.FETISH, Kind.TALEN), item.name
        assert len({use.name for use in item.uses}) == len(item.uses), item.name
        for use in item.uses:
            assert bool(use.asks) == ("asked" in unknowns(replace(use, pool=("wits",)))), item.name
        for other in filter(None, (item.needs.item, item.needs.not_item) if item.needs else ()):
            kind, _, id = other.partition("/")
            assert id in catalogue.bundled(Kind(kind)), item.name


def test_each_breed_auspice_and_tribe_teaches_five_first_gifts():
    taught = Counter(source for gift in GIFTS if gift.level == 1 for source in gift.sources)
    assert {taught[source] for source in (*Breed, *Auspice, *tribes())} == {5}
    assert all(gift.sources for gift in GIFTS)


def _able(rules, item, use):
    """Someone who can pay for anything, in a form and under a moon that suit the use."""
    state = given(
        rage_rules=rules,
        **{"creature": "vampire", "fuel": 10} if use.fuel else {},
        form=use.forms[0] if use.forms else "homid" if use.fuel else "crinos",
        moon="full",
        primal_instinct=5,
        lethal=1,
        bashing=6 * use.while_down,
        **dict.fromkeys(("permanent_gnosis", "gnosis", "permanent_willpower"), 10),
        willpower=8,
        **dict.fromkeys(STANDARD_TRAITS, 4),
    )
    return holding(state, replace(item, attuned=item.gnosis > 0), replace(named("Ancestors"), level=3))


class Always:
    def __init__(self, face):
        self.face = face

    def throw(self, request):
        return (self.face,) * request.count


@pytest.mark.parametrize("rules", list(RageSystem))
def test_every_entry_is_used_in_every_way_and_pays_rolls_and_tells(rules):
    for item in EVERYTHING:
        for (way, use), face in product(enumerate(uses_of(item)), (9, 2, 1) if item.uses else (9,)):
            player = RandomPlayer(item.name, _able(rules, item, use))
            player.dice, action, where = Always(face), UseItem("1", way), (item.name, use.name, face)
            pool, gnosis = action.build(player.actor), player.status.gnosis
            entry = player.attempt(action)
            assert isinstance(entry, Entry), (where, entry)
            assert entry.notes or entry.rolls, where
            assert (pool is not None) == bool(use.pool), where
            assert not pool or (pool.dice, pool.scoring.difficulty) in _thrown(entry), where
            assert player.status.gnosis <= gnosis - use.gnosis, where
            assert use.rage == player.status.rage_spent, where
            for later in (NextTurn(), NextTurn(), NextScene(), Rest()):
                while player.question:
                    player.attempt(
                        Answer(player.question.number, choices(player.actor, player.question)[-1].id)
                    )
                assert isinstance(player.attempt(later), Entry) or player.status.dead, where
            for number, each in enumerate(player.journal.entries):
                assert all(line.text for line in log.lines(each, player.journal.states[number])), where


def _thrown(entry):
    return [(len(roll.faces), roll.difficulty) for roll in entry.rolls]


@pytest.mark.parametrize("rules", list(RageSystem))
def test_every_weapon_attacks(rules):
    for item in (item for item in EVERYTHING if item.weapon):
        player = RandomPlayer(item.name, _able(rules, item, uses_of(item)[0]))
        player.dice = Always(9)
        if grows_a_weapon(item):
            player.attempt(UseItem("1"))
        if player.status.turn_lost:
            player.attempt(NextTurn())
        assert player.attempt(attack_roll(attacks.find(player.actor, "1"))).rolls, item.name


def test_an_entry_is_found_by_its_whole_name_or_its_id_within_its_kind():
    assert [catalogue.find(item.kind, item.name) for item in ENTRIES] == ENTRIES
    assert [catalogue.find(item.kind, item.entry) for item in ENTRIES] == ENTRIES
    assert catalogue.find(Kind.GIFT, "Razor") is catalogue.find(Kind.MERIT, "Razor Claws") is None


def test_a_klaive_is_the_same_as_weapon_and_as_fetish():
    for name in ("Klaive", "Grand klaive"):
        assert replace(catalogue.find(Kind.FETISH, name), kind=Kind.WEAPON) == catalogue.find(
            Kind.WEAPON, name
        )


def test_entries_survive_a_file():
    assert msgspec.json.decode(msgspec.json.encode(EVERYTHING), type=list[Item]) == EVERYTHING


def test_finding_ignores_case_and_punctuation():
    assert catalogue.find(Kind.GIFT, "MOTHER\u2019S  touch").name == "Mother's Touch"
