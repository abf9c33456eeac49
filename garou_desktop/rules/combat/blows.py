"""An attack at a target who is really there. The sequence is the table's, with the target's side added."""

from functools import cache

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part, Struck
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Aim, Effect, Quality
from garou_desktop.core.moves import Attacking, FireMode, Reach, Strike
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.rules.body.soak import Harm
from garou_desktop.rules.character import attacks, health, shooting
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.pool_building import attempt
from garou_desktop.rules.combat import board, board_pools, ground, power_blows, powers
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.board_pools import Recipe
from garou_desktop.rules.combat.situations import facing, meeting
from garou_desktop.rules.dice.pool import Pool, share_of
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play.attacking import Blow
from garou_desktop.rules.play.paying import pay_for_roll
from garou_desktop.rules.rage.red_results import BESTIAL_FAILURE

_harm = cache(Harm)  # the same one each time, which is quicker to look a soak pool up by
_PLAIN = (FireMode.SINGLE, False)
_CHANGED_ACTION, _ON_THE_MOVE = Part(say("changed_action"), 1), Part(say("on_the_move"), 1)


@remembered
def _damage(actor: Actor, attack: Attack, net: int, extra: tuple[Part, ...]) -> Pool:
    return board_pools.held_to_the_limit(attacks.damage_after(actor, attack, net, extra=extra))


@remembered
def _to_hit(
    actor: Actor, attack: Attack, move: Attacking, dice: tuple[Part, ...], harder: tuple[Part, ...]
) -> Pool:
    recipe = Recipe(Purpose.ATTACK, attack.name, attack.pool, attack.difficulty, attack.tags, dice, harder)
    return board_pools.pool_for(actor, move, recipe)


