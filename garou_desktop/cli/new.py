"""`garou new`: a random starting character."""

from argparse import ArgumentParser, Namespace

from garou_desktop.cli.console import declare_output, write_output
from garou_desktop.core.journal import Journal
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.storage.codec import Codec


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--random", action="store_true", required=True, help="make every choice at random")
    parser.add_argument(
        "--seed", metavar="N", type=int, help="in one release, a seed always gives the same character"
    )
    declare_output(parser, "the .garou file to write")


def run(arguments: Namespace) -> None:
    data = Codec().encode(Journal(random_character(arguments.seed)))
    write_output(arguments.output, data, force=arguments.force)
