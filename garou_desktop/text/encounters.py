"""An encounter's goal and ground, a fair fight's trials and a hard night, in words."""

from collections.abc import Sequence

from garou_desktop.content.lists import Encounter
from garou_desktop.core.fight import Fight
from garou_desktop.core.messages import Message, say
from garou_desktop.core.state import Character, State
from garou_desktop.practice import hard_night
from garou_desktop.practice.fair_fight import Finding, Search, Trial
from garou_desktop.practice.record import Score
from garou_desktop.rules.combat import goals
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import capitalised, sentence, words


def goal_of(start: State) -> str:
    return words(goals.describe(start) or say("to_beat_them"))


def ground_of(encounter: Encounter) -> str:
    ground, told = encounter.ground, list[Message]()
    if ground.umbra:
        told.append(say("ground.umbra"))
    if ground.dark:
        told.append(say("ground.dark"))
    if ground.cover:
        told.append(say("ground.cover", yards=[str(each) for each in ground.cover]))
    if ground.ambush:
        told.append(say(f"ground.ambush_by_{ground.ambush}"))
    return capitalised(say("ground.all", features=told) if told else say("ground.open"))


def meant_for(encounter: Encounter) -> str:
    return sentence("meant_for", count=encounter.pack, rank=say(f"rank.{encounter.rank}"))


def yards_off(encounter: Encounter) -> Message:
    yards = [each.at for each in encounter.line_up]
    near, far = min(yards), max(yards)
    return say("yards", count=near) if near == far else say("yards_between", near=near, far=far)


def finding_of(trial: Trial) -> str:
    return sentence(f"finding.{trial.finding.name.lower() if trial.finding else 'open'}")


def search_so_far(search: Search, *, cancelled: bool) -> str:
    tried, fights = len(search.trials), sum(each.played for each in search.trials)
    if search.trying:
        return sentence(f"search.{'cancelled' if cancelled else 'under_way'}", count=tried, fights=fights)
    found = search.best.finding is Finding.FAIR
    return sentence(f"search.{'found' if found else 'gave_up'}", count=tried, fights=fights)


def nights_so_far(score: Score) -> str:
    if not score.fights:
        return sentence("nights.none")
    id = "nights.retried" if score.wins_on_retry else "nights.survived"
    return sentence(id, wins=score.wins, count=score.fights, retried=score.wins_on_retry)


def _names(garou: Sequence[Character]) -> list[str]:
    return [name_of_character(each.sheet) for each in garou]


def night_so_far(state: State) -> list[str]:
    """At the end of a fight: what follows from it for its night, if it has one."""
    if not hard_night.place(state.table.fight or Fight()):
        return []
    if hard_night.is_survived(state):
        return [sentence("night.survived")]
    if not (coming := hard_night.coming(state)):
        return [sentence("night.over")]
    (hero, *_), fallen = hard_night.going_on(state)
    status = hero.status
    wounds = say("record.wounds", count=status.bashing + status.lethal + status.aggravated)
    told = sentence("night.next", name=coming.title, wounds=wounds, rage=status.rage, will=status.willpower)
    return [told, sentence("night.left_behind", who=_names(fallen))] if fallen else [told]
