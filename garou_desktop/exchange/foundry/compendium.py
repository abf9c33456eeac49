"""Many Foundry documents in one file: a `.db` pack, with one on each line, or a JSON list."""

import re
from collections import Counter
from typing import Any

import msgspec

from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.progress import counted
from garou_desktop.exchange import json_text
from garou_desktop.exchange.foundry import actor
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.exchange.pdf_backup import MAX_CHARACTERS
from garou_desktop.storage.codec import Unreadable
from garou_desktop.text.wording import sentence

MAX_DOCUMENTS = 20_000
_MOST_NAMED = 10
_LIST = re.compile(r"\s*\[\s*\{")
_TWO_LINES = re.compile(r"\s*(\{[^\r\n]*)[\r\n]\s*(\S[^\r\n]*)")
_Document = dict[str, Any]


def _refuse_too_many(documents: list[Any]) -> None:
    if len(documents) > MAX_DOCUMENTS:
        raise Unreadable(
            tr("this Foundry pack has more than the limit of {limit:,} documents", limit=MAX_DOCUMENTS)
        )


def _on_line(line: str) -> _Document | None:
    try:
        document = json_text.parsed(line)
    except msgspec.DecodeError:
        return None
    return document if isinstance(document, dict) else None


def is_pack(text: str) -> bool:
    """Its first line may be the damaged one."""
    if _LIST.match(text):
        return True
    lines = _TWO_LINES.match(text)
    whole = (
        _on_line(line) or {} for line in (lines.groups() if lines else ()) if line.rstrip().endswith("}")
    )
    return any("_id" in each or "$$indexCreated" in each or actor.is_actor(each) for each in whole)


def _in_list(text: str) -> list[_Document]:
    documents = json_text.decoded(text)
    _refuse_too_many(documents)
    return [each for each in documents if isinstance(each, dict)]


def _in_lines(text: str, skipped: list[str]) -> list[_Document]:
    """The database only ever adds lines: a later one replaces or deletes the document with its id."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip().split("\n", MAX_DOCUMENTS)
    _refuse_too_many(lines)
    documents: dict[str | int, _Document] = {}
    damaged = []
    for number, line in enumerate(counted(lines), 1):
        document = _on_line(line)
        if document is None:
            damaged += [str(number)] if line.strip() else []
            continue
        id = str(document.get("_id") or "") or number
        if document.get("$$deleted"):
            documents.pop(id, None)
        elif not any(key.startswith("$$index") for key in document):
            documents[id] = document
    if damaged:
        skipped.append(tr("Lines of the file that are damaged: {lines}", lines=_a_few(damaged)))
    return list(documents.values())


def _a_few(names: list[str]) -> str:
    shown, rest = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return (
        tr_count("{names} and {count:,} more", "{names} and {count:,} more", rest, names=shown)
        if rest > 0
        else shown
    )


def _name(document: _Document) -> str:
    return " ".join(str(document.get("name") or "").split())[:60] or sentence("unnamed")


def _is_someone(document: _Document) -> bool:
    """An actor, and not an item, a scene or a journal."""
    block = document.get("system") or document.get("data")
    return actor.is_actor(document) and (
        "items" in document or (isinstance(block, dict) and "attributes" in block)
    )


def _with_adventures_opened(documents: list[_Document]) -> list[_Document]:
    """An Adventure is one document that holds actors among much else."""
    held = (each["actors"] for each in documents if isinstance(each.get("actors"), list))
    documents = documents + [each for actors in held for each in actors if isinstance(each, dict)]
    _refuse_too_many(documents)
    return documents


def read(text: str) -> Imported:
    """The werewolves. Each line of the report says whose it is. Raises `Unreadable`."""
    skipped: list[str] = []
    documents = _with_adventures_opened(_in_list(text) if _LIST.match(text) else _in_lines(text, skipped))
    actors = [each for each in documents if _is_someone(each)]
    reasons = [actor.why_not_garou(each, _name(each)) for each in counted(actors)]
    if reasons.count(None) > MAX_CHARACTERS:
        raise Unreadable(
            tr("this Foundry pack has more than the limit of {limit} werewolves", limit=MAX_CHARACTERS)
        )
    journals, report, namesakes = [], Report(), Counter[str]()
    for document, reason in zip(counted(actors), reasons, strict=True):
        name = _name(document)
        if reason:
            skipped.append(reason)
            continue
        try:
            imported = actor.read(document)
        except Unreadable as error:
            skipped.append(tr("{name}, who can't be read: {error}", name=name, error=error))
            continue
        namesakes[name] += 1
        name = f"{name} ({namesakes[name]})" if namesakes[name] > 1 else name
        journals += imported.journals
        report.take_in(imported.report, name)
    if others := [_name(each) for each in documents if not _is_someone(each)]:
        skipped.append(tr("Documents that are not actors: {names}", names=_a_few(others)))
    if not journals:
        found = "; ".join(line[:250] for line in skipped[:3]) or tr("It is empty")
        raise Unreadable(tr("it holds no WoD20 werewolf from Foundry ({found})", found=found))
    report.left_out[:0] = skipped
    return Imported(journals, report)
