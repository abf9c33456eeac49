"""A fight as one combatant sees it, priced in the health levels that it is likely to cost them.

Each foe does so much harm a turn, and takes so many blows to put down. Taking them in the best order gives
the *toll* of the fight. A blow is worth the toll that it takes off, and a defence the harm that it stops.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.ground import Side
from garou_desktop.core.moves import Attacking, Defend, Strike
from garou_desktop.practice import sparring
from garou_desktop.practice.forecast import Forecast
from garou_desktop.practice.habits.powers import harm_a_turn
from garou_desktop.practice.habits.targets import is_engaged, is_hunted, is_protected, wants_to_flee
from garou_desktop.practice.sparring import Body
from garou_desktop.practice.strategy import prices
from garou_desktop.practice.strategy.menaces import Menace
from garou_desktop.rules.body.damage import levels_that_stun
from garou_desktop.rules.character import attacks, costs, health, shooting
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.combat import board, board_pools, goals, instinct
from garou_desktop.rules.rage import Feature, has

_LEAST_HARM, _LEAST_PROGRESS = 0.05, 0.02  # so that nobody is harmless, and nobody can't be beaten


class Opponent(Struct, gc=False):
    menace: Menace
    body: Body
    theirs: Strike | None  # their best attack
    mine: Strike | None  # the best against them
    life: int  # the levels that put them out of the fight
    stuns_at: int
    pain: float  # of one of their blows
    harm: float  # that they do in a turn
    blows: float = 1.0  # that it takes to put them out
    stake: float = 0.0  # the harm a turn that goes on while they are being fought
    in_time: float = 1.0  # the share of the fight that would be left once they were down

    @property
    def foe(self) -> Actor:
        return self.menace.foe

    def progress(self, blow: Forecast) -> float:
        """The share of their fighting life that a blow takes."""
        only_stuns = blow.at_least(self.stuns_at) - blow.at_least(self.life)
        return blow.up_to(self.life) / self.life + prices.STUNNING * only_stuns


def _life(foe: Actor) -> int:
    room, flees_at = max(1, health.room(foe)), 0 if is_hunted(foe) else foe.status.fighter.flees_at
    return min(room, flees_at - health.marked(foe)) if flees_at > health.marked(foe) else room


def _best_loaded(actor: Actor, strikes: Iterable[tuple[Strike, Forecast]]) -> tuple[Strike | None, Forecast]:
    """The first that is not barred by an empty gun."""
    for strike, blow in strikes:
        attack = attacks.find(actor, strike.attack) if actor.status.fighter.fired else None
        if not (attack and shooting.why_not_fire(actor, attack, strike.fire)):
            return strike, blow
    return None, sparring.NOTHING


def is_routed(foe: Actor, actor: Actor) -> bool:
    """Whether the first sight of the actor would put a human out of the fight."""
    unseen = anatomy(foe).suffers_delirium and not foe.status.fighter.delirium
    return unseen and instinct.causes_delirium(actor) and instinct.routs(instinct.reaction_to_delirium(foe))


@lru_cache(maxsize=16384)
def _chance_of_needing(
    points: int, blows: tuple[Forecast, ...], room: int, stuns_at: int, stands: bool
) -> float:
    if points <= 0 or len(blows) < points:
        return float(points <= 0)
    total = 0.0
    for levels, chance in enumerate(blows[0].levels):
        falls = levels > 0 and levels >= room
        if stands or not falls:
            needed = falls or levels >= stuns_at
            total += chance * _chance_of_needing(
                points - needed, blows[1:], max(0, room - levels), stuns_at, stands
            )
    return total


class Position:
    def __init__(self, actor: Actor, menaces: list[Menace]) -> None:
        self.actor, self.body = actor, sparring.body_of(actor)
        self._room, self._stuns_at = max(1, health.room(actor)), levels_that_stun(actor)
        self._stun_price = prices.STUN if costs.SHRUG_STUN.why_not(actor) else prices.SHRUGGED_STUN
        self._guards_kin = any(map(is_protected, board.allies(actor)))
        self.opponents = [self._opponent(menace) for menace in menaces]
        stake = 0.0
        for opponent in sorted(self.opponents, key=lambda each: each.harm / each.blows):
            stake += opponent.harm
            opponent.stake = stake
        self.toll = sum([each.stake * each.blows for each in self.opponents])
        self.pressure = stake
        helpers = [ally for ally in board.allies(actor) if not ally.status.fighter.at_stake]
        self.pace = 1 + prices.PACE * board_pools.rage_actions_left(actor) + len(helpers)
        if (turns := goals.turns_to_last(actor.draft)) and actor.status.fighter.side is Side.PACK:
            self._mind_the_time(turns)
        self.stopped_at = min(self._room, self._stuns_at) if costs.SHRUG_STUN.why_not(actor) else self._room

    def _mind_the_time(self, turns: int) -> None:
        """Where the pack need only last, a foe who can't be put down in time is hardly worth a blow."""
        blows = 0.0
        for opponent in sorted(self.opponents, key=lambda each: -each.stake):
            blows += opponent.blows
            opponent.in_time = max(prices.TOO_LATE, 1 - blows / (self.pace * turns * prices.BLOWS_IN_TIME))

    def is_first(self, opponent: Opponent) -> bool:
        """Whether they are the one to put down first."""
        return opponent.stake >= self.pressure

    def chance_of_needing(self, points: int) -> float:
        """That the rest of this turn's blows call for so much Rage or more, against stuns and falls."""
        blows = [
            sparring.blow(each.body, self.body, each.theirs)
            for each in self.opponents
            if each.theirs
            for _ in range(each.menace.blows)
        ]
        stands = has(self.actor, Feature.STAY_STANDING)
        return _chance_of_needing(points, tuple(blows), health.room(self.actor), self._stuns_at, stands)

    def pain(self, blow: Forecast) -> float:
        """The levels that a blow costs this combatant, with a price on being stunned or felled."""
        return (
            blow.up_to(self._room)
            + self._stun_price * blow.at_least(self._stuns_at)
            + prices.FALL * blow.at_least(self._room)
        )

    def _opponent(self, menace: Menace) -> Opponent:
        foe = menace.foe
        body, life = sparring.body_of(foe), _life(foe)
        theirs, their_blow = _best_loaded(foe, sparring.strikes(body, self.body))
        mine, my_blow = _best_loaded(self.actor, sparring.strikes(self.body, body))
        shrugs = rages(foe) and foe.status.rage > 0
        pain = self.pain(their_blow)
        blows = prices.RAGING_FOE if shrugs else 1 + foe.status.fighter.free_actions
        harm = prices.TURN + max(pain * blows, harm_a_turn(foe, self.actor))
        if is_hunted(foe):
            harm = prices.QUARRY
        elif wants_to_flee(foe) or is_routed(foe, self.actor):
            harm = _LEAST_HARM
        elif self._guards_kin and not is_engaged(foe):
            harm += prices.LOOSE_NEAR_KIN
        stuns_at = life if shrugs else min(life, levels_that_stun(foe))
        opponent = Opponent(menace, body, theirs, mine, life, stuns_at, pain, harm)
        opponent.blows = 1 / max(opponent.progress(my_blow), _LEAST_PROGRESS)
        return opponent

    def blow_at(self, opponent: Opponent, move: Attacking) -> Forecast:
        ready = next((m for m in opponent.foe.status.fighter.plan if isinstance(m, Defend)), None)
        return sparring.blow(self.body, opponent.body, move, ready)

    def spared_by(self, opponent: Opponent, defence: Defend) -> float:
        """The pain that a defence takes off one of their blows."""
        if opponent.theirs is None:
            return 0.0
        met = sparring.blow(opponent.body, self.body, opponent.theirs, defence)
        return opponent.pain - self.pain(met)
