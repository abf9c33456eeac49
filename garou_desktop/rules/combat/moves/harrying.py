"""Harrying: four wolves run a fleeing foe from one to the next."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import Out
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change, Effect, Modifier, RollTag
from garou_desktop.core.moves import NOBODY, Command, Flee, Harry
from garou_desktop.core.terms import Form, Purpose, Track
from garou_desktop.rules.character import tracks
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.combat import board, board_pools, instinct, pack
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.combat.moves.striking import OUT_OF_REACH
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless

HARRYING = Command.HARRY.value  # its id among the pack's tactics
HARRIERS, HARRYING_FORMS = 4, (Form.HISPO, Form.LUPUS)
_CHASE, _CHASE_DIFFICULTY = ("dexterity", "athletics"), 5


def _is_running(prey: Actor) -> bool:
    is_fleeing = prey.status.fighter.fleeing or isinstance(board_pools.declared(prey), Flee)
    return is_fleeing and not board.is_off_balance(prey)


def chase_pools(chaser: Actor, prey: Actor) -> tuple[Pool, Pool]:
    fighter = prey.status.fighter
    behind = [Part(say("preys_lead"), fighter.lead)] if fighter.lead else []
    tiring = [Part(say("harried"), fighter.hand_offs)] if fighter.hand_offs else []
    harder = (*behind, *pack.without_a_totem(chaser))
    return (
        trait_pool(chaser, _CHASE, _CHASE_DIFFICULTY, purpose=Purpose.CHASING, harder=harder),
        trait_pool(prey, _CHASE, _CHASE_DIFFICULTY, purpose=Purpose.OUTRUNNING, harder=tiring),
    )


def _hand_off(chaser: Actor, prey: Actor) -> None:
    """The prey is driven into the next Garou, and loses its run."""
    count = prey.status.fighter.hand_offs + 1
    board.approach(chaser, prey, board.run_yards(chaser))
    board.mark(prey, hand_offs=count, lead=0, harrier=chaser.who, plan=(), fleeing=True)
    prey.note(say("is_turned", count=count), other=chaser)
    if count > 1:
        winded = Modifier(Change.DICE, RollTag.ANY.value, 1 - count)
        effects.begin(prey, Effect(HARRYING, say("harried"), (winded,)))
    if not (anatomy(prey).is_unshakable and count % 2):
        tracks.add(prey, Track.WILLPOWER, -1)
    if not prey.status.willpower:
        board.mark(prey, out=Out.COLLAPSED)
        prey.note(say("run_to_a_standstill"))


def end_the_chase(prey: Actor) -> None:
    """Once it turns, it fights as usual."""
    board.mark(prey, fleeing=False, hand_offs=0, lead=0, harrier=NOBODY)
    effects.end(prey, lambda effect: effect.source == HARRYING)


class HarryRule(MoveRule[Harry]):
    group = MoveGroup.PACK

    def offers(self, actor: Actor) -> Iterable[Harry]:
        has_a_pack = anatomy(actor).shifts and len(pack.members(actor)) > 1
        return [Harry(enemy.who) for enemy in board.enemies(actor)] if has_a_pack else []

    def hint(self, actor: Actor, move: Harry) -> Message | None:
        chaser, prey = chase_pools(actor, actor.draft.cast[move.target])
        return say("harry_hint", chance=board_pools.chance_to_win(chaser, prey))

    def why_not(self, actor: Actor, move: Harry) -> Message | None:
        if reason := instinct.why_not_target(actor, move.target):
            return reason
        prey, mates = actor.draft.cast[move.target], pack.able_packmates(actor, HARRYING_FORMS)
        return (
            pack.why_no_tactic(actor, HARRYING, mates, HARRIERS)
            or unless(actor.status.form in HARRYING_FORMS, say("only_in_forms", forms=HARRYING_FORMS))
            or board.why_no_movement(actor)
            or unless(anatomy(prey).has_limbs and _is_running(prey), say("only_a_running_foe"))
            or unless(prey.status.fighter.harrier != actor.who, say("next_garous_turn_to_chase"))
            or unless(board.distance(actor, prey) <= board.run_yards(actor), OUT_OF_REACH)
            or chase_pools(actor, prey)[0].why_not()
        )

    def run(self, fight: FightDraft, actor: Actor, move: Harry) -> None:
        prey = fight.cast[move.target]
        pack.count_as_known(actor, HARRYING)
        chasing, outrunning = chase_pools(actor, prey)
        margin = attempt(actor, chasing).successes - throw(prey, outrunning).successes
        if margin > 0:
            _hand_off(actor, prey)
        elif margin == 0:
            prey.note(say("chase_goes_on"), other=actor)
        elif prey.status.fighter.lead:
            board.mark(prey, out=Out.FLED)
            prey.note(say("gets_away"))
        else:
            board.mark(prey, lead=-margin)
            prey.note(say("pulls_ahead"), other=actor)
