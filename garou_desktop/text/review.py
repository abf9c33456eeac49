"""A fight's review in words: each choice with what it cost, and luck apart from skill."""

from garou_desktop.practice.coach.judging import Judged, Reckoning
from garou_desktop.practice.fight import Choice
from garou_desktop.practice.review import Review
from garou_desktop.text.advice import plan_extras, plan_name
from garou_desktop.text.summary import Outcome, Tone
from garou_desktop.text.wording import sentence, signed


def points(chance: float) -> int:
    """A point is one chance in a hundred."""
    return round(100 * chance)


def odds(chance: float) -> str:
    """Play-outs can't tell tenths of a point apart."""
    return sentence("whole_percent", points=points(chance))


def points_lost(judged: Judged) -> int:
    """The gap between its two chances as they are shown, or 0 if it was as good as the best."""
    if not judged.cost or judged.chance is None or judged.after is None:
        return 0
    return points(judged.chance) - points(judged.after)


def _is_weighed(judged: Judged) -> bool:
    return (judged.after if judged.made else judged.chance) is not None


def _plan(judged: Judged, choice: Choice) -> str:
    name, extras = plan_name(judged.state, choice), plan_extras(judged.state, choice)
    return sentence("plan_with_extras", plan=name, extras=extras) if extras else name


def choice_made(judged: Judged) -> str:
    """Such as "Turn 2: Claw Hunter 1 (Willpower)". An older file doesn't say what was chosen."""
    if judged.made is None:
        return sentence("choice_untold", turn=judged.turn)
    return sentence("choice_made", turn=judged.turn, plan=_plan(judged, judged.made))


def choice_verdict(judged: Judged) -> Outcome:
    if judged.made is None:
        return Outcome()
    if judged.after is None:
        return Outcome(sentence("being_weighed"), Tone.NOTHING)
    if judged.cost:
        return Outcome(signed(-points_lost(judged)), Tone.BAD)
    return Outcome(sentence("was_best" if judged.made == judged.best else "was_as_good"), Tone.GOOD)


def what_was_better(judged: Judged) -> str:
    """Nothing, unless the choice cost something."""
    if not judged.cost or judged.best is None or judged.chance is None or judged.after is None:
        return ""
    return sentence(
        "was_better", plan=_plan(judged, judged.best), best=odds(judged.chance), made=odds(judged.after)
    )


def choice_in_full(judged: Judged) -> str:
    """For a tooltip or a screen reader."""
    choice = choice_made(judged)
    if not _is_weighed(judged) or judged.chance is None:
        return sentence("choice_in_full.unweighed", choice=choice)
    if better := what_was_better(judged):
        return sentence("choice_in_full.costly", choice=choice, count=points_lost(judged), better=better)
    how = "untold" if judged.made is None else "best" if judged.made == judged.best else "as_good"
    return sentence(f"choice_in_full.{how}", choice=choice, chance=odds(judged.chance))


def luck_and_skill(reckoning: Reckoning) -> list[str]:
    """Three sentences, whose points add up to the result however they are rounded."""
    if not reckoning.choices:
        return [sentence("all_was_luck")]
    if reckoning.start is None:
        return [sentence("being_weighed")]
    began = sentence("began_at", chance=odds(reckoning.start))
    if any(each.made is None for each in reckoning.choices):
        return [began, sentence("choices_untold")]
    if unweighed(reckoning):
        return [began, sentence("luck_to_come")]
    lost = sum(map(points_lost, reckoning.choices))
    luck = points(reckoning.start + reckoning.skill + reckoning.luck) - points(reckoning.start) + lost
    choices = sentence("choices_cost", count=lost) if lost else sentence("choices_cost_nothing")
    way = "gave" if luck > 0 else "took" if luck else "even"
    return [began, choices, sentence(f"the_dice.{way}", count=abs(luck))]


def unweighed(reckoning: Reckoning) -> int:
    """How many choices have no figures yet."""
    return sum(not _is_weighed(each) for each in reckoning.choices)


def progress(reckoning: Reckoning) -> str:
    """Nothing, once the figures are final."""
    if reckoning.done:
        return ""
    left = unweighed(reckoning)
    return sentence("still_weighing", count=left) if left else sentence("still_sharpening")


def why_none_is_costly(reckoning: Reckoning) -> str:
    if all(each.made is None for each in reckoning.choices):
        return sentence("nothing_to_judge")
    return sentence("no_mistake") if reckoning.done else sentence("no_mistake_so_far")


def totals(past: Review, *, red_dice: bool) -> str:
    told = [
        sentence("fight_totals", count=past.turns, dealt=past.dealt, taken=past.taken),
        sentence("rage_totals_with_kept", spent=past.spent, kept=past.kept, gained=past.gained)
        if red_dice
        else sentence("rage_totals", spent=past.spent, gained=past.gained),
    ]
    if past.frenzies:
        told.append(sentence("frenzy_total", count=past.frenzies))
    return " · ".join(told)
