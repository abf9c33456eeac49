"""Seeded fights between random characters: each ends, always has a next step, and stays within the rules."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import Draft
from garou_desktop.core.fight import Fighter, Side
from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, Tens
from garou_desktop.core.terms import Creature, Moon, RageSystem
from garou_desktop.practice import fight
from garou_desktop.practice.setup import start_fight
from garou_desktop.practice.tactics import TACTICS
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import moves, turn
from garou_desktop.rules.engine import remembering
from garou_desktop.rules.play import questions
from garou_desktop.storage.codec import Codec
from tests.fights import Bout, facing, foe, garou
from tests.random_play import random_character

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
        flees_at=random.choice([0, 2, 4]),
    )
    return replace(character, status=replace(character.status, fighter=place))


def random_fight(seed):
    random = Random(seed)
    return start_fight(
        someone(random, lethal=random.choice([0, 0, 2])),
        [random_foe(random) for _ in range(random.choice([1, 1, 1, 2, 3]))],
        moon=random.choice(list(Moon)),
        packmates=[someone(random) for _ in range(random.choice([0, 0, 0, 1, 2]))],
        tactic=random.choice(list(TACTICS)),
        fresh=random.random() < 0.5,
    )


def check(draft):
    for actor in draft.cast:
        status, sheet = actor.status, actor.sheet
        assert 0 <= status.rage <= 10
        assert 0 <= status.willpower <= sheet.permanent_willpower
        assert 0 <= status.gnosis <= sheet.permanent_gnosis
        assert min(status.bashing, status.lethal, status.aggravated, status.soak_tokens) >= 0
        assert health.marked(actor) <= len(health.boxes(actor))
        assert status.fighter.rage_actions_used <= status.extra_actions
    assert draft.table.turn <= turn.MAX_TURNS


def any_action(state, random):
    """Any that the rules allow, with Focus, Willpower and splits."""
    if question := state.table.question:
        choices = questions.choices(Draft(state, None).cast[0], question)
        return questions.Answer(question.number, random.choice(choices).id)
    waiting = fight.prompt(state)
    if waiting is None:
        return fight.Proceed()
    offers = moves.offers(waiting.actor, waiting.step)
    random.shuffle(offers)
    for move in offers:
        extra = random.choice([{}, {"focus": 2}, {"willpower": True}, {"also": random.choice(moves.SPLITS)}])
        for variant in (replace(move, **extra), move):
            if not moves.why_not(waiting.actor, waiting.step, variant):
                return fight.Choose(variant)
    raise AssertionError(f"no move is allowed at {waiting.step}")


def played(state, seed, policy):
    bout, dice = Bout(state), RandomDice(seed)
    while not bout.result:
        assert len(bout.journal.entries) < 3000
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
        journal.move_to(random.randrange(len(journal.entries)))
        loaded = Codec().decode(Codec().encode(journal))
        assert (loaded.states, loaded.cursor) == (journal.states, journal.cursor)
        *_, resumed = fight.play_out(loaded.state, RandomDice(seed))
        *_, unsaved = fight.play_out(journal.state, RandomDice(seed))
        assert resumed.result is not None
        assert resumed.draft.state == unsaved.draft.state


def test_beat_by_beat_play_is_the_fight_that_the_lab_plays():
    for seed in range(60):
        state = random_fight(seed)
        *_, straight = fight.play_out(state, RandomDice(seed))
        straight.write_back()
        assert played(state, seed, fight.suggestion).state == straight.draft.state, seed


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
            for bout in fight.play_out(state, RandomDice(seed)):
                told = (event for event in bout.draft.events if getattr(event, "who", None) == 0)
                seen.update(getattr(event, "label", None) or getattr(event, "text", "") for event in told)
        return seen

    cautious, balanced, all_out = map(habits, TACTICS)
    halt = "Willpower halts the frenzy, and the rest of the turn is lost."
    assert cautious["Dodge"] > balanced["Dodge"] >= all_out["Dodge"] == 0
    assert min(cautious[halt], balanced[halt]) > all_out[halt]  # which halts only the fox
    spent = [each["Rage spent"] / (each["Bite"] + each["Claw"]) for each in (cautious, all_out)]
    assert spent[0] < spent[1]
