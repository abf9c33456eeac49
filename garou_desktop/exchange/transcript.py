"""Collects what a reader finds on somebody else's sheet, and makes a character of it.

Whatever has to be assumed or corrected on the way is listed in the report. Where a thing is given twice
with different values, the first stands.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any, TypeVar

from msgspec.structs import replace

from garou_desktop.content import matching
from garou_desktop.content.lists import as_kept, name_for
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked, tr
from garou_desktop.core.limits import MAX_ITEMS
from garou_desktop.core.messages import Sayable, Words
from garou_desktop.core.sheet import ARCHETYPE_FIELDS, LedgerRow, Sheet, Trait
from garou_desktop.core.spelling import plain
from garou_desktop.core.state import Character, State, Status
from garou_desktop.core.terms import Auspice, Breed, Damage, Form, Group, RageSystem, Renown, Track
from garou_desktop.core.trait_ids import ATTRIBUTES, STANDARD_TRAITS, id_for
from garou_desktop.exchange import captions
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.exchange.transcribed_items import Meant, item_meant
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.forms import BREED_FORM
from garou_desktop.rules.character.traits import rank_name
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.storage.codec import Unreadable, checked
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words

_T = TypeVar("_T")

PROFILE = ("name", "player", "chronicle", "concept", "nature", "demeanor", "pack", "totem")
PROSE = ("description", "history", "notes")
UNREAD_HEADING = marked("Not understood when this sheet was imported:")
_MOST_SPELL_CHECKED = 200  # items: looking for a near miss is slow, and no real sheet has so many
_IDS = {plain(id): id for id in STANDARD_TRAITS}
_NOT_GIVEN = {
    "breed": marked("The sheet gives no breed."),
    "auspice": marked("The sheet gives no auspice."),
    "rank": marked("The sheet gives no rank."),
}


def own_ability(name: str) -> str:
    """The report's line for one."""
    return tr("{name} is not on the W20 sheet, so it is added as an Ability of your own.", name=name)


def not_known(field: str, given: str) -> str:
    return {
        "breed": tr('"{given}" is no breed that is known here.', given=given),
        "auspice": tr('"{given}" is no auspice that is known here.', given=given),
        "rank": tr('"{given}" is no rank that is known here.', given=given),
        "form": tr('"{given}" is no form that is known here.', given=given),
    }[field]


def _misspelt(field: str, given: str, meant: str) -> str:
    return {
        "breed": tr('The breed "{given}" is read as {meant}.', given=given, meant=meant),
        "auspice": tr('The auspice "{given}" is read as {meant}.', given=given, meant=meant),
        "tribe": tr('The tribe "{given}" is read as {meant}.', given=given, meant=meant),
        "rank": tr('The rank "{given}" is read as {meant}.', given=given, meant=meant),
    }[field]


def number_name(key: str) -> str:
    """Of a key of `Transcript.number`."""
    if key.startswith("permanent_"):
        return tr("Permanent {trait}", trait=number_name(key.removeprefix("permanent_")))
    names = captions.tallies() | {term.value: words(term) for term in (*Track, *Renown, *Damage)}
    names |= {
        "experience_earned": tr("Experience earned"),
        "experience_spent": tr("Experience spent"),
        "experience_left": tr("Experience left"),
    }
    return names[key]


def refuse_too_many_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise Unreadable(
            tr("there are more than the limit of {limit:,} Gifts and other items", limit=MAX_ITEMS)
        )


