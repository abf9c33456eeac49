"""The basic and special manoeuvres. Each is a class that carries its own attack and effect."""

from typing import ClassVar

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.items import Weapon
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import Manoeuvre, Move, Strike
from garou_desktop.core.terms import Creature, Damage, Form, Frenzy, Purpose
from garou_desktop.rules.character import attacks, health, traits
from garou_desktop.rules.character.attacks import WITH_HANDS, Attack
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board, board_pools, holds, wounds
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.special_rolls import share_of

_WITH_FANGS = (Form.CRINOS, Form.HISPO, Form.LUPUS)


class ManoeuvreBlow(BoardBlow):
    """Its name is the message "manoeuvre.<id>", and its hint "manoeuvre_hint.<id>"."""

    id: ClassVar[str]
    forms: ClassVar[tuple[Form, ...]]  # in which the body alone can make it
    difficulty: ClassVar[int]
    for_beasts: ClassVar[bool] = False

    @classmethod
    def name(cls) -> Message:
        return say(f"manoeuvre.{cls.id}")

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.BASHING)

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        """What a close weapon becomes in it, or None if that weapon can't make it."""
        return None

    @classmethod
    def body_blow(cls, actor: Actor, kind: Damage) -> Attack:
        weapon = Weapon(ability="brawl", difficulty=cls.difficulty, kind=kind)
        return attacks.as_altered(actor, Attack(cls.id, cls.name(), weapon))

    @classmethod
    def like(cls, actor: Actor, attack_id: str, *tags: str) -> Attack | None:
        """One of the body's attacks, at this manoeuvre's difficulty."""
        base = attacks.find(actor, attack_id)
        if base is None:
            return None
        weapon = replace(base.weapon, difficulty=cls.difficulty)
        return Attack(cls.id, cls.name(), weapon, tags=(*base.tags, *tags))

    @classmethod
    def attack_of(cls, actor: Actor, weapon_key: str) -> Attack | None:
        if not weapon_key:
            able = cls.for_beasts or actor.sheet.creature is not Creature.BEAST
            return cls.with_body(actor) if able and actor.status.form in cls.forms else None
        held = attacks.find(actor, weapon_key)
        if not held or held.bodily or held.ranged or not (weapon := cls.with_weapon(held.weapon)):
            return None
        name = say("manoeuvre_with", manoeuvre=cls.name(), weapon=held.name)
        return replace(held, name=name, weapon=weapon)


class Grapple(ManoeuvreBlow):
    id = "grapple"
    forms = WITH_HANDS
    difficulty = 6

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        attack = cls.body_blow(actor, Damage.BASHING)
        return replace(attack, pool=("strength", "brawl"), tags=("attack", "grapple"))

    def wounds_up_to(self) -> int | None:
        return 0

    def land(self, net: int) -> None:
        holds.seize(self.actor, self.target)


class Tackle(ManoeuvreBlow):
    id = "tackle"
    forms = tuple(Form)
    difficulty = 7
    for_beasts = True

    def land(self, net: int) -> None:
        self.wound(net)
        wounds.keep_feet(self.actor, DEFAULT_DIFFICULTY)
        wounds.keep_feet(self.target, DEFAULT_DIFFICULTY + self.outcome.successes)


class Sweep(ManoeuvreBlow):
    id = "sweep"
    forms = tuple(Form)
    difficulty = 8

    def wounds_up_to(self) -> int | None:
        return 0

    def land(self, net: int) -> None:
        board.knock_down(self.target)


class Disarm(ManoeuvreBlow):
    id = "disarm"
    forms = WITH_HANDS
    difficulty = 8

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.like(actor, "punch")

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        return replace(weapon, difficulty=weapon.difficulty + 1)

    def why_not(self) -> Message | None:
        return unless(wounds.weapon_in_hand(self.target), say("target_holds_no_weapon"))

    def more_dice(self) -> list[Part]:
        return [Part(say("unarmed"), -1)] if self.attack.bodily else []

    def wounds_up_to(self) -> int:
        return traits.rating(self.target, "strength")

    def land(self, net: int) -> None:
        if net > self.wounds_up_to():
            wounds.drop(self.target, wounds.weapon_in_hand(self.target))
        else:
            self.wound(net)

    def afterwards(self, *, arrived: bool) -> None:
        if self.outcome.botch:
            wounds.drop(self.actor, self.attack)


