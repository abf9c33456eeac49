"""The code offers all of its English to translators, and the bundled translations keep up with it."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from garou_desktop.core.language import pieces
from garou_desktop.storage import languages, po_file

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_text("utf-8"))
    for path in (ROOT / "garou_desktop").rglob("*.py")
}
# How many arguments come before the English, and how many are English.
TRANSLATING = {"tr": (0, 1), "tr_as": (1, 1), "tr_count": (0, 2)}


def entries(path):
    return {(each.context, each.id): each for each in po_file.read(path.read_bytes()) if each.id}


def calls(node, names):
    return [n for n in ast.walk(node) if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def at_import(node):
    """The parts of a module that run as it is imported."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        children = [each for each in (*node.args.defaults, *node.args.kw_defaults) if each]
    else:
        children = ast.iter_child_nodes(node)
        yield node
    for child in children:
        yield from at_import(child)


def test_nothing_is_worded_before_the_language_is_chosen():
    wording = {*TRANSLATING, "words", "sentence"}
    early = [
        f"{name}:{node.lineno}"
        for name, tree in SOURCES.items()
        for node in at_import(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in wording
    ]
    assert early == []


def test_each_text_is_whole_and_has_its_gaps_filled():
    wrong = []
    for name, tree in SOURCES.items():
        for call in calls(tree, TRANSLATING):
            start, many = TRANSLATING[call.func.id]
            given = {each.arg for each in call.keywords} | ({"count"} if many == 2 else set())
            filled_later = None in given or (not given and "/printing/" in name)  # there, with styled text
            for text in call.args[start : start + many]:
                if isinstance(text, ast.JoinedStr | ast.BinOp):
                    wrong.append(f"{name}:{call.lineno} is assembled")
                elif isinstance(text, ast.Constant) and not filled_later:
                    gaps = {gap for _, gap, _ in pieces(text.value) if gap is not None}
                    wrong += [f"{name}:{call.lineno} lacks {gap}" for gap in gaps - given]
    assert wrong == []


def test_the_extractor_misses_no_text():
    offered = {po_file.forms(english)[0] for _, english in entries(languages.BUNDLED / "es.po")}
    places = TRANSLATING | {"marked": (0, 1)}
    texts = (call.args[places[call.func.id][0]] for tree in SOURCES.values() for call in calls(tree, places))
    assert {text.value for text in texts if isinstance(text, ast.Constant)} - offered == set()


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """Spanish, and a new language, after the command that brings them up to date."""
    folder = tmp_path_factory.mktemp("languages")
    (folder / "es.po").write_bytes((languages.BUNDLED / "es.po").read_bytes())
    command = [sys.executable, ROOT / "packaging" / "languages.py", "--folder", folder, "es", "fr"]
    subprocess.run(command, check=True)
    return folder


def test_spanish_is_whole_and_up_to_date(fresh):
    now, updated = entries(languages.BUNDLED / "es.po"), entries(fresh / "es.po")
    assert now.keys() ^ updated.keys() == set(), "run: python3 packaging/run.py languages"
    assert [key for key, entry in updated.items() if not po_file.is_sound(entry)] == []


def test_the_command_starts_a_new_language_with_every_text(fresh):
    french = entries(fresh / "fr.po")
    assert french.keys() == entries(fresh / "es.po").keys()
    assert not any(any(po_file.forms(entry.string)) for entry in french.values())