class Transcript:
    def __init__(self) -> None:
        self.report = Report()  # a reader adds to `unread`, `left_out` and `adjusted` as it goes
        self.written: dict[str, str] = {}
        self.traits: dict[str, Trait] = {}
        self.numbers: dict[str, int] = {}
        self.items: list[Item] = []
        self.prose: dict[str, list[str]] = {field: [] for field in PROSE}

    def adjust(self, line: str) -> None:
        self.report.adjusted.append(line)

    def _twice(self, what: str, first: object, second: object) -> None:
        self.adjust(
            tr(
                '{what} is given as "{first}" and again as "{second}". The first is used.',
                what=what,
                first=first,
                second=second,
            )
        )

    def write(self, field: str, text: str) -> None:
        """One of `PROFILE`, or the breed, auspice, tribe, rank, form or rage_rules, as it was typed."""
        if (text := text.strip()) and plain(first := self.written.setdefault(field, text)) != plain(text):
            self._twice(captions.fields()[field], first, text)

    def tell(self, field: str, text: str) -> None:
        """Adds a paragraph to one of `PROSE`."""
        if text.strip():
            self.prose[field].append(text.strip())

    def rate(self, name: str, dots: int, specialty: str = "", group: Group = Group.TALENTS) -> None:
        """An Attribute or Ability, by name or id. Any other name is an own Ability, which joins `group`."""
        if id := _IDS.get(plain(name)):
            trait = Trait(dots, specialty)
        else:
            id, trait = id_for(name), Trait(dots, specialty, name, group)
        if not id or id in set(Track):
            rating = f"{name} {dots}".strip()
            self.report.left_out.append(tr("{rating}, an Ability with no name of its own", rating=rating))
            return
        first = self.traits.setdefault(id, trait)
        if first.dots != dots:
            self._twice(trait.name or trait_name(Sheet(), id), first.dots, dots)
        if specialty and specialty.casefold() not in first.specialty.casefold():
            self.traits[id] = replace(first, specialty=", ".join(filter(None, (first.specialty, specialty))))

    def number(self, key: str, value: int) -> None:
        """The key is a field of `Sheet` or `Status`, such as "permanent_rage", "rage", "glory" or "lethal",
        or else "primal_instinct", "experience_earned", "experience_spent" or "experience_left"."""
        if (first := self.numbers.setdefault(key, value)) != value:
            self._twice(number_name(key), first, value)

    def add(self, kind: Kind, name: str, level: int = 0, note: str = "", **changes: Any) -> None:
        """`changes` are fields of the `Item`. Raises `Unreadable` past the limit."""
        refuse_too_many_items(len(self.items) + 1)
        meant = item_meant(kind, name.strip(), level, may_be_misspelt=len(self.items) < _MOST_SPELL_CHECKED)
        self.add_meant(meant, note, **changes)

    def add_meant(self, meant: Meant, note: str = "", **changes: Any) -> None:
        """One that is given its numbers has mechanics, whether or not the catalogue has it."""
        item, remark = meant
        if remark and not (changes.keys() & {"weapon", "modifiers", "roll"} and not item.entry):
            self.adjust(remark)
        self.items.append(replace(item, text="\n\n".join(filter(None, (item.text, note.strip()))), **changes))

    def _spelt(self, field: str, spellings: Mapping[str, _T]) -> _T | None:
        """What was written for the field, if it is one of these or nearly."""
        given = self.written.get(field, "")
        if (exact := matching.folded(given)) in spellings:
            return spellings[exact]
        if not (near := matching.nearest_spelling(given, spellings)):
            return None
        meant = spellings[near]
        shown = words(rank_name(meant)) if isinstance(meant, int) else name_for(str(meant))
        self.adjust(_misspelt(field, given, shown))
        return spellings[near]

    def _assumed(self, field: str, value: _T, name: Words | Sayable) -> _T:
        given = self.written.get(field)
        cause = not_known(field, given) if given else tr(_NOT_GIVEN[field])
        outcome = tr("It is {value} until you change it.", value=words(name))
        self.adjust(f"{cause} {outcome}")
        return value

    def _lineage(self) -> dict[str, Any]:
        breed = self._spelt("breed", matching.term_spellings(Breed))
        breed = breed or self._assumed("breed", Breed.HOMID, Breed.HOMID)
        auspice = self._spelt("auspice", matching.term_spellings(Auspice))
        auspice = auspice or self._assumed("auspice", Auspice.AHROUN, Auspice.AHROUN)
        given = self.written.get("tribe", "")
        tribe = matching.tribe_meant(given) or self._spelt("tribe", matching.tribe_spellings()) or given
        if not tribe:
            self.adjust(tr("The sheet gives no tribe."))
        elif tribe not in matching.tribe_spellings().values():
            self.adjust(
                tr('"{tribe}" is no tribe that is known here, so it is kept as one of your own.', tribe=tribe)
            )
        rank = matching.rank_meant(self.written.get("rank", ""))
        rank = self._spelt("rank", matching.rank_spellings()) if rank is None else rank
        return {
            "breed": breed,
            "auspice": auspice,
            "tribe": tribe,
            "rank": self._assumed("rank", 1, rank_name(1)) if rank is None else rank,
            "primal_instinct": self.numbers.get("primal_instinct", lineage.STARTING_PRIMAL_INSTINCT[breed]),
            "tribal_trait": lineage.suggested_trait(tribe),
        }

    def _permanent(self, sheet: Sheet) -> dict[str, Any]:
        found = {f"permanent_{kind}": self.numbers.get(f"permanent_{kind}", 0) for kind in Renown}
        for track, starting in lineage.starting_tracks(sheet).items():
            key = f"permanent_{track}"
            found[key] = self.numbers.get(key, self.numbers.get(track, starting))
            if key not in self.numbers:
                self.adjust(
                    tr(
                        "The sheet gives no permanent {track}, so it is {value}.",
                        track=words(track),
                        value=found[key],
                    )
                )
        return found

    def _ledger(self) -> dict[str, LedgerRow]:
        earned, spent, left = (self.numbers.get(f"experience_{key}") for key in ("earned", "spent", "left"))
        if earned is None:
            earned = (spent or 0) + (left or 0)
        if spent is None:
            spent = 0 if left is None else max(0, earned - left)
        if left not in (None, earned - spent):
            self.adjust(
                tr(
                    "Experience of {earned} earned and {spent} spent leaves {rest}, not {left}.",
                    earned=earned,
                    spent=spent,
                    rest=earned - spent,
                    left=left,
                )
            )
        sums = {tr("Earned before the import"): earned, tr("Spent before the import"): -spent}
        rows = [LedgerRow(date.today(), text, points) for text, points in sums.items() if points]
        return {str(number): row for number, row in enumerate(rows, 1)}

    def _sheet(self) -> Sheet:
        if "name" not in self.written:
            self.adjust(tr("The sheet gives no name."))
        if missing := [trait_name(Sheet(), id) for id in ATTRIBUTES if id not in self.traits]:
            self.adjust(
                tr("An Attribute that the sheet doesn't give is 1: {names}.", names=", ".join(missing))
            )
        unread = "\n".join((tr(UNREAD_HEADING), *self.report.unread)) if self.report.unread else ""
        prose = self.prose | {"notes": [*self.prose["notes"], unread]}
        texts: dict[str, Any] = {field: "\n\n".join(filter(None, prose[field])) for field in PROSE}
        texts |= {field: self.written.get(field, "") for field in PROFILE}
        texts |= {field: as_kept(texts[field]) for field in ARCHETYPE_FIELDS}
        rules = matching.term_meant(RageSystem, self.written.get("rage_rules", "")) or RageSystem.CLASSIC
        traits = {id: each for id, each in self.traits.items() if each != Trait() or id in ATTRIBUTES}
        sheet = Sheet(**texts, **self._lineage(), traits=traits, rage_rules=rules, ledger=self._ledger())
        return with_items(replace(sheet, **self._permanent(sheet)), *self.items)

    def _status(self, sheet: Sheet) -> Status:
        marks: dict[str, Any] = {key.value: self.numbers.get(key, 0) for key in (*Renown, *Damage)}
        marks |= {t.value: self.numbers.get(t, getattr(sheet, f"permanent_{t}")) for t in Track}
        form = matching.term_meant(Form, self.written.get("form", ""))
        if form is None and "form" in self.written:
            self._assumed("form", None, BREED_FORM[sheet.breed])
        return Status(form=form or BREED_FORM[sheet.breed], **marks)

    def imported(self) -> Imported:
        """Under the Classic Rage rules, unless others were written. Raises `Unreadable` past a limit."""
        sheet = self._sheet()
        state = checked(State((Character(sheet, self._status(sheet)),)))
        self.report.adjusted[:] = dict.fromkeys(self.report.adjusted)
        return Imported([Journal(state)], self.report)
