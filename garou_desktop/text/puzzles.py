"""A puzzle's verdict, and a character's record, in words."""

from collections.abc import Sequence

from garou_desktop.content.puzzle_file import Option, Puzzle
from garou_desktop.core.messages import say
from garou_desktop.practice.coach.weighing import Chance
from garou_desktop.practice.record import Score
from garou_desktop.text.wording import sentence, words

# Each by the least chance to win that earns it.
_GRADES = ((0.95, "easy"), (0.75, "fair"), (0.4, "hard"), (0.1, "grim"), (0.0, "deadly"))


def verdict(puzzle: Puzzle, picked: Option) -> str:
    explanation = puzzle.wording(puzzle.explanation)
    if picked.right:
        return words(explanation)
    number, answer = next((n, option) for n, option in enumerate(puzzle.options, 1) if option.right)
    return sentence(
        "puzzle.missed", number=number, answer=puzzle.wording(answer.name), explanation=explanation
    )


def _points(share: float) -> int:
    return round(100 * share)


def chance_text(chance: Chance) -> str:
    return sentence("measured_chance", points=_points(chance.value), margin=_points(chance.margin))


def chances(puzzle: Puzzle, measured: Sequence[Chance | None]) -> str:
    """`measured` has one for each option."""
    known = [(option, chance) for option, chance in zip(puzzle.options, measured, strict=True) if chance]
    if len(known) < len(measured):
        return sentence("puzzle.measuring")
    each = [
        say("puzzle.chance", plan=puzzle.wording(option.name), chance=chance_text(chance))
        for option, chance in known
    ]
    return sentence("puzzle.chances", chances=each)


def grade(chance: Chance) -> str:
    """The id of the word for a fight with this chance to win."""
    return next(id for least, id in _GRADES if _points(chance.value) >= _points(least))


def chance_sentence(chance: Chance) -> str:
    return sentence("billing.chance", grade=say(f"grade.{grade(chance)}"), chance=chance_text(chance))


def score_lines(score: Score) -> tuple[str, str]:
    """How many were won, and the best of them."""
    if not score.fights:
        return sentence("record.unfought"), ""
    id = "record.won_and_retried" if score.wins_on_retry else "record.won"
    won = sentence(id, wins=score.wins, fights=score.fights, retried=score.wins_on_retry)
    if not (best := score.best):
        return won, ""
    id = "record.best_with_pack" if best.packmates else "record.best" if best.wounds else "record.best_unhurt"
    pack, wounds = say("record.packmates", count=best.packmates), say("record.wounds", count=best.wounds)
    return won, sentence(id, count=best.turns, packmates=pack, wounds=wounds)
