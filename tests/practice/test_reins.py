"""Playing anyone by hand, adding to the cast, overruling, and giving a beat's dice."""

from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import GivenDice, RandomDice
from garou_desktop.core.draft import view
from garou_desktop.core.events import Chose, Stirred, Struck, Telling
from garou_desktop.core.fight import Phase, Result
from garou_desktop.core.ground import Cover, Ground, Side
from garou_desktop.core.journal import Journal
from garou_desktop.core.limits import MAX_COMBATANTS
from garou_desktop.core.moves import NOBODY, Strike, TakeTheBlow
from garou_desktop.core.terms import Breed, Creature, Form, Frenzy, Moon, Purpose, RageSystem
from garou_desktop.practice import encounters, fight, overruling, reins, resuming
from garou_desktop.practice.coach.shortlist import shortlist
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.overruling import Matter, Presence
from garou_desktop.practice.reins import Join, Overrule, PlayByHand
from garou_desktop.practice.review import review
from garou_desktop.practice.shared_dice import SharedDice
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import gauges
from garou_desktop.rules.character.samples import sample
from garou_desktop.rules.combat import board
from garou_desktop.rules.dice.real import ReadingWanted, RealDice, Tally
from garou_desktop.rules.engine.action import Refused
from garou_desktop.storage.codec import Codec
from tests.fights import Loaded, PracticeFight, facing, foe, garou, opened, suggestion
from tests.play import NOW, id_of
from tests.practice.test_random_fights import any_action
from tests.rules.telling import as_read, unworded

CLAW = Strike(1, "claw")


def rule(bout, action, dice=None):
    """Unless it is given dice, a ruling must throw none."""
    bout.journal.append(entry := reins.perform(bout.state, action, dice or GivenDice(), NOW))
    return entry


def overrule(bout, who, **changes):
    return rule(bout, Overrule(who, {Matter(matter): value for matter, value in changes.items()}), Loaded({}))


def refusal(bout, action):
    return id_of(reins.why_not(bout.state, action))


def of_kind(creature):
    return foe_character(next(each for each in foes.bundled().values() if each.creature is creature))


def set_on(ground, *enemies):
    return PracticeFight(encounters.with_fight(facing(garou(), *enemies), ground=ground)).play()


def test_each_who_is_played_by_hand_is_asked_in_turn_and_the_result_stays_the_heros():
    bout = PracticeFight(facing(garou(), foe(strength=5, brawl=5)))
    rule(bout, PlayByHand((0, 1)))
    assert fight.to_decide(bout.play().state) == 1  # the slowest declares first
    assert fight.to_decide(bout.play(Strike(0, "punch")).state) == 0
    bout.play(CLAW)
    assert (fight.to_decide(bout.state), bout.phase) == (1, Phase.DEFENCE)
    assert not fight.is_for_the_players_side(bout.state)
    bout.play(TakeTheBlow(), {Purpose.ATTACK: 6, Purpose.DAMAGE: 12})
    assert [each.who for each in bout.events(Chose)] == [1, 0, 1]
    assert (bout.result, bout.state.player, bout.state.table.fight.refereed) == (Result.WON, 0, True)


def test_with_nobody_played_by_hand_the_fight_plays_itself():
    bout, dice = opened(garou(), foe()), RandomDice(3)
    rule(bout, PlayByHand(()))
    while not bout.result:
        bout.beat(fight.Proceed(), dice)
    assert (bout.events(Chose), bool(bout.events(Struck))) == ([], True)


def asked_about_a_stun():
    bout = opened(garou(stamina=1), foe(strength=5, brawl=5))
    while not bout.state.table.question:
        bout.play(
            TakeTheBlow() if bout.phase is Phase.DEFENCE else CLAW,
            {(1, Purpose.ATTACK): 3, Purpose.DAMAGE: 5},
        )
    return bout


def test_the_app_answers_an_open_question_for_whoever_it_takes_over():
    bout = asked_about_a_stun()
    rule(bout, PlayByHand((1,)), Loaded({}))
    assert bout.state.table.question is None
    assert {"shrugs_off_stun", "stays_stunned"} & set(bout.notes)


