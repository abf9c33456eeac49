"""The stage in words: on an arrow, in a tooltip, and to a screen reader."""

from collections.abc import Iterator, Sequence

from garou_desktop.core.draft import Actor, view
from garou_desktop.core.moves import NOBODY
from garou_desktop.core.state import State
from garou_desktop.core.terms import Track
from garou_desktop.practice.coach.threat import Intent
from garou_desktop.rules.character import attacks, tracks, traits
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.ground import ground_of
from garou_desktop.text import wording
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.practice.stage.cast import Combatant

WORTH_SAYING = 0.05  # a chance to fell
_TRAITS = (("strength", "dexterity", "stamina", "wits"), ("athletics", "brawl", "melee", "firearms"))


def told(state: State, each: Combatant, intents: Sequence[Intent], acting: int) -> list[str]:
    """A sentence for each of: who and where they are, their wounds, their conditions and their intent."""
    hero = view(state)
    actor = hero.draft.cast[each.who]
    name, yards = name_of_character(actor.sheet), sentence("yards", count=board.distance(actor, hero))
    side = "you" if each.hero else "foe" if each.foe else "packmate"
    lines = [sentence(f"stage.is.{side}", name=name, yards=yards)]
    if each.you and not each.hero:
        lines.append(sentence("stage.by_hand"))
    if each.marks:
        lines.append(sentence("stage.wounds", marked=sum(map(bool, each.marks)), boxes=len(each.marks)))
    if gauge := each.gauge:
        lines.append(sentence("stage.gauge_left", name=gauge.name, count=gauge.current, most=gauge.most))
    if each.tags:
        lines.append(sentence("stage.conditions", conditions=[tag.text for tag in each.tags]))
    own = [intent for intent in intents if intent.who == each.who]
    lines += [" ".join(_intent(intent, state)) for intent in own]
    return [*lines, sentence("stage.acts_next")] if each.who == acting else lines


def ground_told(state: State) -> list[str]:
    """A sentence for the Umbra, for darkness, and for each cover, from left to right."""
    hero = view(state)
    ground, here = ground_of(hero), hero.status.fighter.at
    lines = [sentence("stage.is_umbra")] * ground.umbra + [sentence("stage.is_dark")] * ground.dark
    for at in sorted(set(ground.cover)):
        side = "left" if at < here else "right" if at > here else "here"
        lines.append(sentence(f"stage.cover_is.{side}", yards=sentence("yards", count=abs(at - here))))
    return lines


def _intent(intent: Intent, state: State) -> Iterator[str]:
    if intent.target in (NOBODY, intent.who):
        yield sentence("stage.intends", move=intent.name)
    else:
        target = name_of_character(state.cast[intent.target].sheet)
        yield sentence("stage.intends_at", move=intent.name, target=target)
    if intent.kind and intent.silver:
        yield sentence("stage.expect_silver", levels=intent.damage, kind=intent.kind)
    elif intent.kind:
        yield sentence("stage.expect", levels=intent.damage, kind=intent.kind)
    if intent.fells >= WORTH_SAYING:
        yield sentence("stage.may_fell", chance=intent.fells)


def traits_of(actor: Actor) -> list[str]:
    """A line each for their Attributes, their Abilities, their tracks and every attack."""
    body = anatomy(actor)
    rated = [
        [(traits.name_of(actor.sheet, id), dots) for id in ids if (dots := traits.rating(actor, id))]
        for ids in (_TRAITS if body.has_traits else ())
    ]
    own = Track if body.shifts or not body.has_points else [Track.RAGE] * rages(actor) + [Track.WILLPOWER]
    rated.append([(track.message, tracks.current(actor, track)) for track in own])
    lines = [wording.listed([words(traits.rated(*each)) for each in line]) for line in rated if line]
    for attack in attacks.attacks(actor):
        if not attacks.why_not_make(actor, attack):
            dice, harm = wording.dice(attacks.damage_after(actor, attack).dice), attacks.harm_name(attack)
            lines.append(sentence("stage.attack", name=attack.name, dice=dice, harm=harm))
    return lines
