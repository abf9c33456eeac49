"""The character that a form's answers are being copied onto."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import Draft, view
from garou_desktop.core.language import Language, tr
from garou_desktop.core.state import State
from garou_desktop.exchange.form.answers import Answer, Answers, any_changed
from garou_desktop.exchange.imported import Report
from garou_desktop.rules.engine.action import Action
from garou_desktop.storage.languages import installed
from garou_desktop.text.wording import words

_LEADING_NUMBER = re.compile(r"\s*([-+−]?\d{1,4})(?![\d/]|[.,]\d)[^\d]*")
_RATED_NAME = re.compile(r"(.+) (\d{1,2})")


class Copying:
    """Each change is made as it would be by hand in the window, and is refused for the same reasons."""

    def __init__(self, state: State, answers: Answers) -> None:
        self.actor = Draft(state, GivenDice(), date.today(), keeps_events=False).cast[state.player]
        self.backup = view(state)
        self.answers, self.report = answers, Report()

    @cached_property
    def languages(self) -> list[Language]:
        """A form may have been printed in any of them, and filled in in another."""
        return installed()

    def do(self, action: Action, written: str) -> bool:
        """`written` is what the form says, which is kept if the rules refuse it."""
        if reason := action.why_not(self.actor):
            self.report.unread.append(f"{written} ({words(reason).removesuffix('.')})")
            return False
        action.run(self.actor)
        return True

    def tell(self, label: str, before: object, after: object) -> None:
        if before != after:
            self.report.changed.append(f"{label}: {_or_nothing(before)} → {_or_nothing(after)}")

    def keep(self, *answers: Answer) -> None:
        """For the notes: these are on one line of the form, and have no other place."""
        if typed := [each.text for each in answers if each.changed and each.text]:
            self.report.unread.append(f"{answers[0].label}: {'; '.join(typed)}")

    def keep_or_leave(self, answer: Answer) -> None:
        """Of a field that can't be used, and can't be empty either."""
        if answer.text:
            self.keep(answer)
        else:
            self.report.adjusted.append(
                tr("{field} was rubbed out, and stays as it was.", field=answer.label)
            )

    def keep_nameless(self, dots: Sequence[Answer], *others: Answer) -> None:
        if any_changed(dots):
            self.report.left_out.append(tr("Dots on a line that has no name ({line})", line=dots[0].label))
        self.keep(*others)

    def rated(self, name: Answer, dots: Sequence[Answer], before: int = 0) -> tuple[str, int]:
        """A name and its dots. If those are untouched, a number may be typed after the name instead."""
        if (ticked := self.ticked(name.text, dots, before)) is not None:
            return name.text, ticked
        typed = _RATED_NAME.fullmatch(name.text) if dots else None
        return (typed[1], int(typed[2])) if typed else (name.text, before)

    def number(self, answer: Answer | None) -> int | None:
        """Such as "3" or "2 pt"."""
        if answer and (found := _LEADING_NUMBER.fullmatch(answer.text)):
            return int(found[1].replace("−", "-"))
        if answer:
            self.keep(answer)
        return None

    def ticked(self, label: str, marks: Sequence[Answer], before: int) -> int | None:
        """The rating that a run of dots or boxes shows, or None if nobody has touched it."""
        if not any_changed(marks):
            return None
        count = sum(bool(each.value) for each in marks)
        if not all(each.value for each in marks[:count]):
            self.report.adjusted.append(
                tr("There is a gap in the marks of {name}. They count as {number}.", name=label, number=count)
            )
        # What lies past the last mark was printed as a figure, which the reader couldn't change.
        return count + max(0, before - len(marks)) * all(each.original for each in marks)


def _or_nothing(value: object) -> object:
    return tr("(nothing)") if value == "" else value
