"""A formula in words, such as "the target's Wits + 3"."""

import ast

from garou_desktop.core import formulas
from garou_desktop.core.formulas import TARGET, BadFormula, Formula
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Renown
from garou_desktop.core.uses import Use
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import capitalised, sentence, words

_SIGNS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}
_NAMED = frozenset({*formulas.OF_A_USE, *formulas.CURRENT, formulas.RANK, formulas.WOUND_PENALTY})


def _number(sheet: Sheet, name: str) -> str:
    if name in _NAMED:
        return sentence(f"number.{name}")
    return words(Renown(name)) if name in set(Renown) else trait_name(sheet, name)


def unknown_name(sheet: Sheet, use: Use, name: str) -> str:
    """What the bar calls a number that it asks for."""
    if name.startswith(TARGET):
        return sentence("asked_of_the_target", number=_number(sheet, name.removeprefix(TARGET)))
    return (
        use.asks.label if name == formulas.ASKED and use.asks else capitalised(sentence(f"asked_for.{name}"))
    )


def _part(sheet: Sheet, use: Use, node: ast.expr, *, target_named: bool = False) -> str:
    if name := formulas.name_of(node):
        if name == formulas.ASKED and use.asks:
            return sentence("the_number_asked", label=use.asks.label)
        number = _number(sheet, name.removeprefix(TARGET))
        return (
            sentence("the_targets", number=number) if name.startswith(TARGET) and not target_named else number
        )
    match node:
        case ast.BinOp(left, ast.Div(), ast.Constant(2)):
            return sentence("half_of", number=_part(sheet, use, left))
        case ast.BinOp(left, sign, right):
            named = target_named or (formulas.name_of(left) or "").startswith(TARGET)
            second = _part(sheet, use, right, target_named=named)
            second = f"({second})" if isinstance(right, ast.BinOp) else second
            return f"{_part(sheet, use, left, target_named=target_named)} {_SIGNS[type(sign)]} {second}"
        case ast.BoolOp(_, [first, other]):
            return sentence("or_if_none", number=_part(sheet, use, first), other=_part(sheet, use, other))
        case ast.Call(ast.Name(function), [first, other]):
            return sentence(
                f"function.{function}", first=_part(sheet, use, first), second=_part(sheet, use, other)
            )
    return ast.unparse(node)


def formula_text(sheet: Sheet, use: Use, formula: Formula) -> str:
    """Text that is no formula is shown as it stands."""
    try:
        return _part(sheet, use, formulas.parsed(str(formula)))
    except BadFormula:
        return str(formula)
