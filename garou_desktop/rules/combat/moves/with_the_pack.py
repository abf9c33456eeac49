"""Moves that only a pack can make: orders, Harrying, and holding back one who has frenzied."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import Out, Phase, Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Effect, Modifier, RollTag
from garou_desktop.core.moves import NOBODY, Command, Flee, Harry, HoldBack, Move, Order
from garou_desktop.core.terms import Form, Purpose, Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.manoeuvres import FurGnarl, Savage, Wishbone, straining_pool
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.combat import board, board_pools, goals, healing, holds, instinct, pack
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.combat.moves.striking import OUT_OF_REACH
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless

HARRYING = Command.HARRY.value  # its id among the pack's tactics
HARRIERS, HARRYING_FORMS = 4, (Form.HISPO, Form.LUPUS)
_CHASE, _CHASE_DIFFICULTY = ("dexterity", "athletics"), 5
# The Garou that each tactic takes. Its id is that of its command.
_GAROU_FOR = {Command(each.id): each.garou for each in (FurGnarl, Savage, Wishbone)} | {
    Command.HARRY: HARRIERS
}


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


def frenzied_packmates(actor: Actor) -> list[Actor]:
    return [ally for ally in board.allies(actor) if ally.status.frenzy in frenzy.UNCONTROLLED]


def _holding_pools(holder: Actor, wild: Actor) -> tuple[Pool, Pool]:
    return straining_pool(holder, "brawl", Purpose.HOLDING_ON), straining_pool(
        wild, "brawl", Purpose.BREAKING_FREE
    )


def let_go_unless_kept(holder: Actor, declared: Move) -> None:
    """Holding a packmate back takes the action of every turn."""
    wild = board.held(holder)
    if wild and board.is_held_back(wild) and declared != HoldBack(wild.who):
        board.free(wild)


class HoldBackRule(MoveRule[HoldBack]):
    """Whoever has hold of them already keeps it, with no roll."""

    group = MoveGroup.PACK

    def offers(self, actor: Actor) -> Iterable[HoldBack]:
        return [HoldBack(ally.who) for ally in frenzied_packmates(actor)]

    def hint(self, actor: Actor, move: HoldBack) -> Message | None:
        wild = actor.draft.cast[move.target]
        if wild.status.fighter.held_by == actor.who:
            return say("keep_holding_hint")
        holding, tearing_loose = _holding_pools(actor, wild)
        return say("hold_back_hint", chance=board_pools.chance_to_win(holding, tearing_loose))

    def why_not(self, actor: Actor, move: HoldBack) -> Message | None:
        if move not in self.offers(actor):
            return say("nobody_to_hold_back")
        wild = actor.draft.cast[move.target]
        return (
            unless(actor.status.fighter.held_by == NOBODY, board.WHILE_HELD)
            or unless(wild.status.fighter.held_by in (NOBODY, actor.who), say("held_already"))
            or unless(board.reaches(actor, wild), OUT_OF_REACH)
            or _holding_pools(actor, wild)[0].why_not()
        )

    def run(self, fight: FightDraft, actor: Actor, move: HoldBack) -> None:
        wild = fight.cast[move.target]
        if wild.status.fighter.held_by == actor.who:
            wild.note(say("hold_stands"))
            return
        board.approach(actor, wild, board.run_yards(actor))
        holding, tearing_loose = _holding_pools(actor, wild)
        if attempt(actor, holding).successes > throw(wild, tearing_loose).successes:
            holds.seize(actor, wild)
        else:
            wild.note(say("throws_off"), other=actor)


def listeners(actor: Actor) -> list[Actor]:
    """The packmates who could take an order. A frenzy hears none."""
    return [
        ally
        for ally in board.allies(actor)
        if anatomy(ally).shifts and ally.status.frenzy not in frenzy.UNCONTROLLED
    ]


def _targets_of(actor: Actor, command: Command) -> list[int]:
    if command is Command.ATTACK or command in _GAROU_FOR:
        return [enemy.who for enemy in board.enemies(actor)]
    if command is Command.HEAL:
        return [each.who for each in (actor, *board.friends(actor)) if health.marked(each)]
    if command is Command.HOLD_BACK:
        return [ally.who for ally in frenzied_packmates(actor)]
    return [NOBODY]


def drop_a_spent_order(actor: Actor) -> None:
    """One lapses when its foe is down, its patient whole or its frenzy over."""
    order = actor.status.fighter.order
    if order and order.target not in _targets_of(actor, order.command):
        board.mark(actor, order=None)


class OrderRule(MoveRule[Order]):
    """An order stands until it is spent or replaced. Those who have declared already declare again."""

    group = MoveGroup.PACK
    intent_only = True

    def offers(self, actor: Actor) -> Iterable[Order]:
        """Each is to the whole pack. Any of them can be given to one of the `listeners` instead."""
        for command in Command if anatomy(actor).shifts and listeners(actor) else ():
            yield from (Order(command, target) for target in _targets_of(actor, command))

    def label(self, actor: Actor, move: Order) -> Words:
        if move.to == NOBODY:
            return say("order_to_all", command=move.command)
        return say("order_to_one", command=move.command, packmate=board.name(actor.draft.cast[move.to]))

    def hint(self, actor: Actor, move: Order) -> Message | None:
        return say(f"command_hint.{move.command}")

    def is_free(self, actor: Actor, move: Order) -> bool:
        return True

    def _told(self, actor: Actor, move: Order) -> list[Actor]:
        return [mate for mate in listeners(actor) if move.to in (NOBODY, mate.who)]

    def why_not(self, actor: Actor, move: Order) -> Message | None:
        told = self._told(actor, move)
        if not told or move.target not in _targets_of(actor, move.command):
            return say("nobody_to_order")
        return (
            self._why_not_obey(actor, move, told)
            or health.why_down(actor)
            or unless(not actor.status.fighter.gave_an_order, say("one_order_a_turn"))
        )

    def _why_not_obey(self, actor: Actor, move: Order, told: list[Actor]) -> Message | None:
        if needed := _GAROU_FOR.get(move.command):
            has_limbs = anatomy(actor.draft.cast[move.target]).has_limbs
            return unless(has_limbs, say("no_limbs_to_go_for")) or pack.why_no_tactic(
                actor, move.command, listeners(actor), needed
            )
        if move.command is Command.HEAL:
            return unless(any(map(healing.can_heal_others, told)), say("no_healer"))
        if move.command is Command.RUN:
            return unless(not goals.must_hold_the_place(actor), say("must_hold_the_place"))
        return None

    def run(self, fight: FightDraft, actor: Actor, move: Order) -> None:
        board.mark(actor, gave_an_order=True)
        actor.note(say("gives_an_order", order=self.label(actor, move)))
        for mate in self._told(actor, move):
            board.mark(mate, order=None if move.command is Command.AT_WILL else move)
            declaring = Step(Phase.INTENT, mate.who)
            if mate.who in fight.order and declaring not in fight.agenda:
                board.mark(mate, plan=())
                fight.agenda.insert(-1, declaring)  # after the one who gave the order, whose step is last
