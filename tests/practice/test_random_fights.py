"""Seeded fights between random characters: each ends, always has a next step, and stays within the rules."""

import os
from collections import Counter
from functools import cache, partial
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import Draft, view
from garou_desktop.core.events import Note, Rolled, Telling
from garou_desktop.core.fight import Fighter, Style, Tactic
from garou_desktop.core.ground import Side
from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, Tens
from garou_desktop.core.moves import Attacking, Defend, Order, RolledMove, SplitPool, Spot, Strike, aimed_at
from garou_desktop.core.terms import Auspice, Breed, Creature, Defence, Moon, Purpose, RageSystem, Track
from garou_desktop.practice import encounters, fight
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.review import review
from garou_desktop.practice.setup import start_fight
from garou_desktop.practice.tactics import TACTICS
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.combat import turn
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import split
from garou_desktop.rules.engine import remembering
from garou_desktop.rules.play import questions
from garou_desktop.storage.codec import Codec
from tests.fights import PracticeFight, facing, foe, garou, suggestion
from tests.play import id_of
from tests.random_play import random_character
from tests.rules.telling import as_read, unworded

SWITCHES = (
    "ones_cancel_damage", "ones_cancel_soak", "wounds_on_damage", "wounds_on_initiative",
    "stun_needs_more_than_stamina", "lethal_soak_in_breed_form", "initiative_once_a_fight",
)  # fmt: skip
ABILITIES = ("brawl", "melee", "firearms", "athletics", "primal_urge", "intimidation", "occult")


def someone(random, **values):
    house = {switch: random.random() < 0.5 for switch in SWITCHES} | {
        "tens": random.choice(list(Tens)),
        "botch": random.choice(list(Botch)),
        "frenzy_difficulty": random.choice(list(FrenzyDifficulty)),
        "rage_rules": random.choice(list(RageSystem)),
        "health_boxes": random.choice([(1,) * 7, (1,) * 7, (0, 1, 0, 1, 0, 0, 1)]),
    }
    return random_character(random, **house, **{id: random.randint(0, 4) for id in ABILITIES}, **values).hero


def random_foe(random):
    creature = random.choice(list(Creature))
    body = (
        {"breed": "lupus", "form": "lupus"}
        if creature is Creature.BEAST
        else {"breed": "homid", "form": "homid"}
    )
    mortal = {} if creature is Creature.GAROU else body | {"rage": 0, "permanent_rage": 0}
    character = someone(random, creature=creature, **mortal)
    place = Fighter(
        side=Side.FOES,
        at=random.choice([1, 8, 30, 70]),
        tactic=random.choice(list(TACTICS)),
        style=random.choice(list(Style)),
        flees_at=random.choice([0, 2, 4]),
    )
    return replace(character, status=replace(character.status, fighter=place))


def random_fight(seed, player=0):
    random = Random(seed)
    return start_fight(
        someone(random, lethal=random.choice([0, 0, 2])),
        [random_foe(random) for _ in range(random.choice([1, 1, 1, 2, 3]))],
        moon=random.choice(list(Moon)),
        packmates=[someone(random) for _ in range(random.choice([0, 0, 0, 1, 2]))],
        tactic=random.choice(list(TACTICS)),
        fresh=random.random() < 0.5,
        player=player,
    )


def check(draft):
    for actor in draft.cast:
        status = actor.status
        assert 0 <= status.rage <= 10
        assert 0 <= status.willpower <= tracks.highest(actor, Track.WILLPOWER)
        assert 0 <= status.gnosis <= tracks.highest(actor, Track.GNOSIS)
        assert min(status.bashing, status.lethal, status.aggravated, status.soak_tokens) >= 0
        assert health.marked(actor) <= len(health.boxes(actor))
        assert status.fighter.rage_actions_used <= status.extra_actions + status.fighter.free_actions
    assert draft.table.turn <= turn.MAX_TURNS


