"""Telling packmates what to do. `practice.habits.duties` is how they follow."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import NOBODY, Command, Order
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.manoeuvres import FurGnarl, Savage, Wishbone
from garou_desktop.rules.combat import board, goals, healing, pack
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.harrying import HARRIERS
from garou_desktop.rules.combat.moves.holding_back import frenzied_packmates
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.engine.action import unless

# The Garou that each tactic takes. Its id is that of its command.
_GAROU_FOR = {Command(each.id): each.garou for each in (FurGnarl, Savage, Wishbone)} | {
    Command.HARRY: HARRIERS
}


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
