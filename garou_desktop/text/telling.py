"""A passage of a fight told in full, with every number, as a screen reader hears it."""

from collections.abc import Iterator, Sequence

from garou_desktop.core.draft import view
from garou_desktop.core.events import Acted, Note, Rolled, StatusSet, Stirred, Struck
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import NOBODY, ChangeForm, Order, kind_of, target_of
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Fuel, Purpose, Track
from garou_desktop.rules.body.soak import NO_SOAK
from garou_desktop.rules.character.anatomy import anatomy_of, gauges
from garou_desktop.rules.rage.red_results import READ_BY_RESULT
from garou_desktop.text import rolls
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.log import note_text
from garou_desktop.text.passages import Passage
from garou_desktop.text.wording import sentence

_OF_A_BLOW = (Purpose.ATTACK, Purpose.DEFENCE, Purpose.DAMAGE, Purpose.SOAK)
Changes = list[tuple[int, Status, Status]]


def telling(passage: Passage, names: Sequence[str]) -> str:
    told: list[str] = []
    blow = passage.lead if isinstance(passage.lead, Struck) else None
    if blow:
        told += _blow(blow, passage, names)
    for event in passage.events:
        if isinstance(event, Acted) and not blow:
            told.append(deed(event, names))
        elif isinstance(event, Stirred):
            told.append(stirring(event, names))
        elif isinstance(event, Rolled) and not (blow and event.purpose in _OF_A_BLOW):
            told.append(_roll(event, names[event.who]))
        elif isinstance(event, Note) and isinstance(passage.move, Order):
            continue  # the deed says more
        elif isinstance(event, Note) and event is passage.lead:
            told.append(note(event, passage.before, names))
        elif isinstance(event, Note) and not (blow and event.text == NO_SOAK):
            told.append(note_text(event, passage.before))
    for who, old, new in changed(passage):
        told += _changes(passage, who, names[who], old, new)
    return " ".join(filter(None, told))


def changed(passage: Passage) -> Changes:
    """Each combatant whose status a passage touched, with that status before and after. Not a newcomer."""
    touched = dict.fromkeys(event.who for event in passage.events if isinstance(event, StatusSet))
    before, after = passage.before.cast, passage.after.cast
    return [(who, before[who].status, after[who].status) for who in touched if who < len(before)]


def wounds_gained(old: Status, new: Status) -> int:
    """Less than 0 for healing."""
    return sum(getattr(new, kind) - getattr(old, kind) for kind in Damage)


def fuel_of(state: State, who: int) -> Fuel | None:
    return anatomy_of(state.cast[who].sheet.creature).burns


def way_of(blow: Struck) -> str:
    """The variant of the templates that tell a blow."""
    return blow.attack if f"strikes.{blow.attack}" in TEMPLATES else "shot" if blow.ranged else "other"


def strikes(blow: Struck, names: Sequence[str]) -> Message:
    return say(f"strikes.{way_of(blow)}", name=names[blow.who], target=names[blow.target], attack=blow.name)


def deed(acted: Acted, names: Sequence[str]) -> str:
    """Nothing for a move whose rolls and notes tell it."""
    target = target_of(acted.move)
    if isinstance(order := acted.move, Order):
        told = say("the_whole_pack") if order.to == NOBODY else names[order.to]
        return sentence(f"orders.{order.command}", name=names[acted.who], told=told, target=names[target])
    id = f"does.{kind_of(acted.move)}{'' if target == NOBODY else '_at'}"
    return (
        sentence(id, name=names[acted.who], move=acted.name, target=names[target]) if id in TEMPLATES else ""
    )


def note(event: Note, state: State, names: Sequence[str]) -> str:
    """As it reads alone. One that leaves no gap for a name is given one, as at the table it needs none."""
    text = note_text(event, state)
    if isinstance(event.text, Message) and "{name}" not in str(TEMPLATES.get(event.text.id)):
        return sentence("deed", who=names[event.who], what=text)
    return text


def stirring(stirred: Stirred, names: Sequence[str]) -> str:
    trigger = stirred.trigger if f"stirred.{stirred.trigger}" in TEMPLATES else "other"
    return sentence(f"stirred.{trigger}", name=names[stirred.who], trigger=stirred.name)


def attempt(roll: Rolled, name: str) -> Message:
    """Such as "Runa tries to shift"."""
    purpose = roll.purpose if f"rolls.{roll.purpose}" in TEMPLATES else Purpose.OTHER
    return say(f"rolls.{purpose}", name=name, roll=roll.label)


def _roll(roll: Rolled, name: str) -> str:
    if roll.throw in READ_BY_RESULT:
        return sentence(
            f"red_dice.{roll.throw}", name=name, result=rolls.verdict(roll), count=len(roll.faces)
        )
    return sentence("attempt_and_result", attempt=attempt(roll, name), result=rolls.result(roll))


def _blow(blow: Struck, passage: Passage, names: Sequence[str]) -> Iterator[str]:
    attack, defence, damage, soak = map(passage.roll, _OF_A_BLOW)
    struck = strikes(blow, names)
    if attack is None and blow.hit:
        yield sentence("attempt_alone", attempt=struck)
    elif attack is None or not attack.successes:
        botched = attack is not None and attack.botch
        yield sentence("blow_botched" if botched else "blow_misses", strikes=struck)
    elif defence is None:
        yield sentence("blow_hits", strikes=struck, count=attack.successes)
    else:
        yield sentence(
            "contest.hit" if blow.hit else "contest.avoided",
            strikes=struck,
            count=attack.successes,
            defence=defence.label,
            stopped=defence.successes,
        )
    if damage:
        yield from _wound(blow, damage, soak)
    elif blow.landed:
        yield sentence("is_hurt", name=names[blow.target], count=blow.landed)


def _wound(blow: Struck, damage: Rolled, soak: Rolled | None) -> Iterator[str]:
    if not damage.successes and not blow.landed:
        yield sentence("does_no_damage")
        return
    soaked = min(soak.successes, damage.successes) if soak else 0
    soaking = "impossible" if soak is None else "some" if soaked else "none"
    landing = "some" if blow.landed else "none"
    yield sentence(
        f"wound.{soaking}_soaked.{landing}_lands",
        damage=rolls.verdict(damage),
        soaked=soaked,
        count=blow.landed,
    )
    if blow.landed and blow.kind is Damage.AGGRAVATED and damage.detail != blow.kind.message:
        yield sentence("wound_is_aggravated")


def _changes(passage: Passage, who: int, name: str, old: Status, new: Status) -> Iterator[str]:
    """Those that the dice and the notes haven't already told."""
    thrown = [roll for roll in passage.rolls if roll.who == who]
    for track in Track:
        before, after = getattr(old, track), getattr(new, track)
        if before != after and not (track is Track.RAGE and any(r.throw in READ_BY_RESULT for r in thrown)):
            yield sentence("track_goes", name=name, track=track, before=before, after=after)
    if fuel_of(passage.before, who):
        (was,), (now,) = (gauges(view(state, who)) for state in (passage.before, passage.after))
        if was.current != now.current:
            yield sentence("track_goes", name=name, track=now.name, before=was.current, after=now.current)
    if old.form is not new.form and not isinstance(passage.move, ChangeForm):
        yield sentence("takes_form", name=name, form=new.form)
    levels = wounds_gained(old, new)
    if levels < 0 and not any(roll.purpose is Purpose.REGENERATION for roll in thrown):
        yield sentence("heals", name=name, count=-levels)
    elif levels > 0 and not isinstance(passage.lead, Struck):
        yield sentence("is_hurt", name=name, count=levels)
