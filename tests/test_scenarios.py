"""Runs rules written as data (docs/scenarios.md). This file holds no rule: it only translates ids."""

import os
import tomllib
from pathlib import Path

import msgspec
import pytest

from garou_desktop.content.lists import id_named
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health, modifiers, tracks
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.play.questions import Answer
from garou_desktop.rules.rage.red_results import READ_BY_RESULT, is_bestial
from garou_desktop.rules.rage.triggers import find_trigger
from garou_desktop.rules.registry import ACTIONS
from garou_desktop.storage.migration.characters import upgrade_item, with_ids
from garou_desktop.text.wording import words
from tests.play import Play

FOLDER = Path(os.environ.get("GAROU_SCENARIOS") or Path(__file__).parent / "scenarios")
ANSWERS = {"yes", "no", "crinos", "hispo"}

OF_THE_CHARACTER = {
    "wound_penalty": health.wound_penalty,
    "stunned": lambda actor: actor.status.stunned_turns > 0,
    "incapacitated": health.is_incapacitated,
    "tribal_trait": modifiers.tribal_trait_in_force,
    "packmates_safe": frenzy.packmates_safe,
}


def last_pool(rolls):
    return ([roll for roll in rolls if roll.throw not in READ_BY_RESULT] or rolls or [None])[-1]


OF_THE_STEP = {
    "successes": lambda rolls: last_pool(rolls).successes if rolls else 0,
    "botch": lambda rolls: bool(rolls) and last_pool(rolls).botch,
    "bestial": lambda rolls: any(map(is_bestial, rolls)),
}


def cases():
    files = sorted(FOLDER.glob("*.toml"))
    assert files, f"no scenarios in {FOLDER}"
    for path in files:
        for case in tomllib.loads(path.read_text(encoding="utf-8-sig"))["case"]:
            yield pytest.param(case, id=f"{path.stem}: {case['name']}")


def with_ids_for_names(play, arguments):
    """A scenario may call a tribe, a situation, an item, a Background or an effect by its name."""
    arguments = with_ids(arguments)
    if isinstance(arguments.get("item"), dict):
        upgrade_item(arguments["item"])
    if arguments.get("field") == "tribe":
        arguments["value"] = id_named(arguments["value"])
    if arguments.get("do") == "use" and "rage" in arguments:  # the other name of `paid`
        arguments["paid"] = arguments.pop("rage")
    if arguments.get("do") == "buy_background":
        arguments["background"] = arguments["background"].lower()
    if arguments.get("do") == "end_effect" and "name" in arguments:
        name = arguments.pop("name")
        sources = (effect.source for effect in play.status.effects if words(effect.name) == name)
        arguments["source"] = next(sources, name)
    return arguments


def action_for(play, arguments):
    if "answer" in arguments:
        assert set(arguments) == {"answer"} and arguments["answer"] in ANSWERS, f"unknown id in {arguments}"
        return Answer(play.question.number if play.question else 0, arguments["answer"])
    arguments = with_ids_for_names(play, arguments)
    action = msgspec.convert(arguments, ACTIONS[arguments.pop("do")]) if "do" in arguments else None
    assert action, "a step needs `do` or `answer`"
    for id in arguments.get("pool", ()):
        assert id in STANDARD_TRAITS or id in tracks.TRACK_IDS, f"unknown trait: {id}"
    if "trigger" in arguments:
        assert find_trigger(play.actor, action.trigger), f"unknown trigger: {action.trigger}"
    return action


def observe(play, rolls, key):
    if key in OF_THE_STEP:
        return OF_THE_STEP[key](rolls)
    return OF_THE_CHARACTER[key](play.actor) if key in OF_THE_CHARACTER else getattr(play.status, key)


def run_step(play, step):
    arguments = dict(step)
    faces, asks = arguments.pop("dice", ()), arguments.pop("asks", None)
    refused, expected = arguments.pop("refused", False), arguments.pop("expect", {})
    action, before, rolls = action_for(play, arguments), play.journal.state, ()
    if refused:
        with pytest.raises(Refused):
            play.do(action, *faces)
        assert play.journal.state == before
    else:
        rolls = play.do(action, *faces).rolls
    if asks or not refused:
        assert (play.question and play.question.ask) == asks
    assert {key: observe(play, rolls, key) for key in expected} == expected


def run_case(case):
    assert set(case) <= {"name", "given", "steps"}, f"unknown key among {sorted(case)}"
    play = Play(**case.get("given", {}))
    for number, step in enumerate(case["steps"], 1):
        try:
            run_step(play, step)
        except BaseException as error:
            error.add_note(f"at step {number}: {step}")
            raise


@pytest.mark.parametrize("case", list(cases()))
def test_scenario(case):
    run_case(case)


ROLL = {"do": "roll", "pool": ["wits"], "dice": [6, 6, 2]}
FAULTY_STEPS = {
    "unknown action": ({"do": "howl"}, "howl"),
    "unknown action, refused": ({"do": "howl", "refused": True}, "howl"),
    "unknown argument": (ROLL | {"loudly": True}, "loudly"),
    "unknown argument of an answer": ({"answer": "yes", "loudly": True, "refused": True}, "loudly"),
    "unknown value": ({"do": "shift", "to": "bat", "refused": True}, "bat"),
    "unknown trait": ({"do": "roll", "pool": ["luck"], "refused": True}, "luck"),
    "unknown trigger": ({"do": "gain_rage", "trigger": "bored", "refused": True}, "bored"),
    "unknown answer": ({"answer": "maybe", "refused": True}, "maybe"),
    "unknown expect key": (ROLL | {"expect": {"mood": 1}}, "mood"),
    "no action": ({"expect": {"rage": 5}}, "needs `do`"),
    "wrong value": (ROLL | {"expect": {"successes": 3}}, "successes"),
    "too few dice": (ROLL | {"dice": [6, 6]}, "1 more"),
    "too many dice": (ROLL | {"dice": [6, 6, 6, 6]}, "left over"),
    "question not asked": (ROLL | {"asks": "halt_frenzy"}, "halt_frenzy"),
    "question not foreseen": ({"do": "rage_roll", "dice": [9, 9, 9, 9, 2]}, "halt_frenzy"),
    "not refused": (ROLL | {"refused": True}, "DID NOT RAISE"),
}


@pytest.mark.parametrize(("step", "named"), FAULTY_STEPS.values(), ids=FAULTY_STEPS)
def test_a_faulty_step_fails_and_names_its_fault(step, named):
    with pytest.raises((Exception, pytest.fail.Exception)) as failure:
        run_step(Play(), step)
    assert named in str(failure.value)


@pytest.mark.parametrize("extra", [{"given": {"mood": 1}}, {"mood": 1}])
def test_an_unknown_key_fails_the_case(extra):
    with pytest.raises((KeyError, AssertionError), match="mood"):
        run_case({"name": "", "steps": [ROLL]} | extra)