def test_a_question_stays_open_unless_what_it_is_about_is_overruled():
    bout = asked_about_a_stun()
    overrule(bout, 0, prone=True)
    overrule(bout, 1, lethal=1)
    assert bout.state.table.question
    overrule(bout, 0, stunned_turns=0)
    assert (bout.state.table.question, bout.status().stunned_turns) == (None, 0)


def test_a_newcomer_is_numbered_and_acts_from_the_next_initiative():
    bout = opened(garou(), foe())
    rule(bout, Join(foe(), yards=3))
    rule(bout, Join(foe(), Side.PACK, 20))
    assert [each.sheet.name for each in bout.state.cast] == ["Runa", "Brute 1", "Brute 2", "Brute 3"]
    assert [(bout.fighter(who).side, bout.fighter(who).at) for who in (2, 3)] == [("foes", 3), ("pack", -20)]
    assert (bout.state.table.fight.order, bout.refusal(Strike(2, "claw"))) == ((0, 1), "")
    while bout.state.table.turn == 1:
        assert not any(blow.who > 1 for blow in bout.events(Struck))
        bout.play(suggestion(bout.state).move if bout.phase is Phase.DEFENCE else CLAW)
    assert sorted(bout.state.table.fight.order) == [0, 1, 2, 3]
    bout.journal.move_to(0)
    assert [each.sheet.name for each in bout.state.cast] == ["Runa", "Brute"]


def test_a_newcomer_plays_by_the_fights_rage_rules_and_on_its_ground():
    bout = set_on(Ground(cover=(12,), dark=True))
    dancer = garou(name="Dancer", rage_rules="classic")
    rule(bout, Join(dancer, yards=12, by_hand=True))
    newcomer = bout.state.cast[2]
    assert newcomer.sheet.rage_rules is bout.state.hero.sheet.rage_rules is RageSystem.RED_DICE
    assert (newcomer.status.fighter.cover, newcomer.status.effects[-1].source) == (Cover.WALL, "darkness")
    assert fight.played_by_hand(bout.state) == (0, 2)
    while bout.state.table.turn == 1:
        bout.beat(suggestion(bout.state), Loaded({}))
    assert [each.trigger for each in bout.events(Stirred) if each.who == 2] == ["fight_begins"]


def test_a_fight_takes_no_more_than_its_limit():
    bout = opened(garou(), foe())
    for _ in range(MAX_COMBATANTS - 2):
        rule(bout, Join(foe()))
    assert len({each.sheet.name for each in bout.state.cast}) == MAX_COMBATANTS
    with pytest.raises(Refused, match="fight_is_full"):
        rule(bout, Join(foe()))


@pytest.mark.parametrize(
    ("matter", "value"),
    [
        (Matter.LETHAL, 3),
        (Matter.RAGE, 9),
        (Matter.WILLPOWER, 1),
        (Matter.GNOSIS, 0),
        (Matter.FORM, Form.HISPO),
        (Matter.FRENZY, Frenzy.BERSERK),
        (Matter.STUNNED_TURNS, 2),
        (Matter.PRONE, True),
        (Matter.HELD_BY, 1),
        (Matter.AT, -30),
        (Matter.COVER, Cover.HEAD_ONLY),
        (Matter.PRESENCE, Presence.FLED),
    ],
)
def test_a_ruling_is_one_entry_that_sets_its_matter_and_says_so(matter, value):
    bout = opened(garou(), foe(at=9))
    assert overruling.value_of(bout.actor(), matter) != value
    entry = overrule(bout, 0, **{matter: value})
    assert overruling.value_of(bout.actor(), matter) == value
    assert (id_of(entry.notes[0].text), list(unworded(entry))) == ("ruled.so", [])
    assert (bout.state.table.fight.refereed, bout.journal.states[-2].table.fight.refereed) == (True, False)


def test_a_ruling_can_end_a_fight_and_another_reopen_it():
    bout = opened(garou(), foe())
    overrule(bout, 1, aggravated=7)
    assert bout.result is Result.WON
    overrule(bout, 0, rage=2)
    assert bout.result is Result.WON
    assert refusal(bout, Overrule(1, {Matter.PRESENCE: Presence.FIGHTING})) == "too_hurt_to_return"
    overrule(bout, 1, aggravated=2)
    assert (bout.result, bout.play().phase, bout.state.table.turn) == (None, Phase.INTENT, 2)
    overrule(bout, 1, presence=Presence.DEAD)
    rule(bout, Join(foe(name="Another")))
    assert (bout.play().phase, bout.state.table.turn) == (Phase.INTENT, 3)


