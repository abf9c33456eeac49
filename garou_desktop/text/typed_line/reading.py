"""The actions that a typed line may mean, the likeliest first."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Purpose, Track
from garou_desktop.core.trait_ids import ATTRIBUTES, BACKGROUNDS
from garou_desktop.rules.character import traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play import performing
from garou_desktop.rules.play.ready_rolls import is_usually_reflexive
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text.typed_line import terms
from garou_desktop.text.typed_line.commands import DIFFICULTY, PLAIN_DICE, Command, commands
from garou_desktop.text.typed_line.fitting import Fit, Name
from garou_desktop.text.typed_line.terms import Line
from garou_desktop.text.wording import words

MOST_SHOWN = 6
_NEAR_ENOUGH = 0.75
_OTHER_NAMES = {Track.WILLPOWER: say("typed.willpower"), Track.RAGE: Purpose.RAGE_ROLL.message}


class Meaning(NamedTuple):
    title: str
    action: Action


class Reader:
    """For a character as they stand. `adjust` adds what the player has set outside the line to a roll."""

    def __init__(self, actor: Actor, adjust: Callable[[Roll], Roll] = lambda roll: roll) -> None:
        self.actor, self._adjust = actor, adjust
        sheet = actor.sheet
        self._commands = [
            (command, Name(partial(command.title, actor), command.also))
            for command in (PLAIN_DICE, *commands(actor))
        ]
        self._tracks = {track: Name(partial(words, track), _OTHER_NAMES.get(track, "")) for track in Track}
        ids = [*traits.all_ids(sheet), *(id for id in BACKGROUNDS if traits.trait(sheet, id).dots)]
        names = {id: Name(partial(traits.name_of, sheet, id)) for id in ids}
        # The Attributes, and then the rest by their dots. A name comes before any that extends it.
        ids.sort(key=lambda id: 0 if id in ATTRIBUTES else -traits.trait(sheet, id).dots)
        ids.sort(key=lambda id: (id not in ATTRIBUTES, any(map(names[id].extends, names.values()))))
        self._traits = {id: names[id] for id in ids}

    def meanings(self, text: str) -> list[Meaning]:
        line = terms.split(text[: terms.LONGEST_LINE])
        if not line.words:
            return list(filter(None, [self._filled(PLAIN_DICE, line, {})] if line.numbers else []))
        return next(
            filter(None, (self._meanings_of(line._replace(words=each)) for each in self._ways(line.words))),
            [],
        )

    def _ways(self, typed: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """As typed, then with its spelling mended, and then without a "roll" in front."""
        yield typed
        yield tuple(map(self._respelt, typed))
        if typed[1:] and typed[0] in terms.keywords("typed.roll"):
            yield from self._ways(typed[1:])

    def _respelt(self, word: str) -> str:
        """The nearest known word, for one that begins none."""
        names = (*self._traits.values(), *self._tracks.values(), *(name for _, name in self._commands))
        known = sorted({each for name in names for each in name.words})
        if any(each.startswith(word) for each in known):
            return word
        return next(iter(get_close_matches(word, known, 1, _NEAR_ENOUGH)), word)

    def _meanings_of(self, line: Line) -> list[Meaning]:
        found = []
        for length in range(len(line.words), 0, -1):
            switched = terms.switches(line.words[length:])
            for fit, command in self._named(line.words[:length], line) if switched is not None else ():
                if meaning := self._filled(command, line, switched or {}):
                    as_said = command.is_amount is line.begins_with_a_number
                    found.append(((not as_said, fit, -length), meaning))
        found.sort(key=lambda each: each[0])
        likely = found[: 3 * MOST_SHOWN]
        likely.sort(key=lambda each: (each[0], performing.why_not(self.actor, each[1].action) is not None))
        return [meaning for _, meaning in likely[:MOST_SHOWN]]

    def _named(self, typed: tuple[str, ...], line: Line) -> Iterator[tuple[Fit, Command]]:
        for fit_of_pool, pool in self._pools(typed, line):
            yield fit_of_pool, Command(Roll(pool, reflexive=is_usually_reflexive(pool)), numbers=DIFFICULTY)
        for command, name in self._commands:
            if fit := name.fit(typed):
                yield fit, command

    def _traits_named(self, typed: Sequence[str]) -> list[tuple[Fit, str]]:
        return [(fit, id) for id, name in self._traits.items() if (fit := name.fit(typed))]

    def _pools(self, typed: tuple[str, ...], line: Line) -> Iterator[tuple[Fit, tuple[str, ...]]]:
        yield from ((fit, (id,)) for fit, id in self._traits_named(typed))
        for track, name in self._tracks.items():
            is_by_the_moon = track is Track.RAGE and not line.numbers  # and so a command
            if not is_by_the_moon and (fit := name.fit(typed)):
                yield fit, (track.value,)
        for length in range(1, len(typed)):
            pairs = [
                (
                    max(fit, other_fit),
                    (other, id) if other in ATTRIBUTES and id not in ATTRIBUTES else (id, other),
                )
                for fit, id in self._traits_named(typed[:length])
                for other_fit, other in self._traits_named(typed[length:])
                if other != id
            ]
            # An Attribute with an Ability comes before two of a kind.
            yield from sorted(pairs, key=lambda pair: sum(id in ATTRIBUTES for id in pair[1]) != 1)

    def _filled(self, command: Command, line: Line, switched: dict[str, bool]) -> Meaning | None:
        """None where the action has no place for one of the numbers or switches."""
        action = command.action
        fields: dict[str, Any] = line.fields | switched
        if len(line.numbers) > len(command.numbers) or not all(hasattr(action, field) for field in fields):
            return None
        fields |= dict(zip(command.numbers, line.numbers, strict=False))
        if command is PLAIN_DICE and line.numbers:
            fields["extra_dice"] += line.fields.get("extra_dice", 0)
        action = replace(self._adjust(action) if isinstance(action, Roll) else action, **fields)
        return Meaning(command._replace(action=action).title(self.actor), action)
