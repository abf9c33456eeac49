"""What each card shows."""

from msgspec.structs import replace

from garou_desktop.core.uses import Takes
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.practice.fight import Choice, Choose
from garou_desktop.text.advice import outlook_text, plan_extras, plan_name
from garou_desktop.text.wording import sentence, signed
from garou_desktop.ui.practice.choice import plans
from garou_desktop.ui.practice.choice.card import Face
from garou_desktop.ui.practice.choice.decision import Decision


def figures(decision: Decision, choice: Choice) -> str:
    if not (decision.prompt and isinstance(choice, Choose)):
        return ""
    advice = advise_plan(decision.prompt, choice)
    outlook = outlook_text(plans.before_the_action(decision.prompt, choice).actor, choice.move, advice)
    long = sentence("takes_the_whole_turn") if advice.takes is Takes.THE_TURN else ""
    return " · ".join(filter(None, (outlook, long)))


def faces(decision: Decision) -> list[Face]:
    """Of every choice on show, without chances."""
    state, reasons = decision.session.state, dict(enumerate(decision.reasons))
    own = sentence("your_own_plan") if decision.cards else ""
    return [
        Face(
            choice,
            str(number + 1),
            plan_name(state, choice),
            figures(decision, choice),
            plan_extras(state, choice),
            own if choice is decision.own else reasons.get(number, ""),
            weighed=decision.shows_chances,
        )
        for number, choice in enumerate(decision.choices)
    ]


def with_chance(face: Face, decision: Decision) -> Face:
    weighing = decision.weighing
    chance = weighing.chance(face.choice) if weighing else None
    if not (weighing and chance):
        return (
            replace(face, verdict=sentence("no_chance_yet")) if weighing and decision.coaching.busy else face
        )
    good = weighing.is_as_good(face.choice)
    if face.choice == weighing.best:
        verdict = sentence("best_plan")
    else:
        verdict = (
            sentence("as_good_a_plan") if good else signed(-round(100 * weighing.shortfall(face.choice)))
        )
    return replace(face, chance=chance, verdict=verdict, good=good)
