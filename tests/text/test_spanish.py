"""The log, a fight's account, the coach and what items do, in Spanish."""

import re
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.events import Declared
from garou_desktop.core.items import Kind
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Flee
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Moon, RageSystem
from garou_desktop.core.uses import Use
from garou_desktop.practice import encounters
from garou_desktop.practice.coach.outlook import RageRisk
from garou_desktop.practice.coach.shortlist import shortlist
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.review import review
from garou_desktop.text import account, advice, deeds, describing, log
from garou_desktop.text.formulas import formula_text, unknown_name
from garou_desktop.text.summary import summary
from garou_desktop.text.wording import listed, percent, sentence, words
from tests.practice.test_random_fights import any_action, played
from tests.random_play import TEXTS, RandomPlayer

pytestmark = pytest.mark.usefixtures("spanish")

# English, a gap left open, or a preposition that Spanish would have joined to its article.
FAULT = re.compile(r"\b(the|and|of|with|for|is|Rage|Willpower|damage|dice|turn|a el|de el)\b|[{}]|'s\b")


def faults(texts):
    texts = list(texts)
    assert len(texts) > 20
    return sorted({text for text in texts if FAULT.search(text)})


def beats(journal):
    return zip(journal.entries, journal.states, journal.states[1:], strict=False)


def fight_texts(id):
    encounter, random = ready_encounters()[id], Random(id)
    hero, *mates = random.sample(ready_packmates(encounter.rank), encounter.pack)
    start = encounters.begin(hero, encounter, moon=Moon.FULL, packmates=mates)
    journal = played(start, 1, partial(any_action, random=random)).journal
    yield account.opening(start).text
    for beat in beats(journal):
        for row in account.account(*beat):
            yield from (row.text, row.telling, row.result.text, *account.details(row), *account.dice(row))
    for state in journal.states[:20]:
        for card in shortlist(state):
            yield from (advice.plan_name(state, card.choice), advice.plan_extras(state, card.choice))
    yield from map(words, review(journal).observations)


def log_texts(rules, steps=250):
    player = RandomPlayer(1, rage_rules=rules)
    for _ in range(steps):
        player.attempt(player.pick())
    for entry, before, after in beats(player.journal):
        deed, outcome = summary(entry, before, after)
        yield from (deed, outcome.text, *(line.text for line in log.lines(entry, before)))


@pytest.mark.parametrize("id", list(ready_encounters())[::7])
def test_a_fight_is_told_without_english(id):
    assert faults(fight_texts(id)) == []


@pytest.mark.parametrize("rules", list(RageSystem))
def test_the_log_is_told_without_english(rules):
    the_players_own = re.compile("|".join(re.escape(" ".join(text.split())) for text in TEXTS if text))
    assert faults(the_players_own.sub("", text) for text in log_texts(rules)) == []


def test_what_every_item_does_is_told_without_english():
    items = [item for kind in Kind for item in catalogue.bundled(kind).values()]
    assert faults(describing.describe_item(Sheet(), item) for item in items) == []


def test_an_items_own_words_are_translated_and_a_players_are_not():
    gift = catalogue.bundled(Kind.GIFT)["resist_pain"]
    assert gift.about not in describing.summary(Sheet(), gift)
    assert describing.summary(Sheet(), replace(gift, about="It hurts\nless."))[-1] == "It hurts\nless."


def test_what_an_item_asks_for_is_translated():
    rites = catalogue.bundled(Kind.RITE).values()
    rite, use = next((r, u) for r in rites for u in r.uses if u.asks and u.asks.label == "Glory staked")
    assert "Gloria" in unknown_name(Sheet(items={"1": rite}), use, "asked")


@pytest.mark.parametrize(
    ("last", "joint", "word"),
    [
        ("Astucia", "and", "y"),
        ("Inteligencia", "and", "e"),
        ("Hispo", "and", "e"),
        ("Hierro", "and", "y"),
        ("Lupus", "or", "o"),
        ("Homínido", "or", "u"),
    ],
)
def test_a_lists_joint_suits_the_word_after_it(last, joint, word):
    assert listed(["Crinos", last], joint) == f"Crinos {word} {last}"


def test_a_declaration_agrees_with_those_who_make_it():
    declared = Declared(who=0, move=Flee(), name=say("move.flee"))
    assert log.declaration(declared, ["Ana", "Leo"]) == "Ana huirá."
    assert log.declaration(declared, ["Ana", "Leo"], [1]) == "Ana y Leo huirán."


def test_numbers_have_a_decimal_comma():
    assert (percent(0.5), percent(0.025), percent(0.0001)) == ("50%", "2,5%", "<0,1%")
    assert "0,5" in advice.risk_text(RageRisk(0.5, 0, 0, 0))


def test_moons_have_their_published_names():
    assert sentence("moon", moon=Moon.CRESCENT) == "Cuarto de Luna"


def test_both_numbers_of_a_sum_are_the_targets():
    text = formula_text(Sheet(), Use(), "target.wits + target.stamina")
    assert text == "Astucia del objetivo + su Resistencia"


@pytest.mark.parametrize("typed", ["frenesí", "frenesi", "frenzy"])
def test_deeds_are_found_in_either_language(typed):
    assert any(deed.group == "frenzy" for deed in deeds.search(typed))
