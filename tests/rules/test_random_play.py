"""What must hold after any play at all, under both sets of Rage rules."""

from functools import cache
from typing import NamedTuple

import msgspec
import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import Draft, view
from garou_desktop.core.events import Entry
from garou_desktop.core.state import State
from garou_desktop.core.terms import Ask, Form, Frenzy, Purpose, RageSystem, Track
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.forms import breed_form
from garou_desktop.rules.engine.action import Action, Refused
from garou_desktop.rules.play import questions
from garou_desktop.rules.play.conditions import Condition, conditions
from garou_desktop.rules.play.performing import perform, why_not
from garou_desktop.rules.registry import ACTIONS
from garou_desktop.storage.codec import Codec
from tests.play import NOW
from tests.random_play import ONLY_IN_CREATION, RandomPlayer
from tests.rules.telling import as_read, unworded

GAMES, STEPS = 50, 300

# What each set of rules lacks. Play must reach all the rest, and none of these.
ABSENT = {
    RageSystem.RED_DICE: {"ignore_pain"},
    RageSystem.CLASSIC: {"battle_frenzy", "set_soak_tokens", Frenzy.BATTLE, Ask.STAY_STANDING},
}

pytestmark = pytest.mark.parametrize("rules", list(RageSystem))


class Step(NamedTuple):
    where: str
    before: State
    snapshot: bytes  # of `before`, taken ahead of the action
    action: Action
    result: Entry | Refused
    after: State


@cache
def played(rules):
    players, steps = [RandomPlayer(seed, rage_rules=rules) for seed in range(GAMES)], []
    for seed, player in enumerate(players):
        for number in range(STEPS):
            before, action = player.journal.state, player.pick()
            snapshot, where = msgspec.json.encode(before), f"seed {seed}, step {number}"
            try:
                result = player.attempt(action)
            except Exception as error:
                error.add_note(f"{where}: {action}")
                raise
            steps.append(Step(where, before, snapshot, action, result, player.journal.state))
    return players, steps


def done(rules):
    return [step for step in played(rules)[1] if isinstance(step.result, Entry)]


def test_play_reaches_every_action_frenzy_question_form_and_condition(rules):
    steps = done(rules)
    states = [step.after for step in steps]
    absent = ABSENT[rules] | ONLY_IN_CREATION
    assert {step.action.id for step in steps} == set(ACTIONS) - absent
    assert {state.hero.status.frenzy for state in states} == set(Frenzy) - absent
    assert {state.table.question.ask for state in states if state.table.question} == set(Ask) - absent
    assert {state.hero.status.form for state in states} == set(Form)
    assert {state.hero.status.rage for state in states} == set(range(11))
    assert {condition for state in states for condition in conditions(view(state))} == set(Condition)
    tested = any(roll.purpose is Purpose.RAGE_TEST for step in steps for roll in step.result.rolls)
    assert tested == (rules is RageSystem.RED_DICE)


def test_a_refusal_gives_its_reason_beforehand_and_changes_nothing(rules):
    refusals = [step for step in played(rules)[1] if isinstance(step.result, Refused)]
    assert len(refusals) > GAMES * STEPS / 10
    for step in refusals:
        assert msgspec.json.encode(step.after) == step.snapshot, step.where
        assert step.result.reason == why_not(view(step.before), step.action), step.where


def test_an_action_leaves_the_earlier_state_alone(rules):
    for step in done(rules):
        assert msgspec.json.encode(step.before) == step.snapshot, step.where


def test_the_events_hold_all_that_a_rule_did(rules):
    for step in done(rules)[::5]:
        draft = Draft(step.before, RandomDice(step.where))
        step.action.run(draft.cast[0])
        player = RandomPlayer(0, step.before)
        player.journal.append(Entry(NOW, "", tuple(draft.events)))
        assert player.journal.state == draft.state, step.where


