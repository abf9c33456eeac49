"""The coach's figures in words."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.moves import Move, UsePower
from garou_desktop.practice.coach import Advice, RageRisk
from garou_desktop.rules.combat import powers
from garou_desktop.text.describing import describe_cost, describe_outcome
from garou_desktop.text.wording import capitalised, sentence, words


def outlook_text(actor: Actor, move: Move, advice: Advice) -> str:
    told = []
    if advice.hit is not None:
        told.append(sentence("chance_to_hit", chance=advice.hit))
    if advice.damage:
        told.append(sentence("expected_damage", damage=advice.damage))
    if advice.remark:
        told.append(words(advice.remark))
    if isinstance(move, UsePower):
        use = powers.use_of(actor, move)
        price = describe_cost(replace(use, rage=0, rage_up_to=0))  # Rage has a line of its own
        told += [capitalised(text) for text in (price, describe_outcome(actor.sheet, use)) if text]
    return " · ".join(told)


def risk_text(risk: RageRisk) -> str:
    cost = f"{risk.cost:.1f}".removesuffix(".0")
    told = [sentence("average_rage_cost", cost=cost) if risk.bestial else sentence("rage_cost", cost=cost)]
    if risk.bestial:
        told.append(sentence("risk_of_bestial", chance=risk.bestial))
    if risk.runs_out:
        told.append(sentence("risk_of_running_out", chance=risk.runs_out))
    if risk.tested:
        told.append(sentence("risk_of_the_test", chance=risk.tested))
    return " · ".join(told)
