"""Each beat of a fight, told in a sentence or two."""

from collections.abc import Iterator, Sequence

from garou_desktop.core.draft import view
from garou_desktop.core.events import Acted, Chose, Declared, Entry, Note, Rolled, Setting, Stirred, Struck
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, Attacking, ChangeForm, TakeTheBlow, kind_of, target_of
from garou_desktop.core.state import State
from garou_desktop.core.terms import Damage, Purpose
from garou_desktop.rules.body.soak import NO_SOAK
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board
from garou_desktop.rules.rage.red_results import READ_BY_RESULT
from garou_desktop.text import rolls
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.log import declaration, note_text
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence, words

_OF_A_BLOW = (Purpose.ATTACK, Purpose.DEFENCE, Purpose.DAMAGE, Purpose.SOAK)


def opening(state: State) -> str:
    """Who faces whom, before the first beat."""
    hero = view(state)
    foes = board.enemies(hero)
    if not foes:
        return sentence("about_to_begin")
    pack = [board.name(each) for each in (hero, *board.allies(hero))]
    yards = say("yards", count=min(board.distance(hero, foe) for foe in foes))
    return sentence("faces", pack=pack, count=len(pack), foes=[board.name(foe) for foe in foes], yards=yards)


def is_routine(entry: Entry) -> bool:
    """Whether a beat holds only initiative and declarations, which the board shows anyway."""
    return all(
        isinstance(event, Chose | Declared | Setting)
        or (isinstance(event, Rolled) and event.purpose is Purpose.INITIATIVE)
        for event in entry.events
    )


def account(entry: Entry, before: State, after: State) -> str:
    names, blows = short_names(before), entry.all_of(Struck)
    told = [*_initiative(entry, after, names), *_declarations(entry, names)]
    told += [text for blow in blows for text in _blow(blow, entry, names)]
    if isinstance(entry.label, str) and not told:  # an older file has only its label to say what was done
        told.append(f"{entry.label}.")
    told += _in_order(entry, before, names)
    told += _changes(entry, before, after, names)
    return " ".join(told) or f"{words(entry.label)}."


def _initiative(entry: Entry, after: State, names: Sequence[str]) -> Iterator[str]:
    totals = {roll.who: roll.amount for roll in entry.rolls if roll.purpose is Purpose.INITIATIVE}
    if totals and after.table.fight:
        order = [f"{names[who]} ({totals[who]})" for who in after.table.fight.order if who in totals]
        yield sentence("turn_begins", turn=after.table.turn, order=order)


def _declarations(entry: Entry, names: Sequence[str]) -> Iterator[str]:
    """Those who declare the same share a sentence."""
    alike: dict[object, list[Declared]] = {}
    for each in entry.all_of(Declared):
        alike.setdefault((type(each.move), target_of(each.move), each.name), []).append(each)
    for first, *others in alike.values():
        yield declaration(first, names, [each.who for each in others])


def _blow(blow: Struck, entry: Entry, names: Sequence[str]) -> Iterator[str]:
    attack, defence, damage, soak = (
        next((roll for roll in entry.rolls if roll.purpose is purpose), None) for purpose in _OF_A_BLOW
    )
    way = blow.attack if f"strikes.{blow.attack}" in TEMPLATES else "shot" if blow.ranged else "other"
    strikes = say(f"strikes.{way}", name=names[blow.who], target=names[blow.target], attack=blow.name)
    if attack is None and blow.hit:
        yield sentence("blow_with_no_roll", strikes=strikes)
    elif attack is None or not attack.successes:
        botched = attack is not None and attack.botch
        yield sentence("blow_botched" if botched else "blow_misses", strikes=strikes)
    elif defence is None:
        yield sentence("blow_hits", strikes=strikes, count=attack.successes)
    else:
        yield sentence(
            "contest.hit" if blow.hit else "contest.avoided",
            strikes=strikes,
            count=attack.successes,
            defence=defence.label,
            stopped=defence.successes,
        )
    if damage:
        yield from _wound(blow, damage, soak)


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


def _deed(acted: Acted, names: Sequence[str]) -> str:
    """Nothing for a move whose rolls and notes tell it."""
    target = target_of(acted.move)
    id = f"does.{kind_of(acted.move)}{'' if target == NOBODY else '_at'}"
    return (
        sentence(id, name=names[acted.who], move=acted.name, target=names[target]) if id in TEMPLATES else ""
    )


def _roll(roll: Rolled, name: str) -> str:
    if roll.throw in READ_BY_RESULT:
        return sentence(
            f"red_dice.{roll.throw}", name=name, result=rolls.verdict(roll), count=len(roll.faces)
        )
    purpose = roll.purpose if f"rolls.{roll.purpose}" in TEMPLATES else Purpose.OTHER
    return sentence(f"rolls.{purpose}", name=name, roll=roll.label, result=rolls.result(roll))


def _in_order(entry: Entry, before: State, names: Sequence[str]) -> Iterator[str]:
    """All that the sentences about initiative and a blow have not told."""
    struck = bool(entry.all_of(Struck))
    for event in entry.events:
        if isinstance(event, Acted):
            told_by_the_blow = struck and isinstance(event.move, Attacking | TakeTheBlow)
            if not told_by_the_blow and (deed := _deed(event, names)):
                yield deed
        elif isinstance(event, Stirred):
            trigger = event.trigger if f"stirred.{event.trigger}" in TEMPLATES else "other"
            yield sentence(f"stirred.{trigger}", name=names[event.who], trigger=event.name)
        elif isinstance(event, Rolled):
            if event.purpose is not Purpose.INITIATIVE and not (struck and event.purpose in _OF_A_BLOW):
                yield _roll(event, names[event.who])
        elif isinstance(event, Note) and not (struck and event.text == NO_SOAK):
            yield note_text(event, before)


def _changes(entry: Entry, before: State, after: State, names: Sequence[str]) -> Iterator[str]:
    """Those that the dice and the notes haven't already told."""
    shifted = {each.who for each in entry.all_of(Acted) if isinstance(each.move, ChangeForm)}
    for who, name in enumerate(names):
        old, new = view(before, who), view(after, who)
        thrown = [roll for roll in entry.rolls if roll.who == who]
        if old.status.rage != new.status.rage and not any(roll.throw in READ_BY_RESULT for roll in thrown):
            yield sentence("rage_goes", name=name, before=old.status.rage, after=new.status.rage)
        if old.status.form is not new.status.form and who not in shifted and not isinstance(entry.label, str):
            yield sentence("takes_form", name=name, form=new.status.form)
        healed = health.marked(old) - health.marked(new)
        if healed > 0 and not any(roll.purpose is Purpose.REGENERATION for roll in thrown):
            yield sentence("heals", name=name, count=healed)
