"""`garou show`: a character as JSON."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from garou_desktop.cli.console import print_json, read_character
from garou_desktop.exchange.summary import summarise


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .garou file")


def run(arguments: Namespace) -> None:
    print_json(summarise(read_character(arguments.file)))
