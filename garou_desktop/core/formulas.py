"""Small formulas over named numbers, such as "target.wits + 3". They are read, and never run as code."""

import ast
import operator
import re
from collections.abc import Callable, Collection
from functools import lru_cache

from garou_desktop.core.limits import HIGHEST_NUMBER, LOWEST_NUMBER, ShortText
from garou_desktop.core.terms import Number, Renown, Track
from garou_desktop.core.trait_ids import BACKGROUNDS, STANDARD_TRAITS

Formula = Number | ShortText

TARGET = "target."
SUCCESSES, PAID, LEVEL, MOON = "successes", "paid", "level", "moon"
GAUNTLET, CAERN_LEVEL, ASKED = "gauntlet", "caern_level", "asked"
RANK, WOUND_PENALTY = "rank", "wound_penalty"
CURRENT = {f"current_{track}": track for track in Track}
OF_A_CHARACTER = (*STANDARD_TRAITS, *Track, *CURRENT, *Renown, *BACKGROUNDS, RANK, WOUND_PENALTY)
OF_A_USE = (SUCCESSES, PAID, LEVEL, MOON, GAUNTLET, CAERN_LEVEL, ASKED)
NAMES = frozenset({*OF_A_CHARACTER, *OF_A_USE, *(TARGET + name for name in OF_A_CHARACTER)})

_LONGEST = 120
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda whole, parts: whole // parts if parts else 0,
}
_FUNCTIONS: dict[str, Callable[[list[int]], int]] = {"min": min, "max": max}


class BadFormula(ValueError):
    """The text is not a formula."""


@lru_cache(maxsize=1024)
def parsed(formula: str) -> ast.expr:
    """Raises `BadFormula`."""
    text = formula.strip().lower()
    if len(text) > _LONGEST or re.search(r"[^\w .,+*/()-]|\b\d+[a-z]", text):
        raise BadFormula(formula)
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        raise BadFormula(formula) from error
    _value(tree, lambda name: 1)
    return tree


def name_of(node: ast.expr) -> str | None:
    """If this part of a formula is a name."""
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=ast.Name(id="target"), attr=name):
            return TARGET + name
    return None


def _value(node: ast.expr, number: Callable[[str], int]) -> int:
    if name := name_of(node):
        return number(name)
    match node:
        case ast.Constant(value=int(whole)):
            return whole
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, number), _value(right, number))
        case ast.BoolOp(ast.Or(), [first, second]):
            values = _value(first, number), _value(second, number)
            return values[0] or values[1]
        case ast.Call(ast.Name(id=function), [_, _] as pair, []) if function in _FUNCTIONS:
            return _FUNCTIONS[function]([_value(each, number) for each in pair])
    raise BadFormula(ast.unparse(node))


def value(formula: Formula, number: Callable[[str], int]) -> int:
    """`number` gives the value of a name. Text that is no formula counts as 0."""
    if isinstance(formula, int):
        return formula
    try:
        return max(LOWEST_NUMBER, min(HIGHEST_NUMBER, _value(parsed(formula), number)))
    except BadFormula:
        return 0


def names_in(formula: Formula) -> list[str]:
    """In the order written."""
    found: list[str] = []

    def note(name: str) -> int:
        found.append(name)
        return 1

    value(formula, note)
    return list(dict.fromkeys(found))


def faults(formula: Formula, own_traits: Collection[str] = ()) -> list[str]:
    """The names in it that mean nothing, or the whole of it if it can't be read."""
    if isinstance(formula, int):
        return []
    try:
        parsed(formula)
    except BadFormula:
        return [formula]
    return [name for name in names_in(formula) if name not in NAMES and name not in own_traits]