def test_a_ruling_leaves_no_cover_lameness_or_standing_behind():
    hurt = foe(lethal=2, fighter={"cover": Cover.WALL, "hamstrung": True})
    bout = opened(garou(), hurt, foe(aggravated=6, standing=True))
    overrule(bout, 1, at=6, lethal=0)
    overrule(bout, 2, aggravated=7)
    assert (bout.fighter(1).cover, bout.fighter(1).hamstrung, bout.status(2).standing) == (None, False, False)


def test_nobody_has_to_meet_the_blow_of_someone_taken_out():
    bout = opened(garou(wits=1, dexterity=1), foe(wits=5, dexterity=5), foe(at=90)).play(CLAW)
    assert bout.phase is Phase.DEFENCE
    overrule(bout, 1, presence=Presence.FLED)
    bout.play()
    assert (bout.phase, bout.events(Struck)) == (Phase.ACTION, [])  # her target has gone, so she chooses anew


def test_a_human_who_is_brought_back_has_got_over_the_delirium():
    bout = opened(garou(), foe(), foe(creature="human", permanent_willpower=1))
    assert board.is_out(bout.actor(2))
    overrule(bout, 2, presence=Presence.FIGHTING)
    bout.play(CLAW)
    assert not board.is_out(bout.actor(2))


