"""`garou show`: a character as JSON."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from garou_desktop.cli.console import print_json, read_character


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .garou file")


def run(arguments: Namespace) -> None:
    from garou_desktop.exchange.summary import summarise

    print_json(summarise(read_character(arguments.file)))
