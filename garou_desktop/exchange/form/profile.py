"""Copies a form's words: who the character is, and the long texts."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any

from garou_desktop.content import matching
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.splices import shared_start
from garou_desktop.core.terms import Auspice, Breed, Form
from garou_desktop.exchange.form.answers import Answer, any_changed
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.places import Part
from garou_desktop.exchange.transcript import PROFILE, PROSE
from garou_desktop.rules.character import lineage, totem, traits
from garou_desktop.rules.play.bookkeeping import SetForm
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.text.wording import words

_LONGEST_QUOTED, _LEAD_IN = 100, 20


def _whole(copying: Copying, key: str) -> Answer | None:
    """A text, if it has been changed. Its pieces are joined by the spaces that parted them before."""
    pieces = copying.answers.take(key, Part.PIECE)
    if answer := copying.answers.changed(key):
        return answer
    if not any_changed(pieces):
        return None
    text = "".join(each.value.rstrip() + each.original[len(each.original.rstrip()) :] for each in pieces)
    return Answer(text, "".join(each.original for each in pieces), pieces[0].label)


def _write(copying: Copying, key: str, answer: Answer, value: object) -> None:
    copying.do(Write(key, value), f"{answer.label}: {answer.text}")


def copy_lines(copying: Copying) -> None:
    for key in PROFILE:
        if answer := _whole(copying, key):
            sheet = copying.actor.sheet
            before = totem.name_of(sheet) if key == "totem" else getattr(sheet, key)
            if copying.do(Write(key, answer.text), f"{answer.label}: {answer.text}"):
                copying.tell(answer.label, before, answer.text)


def _choice(copying: Copying, key: str, meant: Callable[[str], Any], told: Callable[[Sheet], str]) -> None:
    if not (answer := _whole(copying, key)):
        return
    before = told(copying.actor.sheet)
    if (value := meant(answer.text)) is not None:
        _write(copying, key, answer, value)
        copying.tell(answer.label, before, told(copying.actor.sheet))
    elif answer.text:
        copying.keep(answer)
    else:
        copying.report.adjusted.append(f"{answer.label} was rubbed out, and stays {before}.")


def _tribe_meant(name: str) -> str:
    """One that isn't known is the player's own."""
    return matching.tribe_meant(name) or name


def copy_lineage(copying: Copying) -> None:
    """Permanent Rage and Primal Instinct have their own fields, so they don't follow as they do by hand."""
    actor, before = copying.actor, copying.actor.sheet
    _choice(copying, "breed", lambda name: matching.term_meant(Breed, name), lambda sheet: words(sheet.breed))
    _choice(copying, "auspice", lambda name: matching.term_meant(Auspice, name), lambda s: words(s.auspice))
    _choice(copying, "tribe", _tribe_meant, lambda sheet: words(lineage.tribe_name(sheet.tribe)))
    _choice(copying, "rank", matching.rank_meant, lambda sheet: words(traits.rank_name(sheet.rank)))
    actor.write(permanent_rage=before.permanent_rage, primal_instinct=before.primal_instinct)
    answer = copying.answers.changed("primal_instinct")
    if answer and (instinct := copying.number(answer)) is not None:
        _write(copying, "primal_instinct", answer, instinct)
        copying.tell(answer.label, before.primal_instinct, actor.sheet.primal_instinct)
    if actor.sheet.tribal_trait != before.tribal_trait:
        copying.report.adjusted.append("The Tribal Trait follows the new tribe.")


def copy_form(copying: Copying) -> None:
    if answer := copying.answers.changed("form"):
        if form := matching.term_meant(Form, answer.text):
            copying.do(SetForm(form), f"{answer.label}: {answer.text}")
        else:
            copying.keep(answer)


def _quoted(line: str) -> str:
    return line if len(line) <= _LONGEST_QUOTED else f"{line[:_LONGEST_QUOTED]}…"


def _from_the_difference(line: str, other: str) -> str:
    """A long paragraph is quoted from a few words before it parts from the other."""
    start = line.rfind(" ", 0, max(0, shared_start(line, other) - _LEAD_IN)) + 1
    return _quoted("…" * bool(start) + line[start:])


def _tell_lines(copying: Copying, label: str, before: str, after: str) -> None:
    old, new = (dict.fromkeys(filter(None, map(str.strip, text.splitlines()))) for text in (before, after))
    gone, come = [line for line in old if line not in new], [line for line in new if line not in old]
    for was, now in zip_longest(gone, come, fillvalue=""):
        copying.tell(label, _from_the_difference(was, now), _from_the_difference(now, was))


def copy_texts(copying: Copying) -> None:
    """What is typed on the ruled lines under a text is added to its end."""
    for key in (*PROSE, "personal_triggers"):
        held = getattr(copying.actor.sheet, key)
        before = held if isinstance(held, str) else "\n".join(held)
        edited = _whole(copying, key)
        lines = [
            each
            for row, _ in copying.answers.rows(key)
            if (each := copying.answers.changed(key, Part.NEW, row))
        ]
        if not (edited or lines):
            continue
        label = (edited or lines[0]).label
        text = "\n".join(
            ((edited.value if edited else before).rstrip(), *(each.text for each in lines))
        ).strip()
        value = text if isinstance(held, str) else tuple(filter(None, map(str.strip, text.splitlines())))
        if copying.do(Write(key, value), f"{label}: {_quoted(text)}"):
            _tell_lines(copying, label, before, text)