class BoardBlow(Blow):
    """A plain strike or shot. A manoeuvre is a subclass that changes some of its steps.

    Until `strike` is called it changes nothing, so the coach can read its pools.
    """

    actions = 1  # that it takes
    landed = 0  # levels
    fight: FightDraft  # while it is being struck

    def __init__(self, actor: Actor, move: Attacking, attack: Attack) -> None:
        self.actor, self.attack, self.move, self.target = actor, attack, move, actor.draft.cast[move.target]
        self.fire, self.reloading = (move.fire, move.reloading) if isinstance(move, Strike) else _PLAIN
        fighter = actor.status.fighter
        self.bestial = fighter.bestial + (fighter.bestial_bought if self.actions > 1 else 0)  # R7

    @property
    def harm(self) -> Harm:
        plain = _harm(self.attack.weapon.kind, self.attack.weapon.silver)
        return power_blows.as_empowered(plain, self.actor, self.target, self.attack)

    # What a manoeuvre can add.

    def why_not(self) -> Message | None:
        """Any bar of its own, besides those of every attack."""
        return None

    def more_dice(self) -> tuple[Part, ...]:
        return ()

    def more_difficulty(self) -> tuple[Part, ...]:
        return ()

    def more_damage(self) -> tuple[Part, ...]:
        return ()

    def approach(self, pool: Pool) -> Pool | None:
        """A roll that must succeed before the roll to hit."""
        return None

    def contest(self) -> tuple[Pool, Pool] | None:
        """The attacker's and the target's pools, if winning with the first takes the place of a wound."""
        return None

    def wounds_up_to(self) -> int | None:
        """The most successes left after defence that still lead to a wound, if there is a limit."""
        return None

    def afterwards(self, *, arrived: bool) -> None:
        """What follows, hit or miss."""

    # Its pools.

    def pool(self) -> Pool:
        actor, attack, target = self.actor, self.attack, self.target
        dice, harder = board_pools.when_attacked(meeting(target, actor, attack))
        harder += board_pools.exposure(actor, target, ranged=attack.ranged) + self.more_difficulty()
        dice += self.more_dice()
        if edge := actor.status.fighter.edge:
            dice += (Part(say("surprise"), edge),)
        if attack.ranged:
            aimed, at_range = self._shot()
            dice, harder = (*aimed, *dice), (*at_range, *harder)
        if actor.status.fighter.changed_plan and board_pools.pays_for_changing(actor):
            harder += (_CHANGED_ACTION,)
        pool = _to_hit(facing(actor, target, attack), attack, self.move, dice, harder)
        halved = self.actions > 1 and not board_pools.has_second_action(actor)
        return share_of(pool, pool.dice // 2) if halved else pool

    def _shot(self) -> tuple[list[Part], list[Part]]:
        yards, reach = board.distance(self.actor, self.target), Reach.IN_RANGE
        if yards <= board.CLOSE:
            reach = Reach.POINT_BLANK
        elif yards > shooting.range_of(self.attack):
            reach = Reach.LONG_RANGE
        dice, harder = shooting.parts_of_a_shot(self.attack, reach, self.fire)
        fighter = self.actor.status.fighter
        if fighter.cover and reach is not Reach.POINT_BLANK:
            harder.append(ground.TO_SHOOT[fighter.cover])
        elif fighter.ran:
            harder.append(_ON_THE_MOVE)
        if self.reloading:
            dice.append(shooting.JUST_RELOADED)
        return [Part(say("aim"), fighter.aim), *dice], harder

    def damage_pool(self, net: int = 1) -> Pool:
        bestial = (Part(BESTIAL_FAILURE, self.bestial),) if self.bestial else ()  # R7
        actor, target, attack = self.actor, self.target, self.attack
        extra = bestial + self.more_damage() + power_blows.softening(actor, target, attack)
        return _damage(facing(actor, target, attack), attack, net, extra)

    # Striking it.

    def strike(self, fight: FightDraft) -> None:
        self.move = move = board_pools.affordable(self.actor, self.move)
        pool = board_pools.held_to_the_limit(self.pool())
        self._begin(fight)
        net = self.make(pool, focus=move.focus, willpower=move.willpower)
        self.afterwards(arrived=self._arrived)
        self._end(hit=net > 0)

    def strike_home(self, fight: FightDraft) -> None:
        """With no roll to hit, as in a crush."""
        self._begin(fight)
        self.wound(1)
        self._end(hit=True)

    def _begin(self, fight: FightDraft) -> None:
        self.fight, fighter = fight, self.actor.status.fighter
        if fight.draft.keeps_events:  # before a fall can change the target's form
            self._kind = self.harm.as_it_lands(self.target).kind
        if self.bestial:
            board.mark(
                self.actor, bestial=0, bestial_bought=fighter.bestial + fighter.bestial_bought - self.bestial
            )

    def _end(self, *, hit: bool) -> None:
        actor, attack = self.actor, self.attack
        if actor.draft.keeps_events:
            actor.tell(
                Struck(self.target.who, attack.id, attack.name, attack.ranged, hit, self.landed, self._kind)
            )
        # R7: a level of bashing for each Bestial Failure, though never the last box.
        if self.bestial and (levels := max(0, min(self.bestial, health.room(actor) - 1))):
            actor.set(bashing=actor.status.bashing + levels)
            actor.note(say("recoil", count=levels), "R7")
        power_blows.after(self.fight, actor, self.target, attack, hit=hit, landed=self.landed)

    def arrives(self, pool: Pool) -> bool:
        actor, target, approach = self.actor, self.target, self.approach(pool)
        self._arrived = approach is None or attempt(actor, approach).successes > 0
        if self.actions > 1 and board_pools.has_second_action(actor):
            board.mark(actor, rage_actions_used=actor.status.fighter.rage_actions_used + 1)
        if self.attack.ranged:
            if self.reloading:
                shooting.load(actor, self.attack.id)
            shooting.spend_rounds(actor, self.attack, self.fire)
            board.mark(actor, aim=0)
        elif actor.who not in target.status.fighter.set_upon_by:
            board.mark(target, set_upon_by=(*target.status.fighter.set_upon_by, actor.who))
        return self._arrived

    def defend(self) -> int:
        turned = power_blows.turn_aside(self.actor, self.target, self.attack)
        return turned if turned >= self.outcome.successes else turned + self._roll_defence()

    def _roll_defence(self) -> int:
        target = self.target
        move = board_pools.ready_defence(target, self.attack)
        if move is None:
            return 0
        if move in target.status.fighter.plan:
            board_pools.give_up(target, move)
            target.set(acted=target.status.acted or not target.status.fighter.plan)
        else:
            effects.end_those_with(target, Quality.FREE_DODGE)
        move = board_pools.affordable(target, move)
        pool = board_pools.defence_pool(target, move, (self.actor, self.attack))
        pay_for_roll(target, focus=move.focus, willpower=move.willpower)
        successes = attempt(target, board_pools.held_to_the_limit(pool)).successes
        if move.defence is Defence.EVASIVE and successes > self.outcome.successes:
            board.mark(target, evading=self.actor.who)
        return successes

    def hurt(self, levels: int) -> int:
        self.landed = power_blows.hurt(self.fight, self.actor, self.target, self.attack, levels, self.harm)
        return self.landed

    def afflict(self, effect: Effect) -> None:
        theirs = tuple(replace(modifier, to=Aim.SELF) for modifier in effect.modifiers)
        powers.afflict_after_a_blow(self.fight, self.target, replace(effect, modifiers=theirs), self.actor)
