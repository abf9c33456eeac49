"""Reading what a player types about real dice: a count of successes, a botch, or the faces."""

import re

from garou_desktop.core.house_rules import Botch
from garou_desktop.core.messages import say
from garou_desktop.core.spelling import searchable
from garou_desktop.rules.dice.real import Reading, Tally, Wanted
from garou_desktop.rules.dice.scoring import Scoring, Ten
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.rage.red_results import READ_BY_RESULT
from garou_desktop.text.typed_line.terms import begins_a_keyword


def can_botch(scoring: Scoring) -> bool:
    return scoring.botches_on is not Botch.NEVER


def scoring_of(wanted: Wanted) -> Scoring | None:
    """None where no count will do, as for red dice and initiative."""
    return None if wanted.request.throw in READ_BY_RESULT else wanted.scoring


def read(text: str, wanted: Wanted) -> Reading:
    """A lone number is a count of successes, if the pool could score so many. Raises `Refused`."""
    text, count, scoring = text.strip(), wanted.request.count, scoring_of(wanted)
    if scoring is None:
        return _faces(text, count)
    is_botch, is_failure = (begins_a_keyword(searchable(text), id) for id in ("typed.botch", "typed.failure"))
    if is_botch and is_failure:  # nothing yet, or too few letters to tell
        raise Refused(say("type_the_successes"))
    if is_botch and not can_botch(scoring):
        raise Refused(say("cannot_botch"))
    if is_botch or is_failure:
        return Tally(botch=is_botch)
    if not re.fullmatch(r"0|[1-9][0-9]?", text):
        return _faces(text, count)
    most = count * {Ten.PLAIN: 1, Ten.EXPLODES: 3}.get(scoring.ten, 2)
    if int(text) <= most:
        return Tally(int(text))
    if count == 1 or count > len(text):
        raise Refused(say("too_many_successes", count=count, typed=int(text)))
    return _faces(text, count)


def _faces(text: str, count: int) -> tuple[int, ...]:
    """With anything between them, or run together. A d10 marks its 10 as 0."""
    typed = re.findall(r"\d+", text)
    if len(typed) == 1 and count > 1:
        typed = list(typed[0]) if len(typed[0]) == count else re.findall(r"10|\d", typed[0])
    if re.search(r"[^\d\s,;.+/]", text) or any(len(word) > 2 or int(word) > 10 for word in typed):
        raise Refused(say("no_such_face"))
    if len(typed) != count:
        raise Refused(say("wrong_number_of_faces", count=len(typed), dice=say("dice", count=count)))
    return tuple(int(word) or 10 for word in typed)
