"""Brings each file of resources/languages up to date with the English. A new language's code starts one."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po
from content_texts import content_texts

from garou_desktop.storage import languages, po_file
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import write_atomically
from garou_desktop.text.english import TOPICS

ROOT = Path(__file__).resolve().parent.parent
# The functions of `core.language`, and which of their arguments are English.
_KEYWORDS: dict[str, Any] = {"tr": None, "marked": None, "tr_as": ((1, "c"), 2), "tr_count": (1, 2)}
_NOTE = "Translators:"
_NOTE_ON_A_TEMPLATE = re.compile(rf'# {_NOTE} (.*)\n\s*"([\w.]+)":')


class Source(NamedTuple):
    context: str | None
    english: str | tuple[str, ...]
    path: Path
    notes: tuple[str, ...] = ()


def in_code(path: Path) -> Iterator[Source]:
    if "core.language import" in path.read_text("utf-8"):
        found = extract_from_file("python", path, _KEYWORDS, (_NOTE,), strip_comment_tags=True)
        yield from (Source(context, english, path, tuple(notes)) for _, english, notes, context in found)


def sources() -> Iterator[Source]:
    for topic in TOPICS:
        path = ROOT.joinpath(*topic.__name__.split(".")).with_suffix(".py")
        notes = {id: (note,) for note, id in _NOTE_ON_A_TEMPLATE.findall(path.read_text("utf-8"))}
        yield from (Source(id, english, path, notes.get(id, ())) for id, english in topic.TEMPLATES.items())
    for path in sorted((ROOT / "garou_desktop").rglob("*.py"), key=Path.as_posix):
        yield from in_code(path)
    yield from (Source(*found) for found in content_texts())


def template() -> Catalog:
    """Every English text, untranslated."""
    found = Catalog(project="Garou Desktop")
    for context, english, path, notes in sources():
        place = path.relative_to(ROOT).as_posix()
        found.add(english, locations=[(place, 1)], auto_comments=notes, context=context)
    return found


def write(catalogue: Catalog, path: Path) -> None:
    for entry in catalogue:  # or editors would refuse "50% of", and a gap that a translation restyles
        entry.flags -= {"python-format", "python-brace-format"}
    catalogue.msgid_bugs_address = catalogue.language_team = ""  # in place of Babel's made-up addresses
    data = BytesIO()
    write_po(data, catalogue, width=0, include_lineno=False, include_previous=True)
    write_atomically(path, data.getvalue())


def update(path: Path, english: Catalog) -> str:
    """A translation whose English has changed is kept as a draft, which is not shown until it is checked."""
    if path.exists():
        catalogue = po_file.read(path.read_bytes())
    else:
        catalogue = Catalog(Locale.parse(path.stem), project="Garou Desktop", header_comment="", fuzzy=False)
    catalogue.update(english, update_creation_date=False)
    write(catalogue, path)
    entries = [entry for entry in catalogue if entry.id]
    return f"{path.name}: {sum(map(po_file.is_sound, entries)):,} of {len(entries):,} entries are translated"


def _code(typed: str) -> str:
    try:
        return str(Locale.parse(typed))
    except (UnknownLocaleError, ValueError) as error:
        raise ArgumentTypeError(f"{typed} is not the code of a language, such as fr or pt_BR") from error


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "codes", metavar="CODE", nargs="*", type=_code, help="by default, each that has a file"
    )
    parser.add_argument("--folder", type=Path, default=languages.BUNDLED, help="where the files are")
    arguments = parser.parse_args()
    paths = [arguments.folder / f"{code}{languages.SUFFIX}" for code in arguments.codes]
    english = template()
    for path in paths or sorted(arguments.folder.glob(f"*{languages.SUFFIX}")):
        try:
            print(update(path, english))
        except (Unreadable, OSError) as error:
            sys.exit(f"{path} can't be brought up to date: {error}")


if __name__ == "__main__":
    main()
