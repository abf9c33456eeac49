"""An entry's rolls, in the words and marks of the tray."""

from collections.abc import Sequence
from dataclasses import dataclass

from garou_desktop.core.events import Rolled
from garou_desktop.core.terms import Throw
from garou_desktop.rules.engine import wording
from garou_desktop.rules.rage.red_results import READ_BY_RESULT, RED_THROWS, RedResult, is_bestial, red_result

_NOT_THINGS = ("Coming out", "Remaining active", "Aborting", "Resisting", "Standing up")


@dataclass(frozen=True)
class Die:
    face: int
    red: bool = False
    missed: bool = False
    cancels: bool = False
    result: RedResult | None = None


@dataclass(frozen=True)
class Group:
    """The dice of one roll."""

    label: str
    headline: str
    explanation: str
    dice: tuple[Die, ...]
    ominous: bool
    whose: str = ""  # among several combatants
    players: bool = True

    @property
    def caption(self) -> str:
        if not self.whose:
            return f"{self.label}: {self.headline}"
        if self.label == "Initiative":
            return f"{self.whose}: {self.headline.removeprefix('Total ')}"
        return f"{self._title}: {self.headline.replace(': ', ', ')}"

    @property
    def _title(self) -> str:
        what = "red dice" if any(die.result for die in self.dice) else self.label
        what = "roll" if what in _NOT_THINGS else what
        return f"Your {what}" if self.players else f"{self.whose}'s {what}"

    @property
    def footnote(self) -> str:
        working = self.explanation.removeprefix(f"{self.label}: ")
        return f"{self._title}: {working}" if self.whose else self.explanation


def foremost(groups: Sequence[Group]) -> Group:
    """The player's last roll, or else the last of all."""
    return next((group for group in reversed(groups) if group.players), groups[-1])


def read(roll: Rolled, names: Sequence[str] = ()) -> Group:
    """`names` are those of the cast, the player first."""
    whose = "" if len(names) < 2 else names[roll.who] if roll.who else "You"
    dice = tuple(_die(roll, face) for face in roll.faces)
    ominous = roll.botch or is_bestial(roll)
    return Group(roll.label, _headline(roll), _explanation(roll, dice), dice, ominous, whose, not roll.who)


def describe(groups: Sequence[Group]) -> str:
    """Everything that the tray shows, a line for each roll."""
    return "\n".join(
        f"{group.caption}. {group.explanation}. Rolled {', '.join(str(die.face) for die in group.dice)}."
        for group in groups
    )


def _die(roll: Rolled, face: int) -> Die:
    if roll.throw in READ_BY_RESULT:
        result = red_result(face)
        return Die(face, red=True, missed=result is RedResult.BLANK, result=result)
    return Die(face, roll.throw in RED_THROWS, face < roll.difficulty, face == 1 and roll.cancelled > 0)


def _headline(roll: Rolled) -> str:
    if roll.throw is Throw.NUMBER and roll.verdict.lstrip("-").isdigit():
        return f"Total {roll.verdict}"
    if roll.throw in READ_BY_RESULT or not roll.difficulty:
        return roll.verdict or roll.label
    if roll.label.endswith(" damage") and roll.verdict.startswith((f"{roll.successes} ", "no damage")):
        return roll.verdict.capitalize()
    if roll.botch:
        score = "Botch"
    elif roll.successes or roll.verdict:
        score = wording.successes(roll.successes)
    else:
        score = "Failure"
    return f"{score}: {roll.verdict}" if roll.verdict else score


def _explanation(roll: Rolled, dice: tuple[Die, ...]) -> str:
    if roll.throw in READ_BY_RESULT:
        results = [die.result for die in dice]
        tally = ", ".join(f"{results.count(each)} {each.value}" for each in RedResult if each in results)
        return f"{roll.label}: {tally}"
    if not roll.difficulty:
        total = wording.sum_of(roll.parts)
        added = total if not total or total.startswith("−") else f"+ {total}"
        return f"{roll.label}: {' + '.join(map(str, roll.faces))} {added}".rstrip()
    pool = wording.sum_of(roll.parts) if len(roll.parts) == 1 else wording.dice(len(dice))
    return f"{pool} at difficulty {roll.difficulty}{_ones(roll, dice)}"


def _ones(roll: Rolled, dice: tuple[Die, ...]) -> str:
    if not roll.cancelled:
        return ""
    if all(die.missed for die in dice):
        return "; a 1 and no hit" if roll.cancelled == 1 else "; 1s and no hit"
    return "; the 1 cancels one" if roll.cancelled == 1 else "; each 1 cancels one"