def embellished(actor, move, random):
    ways = [move]
    if isinstance(move, Strike):
        ways.append(replace(move, spot=random.choice(list(Spot))))
    if isinstance(move, Order):
        ways.append(replace(move, to=random.randrange(len(actor.draft.cast))))
    if isinstance(move, RolledMove):
        ways += [replace(move, focus=2), replace(move, willpower=True)]
    if isinstance(move, Attacking | Defend):
        ways.append(split(move, random.choice([*Defence, None])))
        elsewhere = aimed_at(move, random.randrange(len(actor.draft.cast)))
        ways.append(SplitPool(move, elsewhere, third=random.choice([move, Defend(Defence.DODGE), None])))
    return random.choice(ways)


def any_action(state, random):
    """Any that the rules allow, with Focus, Willpower, called shots and splits."""
    if question := state.table.question:
        choices = questions.choices(view(state, question.who), question)
        return questions.Answer(question.number, random.choice(choices).id)
    waiting = fight.prompt(state)
    if waiting is None:
        return fight.Proceed()
    offers = choosing.offers(waiting.actor, waiting.step)
    random.shuffle(offers)
    for move in offers:
        for variant in (embellished(waiting.actor, move, random), move):
            if not choosing.why_not(waiting.actor, waiting.step, variant):
                return fight.Choose(variant)
    raise AssertionError(f"no move is allowed at {waiting.step}")


def played(state, seed, policy):
    bout, dice = PracticeFight(state), RandomDice(seed)
    while not bout.result:
        assert len(bout.journal.entries) < 6000
        bout.beat(policy(bout.state), dice)
        check(Draft(bout.state, None))
    return bout


def test_fights_by_tactics_end_and_few_by_the_turn_limit():
    results = Counter()
    for state in map(random_fight, range(200)):
        for seed in range(8):
            *_, bout = islice(fight.play_out(state, RandomDice(seed)), 5000)
            check(bout.draft)
            results[bout.result] += 1
    assert set(results) <= {"won", "lost", "fled", "standoff"}
    assert results["standoff"] < 40 < min(results["won"], results["lost"]), results


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_fights_of_random_moves_end_and_resume_from_a_file(first):
    for seed in range(first, first + 100):
        random = Random(seed)
        journal = played(
            random_fight(seed), seed, lambda state, random=random: any_action(state, random)
        ).journal
        assert not list(unworded([entry.all_of(Telling) for entry in journal.entries])), seed
        journal.move_to(random.randrange(len(journal.entries)))
        loaded = Codec().decode(Codec().encode(journal))
        assert (loaded.states, loaded.cursor) == (journal.states, journal.cursor)
        *_, resumed = fight.play_out(loaded.state, RandomDice(seed))
        *_, unsaved = fight.play_out(journal.state, RandomDice(seed))
        assert resumed.result is not None
        assert resumed.draft.state == unsaved.draft.state


@pytest.mark.parametrize("id", ready_encounters())
def test_random_legal_play_of_every_encounter_ends_and_is_worded(id):
    """Everyone on both sides is played at random."""
    encounter = ready_encounters()[id]
    for seed in range(int(os.environ.get("GAROU_FUZZ", "1")) * 2):
        random = Random(f"{id}/{seed}")
        hero, *mates = random.sample(ready_packmates(encounter.rank), encounter.pack)
        hero = replace(hero, sheet=replace(hero.sheet, rage_rules=list(RageSystem)[seed % 2]))
        state = encounters.begin(hero, encounter, moon=random.choice(list(Moon)), packmates=mates)
        by_hand = range(len(state.cast)) if seed % 2 else range(1)
        state = encounters.with_fight(state, by_hand=tuple(by_hand))
        journal = played(state, seed, partial(any_action, random=random)).journal
        assert not list(unworded([entry.all_of(Telling) for entry in journal.entries])), seed
        assert Codec().decode(Codec().encode(journal)).state == journal.state


