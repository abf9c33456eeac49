"""Checks and compiles a translator's gettext file."""

import re
from io import BytesIO, StringIO

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from garou_desktop.core.language import pieces, tr
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable

# Any gap may take or drop these. `text.wording` gives them their meaning.
_FREE_STYLES = {"", "lower", "capital"}
_LINE = re.compile(r'|#.*|(msg\w+(\[\d\])?\s+)?".*"')


def _bad_line(index: int) -> Unreadable:
    return Unreadable(tr("line {number} is not in gettext's format", number=index + 1))


def read(data: bytes) -> Catalog:
    """Raises `Unreadable`."""
    try:
        lines = toml.text(data).split("\n")
    except UnicodeError as error:
        raise Unreadable(tr("it is not saved as UTF-8")) from error
    for number, line in enumerate(lines):
        if not _LINE.fullmatch(line.strip()):  # Babel would cut a letter off in place of a missing quote
            raise _bad_line(number)
    try:
        return read_po(StringIO("\n".join(lines)), abort_invalid=True)
    except PoFileError as error:
        raise _bad_line(error.lineno) from error
    except (ValueError, LookupError) as error:
        raise Unreadable(tr("its header can't be read")) from error


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The one form of a text, or its singular and plurals."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _gaps(texts: list[str]) -> set[tuple[str, str]]:
    return {(gap, style) for text in texts for _, gap, style in pieces(text) if gap is not None}


def is_sound(entry: Message) -> bool:
    """Whether it is translated in every form, and has only gaps that the program fills."""
    try:
        known, used = _gaps(forms(entry.id)), _gaps(forms(entry.string))
    except ValueError:  # a brace without its partner
        return False
    known |= {("count", "")} if entry.pluralizable else set()
    known |= {(gap, "") for gap, _ in known}
    if entry.context:
        known |= {(gap, style) for gap, _ in known for style in _FREE_STYLES}
    return all(forms(entry.string)) and not entry.fuzzy and used <= known


def compiled(data: bytes) -> bytes:
    """As a .mo file, without the entries that aren't sound. Raises `Unreadable`."""
    catalogue = read(data)
    entries = [entry for entry in catalogue if entry.id]
    if not entries:
        raise Unreadable(tr("it holds no entries"))
    for entry in entries:
        if not is_sound(entry):
            catalogue.delete(entry.id, entry.context)
    catalogue.fuzzy, catalogue.charset = False, "utf-8"
    binary = BytesIO()
    write_mo(binary, catalogue)
    return binary.getvalue()
