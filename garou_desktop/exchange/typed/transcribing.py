"""Writes what was found in a text into a `Transcript`, for a character or for a foe."""

from msgspec.structs import replace

from garou_desktop.content.matching import entry_meant
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import plain
from garou_desktop.exchange.transcribed_items import names_of, own_item
from garou_desktop.exchange.transcript import Transcript, refuse_too_many_items
from garou_desktop.exchange.typed.reading import Findings, Unread
from garou_desktop.exchange.typed.scan import LINEAGE, Fact
from garou_desktop.exchange.typed.tokens import Sort
from garou_desktop.exchange.typed.vocabulary import Role
from garou_desktop.rules.character.traits import trait

_LONGEST_NAME = 8  # words
_TITLE_LINES = 4  # a name with no label is among the first so many that were not understood


def _title(unread: Unread) -> tuple[str, bool]:
    """The name that a line opens with, if it looks like one, and whether that was all it left unread."""
    scan = unread.scan
    if not scan or not scan.missed:
        return "", False
    is_plain = not any(each.values or each.sort is Sort.LINK for each in scan.tokens)
    has_lineage = len({each.role for each in scan.facts if each.role in LINEAGE.values()}) > 1
    start = scan.past(0, Sort.COMMA, Sort.GAP, Sort.DOTS) if is_plain or has_lineage else scan.missed[0]
    end = scan.past(start, Sort.WORD)
    if has_lineage:
        end = next(at for at in range(start, end + 1) if at == end or at not in scan.missed)
    elif is_plain:
        end = scan.past(start, Sort.WORD, Sort.ASIDE, Sort.COMMA)
    words = [at for at in range(start, end) if scan.is_a(at, Sort.WORD)]
    capitals = sum(map(scan.is_capitalised, words))
    is_named = 2 * capitals >= len(words) > 0 or 0 < len(words) <= 2
    is_a_label = (scan[end].text == ":" and not has_lineage) or bool(scan[end].values)
    is_spoken = scan.text.endswith(("!", "?", ","))
    if not is_named or is_a_label or is_spoken or len(words) > _LONGEST_NAME or start > scan.missed[0]:
        return "", False
    return scan.source(start, end).strip(" *=#~-_,."), scan.missed[-1] < end


def _take_title(found: Findings, transcript: Transcript) -> None:
    for unread in found.unread[:_TITLE_LINES]:
        if not unread.is_above_ratings:
            return
        name, is_whole = _title(unread)
        is_repeat = plain(name) == plain(transcript.written.get("name", ""))
        if name and (is_repeat or "name" not in transcript.written):
            if not is_repeat:
                transcript.write("name", name)
                transcript.adjust(
                    tr('No line is labelled as the name, so it is taken to be "{name}".', name=name)
                )
            if is_whole:
                found.unread.remove(unread)
            return


def _add(transcript: Transcript, fact: Fact, *, is_exact: bool) -> None:
    """A name in our own export is never a misspelling."""
    kind, level = Kind(fact.key), fact.number or 0
    if kind is Kind.ROLL and "roll" not in fact.changes:
        transcript.report.left_out.append(
            tr('The saved roll "{name}", whose dice the text doesn\'t give', name=fact.text)
        )
    elif not is_exact:
        transcript.add(kind, fact.text, level, fact.note, **fact.changes)
    elif (entry := entry_meant(kind, fact.text, level)) and entry.kind is kind:
        transcript.add(kind, fact.text, level, fact.note, **fact.changes)
        name = entry.name if fact.text in names_of(entry) else fact.text
        transcript.items[-1] = replace(transcript.items[-1], name=name, level=level)
    else:
        transcript.add_meant(own_item(kind, fact.text, level), **fact.changes)


def _without_repeats(facts: list[Fact]) -> list[Fact]:
    """A sheet may name its Gifts in one place and describe them in another."""
    kept, firsts = [], dict[tuple[str, str], Fact]()
    for fact in facts:
        is_single = fact.role is Role.LIST and fact.key in (Kind.GIFT, Kind.RITE)
        first = firsts.setdefault((fact.key, plain(fact.text)), fact) if is_single else fact
        if first is fact or (first.number and fact.number and first.number != fact.number):
            kept.append(fact)
        else:
            first.number, first.note = first.number or fact.number, f"{first.note}\n{fact.note}".strip()
    return kept


def transcribed(found: Findings) -> Transcript:
    """Raises `Unreadable` past a limit."""
    facts = [*found.sure, *found.doubtful]
    refuse_too_many_items(sum(each.role is Role.LIST for each in facts))
    transcript, facts = Transcript(), facts if found.style.is_ours else _without_repeats(facts)
    transcript.tell("description", "\n".join(each.text for each in facts if each.role is Role.LOOKS))
    for fact in counted(sorted(facts, key=lambda each: each.role is Role.SPECIALTY)):
        if fact.remark:
            transcript.adjust(fact.remark)
        match fact.role:
            case Role.FIELD | Role.BREED | Role.AUSPICE | Role.TRIBE | Role.RANK:
                transcript.write(fact.key, fact.text)
            case Role.TRAIT:
                transcript.rate(fact.key, fact.number or 0, fact.text, fact.group)
            case Role.SPECIALTY:
                transcript.rate(fact.key, trait(Sheet(traits=transcript.traits), fact.key).dots, fact.text)
            case Role.TALLY:
                transcript.number(fact.key, fact.number or 0)
            case Role.LIST:
                _add(transcript, fact, is_exact=found.style.is_ours)
            case Role.PROSE:
                transcript.tell(fact.key, fact.text)
    _take_title(found, transcript)
    transcript.report.unread += [line.strip() for each in found.unread for line in each.line.typed]
    return transcript


def penalties(found: Findings) -> list[int]:
    """Of each box of the health track, if the text gives one."""
    return [each.number or 0 for each in (*found.sure, *found.doubtful) if each.role is Role.HEALTH]
