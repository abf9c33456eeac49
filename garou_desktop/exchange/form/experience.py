"""Copies a form's experience: new rows of the ledger, and the figure on page 1."""

import re
from datetime import date

from msgspec.structs import replace

from garou_desktop.exchange.form.answers import Answer
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import (
    UNSPENT,
    Part,
)
from garou_desktop.rules.growth import advancement
from garou_desktop.text.wording import words

_FIGURE = re.compile(
    rf"(?P<sign>[-+−]?) ?(?P<digits>\d{{1,4}})(?: ?xp)?(?P<unspent> {UNSPENT})?", re.IGNORECASE
)


def _award(copying: Copying, points: int, text: str, day: Answer | None) -> None:
    actor = copying.actor
    if not copying.do(advancement.AwardExperience(points, text), f"Experience: {text} {points}"):
        return
    key, row = [*actor.sheet.ledger.items()][-1]
    copying.report.changed.append(f"Experience: {points:+} ({words(row.text)})")
    try:
        dated = replace(row, day=date.fromisoformat(day.text)) if day else row
    except ValueError:
        dated = replace(row, text=f"{words(row.text)} ({day and day.text})")
        copying.report.adjusted.append(f"{dated.text} is dated today, as its date is not year-month-day.")
    copying.do(advancement.EditLedgerRow(key, dated), words(dated.text))


def _copy_figure(copying: Copying, figure: Answer) -> None:
    """With a sign it is an award. Without, it is what is unspent, unless the line was left empty."""
    found, left = _FIGURE.fullmatch(figure.text), advancement.totals(copying.actor.sheet).left
    hid_a_sum = not figure.original and advancement.totals(copying.backup.sheet).left
    if not found or (hid_a_sum and not (found["sign"] or found["unspent"])):
        copying.keep_or_leave(figure)
        return
    number = int(found["sign"].replace("−", "-") + found["digits"])
    if points := number if found["sign"] and not found["unspent"] else number - left:
        _award(copying, points, "Written on the form", None)


def copy_experience(copying: Copying) -> None:
    """New rows of the ledger come first. The figure on page 1 then makes up any difference."""
    answers = copying.answers
    for row, _ in answers.rows("ledger"):
        parts = (Part.DAY, Part.NEW, Part.EARNED, Part.SPENT)
        day, text, earned, spent = (answers.changed("ledger", part, row) for part in parts)
        amounts = [copying.number(earned) or 0, -abs(copying.number(spent) or 0)]
        for points in filter(None, amounts):
            _award(copying, points, text.text if text else "", day)
        if not any(amounts):
            copying.keep(*filter(None, (day, text)))
    if figure := answers.changed("experience"):
        _copy_figure(copying, figure)
