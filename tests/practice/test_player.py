"""Any combatant can be the player's: here Runa is 0, her packmate 1 and their foe 2."""

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Acted, Declared, Rolled
from garou_desktop.core.fight import Result
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Strike, TakeTheBlow, Wait
from garou_desktop.core.terms import Ask, Purpose
from garou_desktop.practice import fight
from garou_desktop.practice.review import review
from garou_desktop.storage.codec import Codec
from tests.fights import PracticeFight, facing, foe, garou, suggestion
from tests.rules.combat.blows import blow

RUNA, MATE, DANCER = range(3)


def skirmish(player, **dancers):
    """The packmate acts first and draws the blows, being the frailer. Nobody has Rage to spare."""
    body = {"breed": "metis", "form": "crinos", "permanent_rage": 4, "rage": 1, "willpower": 2}
    dancer = foe(name="Dancer", creature="garou", **body | dancers)
    mate = garou(name="Mate", wits=9, health_boxes=(0, 1, 1, 1, 1, 1, 1), **body)
    return PracticeFight(facing(garou(**body), dancer, packmates=[mate], player=player))


def played_out(bout, dice):
    """By the player's own tactic. Returns whom the fight waited for, at its prompts and at its questions."""
    prompted, asked = set(), set()
    while not bout.result:
        if question := bout.state.table.question:
            asked.add(question.who)
        elif waiting := fight.prompt(bout.state):
            prompted.add(waiting.actor.who)
        bout.beat(suggestion(bout.state), dice)
    return prompted, asked


@pytest.mark.parametrize(("player", "target"), [(MATE, DANCER), (DANCER, RUNA)])
def test_the_player_is_prompted_and_the_move_is_that_combatants(player, target):
    bout, kick = skirmish(player).play(), Strike(target, "kick")
    assert (fight.prompt(bout.state).actor.who, bout.state.hero) == (player, bout.state.cast[player])
    assert bout.refusal(Strike(player, "kick")) == "not_a_target"
    bout.play(kick)
    while bout.phase == "defence":
        bout.play(TakeTheBlow())
    assert [each.who for each in bout.events(Declared | Acted) if each.move == kick] == [player, player]
    assert (bout.state.table.turn, len(bout.rolls(Purpose.ATTACK, RUNA))) == (2, 1)


@pytest.mark.parametrize("player", [RUNA, MATE, DANCER])
def test_the_fight_waits_for_nobody_else(player):
    waits = [played_out(skirmish(player), RandomDice(seed)) for seed in range(10)]
    assert [set().union(*each) for each in zip(*waits, strict=True)] == [{player}, {player}]


@pytest.mark.parametrize("player", [MATE, DANCER])
def test_the_player_answers_their_own_question_and_pays_for_it(player):
    bout, other = skirmish(player, wits=20).play(), MATE if player == DANCER else DANCER
    wounds = {Purpose.ATTACK: 1, Purpose.DAMAGE: 1, (player, Purpose.RAGE_ROLL): 4}
    while not (question := bout.state.table.question):
        assert bout.state.table.turn < 5
        bout.play(TakeTheBlow() if bout.phase == "defence" else Wait(), wounds)
    assert (question.who, question.ask) == (player, Ask.HALT_FRENZY)
    before = [each.status.willpower for each in bout.state.cast]
    bout.exactly("yes")
    spent = [was - each.status.willpower for was, each in zip(before, bout.state.cast, strict=True)]
    assert spent == [int(who == player) for who in range(3)]
    assert (bout.status(player).turn_lost, bout.status(other).turn_lost) == (True, False)


def test_the_result_and_the_review_are_for_the_players_side():
    def ending(player):
        bout = skirmish(player, rage=0, permanent_rage=0, willpower=0).play()
        rolls = blow(MATE, 1, 7)
        while not bout.result:
            if bout.state.table.question:
                bout.play("no", rolls)
            else:
                bout.play(Strike(DANCER, "claw") if player == MATE else Wait(), rolls)
        return bout.result, review(bout.journal)

    result, past = ending(MATE)
    assert (result, past.title, past.dealt, past.taken) == (Result.WON, Result.WON.message, 7, 0)
    assert say("hits_made", hits=1, count=1) in past.observations
    result, past = ending(DANCER)
    assert (result, past.dealt, past.taken) == (Result.LOST, 0, 7)
    assert past.title == say("result_and_death", result=Result.LOST)
    assert past.observations[0] == say("rage_ran_out", turn=1)


def test_a_foe_who_fells_the_pack_has_won():
    bout = PracticeFight(facing(garou(permanent_rage=0), foe("Sword", wits=9, strength=9), player=1)).play()
    while not bout.result:
        bout.play(Strike(0, "1"), blow(1, 1, 9))
    past = review(bout.journal)
    assert (bout.result, past.title, past.taken) == (Result.WON, Result.WON.message, 0)
    assert past.dealt >= 7
    assert "hurt_the_pack" not in [each.id for each in past.observations]


def test_a_saved_fight_still_waits_for_the_same_combatant():
    loaded = Codec().decode(Codec().encode(skirmish(DANCER).play().journal))
    assert fight.prompt(loaded.state).actor.who == DANCER


def test_the_dice_are_told_who_rolls_and_what_for():
    class Listening(RandomDice):
        def throw(self, request):
            asked.append((request.who, request.purpose, request.label, request.throw, request.count))
            return super().throw(request)

    asked, rolls = [], []
    for seed in range(5):
        played_out(bout := skirmish(MATE), Listening(seed))
        rolls += [roll for roll in bout.events(Rolled) if roll.faces]
    recorded = [each for each in asked if each[1] is not Purpose.PICKING_A_QUARRY]  # a lot, which is no roll
    assert recorded == [(roll.who, roll.purpose, roll.label, roll.throw, len(roll.faces)) for roll in rolls]
    for purpose in (Purpose.RAGE_GAINED, Purpose.INITIATIVE, Purpose.ATTACK):
        assert {who for who, what_for, *_ in asked if what_for is purpose} == {RUNA, MATE, DANCER}
