"""Each beat of a fight, told in a sentence or two."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from garou_desktop.core.draft import view
from garou_desktop.core.events import Entry, Note, Rolled
from garou_desktop.core.state import State
from garou_desktop.core.terms import Throw
from garou_desktop.practice import sentences
from garou_desktop.rules.body.soak import NO_SOAK
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.combat import board, moves
from garou_desktop.rules.combat.board_pools import DEFENCES
from garou_desktop.rules.engine import wording
from garou_desktop.rules.rage.red_results import READ_BY_RESULT

_VERBS = {
    "Bite": "bites at",
    "Claw": "claws at",
    "Punch": "swings at",
    "Kick": "kicks at",
    "Grapple": "grabs at",
    "Tackle": "charges",
    "Crush": "crushes",
}
_ENDS_AN_ATTACK = ("hit", "avoided", "miss")


class Blow(Struct, frozen=True):
    attacker: int
    target: int
    attack: Rolled | None  # a crush has no roll to hit
    defence: Rolled | None
    damage: Rolled | None
    soak: Rolled | None
    landed: int

    @property
    def hit(self) -> bool:
        stopped = self.defence.successes if self.defence else 0
        return self.attack is None or self.attack.successes > stopped


def _name(state: State, who: int) -> str:
    return board.name(view(state, who))


def _landed(target: int, damage: Rolled | None, soak: Rolled | None, before: State, after: State) -> int:
    if damage is None:
        return 0
    old, new = view(before, target), view(after, target)
    stopped = (soak.successes if soak else 0) + max(0, old.status.soak_tokens - new.status.soak_tokens)
    return max(0, damage.successes - stopped, health.marked(new) - health.marked(old))


def blow_in(entry: Entry, before: State, after: State) -> Blow | None:
    rolls = [roll for roll in entry.rolls if roll.throw is Throw.POOL]
    aimed_at = [who for who in range(len(before.cast)) if entry.label.endswith(f"→ {_name(before, who)}")]
    end = next((n for n, roll in enumerate(rolls) if roll.verdict in _ENDS_AN_ATTACK), None)
    damage = next((roll for roll in rolls if roll.label.endswith("damage")), None)
    defence = rolls[end] if end and rolls[end].label in DEFENCES.values() else None
    attack = None if end is None else rolls[end - bool(defence)]
    first = attack or damage
    if not aimed_at or first is None:
        return None
    soak = next((roll for roll in rolls if roll.label == "Soak"), None)
    landed = _landed(aimed_at[0], damage, soak, before, after)
    return Blow(first.who, aimed_at[0], attack, defence, damage, soak, landed)


def _opening(blow: Blow, before: State) -> str:
    attacker, target = _name(before, blow.attacker), _name(before, blow.target)
    weapon = blow.attack.label if blow.attack else "Crush"
    if weapon in _VERBS:
        return f"{attacker} {_VERBS[weapon]} {target}"
    shot = any(each.name == weapon and each.ranged for each in attacks.attacks(view(before, blow.attacker)))
    return f"{attacker} {'shoots at' if shot else 'attacks'} {target} ({weapon})"


def _contest(blow: Blow) -> str:
    if blow.attack is None:
        return "."
    if not blow.attack.successes:
        return ", and botches." if blow.attack.botch else ", and misses."
    text = f" with {wording.successes(blow.attack.successes)}"
    if blow.defence:
        text += f" against the {blow.defence.label.lower()}'s {blow.defence.successes}"
    return f"{text}." if blow.hit else f"{text}, and misses."


def _wound(blow: Blow, before: State, after: State) -> str:
    if blow.damage is None:
        return ""
    if not blow.damage.successes and not blow.landed:
        return "It does no damage."
    parts = [f"The damage is {blow.damage.verdict}"]
    if blow.soak:
        parts.append(f"{min(blow.soak.successes, blow.damage.successes) or 'none'} soaked")
    elif blow.damage.successes:
        parts.append("no soak")
    parts.append(f"{blow.landed or 'none'} {'land' if blow.landed > 1 else 'lands'}")
    burnt = after.cast[blow.target].status.aggravated > before.cast[blow.target].status.aggravated
    return ", ".join(parts) + (" as aggravated." if burnt and "aggravated" not in parts[0] else ".")


def _result(roll: Rolled) -> str:
    if roll.throw in READ_BY_RESULT:
        verdict = roll.verdict.replace("No Rage", "no Rage")
        return f"{verdict} on the red {'die' if len(roll.faces) == 1 else 'dice'}"
    score = "a botch" if roll.botch else wording.successes(roll.successes)
    return roll.verdict if roll.throw is Throw.NUMBER else ", ".join(filter(None, (score, roll.verdict)))


def _rest(events: Sequence[Rolled | Note], state: State, speaker: int | None) -> Iterator[str]:
    for (who, rolled), run in groupby(events, lambda event: (event.who, isinstance(event, Rolled))):
        name, group = _name(state, who), list(run)
        for roll in (each for each in group if isinstance(each, Rolled)):
            what = "pays" if roll.throw is Throw.RAGE_SPENT else f"rolls {roll.label}"
            yield f"{name} {what}: {_result(roll)}."
        if not rolled:
            notes = [each.text for each in group if isinstance(each, Note)]
            yield from sentences.about(name, notes, named=who == speaker)
        speaker = who


def _doing(label: str, who: int, told: Sequence[Rolled | Note], state: State) -> Iterator[str]:
    """The deed and its first roll make one sentence."""
    deed, first = sentences.deed(label), next(iter(told), None)
    told = [each for each in told if not (isinstance(each, Note) and sentences.repeats(each.text, deed))]
    if deed and isinstance(first, Rolled) and first.who == who:
        yield f"{_name(state, who)} {deed}: {_result(first)}."
        told = told[1:]
    elif deed or not told:
        yield f"{_name(state, who)} {deed or 'waits'}."
    yield from _rest(told, state, who if deed else None)


def _declarations(told: Sequence[Rolled | Note], after: State) -> Iterator[str]:
    declared = [each for each in told if isinstance(each, Note) and each.text.startswith(moves.DECLARES)]
    alike: dict[str, list[str]] = {}
    for note in declared:
        alike.setdefault(sentences.intention(view(after, note.who)), []).append(_name(after, note.who))
    yield from (f"{sentences.listed(names)} will {plan}." for plan, names in alike.items())
    yield from _rest([each for each in told if each not in declared], after, None)


def _changes(entry: Entry, before: State, after: State) -> Iterator[str]:
    """Those that the dice haven't already told."""
    for who in range(len(before.cast)):
        old, new = view(before, who), view(after, who)
        rolls = [roll for roll in entry.rolls if roll.who == who]
        if old.status.rage != new.status.rage and not any(roll.throw in READ_BY_RESULT for roll in rolls):
            yield f"{board.name(new)}'s Rage goes from {old.status.rage} to {new.status.rage}."
        healed = health.marked(old) - health.marked(new)
        if healed > 0 and not any("heals" in roll.verdict for roll in rolls):
            yield f"{board.name(new)} heals {wording.count(healed, 'level')}."


