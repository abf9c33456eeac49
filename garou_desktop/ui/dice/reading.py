"""An entry's rolls, in the words and marks of the tray."""

from collections.abc import Sequence

from msgspec import Struct

from garou_desktop.core.events import Rolled
from garou_desktop.core.language import tr
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.rage.red_results import READ_BY_RESULT, RED_THROWS, RedResult, is_bestial, red_result
from garou_desktop.text import rolls
from garou_desktop.text.wording import sentence, words


class Die(Struct, frozen=True):
    face: int
    red: bool = False
    missed: bool = False
    cancels: bool = False
    result: RedResult | None = None
    numbered: bool = True  # not where the player gave only its result


class Group(Struct, frozen=True):
    """The dice of one roll."""

    caption: str  # over the dice, where there are several rolls
    headline: str
    explanation: str
    footnote: str  # the explanation where no caption says which roll it is of
    dice: tuple[Die, ...]  # none where the player gave only a count
    ominous: bool
    players: bool = True
    label: str = ""


def foremost(groups: Sequence[Group]) -> Group:
    """The player's last roll, or else the last of all."""
    return next((group for group in reversed(groups) if group.players), groups[-1])


def read(roll: Rolled, names: Sequence[str] = (), player: int = 0) -> Group:
    """`names` are those of the cast."""
    label, headline, explanation = words(roll.label), rolls.headline(roll), rolls.explanation(roll)
    players = roll.who == player
    if len(names) < 2:
        titled = roll.throw in READ_BY_RESULT or not roll.difficulty
        caption, footnote = f"{label}: {headline}", f"{label}: {explanation}" if titled else explanation
    else:
        title = rolls.whose_roll(roll, None if players else names[roll.who])
        caption, footnote = f"{title}: {rolls.headline(roll, ', ')}", f"{title}: {explanation}"
        if roll.purpose is Purpose.INITIATIVE:
            caption = (
                tr("You: {initiative}", initiative=roll.amount)
                if players
                else f"{names[roll.who]}: {roll.amount}"
            )
    if is_bestial(roll):
        headline = " · ".join((sentence("bestial_failure"), headline))
    dice = tuple(_die(roll, face) for face in roll.faces)
    return Group(
        caption, headline, explanation, footnote, dice, roll.botch or is_bestial(roll), players, label
    )


def describe(groups: Sequence[Group]) -> str:
    """Everything that the tray shows, a line for each roll."""
    lines = []
    for group in groups:
        faces = ", ".join(str(die.face) for die in group.dice if die.numbered)
        rolled = tr("Rolled {faces}.", faces=faces) if faces else ""
        lines.append(f"{group.caption}. {group.explanation}. {rolled}".rstrip())
    return "\n".join(lines)


def _die(roll: Rolled, face: int) -> Die:
    if roll.throw in READ_BY_RESULT:
        result = red_result(face)
        return Die(face, red=True, missed=result is RedResult.BLANK, result=result, numbered=not roll.unread)
    return Die(face, roll.throw in RED_THROWS, face < roll.difficulty, face == 1 and roll.cancelled > 0)
