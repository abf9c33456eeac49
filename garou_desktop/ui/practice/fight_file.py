"""The file that keeps a character's practice fight."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from pathlib import Path

from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import Sheet
from garou_desktop.practice import resuming
from garou_desktop.storage import fights
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile
from garou_desktop.ui.files.documents import unreadable_message

_IDENTITY = attrgetter("name", "breed", "auspice", "tribe")
_IDENTITY_AND_DOTS = attrgetter("name", "breed", "auspice", "tribe", "traits")


class FightFile(CharacterFile):
    def load(self) -> Journal:
        journal = super().load()
        resuming.check(journal)
        return journal

    def save(self, journal: Journal) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        super().save(journal)


def _has_been(character: Journal, fight: Journal, likeness: Callable[[Sheet], object]) -> bool:
    """Whether the character was ever like the one who went into the fight."""
    fighter = likeness(fight.states[0].hero.sheet)
    return any(likeness(state.hero.sheet) == fighter for state in chain([character.state], character.states))


def _adopt_a_stray(character: Journal, place: Path) -> None:
    """The fight of a character whose file was renamed by hand. Raises `OSError`."""
    for path in fights.strays():
        with suppress(Unreadable):
            if _has_been(character, FightFile(path).load(), _IDENTITY_AND_DOTS):
                path.rename(place)
                return


def saved_fight(path: Path, character: Journal) -> tuple[FightFile, Journal | None, list[str]]:
    """A character's fight file, what it holds, and a message for each unreadable one passed over."""
    messages: list[str] = []
    for place in fights.places(path):
        file = FightFile(place)
        try:
            if not place.exists():
                _adopt_a_stray(character, place)
            if not place.exists():
                break
            if _has_been(character, fight := file.load(), _IDENTITY):
                return file, fight, messages
        except OSError:  # the folder can't be read, and saving will say why
            break
        except Unreadable as error:
            messages.append(f"The saved fight {unreadable_message(place, error)}")
    return file, None, messages
