"""The second session, on which a fight is played, and the file that keeps it."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from zlib import crc32

from garou_desktop.core.dice import Dice
from garou_desktop.core.events import Entry
from garou_desktop.core.fight import Fight
from garou_desktop.core.journal import Journal
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import State
from garou_desktop.practice import drills, fight, resuming
from garou_desktop.practice.fight import Prompt
from garou_desktop.rules.action import Action
from garou_desktop.rules.combat import moves
from garou_desktop.rules.questions import Answer, choices
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, real_path
from garou_desktop.storage.library import character_files, data_folder, library_folder, safe_stem
from garou_desktop.ui.files.documents import unreadable_message
from garou_desktop.ui.session import Session


class FightSession(Session):
    @property
    def fight(self) -> Fight:
        return self.state.table.fight or Fight()

    @property
    def prompt(self) -> Prompt | None:
        """None too while dice are in the air."""
        return None if self.in_flight else fight.prompt(self.state)

    @property
    def drill(self) -> drills.Drill | None:
        return next((each for each in drills.drills().values() if each.name == self.fight.name), None)

    def suggestion(self) -> Action:
        """What a drill's guidance names in quotation marks, or else what the player's tactic would do."""
        drill, garou, question = self.drill, self.garou, self.state.table.question
        guidance, done = drills.guidance(drill, self.journal) if drill else ("", True)
        if done:
            return fight.suggestion(self.state)
        named: dict[str, Action] = {}
        if question:
            answers = (Answer(question.number, choice.id) for choice in choices(garou, question))
            named = {answer.label(garou): answer for answer in answers}
        elif prompt := self.prompt:
            named = {
                moves.label(garou, move): fight.Choose(move) for move in moves.offers(garou, prompt.step)
            }
        asked = (
            action for name, action in named.items() if f"“{name}”" in guidance and not self.why_not(action)
        )
        return next(asked, fight.suggestion(self.state))

    def why_not(self, action: Action) -> str | None:
        return fight.why_not(self.state, action)

    def perform(self, state: State, action: Action, dice: Dice) -> Entry:
        if drill := self.drill:
            dice = drills.dice(drill, self.journal, dice)
        return fight.perform(state, action, dice, datetime.now().astimezone().replace(microsecond=0))

    def turn_starts(self) -> dict[int, int]:
        """For each turn played, undone ones included, the cursor just after its first beat."""
        starts: dict[int, int] = {}
        for cursor, state in enumerate(self.journal.states):
            if state.table.fight and state.table.fight.order:
                starts.setdefault(state.table.turn, cursor)
        return starts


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
