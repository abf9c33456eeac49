"""The characters that a PDF carries: each is an attached `.garou` file with no history."""

from collections.abc import Sequence

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted
from garou_desktop.core.state import State
from garou_desktop.exchange.imported import Imported, Report
from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.storage.files import SUFFIX

MAX_CHARACTERS = 500
_LEFT_OUT = "pages-left-out.txt"


def attachments(states: Sequence[State], pages_left_out: Sequence[str] = ()) -> dict[str, bytes]:
    """By file name. Readers list attachments by name, so the numbers keep the order of the pages.

    The pages left out are named in English, and translated for whoever opens the file.
    """
    files = {
        f"character-{number:03}{SUFFIX}": Codec().encode(Journal(state))
        for number, state in enumerate(counted(states), 1)
    }
    if files and pages_left_out:
        files[_LEFT_OUT] = "\n".join(pages_left_out).encode()
    return files


def read(pdf: PdfFile) -> Imported:
    """The characters that it carries, who may be none. Raises `Unreadable`."""
    files = pdf.attached((SUFFIX,), MAX_CHARACTERS)
    if files is None:
        raise Unreadable(
            tr("this PDF carries more than the limit of {limit} characters", limit=MAX_CHARACTERS)
        )
    pages = (pdf.attached((_LEFT_OUT,), 1) or {}).get(_LEFT_OUT, b"").decode(errors="replace").splitlines()
    left_out = [
        tr('What only the page "{page}" prints, as this PDF was made without it', page=tr(page))
        for page in pages
    ]
    try:
        journals = [Codec().decode(file) for _, file in counted(sorted(files.items()))]
    except Unreadable as error:
        raise Unreadable(tr("a character in this PDF can't be read: {reason}", reason=error)) from error
    return Imported(journals, Report(left_out=left_out))
