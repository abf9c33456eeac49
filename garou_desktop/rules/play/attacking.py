"""The one sequence of an attack: pay, roll to hit, meet the defence, and wound."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Effect, RollTag
from garou_desktop.core.terms import Verdict
from garou_desktop.rules.character import attacks, modifiers
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.manoeuvres import ManoeuvreAttack
from garou_desktop.rules.character.pool_building import attempt
from garou_desktop.rules.dice.pool import Pool, share_of, throw
from garou_desktop.rules.dice.scoring import Outcome
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import actions_left
from garou_desktop.rules.play.paying import pay_for_roll


class Blow:
    """One attack. As it stands it has no target, as at the table, where the Storyteller speaks for one.

    In a fight the target is really there, and `combat.blows.BoardBlow` fills in its side of each step.
    """

    bestial = 0  # the Bestial Failures that ride on it
    outcome = Outcome(0)  # of the roll to hit
    _against, _ignore_wounds = 0, False

    def __init__(
        self, actor: Actor, attack: Attack, *, against: int = 0, ignore_wounds: bool = False
    ) -> None:
        self.actor, self.attack = actor, attack
        self._against, self._ignore_wounds = against, ignore_wounds

    def make(self, pool: Pool, *, focus: int, willpower: bool) -> int:
        """Returns the successes left after the defence."""
        actor = self.actor
        self.bestial += pay_for_roll(
            actor, focus=focus, willpower=willpower, ignore_wounds=self._ignore_wounds
        )
        rolls = self.arrives(pool) and pool.dice > 0
        self.outcome = attempt(actor, pool) if rolls else Outcome(0)
        hits = self.outcome.successes
        net = max(0, hits - self.defend()) if hits else 0
        if rolls and actor.draft.keeps_events:
            actor.conclude(Verdict.HIT if net else Verdict.AVOIDED if hits else Verdict.MISS)
        if net:
            self.land(net)
        return net

    def wound(self, net: int) -> int:
        """Roll the damage of a hit with so many successes left. Returns the levels that landed."""
        actor, pool = self.actor, self.damage_pool(net)
        more = modifiers.parts(actor, Change.PERCENT, RollTag.LEVELS_DEALT)
        levels = throw(actor, pool).successes
        if more:
            levels = int(modifiers.scaled(actor, RollTag.LEVELS_DEALT, levels))
        if pool.dice <= 0:
            actor.note(say("no_damage_dice", parts=pool.parts))
        elif actor.draft.keeps_events:
            actor.conclude(
                Verdict.DAMAGE if levels else Verdict.NO_DAMAGE, levels, attacks.harm_name(self.attack)
            )
        landed = self.hurt(levels)
        for effect in attacks.pass_on(actor, self.attack) if landed else ():
            self.afflict(effect)
        if landed and actor.status.effects:
            effects.use_up_on_a_hit(actor, (*pool.parts, *pool.success_parts, *more))
        if more:
            effects.use_up(actor, more)
        return landed

    def arrives(self, pool: Pool) -> bool:
        """Whether the attacker gets as far as the roll to hit."""
        return True

    def defend(self) -> int:
        """The successes that the defence takes away."""
        if self._against:
            self.actor.note(say("defended_with", count=self._against))
        return self._against

    def land(self, net: int) -> None:
        """What a hit does."""
        self.wound(net)

    def damage_pool(self, net: int = 1) -> Pool:
        return attacks.damage_after(self.actor, self.attack, net, wounds=not self._ignore_wounds)

    def hurt(self, levels: int) -> int:
        """The levels that get past the victim's soak."""
        return levels

    def afflict(self, effect: Effect) -> None:
        """Give the victim what the wound carries."""
        self.actor.note(say("wound_carries"), effect=effect)


class TableManoeuvre(Blow):
    """The attacker's own rolls are made, and the log says what is left for the Storyteller to settle."""

    def __init__(
        self,
        actor: Actor,
        attack: Attack,
        manoeuvre: type[ManoeuvreAttack],
        *,
        against: int,
        ignore_wounds: bool,
    ) -> None:
        super().__init__(actor, attack, against=against, ignore_wounds=ignore_wounds)
        self.manoeuvre = manoeuvre

    def arrives(self, pool: Pool) -> bool:
        approach = self.manoeuvre.approach(self.actor)
        if approach is None:
            return True
        shared = actions_left(self.actor) < self.manoeuvre.actions and pool.dice < approach.dice
        return attempt(self.actor, share_of(approach, pool.dice) if shared else approach).successes > 0

    def land(self, net: int) -> None:
        if own_roll := self.manoeuvre.follow_through(self.actor):
            throw(self.actor, own_roll)
        if self.manoeuvre.wounds:
            self.wound(net)
        self.actor.note(say(f"manoeuvre_lands.{self.manoeuvre.id}", count=net))
