"""The file that keeps a character's practice fight."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from zlib import crc32

from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import Sheet
from garou_desktop.practice import resuming
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.storage.library import character_files, data_folder, library_folder, safe_stem
from garou_desktop.ui.files.documents import unreadable_message


class FightFile(CharacterFile):
    def load(self) -> Journal:
        journal = super().load()
        resuming.check(journal)
        return journal

    def save(self, journal: Journal) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        super().save(journal)


def _left_by_a_renaming(hero: Sheet) -> Iterator[Path]:
    """Fights of this character that belong to a file no longer in the library."""
    kept = {path.stem for path in character_files(library_folder())}
    for path in sorted((data_folder() / "fights").glob("*.fight")):
        if "." not in path.stem and path.stem not in kept:
            with suppress(Unreadable):
                was = FightFile(path).load().state.hero.sheet
                if was.name == hero.name or (not was.name and was.traits == hero.traits):
                    yield path


def saved_fight(character: Path, hero: Sheet) -> tuple[FightFile, Journal | None, list[str]]:
    """A character's fight file, what it holds, and a message for each unreadable one passed over."""
    messages: list[str] = []
    stem, real = safe_stem(character.stem), real_path(character)
    if real.parent != real_path(library_folder()) or stem != character.stem:
        stem += f".{crc32(bytes(real)):08x}"
    for number in count(1):
        file = FightFile(
            data_folder() / "fights" / (f"{stem}.fight" if number == 1 else f"{stem}.{number}.fight")
        )
        try:
            if not file.path.exists() and (former := next(_left_by_a_renaming(hero), None)):
                former.rename(file.path)
            return file, file.load() if file.path.exists() else None, messages
        except OSError:  # the folder can't be read, and saving will say why
            break
        except Unreadable as error:
            messages.append(f"The saved fight {unreadable_message(file.path, error)}")
    return file, None, messages
