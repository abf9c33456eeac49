"""The `garou` command. Each subcommand imports what it needs, so that none slows the window's start."""

import gc
import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from garou_desktop import __version__

if TYPE_CHECKING:
    from garou_desktop.core.state import State
    from garou_desktop.rules.odds import Odds


class BadInput(Exception):
    """Ends the command with status 2. The message names the file or argument, and the cause."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


class _Command(NamedTuple):
    purpose: str
    declare: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]


def _tell(message: str) -> None:
    # A file's name may hold a line break, or a code that a terminal would obey.
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in message)
    print(f"garou: {line}", file=sys.stderr)


def _read_character(path: Path) -> "State":
    from garou_desktop.core.draft import view
    from garou_desktop.rules.checks import warnings
    from garou_desktop.storage.codec import Unreadable
    from garou_desktop.storage.files import CharacterFile

    try:
        state = CharacterFile(path).load().state
    except Unreadable as error:
        raise BadInput(f"can't read {path}: {error}") from error
    for warning in warnings(view(state)):
        _tell(f"warning: {path}: {warning}")
    return state


def _print_json(value: object) -> None:
    import json

    print(json.dumps(value, indent=2, ensure_ascii=False))


def _declare_show(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .garou file")


def _show(arguments: Namespace) -> None:
    from garou_desktop.exchange.summary import summarise

    _print_json(summarise(_read_character(arguments.file)))


def _declare_odds(parser: ArgumentParser) -> None:
    parser.add_argument("dice", metavar="DICE", type=int, help="the size of the pool")
    parser.add_argument("difficulty", metavar="DIFFICULTY", type=int, help="the lowest face that succeeds")
    parser.add_argument("--specialty", action="store_true", help="each 10 counts twice")
    parser.add_argument("--willpower", action="store_true", help="add a success that no 1 cancels")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")


def _odds(arguments: Namespace) -> None:
    from garou_desktop.core.house_rules import HouseRules
    from garou_desktop.rules.action import out_of_range
    from garou_desktop.rules.odds import odds
    from garou_desktop.rules.scoring import MAX_DICE, MAX_DIFFICULTY, MIN_DIFFICULTY, house_scoring

    dice, difficulty = arguments.dice, arguments.difficulty
    if reason := (
        out_of_range("DICE", dice, 1, MAX_DICE)
        or out_of_range("DIFFICULTY", difficulty, MIN_DIFFICULTY, MAX_DIFFICULTY)
    ):
        raise BadInput(f"no odds for {dice} at difficulty {difficulty}: {reason}")
    bought = int(arguments.willpower)
    found = odds(dice, house_scoring(HouseRules(), difficulty, specialty=arguments.specialty, bought=bought))
    if arguments.json:
        _print_json({"botch": found.botch, "successes": dict(enumerate(found.successes))})
    else:
        _print_odds(found)


def _print_odds(odds: "Odds") -> None:
    from garou_desktop.rules.wording import percent

    print("Successes  Exactly  At least")
    for total, chance in enumerate(odds.successes):
        print(f"{total:>9}  {percent(chance):>7}  {percent(odds.at_least(total)):>8}")
    print(f"Botch {percent(odds.botch)}, counted under 0. Mean {odds.mean:.2f} successes.")


_COMMANDS = {
    "show": _Command("print a character as it stands, as JSON", _declare_show, _show),
    "odds": _Command("print the exact odds of a pool", _declare_odds, _odds),
}


def _run_command(name: str, argv: Sequence[str]) -> int:
    command = _COMMANDS[name]
    parser = _Parser(prog=f"garou {name}", description=command.purpose, allow_abbrev=False)
    command.declare(parser)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    command.run(arguments)
    sys.stdout.flush()
    return 0


def _open_window(argv: Sequence[str]) -> int:
    purposes = "; ".join(f"{name} ({command.purpose})" for name, command in _COMMANDS.items())
    parser = _Parser(
        prog="garou",
        usage="garou [FILE ...]\n       garou COMMAND [--help] ...",
        description="An offline Werewolf character sheet. With no command, it opens the window.",
        epilog=f"Commands: {purposes}.",
        allow_abbrev=False,
    )
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="a .garou file to open")
    parser.add_argument("--version", action="version", version=f"garou {__version__}")
    files: list[Path] = parser.parse_args(argv).files
    for path in files:
        if not os.path.lexists(path):
            raise BadInput(f"{path}: no such file or command (the commands are {', '.join(_COMMANDS)})")
    # Qt would abort the process here, and blame a missing library.
    if sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise BadInput("there is no display for the window (neither DISPLAY nor WAYLAND_DISPLAY is set)")

    gc.disable()  # until the window is open
    from garou_desktop.app import run

    return run(files)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        return _run_command(argv[0], argv[1:]) if argv and argv[0] in _COMMANDS else _open_window(argv)
    except BadInput as error:
        _tell(str(error))
        return 2
    except SystemExit as stop:  # how argparse ends --help and --version
        return int(stop.code or 0)
    except BrokenPipeError:
        # A reader such as `head` has left. Python would try to flush to it again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
