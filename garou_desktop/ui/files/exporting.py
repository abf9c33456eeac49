"""File > Export: the character for other people and other programs."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QMenu, QWidget

from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked, tr
from garou_desktop.exchange import plain_text
from garou_desktop.exchange.summary import summarise
from garou_desktop.storage.codec import Codec
from garou_desktop.storage.files import SUFFIX, cause, write_atomically
from garou_desktop.storage.keeping import replacing
from garou_desktop.storage.library import unused_path
from garou_desktop.text.names import name_of_character
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.files.choosing import ask_where_to_save
from garou_desktop.ui.files.workspace import Workspace
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.progress import with_progress


class _Format(NamedTuple):
    item: str
    kind: str
    suffix: str
    text: Callable[[Journal], str]
    stem: str = "{name}"  # of the file


def _without_history(journal: Journal) -> str:
    return Codec().encode(Journal(journal.state)).decode()


def _json(journal: Journal) -> str:
    return json.dumps(summarise(journal.state), indent=2, ensure_ascii=False) + "\n"


_TEXT = _Format(
    marked("Plain &text…"), marked("Text"), ".txt", lambda journal: plain_text.character(journal.state)
)
_FORMATS = (
    _Format(marked("For &sharing, without history…"), marked("Garou characters"), SUFFIX, _without_history),
    _Format(marked("&JSON…"), "JSON", ".json", _json),
    _TEXT,
    _Format(marked("The &log as text…"), marked("Text"), ".txt", plain_text.whole_log, marked("{name} log")),
)


class Exporter(NamedTuple):
    window: QWidget
    session: Session
    notice: Notice
    windows: Workspace

    def fill(self, menu: QMenu) -> None:
        for each in _FORMATS:
            menu.addAction(tr(each.item), partial(self._save, each))
        menu.addSeparator()
        menu.addAction(tr("&Copy as plain text"), partial(self._copy, _TEXT))

    def _copy(self, format: _Format) -> None:
        self.session.flush_edits.emit()
        QApplication.clipboard().setText(format.text(self.session.journal))
        self.notice.tell(tr("The character is on the clipboard, ready to paste."))

    def _save(self, format: _Format) -> None:
        self.session.flush_edits.emit()
        name = name_of_character(self.session.actor.sheet)
        suggested = unused_path(Path.home(), tr(format.stem, name=name), format.suffix)
        kind = tr(format.kind)
        path = ask_where_to_save(self.window, tr("Export"), f"{kind} (*{format.suffix})", suggested)
        if path and (
            text := with_progress(
                tr("Writing {file}…", file=path.name), partial(format.text, self.session.journal)
            )
        ):
            self._write(path, text)

    def _write(self, path: Path, text: str) -> None:
        if self.windows.showing(path):
            self.notice.say(
                tr(
                    "{file} is an open character, whose history would be lost. Choose another name.",
                    file=path.name,
                )
            )
            return
        try:
            with replacing(path):
                write_atomically(path, text.encode())
        except OSError as error:
            self.notice.say(tr("{file} could not be saved: {cause}.", file=path.name, cause=cause(error)))
        else:
            self.notice.tell(tr("Exported {file}.", file=path.name))
