"""`garou pdf`: the printed sheet, or one of the other things to print."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QGuiApplication

from garou_desktop.cli.console import (
    BadInput,
    declare_output,
    read_character,
    refuse_to_replace,
    tell,
    write_output,
)
from garou_desktop.core.language import ENGLISH, Language, speaking
from garou_desktop.printing.export import exported, local_paper
from garou_desktop.printing.job import has_pages, printable
from garou_desktop.printing.options import Handout, Options, Paper, Subject, Unprintable
from garou_desktop.rules.character.samples import blank_character
from garou_desktop.storage import languages
from garou_desktop.storage.codec import Unreadable

_HANDOUTS = {
    Handout.CARDS: "cut-out cards of the Gifts, rites, fetishes and talens",
    Handout.FIGHT: "a one-page sheet for a fight",
    Handout.ROSTER: "the Storyteller's roster of all the FILEs",
    Handout.CHRONICLE: "the evenings, people and deeds of the chronicle",
}
_LEFT_OUT = {
    Handout.CARDS: "warning: {path} has no Gifts, rites, fetishes or talens, and gets no cards",
    Handout.CHRONICLE: "warning: {path} has an empty chronicle, and is left out",
}


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="one .garou file, or a pack's")
    parser.add_argument("--blank", action="store_true", help="pages to write on, in place of any FILE")
    instead = parser.add_mutually_exclusive_group()
    for handout, purpose in _HANDOUTS.items():
        instead.add_argument(
            f"--{handout}", dest="handout", action="store_const", const=handout, help=purpose
        )
    parser.set_defaults(handout=Handout.SHEET)
    parser.add_argument("--fillable", action="store_true", help="make the sheet a form for any PDF reader")
    parser.add_argument(
        "--one-sided", action="store_true", help="add no spare pages to a pack for printing on both sides"
    )
    papers = [paper.value for paper in Paper]
    parser.add_argument("--paper", type=str.lower, choices=papers, help="by default, that of the locale")
    parser.add_argument(
        "--language",
        metavar="CODE",
        default=ENGLISH.code,
        help="of the pages, such as es; by default, English",
    )
    declare_output(parser, "the PDF to write")


def run(arguments: Namespace) -> None:
    files, output, handout = arguments.files, arguments.output, arguments.handout
    if bool(files) == arguments.blank:
        raise BadInput("give either a FILE or --blank (see garou pdf --help)")
    if arguments.fillable and handout is not Handout.SHEET:
        raise BadInput(f"only the sheet can be fillable: leave out either --fillable or --{handout}")
    language = _language(arguments.language)
    refuse_to_replace(files, output, "a character to be printed")
    subjects = [Subject(read_character(path)) for path in files] or [Subject(blank_character(), blank=True)]

    _start_qt()
    paper = Paper(arguments.paper) if arguments.paper else local_paper()
    options = Options(
        paper, fillable=arguments.fillable, handout=handout, spare_backs=not arguments.one_sided
    )
    try:
        printable(subjects, handout)  # here, so that a refusal is in English like the command's other words
        with speaking(language):
            data = exported(subjects, options)
    except Unprintable as error:
        raise BadInput(f"can't write {output}: {error}") from error
    write_output(output, data, force=arguments.force)
    for path, subject in zip(files, subjects, strict=False):
        if not has_pages(subject, handout):
            tell(_LEFT_OUT[handout].format(path=path))


def _language(code: str) -> Language:
    if code not in (codes := languages.codes()):
        raise BadInput(f"there is no language {code!r}: choose from {', '.join(codes)}")
    try:
        return languages.load(code)
    except Unreadable as error:
        raise BadInput(f"can't read the language {code!r}: {error}") from error


def _start_qt() -> None:
    # Elsewhere there is always a display, and only the usual platform knows the system's fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    if not QGuiApplication.instance():
        QLoggingCategory.setFilterRules("*.warning=false")  # such as four lines on the C locale
        QGuiApplication(["garou", *platform])
