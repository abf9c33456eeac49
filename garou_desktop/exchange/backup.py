"""The characters that a PDF carries: each is an attached `.garou` file with no history."""

import io
import logging
from collections.abc import Iterable

from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.storage.files import SUFFIX

MAX_CHARACTERS = 500


def attachments(states: Iterable[State]) -> dict[str, bytes]:
    """By file name. Readers list attachments by name, so the numbers keep the order of the pages."""
    return {
        f"character-{number:03}{SUFFIX}": Codec().encode(Journal(state))
        for number, state in enumerate(states, 1)
    }


def is_pdf(data: bytes) -> bool:
    return data.lstrip().startswith(b"%PDF-")


def read(data: bytes) -> list[Journal]:
    """Raises `Unreadable`."""
    files = _attached(data)
    if not files:
        raise Unreadable(
            "this PDF carries no character (only one exported by Garou Desktop with its backup does)"
        )
    try:
        return [Codec().decode(file) for file in files]
    except Unreadable as error:
        raise Unreadable(f"a character in this PDF can't be read: {error}") from error


def _attached(data: bytes) -> list[bytes]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it narrates each repair on standard error
    try:
        files = [each for each in PdfReader(io.BytesIO(data)).attachment_list if each.name.endswith(SUFFIX)]
        if len(files) <= MAX_CHARACTERS:
            return [each.content for each in sorted(files, key=lambda each: each.name)]
    except (FileNotDecryptedError, DependencyError) as error:  # AES needs a library that we don't ship
        raise Unreadable("this PDF is encrypted; use a copy without a password") from error
    except Exception as error:  # pypdf meets damage with many kinds of exception besides its own
        raise Unreadable(f"this PDF is damaged or cut short ({error})") from error
    raise Unreadable(f"this PDF carries more than the limit of {MAX_CHARACTERS} characters")
