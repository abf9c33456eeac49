"""`garou pdf`: the printed sheet."""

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
    write_output,
)
from garou_desktop.printing.export import exported, local_paper
from garou_desktop.printing.options import Options, Paper, Subject
from garou_desktop.rules.character.samples import blank_character


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="one .garou file, or a pack's")
    parser.add_argument("--blank", action="store_true", help="a blank sheet, in place of any FILE")
    papers = [paper.value for paper in Paper]
    parser.add_argument("--paper", type=str.lower, choices=papers, help="by default, that of the locale")
    declare_output(parser, "the PDF to write")


def run(arguments: Namespace) -> None:
    files, output = arguments.files, arguments.output
    if bool(files) == arguments.blank:
        raise BadInput("give either a FILE or --blank (see garou pdf --help)")
    refuse_to_replace(files, output, "a character to be printed")
    subjects = [Subject(read_character(path)) for path in files] or [Subject(blank_character(), blank=True)]

    _start_qt()
    paper = Paper(arguments.paper) if arguments.paper else local_paper()
    write_output(output, exported(subjects, Options(paper)), force=arguments.force)


def _start_qt() -> None:
    # Elsewhere there is always a display, and only the usual platform knows the system's fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    if not QGuiApplication.instance():
        QLoggingCategory.setFilterRules("*.warning=false")  # such as four lines on the C locale
        QGuiApplication(["garou", *platform])
