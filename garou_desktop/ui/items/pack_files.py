"""Adding a pack that somebody sent, and finding the files of one's own."""

from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu

from garou_desktop.content import foes, own_packs, pack_saving
from garou_desktop.core.items import Kind
from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import cause
from garou_desktop.text.wording import as_sentence
from garou_desktop.ui.files.choosing import ask_what_to_open
from garou_desktop.ui.kit.widgets import Button, Label, open_under, tip

_PROBLEMS_SHOWN, _PROBLEMS_IN_A_TIP = 2, 20


def _sentence(problem: str) -> str:
    """One that begins with a file's name keeps that name's case."""
    return f"{problem}." if ".toml" in problem.partition(" ")[0] else as_sentence(problem)


def _sentences(problems: list[str], most: int) -> str:
    lines, rest = [_sentence(line) for line in problems], len(problems) - most
    more = (
        [tr_count("There is {count} more problem.", "There are {count} more problems.", rest)]
        if rest > 1
        else lines[most:]
    )
    return "\n".join(lines[:most] + more)


def tell_problems(label: Label, problems: list[str]) -> None:
    label.setText(_sentences(problems, _PROBLEMS_SHOWN))
    label.setToolTip(tip(_sentences(problems, _PROBLEMS_IN_A_TIP)))
    label.setVisible(bool(problems))


def add_pack(source: Path) -> tuple[str, bool]:
    """Returns what to tell the player, and whether all went well."""
    try:
        added = pack_saving.add(source)
    except Unreadable as error:
        return tr(
            "{file} can't be added as a pack: {why}. The file has been left as it is.",
            file=source.name,
            why=error,
        ), False
    except OSError as error:
        return tr(
            "{file} can't be copied to {folder}: {why}.",
            file=source.name,
            folder=own_packs.folder(),
            why=cause(error),
        ), False
    pack, its_foes = added.pack, foes.in_pack(added.pack)
    problems = list(
        dict.fromkeys([*(line for kind in Kind for line in pack.problems(kind)), *its_foes.problems])
    )
    if added.was_there:
        told = marked("You already have the pack {name}, with {items} and {foes}.")
    elif added.older:
        told = marked("Updated the pack {name}, with {items} and {foes}.")
    else:
        told = marked("Added the pack {name}, with {items} and {foes}.")
    news = tr(
        told,
        name=pack.name,
        items=tr_count("{count} item", "{count} items", sum(len(pack.items(kind)) for kind in Kind)),
        foes=tr_count("{count} foe", "{count} foes", len(its_foes.entries)),
    )
    if added.older:
        news += " " + tr("The version before is kept as {file}.", file=added.older.name)
    return f"{news}\n{_sentences(problems, _PROBLEMS_SHOWN)}".strip(), not problems


def show_folder() -> tuple[str, bool]:
    """Opens it in the system's file manager. Returns what to tell the player, and whether all went well."""
    folder = own_packs.folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        return tr("{folder} can't be made: {why}.", folder=folder, why=cause(error)), False
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
    return tr("Your packs are in {folder}.", folder=folder), True


class PacksButton(Button):
    told = Signal(str, str)  # some news, and the role of a label that shows it
    added = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Packs…"))
        self.setToolTip(tip(tr("Files of your table’s own Gifts, gear and foes")))
        menu = QMenu(self)
        menu.addAction(tr("Add a pack…"), self._add)
        menu.addAction(tr("Show my packs’ folder"), lambda: self._tell(*show_folder()))
        self.clicked.connect(lambda: open_under(menu, self))

    def _tell(self, news: str, went_well: bool) -> None:
        self.told.emit(news, "accent" if went_well else "warning")

    def _add(self) -> None:
        if path := ask_what_to_open(self, tr("Add a pack"), Path.home(), (tr("Packs of content"), "*.toml")):
            news = add_pack(path)
            self.added.emit()
            self._tell(*news)