def test_undo_goes_back_through_each_state_and_redo_returns(rules):
    player = RandomPlayer("undo", rage_rules=rules)
    journal = player.journal
    seen = [msgspec.json.encode(journal.state)]
    for _, result in player.steps(STEPS * 2):
        if isinstance(result, Entry):
            seen.append(msgspec.json.encode(journal.state))
        elif journal.cursor > 3 and player.random.random() < 0.1:
            journal.move_to(journal.cursor - 3)
            del seen[-3:]
    assert len(seen) > STEPS / 2
    for cursor in (*reversed(range(len(seen))), *range(len(seen))):
        journal.move_to(cursor)
        assert msgspec.json.encode(journal.state) == seen[cursor]


def test_a_saved_game_loads_equal(rules):
    for player in played(rules)[0]:
        journal = player.journal
        journal.move_to(player.random.randint(0, len(journal.entries)))
        loaded = Codec().decode(Codec().encode(journal))
        assert (loaded.entries, loaded.states, loaded.cursor) == (
            journal.entries,
            journal.states,
            journal.cursor,
        )


def test_a_saved_game_reads_the_same(rules):
    for player in played(rules)[0][::5]:
        assert as_read(Codec().decode(Codec().encode(player.journal))) == as_read(player.journal)


def test_every_message_has_a_template_and_fills_its_gaps(rules):
    for step in played(rules)[1]:
        told = step.result.reason if isinstance(step.result, Refused) else step.result
        assert not list(unworded(told)), step.where


def test_tracks_stay_in_range(rules):
    for step in done(rules):
        actor, status = view(step.after), step.after.hero.status
        for track in Track:
            assert 0 <= getattr(status, track) <= tracks.highest(actor, track) <= 10, step.where
        assert min(status.bashing, status.lethal, status.aggravated, status.soak_tokens) >= 0, step.where
        boxes = len(health.boxes(actor))
        # Shortening the track keeps the wounds, so only new damage is held to it.
        assert health.marked(view(step.after)) <= max(boxes, health.marked(view(step.before))), step.where


def test_no_effect_is_doubled_or_outlives_its_source(rules):
    affected = [step for step in done(rules) if step.after.hero.status.effects]
    assert len(affected) > GAMES
    for step in affected:
        sheet, effects = step.after.hero.sheet, step.after.hero.status.effects
        assert len({effect.source for effect in effects}) == len(effects), step.where
        assert all(effect.item in sheet.items and effect.turns >= 0 for effect in effects), step.where


def test_what_follows_from_a_state_has_followed(rules):
    for step in done(rules):
        actor = view(step.after)
        status = actor.status
        if status.rage == 0 and (rules is RageSystem.RED_DICE or status.willpower == 0):
            assert status.form is breed_form(actor), step.where  # R3, C4
        if health.is_incapacitated(actor):
            assert status.frenzy is Frenzy.NONE, step.where  # T3
        if rules is RageSystem.CLASSIC:
            assert status.soak_tokens == 0, step.where  # C1
        elif status.rage_spent > step.before.hero.status.rage_spent:
            assert status.rage_spent <= actor.sheet.primal_instinct, step.where  # R6


def test_every_answer_to_every_question_closes_it(rules):
    asked = [step for step in done(rules) if step.after.table.question]
    assert len(asked) > GAMES
    for step in asked:
        question = step.after.table.question
        offered = questions.choices(view(step.after), question)
        assert len(offered) >= 2, step.where
        answers = [questions.Answer(question.number, choice.id) for choice in offered]
        for reply in (*answers, questions.Dismiss(question.number)):
            player = RandomPlayer(step.where, step.after)
            assert isinstance(player.attempt(reply), Entry), step.where
            assert player.question is None or player.question.number > question.number, step.where
            with pytest.raises(Refused) as raised:
                perform(player.journal.state, reply, player.dice, NOW)
            assert raised.value.reason.id == "question_no_longer_open", step.where


def test_a_seed_plays_the_same_game_again(rules):
    player = RandomPlayer(0, rage_rules=rules)
    list(player.steps(STEPS))
    assert player.journal.entries == played(rules)[0][0].journal.entries
