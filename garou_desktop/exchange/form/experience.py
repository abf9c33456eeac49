"""Copies a form's experience: new rows of the ledger, and the figure on page 1."""

import re
from collections import ChainMap
from datetime import date

from msgspec.structs import replace

from garou_desktop.core.language import in_each, tr
from garou_desktop.core.spelling import searchable
from garou_desktop.exchange.form.answers import Answer
from garou_desktop.exchange.form.captions import caption, unspent
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import Part
from garou_desktop.rules.growth import advancement
from garou_desktop.text.wording import words

_FIGURE = re.compile(r"(?P<before>\D*?)(?P<sign>[-+−]?) ?(?P<digits>\d{1,4})(?P<after>\D*)")


def _award(copying: Copying, points: int, text: str, day: Answer | None) -> None:
    actor, label = copying.actor, caption("experience")
    if not copying.do(advancement.AwardExperience(points, text), f"{label}: {text} {points}"):
        return
    key, row = [*actor.sheet.ledger.items()][-1]
    copying.report.changed.append(f"{label}: {points:+} ({words(row.text)})")
    try:
        dated = replace(row, day=date.fromisoformat(day.text)) if day else row
    except ValueError:
        dated = replace(row, text=f"{words(row.text)} ({day and day.text})")
        copying.report.adjusted.append(
            tr("{award} is dated today, as its date is not year-month-day.", award=dated.text)
        )
    copying.do(advancement.EditLedgerRow(key, dated), words(dated.text))


def _words_by_a_figure() -> dict[str, bool]:
    """Those that may stand there, each with whether they say that it is what is unspent."""
    units, left = ("", tr("XP")), unspent("")
    return {_bare(f"{unit} {more}"): bool(more) for unit in units for more in ("", left)}


def _bare(text: str) -> str:
    return " ".join(searchable(text).split())


def _copy_figure(copying: Copying, figure: Answer) -> None:
    """With a sign it is an award. Without, it is what is unspent, unless the line was left empty."""
    found, left = _FIGURE.fullmatch(figure.text), advancement.totals(copying.actor.sheet).left
    known = ChainMap(*in_each(copying.languages, _words_by_a_figure))
    is_unspent = known.get(_bare(f"{found['before']} {found['after']}")) if found else None
    hid_a_sum = not figure.original and advancement.totals(copying.backup.sheet).left
    if not found or is_unspent is None or (hid_a_sum and not (found["sign"] or is_unspent)):
        copying.keep_or_leave(figure)
        return
    number = int(found["sign"].replace("−", "-") + found["digits"])
    if points := number if found["sign"] and not is_unspent else number - left:
        _award(copying, points, tr("Written on the form"), None)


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
