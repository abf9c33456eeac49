"""Copies a form's words: who the character is, and the long texts."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import TypeVar

from garou_desktop.content import matching
from garou_desktop.content.lists import as_kept
from garou_desktop.core.language import in_each, tr
from garou_desktop.core.messages import Words
from garou_desktop.core.sheet import ARCHETYPE_FIELDS
from garou_desktop.core.splices import shared_start
from garou_desktop.core.terms import Auspice, Breed, Form
from garou_desktop.exchange.form.answers import Answer, any_changed
from garou_desktop.exchange.form.captions import caption, shown
from garou_desktop.exchange.form.copying import Copying
from garou_desktop.exchange.form.items import copy_totem
from garou_desktop.exchange.form.places import Part
from garou_desktop.exchange.transcribed_items import read_as
from garou_desktop.exchange.transcript import PROFILE, PROSE
from garou_desktop.rules.character import lineage, traits
from garou_desktop.rules.play.bookkeeping import SetForm
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.text.wording import words

_T = TypeVar("_T")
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
    copying.do(Write(key, value), answer.written)


def copy_lines(copying: Copying) -> None:
    for key in PROFILE:
        if not (answer := _whole(copying, key)):
            continue
        if key == "totem":
            copy_totem(copying, answer)
        else:
            _write(copying, key, answer, as_kept(answer.text) if key in ARCHETYPE_FIELDS else answer.text)
            _tell(copying, key)


def _tell(copying: Copying, key: str) -> None:
    copying.tell(caption(key), shown(copying.backup.sheet, key), shown(copying.actor.sheet, key))


def _with_printed(
    copying: Copying, spellings: Mapping[str, _T], told: Callable[[_T], Words]
) -> dict[str, _T]:
    """Adds the word that the sheet prints for each, in every language."""
    printed = in_each(
        copying.languages, lambda: {matching.folded(words(told(x))): x for x in spellings.values()}
    )
    return dict(ChainMap(*printed, dict(spellings)))


def _choice(copying: Copying, key: str, spellings: Mapping[str, _T], told: Callable[[_T], Words]) -> None:
    """A slight misspelling is put right. A tribe that isn't known is the player's own."""
    if not (answer := _whole(copying, key)):
        return
    spellings = _with_printed(copying, spellings, told)
    if near := matching.nearest_spelling(answer.text, spellings):
        if near != matching.folded(answer.text):
            copying.report.adjusted.append(read_as(answer.text, words(told(spellings[near]))))
        _write(copying, key, answer, spellings[near])
    elif key == "tribe":
        _write(copying, key, answer, answer.text)
    else:
        copying.keep_or_leave(answer)
    _tell(copying, key)


def copy_lineage(copying: Copying) -> None:
    """Permanent Rage and Primal Instinct have their own fields, so they don't follow as they do by hand."""
    actor, before = copying.actor, copying.actor.sheet
    ranks = matching.RANKS | {str(rank): rank for rank in matching.RANKS.values()}
    _choice(copying, "breed", matching.term_spellings(Breed), lambda breed: breed.message)
    _choice(copying, "auspice", matching.term_spellings(Auspice), lambda auspice: auspice.message)
    _choice(copying, "tribe", matching.tribe_spellings(), lineage.tribe_name)
    _choice(copying, "rank", ranks, traits.rank_name)
    actor.write(permanent_rage=before.permanent_rage, primal_instinct=before.primal_instinct)
    answer = copying.answers.changed("primal_instinct")
    if answer and (instinct := copying.number(answer)) is not None:
        _write(copying, "primal_instinct", answer, instinct)
        copying.tell(answer.label, before.primal_instinct, actor.sheet.primal_instinct)
    was, now = (words(each.trait_wording(each.tribal_trait.name)) for each in (before, actor.sheet))
    copying.tell(tr("Tribal Trait, which follows the tribe"), was, now)


def copy_form(copying: Copying) -> None:
    if answer := copying.answers.changed("form"):
        spellings = _with_printed(copying, matching.term_spellings(Form), lambda form: form.message)
        if form := spellings.get(matching.folded(answer.text)):
            copying.do(SetForm(form), answer.written)
        else:
            copying.keep_or_leave(answer)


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
        if was and now:
            copying.tell(label, _from_the_difference(was, now), _from_the_difference(now, was))
        elif now:
            copying.report.changed.append(tr("Added to {field}: {text}", field=label, text=_quoted(now)))
        else:
            copying.report.changed.append(tr("Removed from {field}: {text}", field=label, text=_quoted(was)))
    if not (gone or come):
        copying.report.changed.append(tr("{field}: its lines have been rearranged", field=label))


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
        label = caption(key)
        text = "\n".join(
            ((edited.value if edited else before).rstrip(), *(each.text for each in lines))
        ).strip()
        value = text if isinstance(held, str) else tuple(filter(None, map(str.strip, text.splitlines())))
        if copying.do(Write(key, value), f"{label}: {_quoted(text)}"):
            _tell_lines(copying, label, before, text)