@cache
def random_journals():
    """Half are played as the second combatant, who is a packmate or a foe."""
    return [
        played(random_fight(seed, seed % 2), seed, partial(any_action, random=Random(seed))).journal
        for seed in range(400, 430)
    ]


def test_a_saved_fight_reads_the_same():
    for number, journal in enumerate(random_journals()):
        assert as_read(Codec().decode(Codec().encode(journal))) == as_read(journal), number


def test_every_message_has_a_template_and_fills_its_gaps():
    for number, journal in enumerate(random_journals()):
        assert not list(unworded((journal.entries, review(journal)))), number
        for waiting in filter(None, map(fight.prompt, journal.states[::4])):
            actor, step = waiting.actor, waiting.step
            for move in choosing.offers(actor, step):
                told = (choosing.label(actor, move), choosing.why_not(actor, step, move))
                assert not list(unworded(told)), (number, move)


def test_beat_by_beat_play_is_the_fight_that_the_lab_plays():
    for seed in range(60):
        state = random_fight(seed)
        *_, straight = fight.play_out(state, RandomDice(seed))
        straight.write_back()
        assert played(state, seed, suggestion).state == straight.draft.state, seed


def test_a_play_out_ends_the_same_whether_or_not_it_keeps_events():
    for seed in range(40):
        *_, silent = fight.play_out(random_fight(seed), RandomDice(seed))
        *_, told = fight.play_out(random_fight(seed), RandomDice(seed), keeps_events=True)
        assert (silent.draft.state, silent.result, silent.draft.events) == (
            told.draft.state,
            told.result,
            [],
        ), seed


def test_a_theurge_against_the_dancer_seldom_reaches_the_turn_limit():
    theurge, dancer = sample(Breed.LUPUS).hero, ready_encounters()["spiral_dancer"]
    assert theurge.sheet.auspice is Auspice.THEURGE
    turns = []
    for tactic in (Tactic.CAUTIOUS, Tactic.BALANCED, Tactic.ALL_OUT):
        state = encounters.begin(theurge, dancer, moon=Moon.HALF, tactic=tactic)
        for seed in range(150):
            *_, last = fight.play_out(state, RandomDice(seed))
            turns.append(last.draft.table.turn)
    assert turns.count(turn.MAX_TURNS) < len(turns) / 100


def test_remembered_values_never_change_a_fight(monkeypatch):
    def endings():
        states = [random_fight(seed) for seed in range(20)]
        return [[*fight.play_out(state, RandomDice(n))][-1].draft.state for state in states for n in range(3)]

    remembered = endings()
    monkeypatch.setattr(remembering, "_look_up", lambda actor: {})
    assert endings() == remembered


def test_the_tactics_differ_as_their_summaries_say():
    def habits(tactic):
        seen, brute = Counter(), foe("Axe", strength=5, dexterity=4, melee=4, stamina=4)
        state = facing(garou(), brute, brute, tactic=tactic, moon=Moon.FULL)
        for seed in range(60):
            for bout in fight.play_out(state, RandomDice(seed), keeps_events=True):
                for event in bout.draft.events:
                    if isinstance(event, Rolled) and event.who == 0:
                        seen.update([event.purpose, id_of(event.label)])
                    elif isinstance(event, Note) and event.who == 0:
                        seen[event.text.id] += 1
        return seen

    cautious, balanced, all_out = map(habits, (Tactic.CAUTIOUS, Tactic.BALANCED, Tactic.ALL_OUT))
    halt, dodge = "halts_frenzy", "defence.dodge"
    assert cautious[dodge] > balanced[dodge] >= all_out[dodge] == 0
    assert min(cautious[halt], balanced[halt]) > all_out[halt]  # which halts only the fox
    spent = [
        each[Purpose.RAGE_SPENT] / (each["attack.bite"] + each["attack.claw"]) for each in (cautious, all_out)
    ]
    assert spent[0] < spent[1]
