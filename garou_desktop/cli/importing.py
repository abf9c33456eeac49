"""`garou import`: a character from any format that can be brought in."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from garou_desktop.cli.console import (
    BadInput,
    declare_output,
    names_a_folder,
    printable,
    refuse_to_replace,
    warn_of_forbidden_values,
    write_output,
)
from garou_desktop.exchange import importing
from garou_desktop.storage.codec import Codec, Unreadable, Unsavable
from garou_desktop.storage.files import cause
from garou_desktop.storage.library import unused_path


def declare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        help="a Foundry VTT werewolf, a sheet typed as text, one of our PDFs or filled forms, "
        "MrGone's W20 sheet, Kinfolk's .w20, or the JSON of garou show",
    )
    declare_output(parser, "the .garou file to write, or a folder to take a new file for each character", str)


def run(arguments: Namespace) -> None:
    source, output = arguments.file, Path(arguments.output)
    try:
        journals, report = importing.read(source)
        files = [Codec().encode(journal) for journal in journals]
    except (Unreadable, Unsavable) as error:
        raise BadInput(f"can't import {source}: {error}") from error
    refuse_to_replace([source], output, "the file being imported")
    if names_a_folder(arguments.output):
        try:
            output.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"can't make the folder {output}: {cause(error)}") from error
    into_folder = os.path.isdir(output)  # noqa: PTH112 - Path.is_dir can raise
    if len(journals) > 1 and not into_folder:
        raise BadInput(f"{source} holds {len(journals)} characters: give -o a folder for them, such as pack/")
    for journal, data in zip(journals, files, strict=True):
        path = unused_path(output, journal.state.hero.sheet.name) if into_folder else output
        write_output(path, data, force=arguments.force)
        warn_of_forbidden_values(path, journal.state)
        print(f"Wrote {printable(str(path))}")
    for heading, lines in report.by_heading().items():
        for line in lines:
            print(f"{heading}: {printable(line)}")