def _initiative(entry: Entry, after: State) -> str:
    order = after.table.fight.order if after.table.fight else ()
    totals = {roll.who: roll.verdict for roll in entry.rolls if roll.throw is Throw.NUMBER}
    ranked = sentences.listed(f"{_name(after, who)} ({totals[who]})" for who in order if who in totals)
    return f"Turn {after.table.turn} begins. The order is {ranked}."


def _telling(entry: Entry, before: State, after: State) -> str:
    told = [event for event in entry.events if isinstance(event, Rolled | Note)]
    if blow := blow_in(entry, before, after):
        used = (blow.attack, blow.defence, blow.damage, blow.soak)
        others = [event for event in told if not any(event is each for each in used)]
        others = [event for event in others if not (isinstance(event, Note) and event.text == NO_SOAK)]
        parts = [
            _opening(blow, before) + _contest(blow),
            _wound(blow, before, after),
            *_rest(others, before, None),
        ]
        return " ".join(filter(None, parts))
    if entry.label == "Initiative" and entry.rolls:
        notes = [event for event in told if isinstance(event, Note)]
        return " ".join((_initiative(entry, after), *_rest(notes, before, None)))
    if entry.label == "Intent" and told:
        return " ".join(_declarations(told, after))
    for who in range(len(before.cast)):
        if entry.label.startswith(prefix := f"{_name(before, who)}: "):
            return " ".join(_doing(entry.label.removeprefix(prefix), who, told, before))
    title = "Now come the Rage actions" if entry.label == "Rage actions" else entry.label
    return " ".join((f"{title}.", *_rest(told, before, None)))


def opening(state: State) -> str:
    """Who faces whom, before the first beat."""
    hero = view(state)
    foes = board.enemies(hero)
    if not foes:
        return "The fight is about to begin."
    pack = [board.name(each) for each in (hero, *board.allies(hero))]
    yards = wording.count(min(board.distance(hero, foe) for foe in foes), "yard")
    against = sentences.listed(map(board.name, foes))
    return f"{sentences.listed(pack)} {'face' if pack[1:] else 'faces'} {against}, {yards} away."


def account(entry: Entry, before: State, after: State) -> str:
    told = " ".join((_telling(entry, before, after), *_changes(entry, before, after)))
    return sentences.familiar(told, [_name(before, who) for who in range(len(before.cast))])
