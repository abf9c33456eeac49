"""The templates and the code that names them agree, and rules hold no English."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import garou_desktop
import garou_desktop.practice.fight
import garou_desktop.practice.overruling
import garou_desktop.rules.registry
from garou_desktop.core.messages import Message, say
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Form, Term, snake_case
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.rules.character.manoeuvres import MANOEUVRES
from garou_desktop.rules.sheet.house_rules import SWITCHES
from garou_desktop.text.english import TEMPLATES, TOPICS, retired
from garou_desktop.text.wording import words

PACKAGE = Path(garou_desktop.__file__).parent
SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
CLASSES = {n.name for tree in SOURCES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)}
FILLED_BY_THE_LOG = {"name", "other", "effect", "modifiers", "duration"}
# These word the faults of a file or a process, and not the game.
NOT_RULES = {"practice/lab.py", "practice/record.py", "practice/resuming.py", "practice/workers.py"}


def said():
    """Each call that names a message, as its first argument and the names of the others."""
    for tree in SOURCES.values():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "sentence"):
                yield node.args[0], {each.arg for each in node.keywords}


def gaps(template):
    forms = template if isinstance(template, tuple) else (template,)
    found = {gap for form in forms for _, gap, _, _ in Formatter().parse(form) if gap is not None}
    return found | {"count"} if isinstance(template, tuple) else found


def test_every_message_in_the_code_has_a_template_whose_gaps_it_fills():
    named = [(id.value, given) for id, given in said() if isinstance(id, ast.Constant)]
    assert len(named) > 400
    assert [id for id, _ in named if id not in TEMPLATES] == []
    assert [id for id, given in named if not gaps(TEMPLATES[id]) <= given | FILLED_BY_THE_LOG] == []


def test_every_template_is_used_and_stands_once():
    literal = {node.value for id, _ in said() for node in ast.walk(id) if isinstance(node, ast.Constant)}
    assert not literal & retired.TEMPLATES.keys()
    literal |= {*retired.TEMPLATES, "entry"}
    families = {text.partition(".")[0] for text in literal if "." in str(text)}
    families |= {snake_case(term.__name__) for term in Term.__subclasses__()} | {"does"}
    families |= {style for each in TEMPLATES.values() for style in re.findall(r":(\w+)}", str(each))}
    assert [
        id for id in TEMPLATES if id not in literal and not ("." in id and id.partition(".")[0] in families)
    ] == []
    assert sum(len(topic.TEMPLATES) for topic in TOPICS) == len(TEMPLATES)


def test_everything_of_a_kind_has_its_name():
    terms = [term for term in Term.__subclasses__() if any(each.message.id in TEMPLATES for each in term)]
    needed = [each.message.id for term in terms for each in term]
    needed += [f"trait.{id}" for id in STANDARD_TRAITS]
    needed += [f"field.{field}" for field in Sheet.__struct_fields__]
    needed += [f"{family}.{id}" for id in MANOEUVRES for family in ("manoeuvre", "manoeuvre_hint")]
    needed += [
        each.id
        for switch in SWITCHES.values()
        for each in (switch.label, *map(switch.name_of, switch.options))
    ]
    assert [id for id in needed if id not in TEMPLATES] == []


def test_rules_and_practice_hold_no_english():
    found = []
    for path, tree in SOURCES.items():
        name = path.relative_to(PACKAGE).as_posix()
        if name.startswith(("rules/", "practice/")) and name not in NOT_RULES:
            docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
            texts = (
                n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and id(n) not in docstrings
            )
            found += [
                (name, text)
                for text in texts
                if isinstance(text, str) and re.search(r"[a-z] [a-z]|^[A-Z][a-z]+$", text)
            ]
    assert [each for each in found if each[1] not in CLASSES] == []


@pytest.mark.parametrize(
    ("message", "text"),
    [
        (say("tokens_stop", name="Runa", count=1), "Runa's Soak Tokens stop 1 level."),
        (say("tokens_stop", name="Runa", count=2), "Runa's Soak Tokens stop 2 levels."),
        (
            say("only_in_forms", forms=[Form.GLABRO, Form.CRINOS, Form.HISPO]),
            "Only in Glabro, Crinos or Hispo.",
        ),
        (
            say("out_of_range", what=say("field.permanent_rage"), low=0, high=10),
            "Permanent Rage runs from 0 to 10.",
        ),
        (say("add", what="{what} <b>"), "Add {what} <b>"),
        ("As it was {written}", "As it was {written}"),
        (Message("no.such_message"), "Such message"),
        (Message("add"), "Add ?"),
    ],
)
def test_a_message_is_worded(message, text):
    assert words(message) == text
