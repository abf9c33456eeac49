"""What an entry gives the stage to show: its blows, and a word over whoever something happened to."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.events import Acted, Entry, Rolled, Struck
from garou_desktop.core.moves import Abort, UsePower
from garou_desktop.core.state import State
from garou_desktop.core.terms import Damage, Purpose, Verdict
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.combat import board_pools
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.stage.night import BLUE, GOLD, GREEN, RED, SILVER, TEXT

_WOUND_INKS = {Damage.BASHING: TEXT, Damage.LETHAL: "#ffa066", Damage.AGGRAVATED: "#ff5a47"}


class Ending(Enum):
    MISSED = auto()
    AVOIDED = auto()
    HARMLESS = auto()
    WOUNDED = auto()


class Missile(Enum):
    BULLET = auto()
    SPIT = auto()
    POWER = auto()


class Blow(NamedTuple):
    who: int
    target: int
    ending: Ending
    missile: Missile | None = None

    @property
    def ranged(self) -> bool:
        return self.missile is not None


class Callout(NamedTuple):
    who: int
    text: str
    ink: str
    loud: bool = False


class Beat(NamedTuple):
    blows: tuple[Blow, ...] = ()
    callouts: tuple[Callout, ...] = ()


def beat_of(entry: Entry, before: State, after: State) -> Beat:
    blows, callouts = [], []
    for struck in entry.all_of(Struck):
        attack = attacks.find(view(before, struck.who), struck.attack)
        ending = _ending(struck, entry)
        blows.append(Blow(struck.who, struck.target, ending, _missile(attack) if struck.ranged else None))
        callouts.append(_result(struck, ending, entry, before))
    targets = {blow.target for blow in blows}
    pairs = list(zip(view(before).draft.cast, view(after).draft.cast, strict=False))
    for acted in entry.all_of(Acted):
        if isinstance(acted.move, UsePower):
            callouts.append(Callout(acted.who, words(acted.name), GREEN))
            blows += (each for each in _bolts(acted.who, acted.move, pairs) if each.target not in targets)
    for was, now in pairs:
        callouts += _changes(was, now, struck=now.who in targets)
    callouts += (Callout(who, sentence("stage.joins"), GOLD) for who in range(len(pairs), len(after.cast)))
    return Beat(tuple(blows), tuple(callouts))


def _missile(attack: Attack | None) -> Missile:
    """What wounds from afar and is no attack of the striker's is a power."""
    if attack is None:
        return Missile.POWER
    return Missile.SPIT if attack.weapon.natural else Missile.BULLET


def _bolts(who: int, move: UsePower, pairs: Sequence[tuple[Actor, Actor]]) -> Iterator[Blow]:
    """At the enemy whom a power was aimed at, and at any other whom it wounded."""
    for was, now in pairs:
        if was.status.fighter.side is pairs[who][0].status.fighter.side:
            continue
        if health.marked(now) > health.marked(was):
            yield Blow(who, now.who, Ending.WOUNDED, Missile.POWER)
        elif now.who == move.target:
            ending = Ending.MISSED if now.status == was.status else Ending.HARMLESS
            yield Blow(who, now.who, ending, Missile.POWER)


def _roll(entry: Entry, who: int, purpose: Purpose) -> Rolled | None:
    return next((roll for roll in entry.rolls if roll.who == who and roll.purpose is purpose), None)


def _ending(struck: Struck, entry: Entry) -> Ending:
    if struck.hit:
        return Ending.WOUNDED if struck.landed else Ending.HARMLESS
    attack = _roll(entry, struck.who, Purpose.ATTACK)
    return Ending.AVOIDED if attack and attack.verdict is Verdict.AVOIDED else Ending.MISSED


def _wound(who: int, levels: int, kind: Damage) -> Callout:
    return Callout(who, sentence(f"stage.harm.{kind}", levels=levels), _WOUND_INKS[kind], loud=True)


def _result(struck: Struck, ending: Ending, entry: Entry, before: State) -> Callout:
    if ending is Ending.WOUNDED:
        return _wound(struck.target, struck.landed, struck.kind or Damage.LETHAL)
    if ending is Ending.AVOIDED:
        return Callout(struck.target, _how_avoided(struck, entry, before), BLUE)
    if ending is Ending.MISSED:
        return Callout(struck.target, sentence("stage.missed"), SILVER)
    damage = _roll(entry, struck.who, Purpose.DAMAGE)
    if damage is None:
        return Callout(struck.target, words(struck.name), GOLD)
    text = sentence("stage.soaked") if damage.successes else sentence("stage.unhurt")
    return Callout(struck.target, text, SILVER)


def _how_avoided(struck: Struck, entry: Entry, before: State) -> str:
    attack = attacks.find(view(before, struck.who), struck.attack)
    ready = attack and board_pools.ready_defence(view(before, struck.target), attack)
    move = next((each.move for each in entry.all_of(Acted) if isinstance(each.move, Abort)), ready)
    return sentence(f"stage.avoided.{move.defence}") if move else sentence("stage.avoided")


def _changes(was: Actor, now: Actor, *, struck: bool) -> Iterator[Callout]:
    levels = health.marked(now) - health.marked(was)
    if levels < 0:
        yield Callout(now.who, sentence("stage.healed", count=-levels), GREEN)
    elif levels and not struck:
        worse = (kind for kind in health.WORST_FIRST if getattr(now.status, kind) > getattr(was.status, kind))
        yield _wound(now.who, levels, next(worse))
    if torn := max(0, now.status.fighter.stripped - was.status.fighter.stripped):
        yield Callout(now.who, sentence("stage.torn", amount=-torn), GOLD)
    if frenzy.in_frenzy(now) and not frenzy.in_frenzy(was):
        yield Callout(now.who, sentence("stage.frenzy"), _WOUND_INKS[Damage.AGGRAVATED], loud=True)
    elif now.status.form is not was.status.form:
        yield Callout(now.who, words(now.status.form), GOLD)
    elif points := now.status.rage - was.status.rage:
        yield Callout(now.who, sentence("stage.rage_changed", count=points), RED)
