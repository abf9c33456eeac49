"""The characters that a PDF carries: each is an attached `.garou` file with no history."""

import io
import logging
from collections.abc import Sequence

from garou_desktop.core.journal import Journal
from garou_desktop.core.progress import counted
from garou_desktop.core.state import State
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.storage.files import SUFFIX

MAX_CHARACTERS = 500
_LEFT_OUT = "pages-left-out.txt"


def attachments(states: Sequence[State], pages_left_out: Sequence[str] = ()) -> dict[str, bytes]:
    """By file name. Readers list attachments by name, so the numbers keep the order of the pages."""
    files = {
        f"character-{number:03}{SUFFIX}": Codec().encode(Journal(state))
        for number, state in enumerate(counted(states), 1)
    }
    if files and pages_left_out:
        files[_LEFT_OUT] = "\n".join(pages_left_out).encode()
    return files


def is_pdf(data: bytes) -> bool:
    return data.lstrip().startswith(b"%PDF-")


def read(data: bytes) -> tuple[list[Journal], list[str]]:
    """The characters, and what they lack. Raises `Unreadable`."""
    files = _attached(data)
    pages = files.pop(_LEFT_OUT, b"").decode(errors="replace").splitlines()
    left_out = [f'What only the page "{page}" prints, as this PDF was made without it' for page in pages]
    if not files:
        raise Unreadable(
            "this PDF carries no character (only one exported by Garou Desktop with its backup does)"
        )
    try:
        return [Codec().decode(file) for _, file in counted(sorted(files.items()))], left_out
    except Unreadable as error:
        raise Unreadable(f"a character in this PDF can't be read: {error}") from error


def _attached(data: bytes) -> dict[str, bytes]:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it narrates each repair on standard error
    try:
        attached = PdfReader(io.BytesIO(data)).attachment_list
        files = [each for each in attached if each.name.endswith((SUFFIX, _LEFT_OUT))]
        if sum(each.name != _LEFT_OUT for each in files) <= MAX_CHARACTERS:
            return {each.name: each.content for each in files}
    except (FileNotDecryptedError, DependencyError) as error:  # AES needs a library that we don't ship
        raise Unreadable("this PDF is encrypted; use a copy without a password") from error
    except Exception as error:  # pypdf meets damage with many kinds of exception besides its own
        raise Unreadable(f"this PDF is damaged or cut short ({error})") from error
    raise Unreadable(f"this PDF carries more than the limit of {MAX_CHARACTERS} characters")
