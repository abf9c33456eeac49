"""What the commands share: their errors, their input and their output."""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path

from garou_desktop.core.draft import view
from garou_desktop.core.state import State
from garou_desktop.rules.character.checks import warnings
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import CharacterFile, cause, real_path, write_atomically
from garou_desktop.storage.keeping import replacing
from garou_desktop.text.wording import words


class BadInput(Exception):
    """Ends the command with status 2. The message names the file or argument, and the cause."""


def printable(text: str) -> str:
    """A file, or its name, may hold a line break or a code that a terminal would obey."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def tell(message: str) -> None:
    print(f"garou: {printable(message)}", file=sys.stderr)


def read_character(path: Path) -> State:
    try:
        state = CharacterFile(path).load().state
    except Unreadable as error:
        raise BadInput(f"can't read {path}: {error}") from error
    warn_of_forbidden_values(path, state)
    return state


def warn_of_forbidden_values(path: Path, state: State) -> None:
    for warning in warnings(view(state)):
        tell(f"warning: {path}: {words(warning)}")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, ensure_ascii=False))


def names_a_folder(typed: str) -> bool:
    """By its last slash, which a `Path` drops."""
    return typed.endswith(("/", os.sep))


def _file(typed: str) -> Path:
    if names_a_folder(typed):
        raise BadInput(f"can't write {typed}: it is a folder")
    return Path(typed)


def declare_output(parser: ArgumentParser, purpose: str, read: Callable[[str], object] = _file) -> None:
    parser.add_argument("-o", "--output", metavar="OUT", type=read, required=True, help=purpose)
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")


def refuse_to_replace(inputs: Iterable[Path], output: Path, what: str) -> None:
    """Not even `--force` writes over a file that the command reads."""

    if real_path(output) in map(real_path, inputs):
        raise BadInput(f"can't write {output}: it is {what}")


def write_output(path: Path, data: bytes, *, force: bool) -> None:
    """Writes the file whole or not at all."""

    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"can't write {path}: it is {'a folder' if path.is_dir() else 'not a file'}")
        if os.path.lexists(path) and not force:
            raise BadInput(f"{path} already exists (--force replaces it)")
        with replacing(path):
            write_atomically(path, data)
    except OSError as error:
        raise BadInput(f"can't write {path}: {cause(error)}") from error
