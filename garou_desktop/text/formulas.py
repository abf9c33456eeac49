"""A formula in words, such as "the target's Wits + 3"."""

import ast
from typing import NamedTuple

from garou_desktop.core import formulas
from garou_desktop.core.formulas import TARGET, BadFormula, Formula
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Renown, Track
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.core.uses import Asked, Use
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import capitalised, sentence, words

_SIGNS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}
_NAMED = frozenset({*formulas.OF_A_USE, *formulas.CURRENT, formulas.RANK, formulas.WOUND_PENALTY})


def _number(sheet: Sheet, name: str) -> str:
    if name in _NAMED:
        return sentence(f"number.{name}")
    return words(Renown(name)) if name in set(Renown) else trait_name(sheet, name)


def _label(sheet: Sheet, asked: Asked) -> str:
    """A use doesn't know its item, by which it is translated, so that is looked for on the sheet."""
    askers = (item for item in sheet.items.values() if any(use.asks == asked for use in item.uses))
    return next((words(item.wording(asked.label)) for item in askers), asked.label)


def unknown_name(sheet: Sheet, use: Use, name: str) -> str:
    """What the bar calls a number that it asks for."""
    if name.startswith(TARGET):
        return sentence("asked_of_the_target", number=_number(sheet, name.removeprefix(TARGET)))
    if name == formulas.ASKED and use.asks:
        return _label(sheet, use.asks)
    return capitalised(sentence(f"asked_for.{name}"))


def _bracketed(node: ast.expr, text: str) -> str:
    return f"({text})" if isinstance(node, ast.BinOp) else text


def _owner(node: ast.expr) -> str:
    """The template that says whose number this is, if it is somebody's."""
    name = formulas.name_of(node) or ""
    return "target" if name.startswith(TARGET) else "own" if name in formulas.OF_A_CHARACTER else ""


def _in_a_sentence(label: str) -> str:
    """A label loses its capital, unless it begins with the name of a trait. A translation may put it back."""
    first = label.partition(" ")[0].lower()
    return label if first in (*STANDARD_TRAITS, *Track, *Renown) else label[:1].lower() + label[1:]


def _part(sheet: Sheet, use: Use, node: ast.expr, owner_named: str = "") -> str:
    if name := formulas.name_of(node):
        if name == formulas.ASKED and use.asks:
            return sentence("the_number_asked", label=_in_a_sentence(_label(sheet, use.asks)))
        number, owner = _number(sheet, name.removeprefix(TARGET)), _owner(node)
        if owner and owner == owner_named:
            return sentence(f"whose_too.{owner}", number=number)
        return sentence(f"whose.{owner}", number=number) if owner else number
    match node:
        case ast.BinOp(left, ast.Div(), ast.Constant(2)):
            return sentence("half_of", number=_bracketed(left, _part(sheet, use, left)))
        case ast.BinOp(ast.Call() as left, ast.Sub(), ast.Constant(less)):
            return sentence("less_than", amount=str(less), number=_part(sheet, use, left))
        case ast.BinOp(left, sign, right):
            first, second = _part(sheet, use, left, owner_named), _part(sheet, use, right, _owner(left))
            first = _bracketed(left, first) if isinstance(sign, ast.Mult | ast.Div) else first
            return f"{first} {_SIGNS[type(sign)]} {_bracketed(right, second)}"
        case ast.BoolOp(_, [first, other]):
            return sentence("or_if_none", number=_part(sheet, use, first), other=_part(sheet, use, other))
        case ast.Call(ast.Name(function), [first, other]):
            return _compared(sheet, use, function, first, other)
    return ast.unparse(node)


def _gives_way_to(function: str, number: ast.expr, other: ast.expr) -> bool:
    """Whether the other would always be taken over this number, which then needs no mention."""
    match function, other:
        case "min", ast.BinOp(whole, ast.Sub(), ast.Constant()):
            other = whole
    return ast.dump(number) == ast.dump(other)


def _compared(sheet: Sheet, use: Use, function: str, first: ast.expr, other: ast.expr) -> str:
    """The lower or the higher of two numbers."""
    if isinstance(first, ast.Constant):
        first, other = other, first
    if isinstance(other, ast.Constant):
        return sentence(f"bound.{function}", number=_part(sheet, use, first), bound=ast.unparse(other))
    match first:
        case ast.BoolOp(_, [tried, instead]) if _gives_way_to(function, instead, other):
            first, first_text = tried, sentence("if_any", number=_part(sheet, use, tried))
        case _:
            first_text = _part(sheet, use, first)
    return sentence(f"function.{function}", first=first_text, second=_part(sheet, use, other, _owner(first)))


def _without_floor(node: ast.expr) -> ast.expr:
    match node:
        case ast.Call(ast.Name("max"), [ast.Constant(0), number] | [number, ast.Constant(0)]):
            return number
    return node


def formula_text(sheet: Sheet, use: Use, formula: Formula, *, never_negative: bool = False) -> str:
    """Text that is no formula is shown as it stands. `never_negative` lets "at least 0" go without saying."""
    try:
        tree = formulas.parsed(str(formula))
    except BadFormula:
        return str(formula)
    return _part(sheet, use, _without_floor(tree) if never_negative else tree)


class Rate(NamedTuple):
    amount: int
    name: str


def rate_of(formula: str) -> Rate | None:
    """If the formula is just so many for each success, or for each point paid."""
    try:
        tree = formulas.parsed(formula)
    except BadFormula:
        return None
    match tree:
        case ast.Name(formulas.SUCCESSES | formulas.PAID as name):
            return Rate(1, name)
        case ast.BinOp(
            ast.Name(formulas.SUCCESSES | formulas.PAID as name), ast.Mult(), ast.Constant(int(times))
        ):
            return Rate(times, name)
    return None