def test_each_kind_of_body_has_its_own_matters():
    bout = set_on(Ground(umbra=True))
    rule(bout, Join(of_kind(Creature.SPIRIT)))
    rule(bout, Join(of_kind(Creature.VAMPIRE)))
    spirit, vampire = (overruling.choices(bout.actor(who)).keys() for who in (2, 3))
    assert not spirit & {Matter.LETHAL, Matter.RAGE, Matter.WILLPOWER, Matter.FORM, Matter.PRONE}
    assert ({Matter.FUEL, Matter.LETHAL} <= vampire, vampire & {Matter.FORM, Matter.RAGE}) == (True, set())
    overrule(bout, 2, fuel=3)
    overrule(bout, 3, fuel=1)
    assert [gauges(bout.actor(who))[0].current for who in (2, 3)] == [3, 1]
    overrule(bout, 2, fuel=0)
    assert board.is_out(bout.actor(2))
    overrule(bout, 2, fuel=4)
    assert health.room(bout.actor(2)) == 4


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Overrule(0, {}), "nothing_is_overruled"),
        (Overrule(2, {Matter.RAGE: 1}), "no_such_combatant"),
        (Overrule(0, {Matter.RAGE: 11}), "cannot_be_ruled"),
        (Overrule(1, {Matter.FORM: Form.CRINOS}), "cannot_be_ruled"),
        (Overrule(0, {Matter.HELD_BY: 0}), "cannot_be_ruled"),
        (Overrule(0, {Matter.LETHAL: 4, Matter.BASHING: 4}), "too_many_wounds"),
        (Overrule(0, {Matter.HELD_BY: 1, Matter.AT: 40}), "cannot_be_held_there"),
        (PlayByHand((0, NOBODY)), "no_such_combatant"),
        (PlayByHand((0,)), "nothing_is_overruled"),
        (Join(foe(), yards=0), "out_of_range"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(action, reason):
    assert refusal(opened(garou(), foe()), action) == reason


@pytest.mark.parametrize("lesson", ["drill", "puzzle"])
def test_a_lesson_has_no_reins(lesson):
    bout = PracticeFight(encounters.with_fight(facing(garou()), **{lesson: "any"}))
    for action in (PlayByHand((1,)), Join(foe()), Overrule(0, {Matter.RAGE: 1})):
        assert refusal(bout, action) == "no_reins_in_a_lesson"


def after_a_blow(rolls):
    bout = opened(garou(), foe())
    bout.beat(fight.Choose(CLAW), Loaded({}))
    while not bout.events(Struck):
        bout.beat(fight.Proceed(), Loaded(rolls))
    return bout


def test_a_miss_is_taken_back_and_given_as_a_hit():
    bout = after_a_blow({})
    cursor, retake = reins.last_dice(bout.journal)
    bout.journal.move_to(cursor)
    entry = rule(bout, retake, RealDice([Tally(3), Tally(2)]))
    assert (len(bout.journal.entries), entry.all_of(Struck)[0].landed) == (cursor + 1, 2)
    assert (bout.status(1).aggravated, bout.state.table.fight.refereed) == (2, True)
    assert reins.last_dice(bout.journal)[0] == cursor
    overrule(bout, 0, rage=1)
    assert reins.last_dice(bout.journal) is None


def test_the_apps_dice_stay_as_they_fell_while_real_ones_are_read_out():
    state, app, thrown = PracticeFight(facing(garou(), foe(), foe())).state, RandomDice(5), []
    state = encounters.with_fight(
        state, agenda=(replace(state.table.fight.agenda[0], phase=Phase.INITIATIVE),)
    )
    with pytest.raises(ReadingWanted) as need:
        fight.perform(state, fight.Proceed(), SharedDice([], {1}, app, thrown), NOW)
    first = thrown.copy()
    entry = fight.perform(state, fight.Proceed(), SharedDice([(7,)], {1}, app, thrown), NOW)
    assert (need.value.wanted.request.who, len(first)) == (1, 1)
    assert [roll.faces for roll in entry.rolls] == [first[0], (7,), thrown[1]]


def any_move(state, random):
    if waiting := fight.prompt(state):
        assert waiting.actor.who in fight.played_by_hand(state)
        if random.random() < 0.2:
            return random.choice(shortlist(state)).choice
    return any_action(state, random)


def any_ruling(state, random):
    cast, kind = range(len(state.cast)), random.random()
    if kind < 0.25:
        return PlayByHand(tuple(who for who in cast if random.random() < 0.6))
    if kind < 0.35:
        newcomer = foe_character(random.choice(list(foes.bundled().values())))
        return Join(newcomer, random.choice(list(Side)), random.choice([1, 8, 40]), random.random() < 0.5)
    who = random.choice(cast)
    allowed = overruling.choices(view(state, who)) | {Matter.AT: range(-20, 40)}
    matters = random.sample(list(allowed), random.choice([1, 1, 2, 4]))
    return Overrule(who, {matter: random.choice(allowed[matter]) for matter in matters})


def run_at_random(seed):
    """Rulings stop after so many entries, and then the fight must end."""
    random, dice, ready = Random(seed), RandomDice(seed), list(ready_encounters().values())
    hero = sample(random.choice(list(Breed)), random.choice(list(RageSystem))).hero
    journal = Journal(encounters.begin(hero, ready[seed % len(ready)], moon=random.choice(list(Moon))))
    while journal.cursor < 60 or not journal.state.table.fight.result:
        assert journal.cursor < 5000
        state, may_rule = journal.state, journal.cursor < 60
        if may_rule and random.random() < 0.03 and (last := reins.last_dice(journal)):
            journal.move_to(last[0])
            action = last[1]
        elif may_rule and (state.table.fight.result or random.random() < 0.2):
            if reins.why_not(state, action := any_ruling(state, random)):
                continue
        else:
            action = any_move(state, random)
        journal.append(reins.perform(journal.state, action, dice, NOW))
        for actor in view(journal.state).draft.cast:
            assert health.marked(actor) <= len(health.boxes(actor))
    return journal


@pytest.mark.parametrize("seed", range(30))
def test_random_play_among_random_rulings_ends_is_told_and_reloads(seed):
    journal = run_at_random(seed)
    assert not list(unworded(([entry.all_of(Telling) for entry in journal.entries], review(journal))))
    journal.move_to(Random(seed).randrange(60))
    loaded = Codec().decode(Codec().encode(journal))
    resuming.check(loaded)
    assert (loaded.states, loaded.cursor, as_read(loaded)) == (
        journal.states,
        journal.cursor,
        as_read(journal),
    )
    *_, last = fight.play_out(loaded.state, RandomDice(seed))
    assert last.result is not None