class Hamstring(ManoeuvreBlow):
    id = "hamstring"
    forms = _WITH_FANGS
    difficulty = 8
    with_a_blade = 9
    footing_on_four_legs = 7

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.AGGRAVATED)

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        if weapon.kind is Damage.BASHING:
            return None
        return replace(weapon, difficulty=cls.with_a_blade, damage=0, kind=Damage.LETHAL)

    def land(self, net: int) -> None:
        target = self.target
        if not self.wound(net):
            return
        board.mark(target, hamstrung=True)
        if target.status.form in (Form.HISPO, Form.LUPUS) or target.sheet.creature is Creature.BEAST:
            wounds.keep_feet(target, self.footing_on_four_legs)
        else:
            board.knock_down(target)


class JawLock(ManoeuvreBlow):
    id = "jaw_lock"
    forms = _WITH_FANGS
    difficulty = 6

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.like(actor, "bite", "grapple")

    def contest(self) -> tuple[Pool, Pool]:
        return holds.pin_pools(self.actor, self.target)

    def land(self, net: int) -> None:
        pinning, resisting = self.contest()
        if throw(self.actor, pinning).successes > throw(self.target, resisting).successes:
            holds.seize(self.actor, self.target, in_jaws=True)
        else:
            self.wound(net)


class LeapingRake(ManoeuvreBlow):
    id = "leaping_rake"
    forms = (Form.CRINOS,)
    difficulty = 8
    actions = 2
    leap_difficulty = 3
    leap_yards = 10

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.like(actor, "claw")

    @classmethod
    def with_weapon(cls, weapon: Weapon) -> Weapon | None:
        return replace(weapon, difficulty=cls.difficulty, damage=1)

    def approach(self, pool: Pool) -> Pool | None:
        leap = trait_pool(self.actor, ("dexterity", "athletics"), self.leap_difficulty, purpose=Purpose.LEAP)
        shared = not board_pools.has_second_action(self.actor) and pool.dice < leap.dice
        return share_of(leap, pool.dice) if shared else leap

    def afterwards(self, *, arrived: bool) -> None:
        if arrived:
            board.withdraw(self.actor, self.target, self.leap_yards)


class Wishbone(ManoeuvreBlow):
    id = "wishbone"
    forms = (Form.GLABRO, *_WITH_FANGS)
    difficulty = 6
    actions = 2
    breaks_a_limb = 4  # levels

    @classmethod
    def with_body(cls, actor: Actor) -> Attack | None:
        return cls.body_blow(actor, Damage.LETHAL if actor.status.form in WITH_HANDS else Damage.AGGRAVATED)

    def _pulling_together(self) -> list[Actor]:
        return [
            ally
            for ally in board.allies(self.actor)
            if ally.sheet.creature is Creature.GAROU
            and ally.status.form in self.forms
            and ally.status.frenzy is Frenzy.NONE
            and board.distance(ally, self.target) <= board.CLOSE
            and not health.why_no_action(ally)
        ]

    def why_not(self) -> Message | None:
        return unless(self._pulling_together(), say("needs_a_shifted_packmate"))

    def more_difficulty(self) -> list[Part]:
        return [Part(say("packmates"), -len(self._pulling_together()))]

    def more_damage(self) -> list[Part]:
        return [Part(board.name(ally), traits.rating(ally, "strength")) for ally in self._pulling_together()]

    def land(self, net: int) -> None:
        for ally in self._pulling_together():
            board.mark(ally, plan=())
        if self.wound(net) >= self.breaks_a_limb:
            board.mark(self.target, hamstrung=True)
            self.target.note(say("limb_breaks"))


MANOEUVRES = {each.id: each for each in ManoeuvreBlow.__subclasses__()}


def blow_of(actor: Actor, move: Move) -> BoardBlow | None:
    """The blow behind a move. None if it is no attack, or this body and these weapons can't make it."""
    if isinstance(move, Strike):
        attack = attacks.find(actor, move.attack)
        return BoardBlow(actor, move, attack) if attack else None
    if isinstance(move, Manoeuvre) and (manoeuvre := MANOEUVRES.get(move.manoeuvre)):
        attack = manoeuvre.attack_of(actor, move.weapon)
        return manoeuvre(actor, move, attack) if attack else None
    return None
