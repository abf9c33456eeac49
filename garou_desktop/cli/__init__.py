"""The `garou` command. Each subcommand is a module with `declare` and `run`, loaded only when it is named."""

import gc
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from garou_desktop import __version__
from garou_desktop.cli.console import BadInput, tell
from garou_desktop.storage.files import cause


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


# The module and the purpose of each.
_COMMANDS = {
    "show": ("show", "print a character as it stands, as JSON"),
    "odds": ("odds", "print the exact odds of a pool"),
    "new": ("new", "write a random starting character"),
    "pdf": ("pdf", "write the printed sheet as a PDF"),
    "simulate": ("simulate", "play a practice fight many times over"),
    "import": ("importing", "make a .garou file from a PDF or JSON"),
}


def _run_command(name: str, argv: Sequence[str]) -> int:
    module, purpose = _COMMANDS[name]
    command = import_module(f"{__name__}.{module}")
    parser = _Parser(prog=f"garou {name}", description=purpose, allow_abbrev=False)
    command.declare(parser)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        command.run(arguments)
        print(end="", flush=True)
    except OSError as error:  # each command words the failures of its own files
        # Python would try to flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # a reader such as `head` has left
            return 1
        raise BadInput(f"can't write to standard output: {cause(error)}") from error
    return 0


def _files_named(argv: Sequence[str]) -> list[Path]:
    purposes = "; ".join(f"{name} ({purpose})" for name, (_, purpose) in _COMMANDS.items())
    parser = _Parser(
        prog="garou",
        usage="garou [FILE ...]\n       garou COMMAND [--help] ...",
        description="An offline Werewolf character sheet. With no command, it opens the window.",
        epilog=f"Commands: {purposes}.",
        allow_abbrev=False,
    )
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="a character to open")
    parser.add_argument("--version", action="version", version=f"garou {__version__}")
    files: list[Path] = parser.parse_args(argv).files
    return files


def _open_window(argv: Sequence[str]) -> int:
    files = _files_named(argv)
    for path in files:
        try:
            path.lstat()
        except FileNotFoundError as error:
            commands = ", ".join(_COMMANDS)
            raise BadInput(f"{path}: no such file or command (the commands are {commands})") from error
        except OSError as error:
            raise BadInput(f"can't read {path}: {cause(error)}") from error
    # Qt would only say that it could not connect to a display with no name.
    if sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise BadInput("there is no display for the window (neither DISPLAY nor WAYLAND_DISPLAY is set)")

    gc.disable()  # until the window is open
    from garou_desktop.app import run

    return run(files)


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # the lab's processes start here; nothing else pays for the import
        from multiprocessing import freeze_support

        freeze_support()
    argv = sys.argv[1:] if argv is None else argv
    try:
        return _run_command(argv[0], argv[1:]) if argv and argv[0] in _COMMANDS else _open_window(argv)
    except BadInput as error:
        tell(str(error))
        return 2
    except SystemExit as stop:  # how argparse ends --help and --version
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130
