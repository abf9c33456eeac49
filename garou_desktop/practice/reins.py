"""Taking the reins of a fight: who is played by hand, who joins, and the Storyteller's word."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import Any

from msgspec.structs import replace

from garou_desktop.content import foes
from garou_desktop.content.translated import translated
from garou_desktop.core.dice import Dice, DiceRequest
from garou_desktop.core.draft import Actor, Draft, view
from garou_desktop.core.events import Entry, Rolled
from garou_desktop.core.fight import Fight, Fighter, Phase, Step, Tactic
from garou_desktop.core.ground import Side
from garou_desktop.core.journal import Journal
from garou_desktop.core.limits import MAX_COMBATANTS
from garou_desktop.core.messages import Message, say
from garou_desktop.core.spelling import searchable
from garou_desktop.core.state import Character, State
from garou_desktop.practice import fight, overruling
from garou_desktop.practice.coach.judging import choice_made
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.overruling import FARTHEST, Changes
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.setup import under_the_rules_of
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.ground import ground_of, set_down
from garou_desktop.rules.engine.action import Action, Refused, out_of_range, unless

_NOT_HERE = say("no_such_combatant")


class Ruling(Action, frozen=True):
    """Something that only a Storyteller can do. It is run for the character who began the fight."""

    def label(self, actor: Actor) -> Message:
        return say(f"ruling.{self.id}")


def _fight(draft: Draft) -> Fight:
    return draft.table.fight or Fight()


def _set_fight(draft: Draft, **values: Any) -> None:
    draft.set(fight=replace(_fight(draft), **values))


def _reopen(draft: Draft) -> None:
    """A fight that had ended goes on with a new turn, unless settling ends it again."""
    if _fight(draft).result:
        _set_fight(draft, result=None, agenda=(Step(Phase.OPEN_TURN),))


def _settle(draft: Draft) -> None:
    going_on = FightDraft(draft)
    fight.settle(going_on, fight.played_by_hand(draft.state))
    going_on.write_back()


class PlayByHand(Ruling, frozen=True):
    """From now on these are played by hand, and the app plays the rest."""

    id = "play_by_hand"
    who: tuple[int, ...]

    def why_not(self, actor: Actor) -> Message | None:
        draft = actor.draft
        return (
            unless(all(0 <= who < len(draft.cast) for who in self.who), _NOT_HERE)
            or unless(not _fight(draft).result, say("fight_over"))
            or unless(set(self.who) != set(fight.played_by_hand(draft.state)), say("nothing_is_overruled"))
        )

    def run(self, actor: Actor) -> None:
        draft = actor.draft
        for who in sorted(set(self.who) ^ set(fight.played_by_hand(draft.state))):
            draft.cast[who].note(say("ruled.by_hand" if who in self.who else "ruled.by_the_app"))
        _set_fight(draft, by_hand=tuple(sorted(set(self.who))))
        _settle(draft)


def _name_for(name: str, cast: Sequence[Actor]) -> str:
    """Those who share a name are numbered, so a lone namesake becomes the first."""
    names = {each.sheet.name for each in cast}
    if name not in names and f"{name} 1" not in names:
        return name
    unused = (numbered for number in count(1) if (numbered := f"{name} {number}") not in names)
    for each in cast:
        if each.sheet.name == name:
            each.write(name=next(unused))
    return next(unused)


class Join(Ruling, frozen=True):
    """Someone arrives, so far from the player's character. They can be struck at once, and act next turn."""

    id = "join"
    character: Character
    side: Side = Side.FOES
    yards: int = 10
    by_hand: bool = False

    def why_not(self, actor: Actor) -> Message | None:
        return why_nobody_can_join(actor.draft.state) or out_of_range(
            say("distance_to_join"), self.yards, 1, FARTHEST
        )

    def _placed(self, hero: Actor) -> Character:
        """Each side comes from its own end of the line."""
        at = hero.status.fighter.at + (self.yards if self.side is Side.FOES else -self.yards)
        sheet, status = self.character.sheet, self.character.status
        character = Character(
            replace(sheet, name=_name_for(sheet.name, hero.draft.cast)),
            replace(status, fighter=replace(status.fighter, side=self.side, at=at)),
        )
        return set_down(under_the_rules_of(hero.sheet, character), ground_of(hero))

    def run(self, actor: Actor) -> None:
        draft = actor.draft
        newcomer = draft.admit(self._placed(actor))
        newcomer.note(say(f"ruled.joins_{self.side}", yards=say("yards", count=self.yards)))
        _reopen(draft)
        if self.by_hand:
            _set_fight(draft, by_hand=(*fight.played_by_hand(draft.state), newcomer.who))
        agenda, stirring = _fight(draft).agenda, Step(Phase.GAIN_RAGE, newcomer.who, trigger="fight_begins")
        _set_fight(draft, agenda=(*agenda[:1], stirring, *agenda[1:]))  # just before the next turn opens


def ready_to_join(rank: int) -> list[Character]:
    """Every foe by name, and then the ready packmates of that Rank, whom the coach plays."""
    known = sorted(foes.all_foes().values(), key=lambda foe: searchable(translated(foe.title)))
    coached = Fighter(tactic=Tactic.COACH)
    mates = (replace(each, status=replace(each.status, fighter=coached)) for each in ready_packmates(rank))
    return [*map(foe_character, known), *mates]


def why_nobody_can_join(state: State) -> Message | None:
    return unless(len(state.cast) < MAX_COMBATANTS, say("fight_is_full", most=MAX_COMBATANTS))


class Overrule(Ruling, frozen=True):
    id = "overrule"
    who: int
    changes: Changes

    def why_not(self, actor: Actor) -> Message | None:
        cast = actor.draft.cast
        return overruling.why_not(cast[self.who], self.changes) if 0 <= self.who < len(cast) else _NOT_HERE

    def run(self, actor: Actor) -> None:
        draft = actor.draft
        overruling.overrule(draft.cast[self.who], self.changes)
        if board.is_out(draft.cast[self.who]):
            agenda = _fight(draft).agenda  # nobody need meet a blow that now won't come
            kept = (step for step in agenda if (step.phase, step.other) != (Phase.DEFENCE, self.who))
            _set_fight(draft, agenda=tuple(kept))
        _reopen(draft)
        _settle(draft)


class Retake(Action, frozen=True):
    """A beat that has been taken back, played again with the dice that the Storyteller gives."""

    id = "retake"
    beat: Action
    was: tuple[Rolled, ...]

    def as_it_fell(self, request: DiceRequest, earlier: Sequence[DiceRequest]) -> tuple[int, ...] | None:
        """The faces that a throw showed the first time, if there were enough. `earlier` came before it."""

        def is_alike(each: Rolled | DiceRequest) -> bool:
            return (each.who, each.purpose) == (request.who, request.purpose)

        faces = [face for roll in filter(is_alike, self.was) for face in roll.faces]
        left = faces[sum(each.count for each in filter(is_alike, earlier)) :]
        return tuple(left[: request.count]) if len(left) >= request.count else None


def last_dice(journal: Journal) -> tuple[int, Retake] | None:
    """The cursor before the latest beat that threw any, and its retake. None reaches back past a ruling."""
    for cursor in reversed(range(journal.cursor)):
        entry = journal.entries[cursor]
        if fight.is_a_ruling(entry):
            return None
        if entry.rolls:
            before = journal.states[cursor]
            retake = Retake(choice_made(before, entry) or fight.Proceed(), entry.rolls)
            return None if why_not(before, retake) else (cursor, retake)
    return None


def why_no_reins(state: State) -> Message | None:
    setting = state.table.fight
    if setting is None:
        return say("not_in_a_fight")
    return unless(not (setting.drill or setting.puzzle), say("no_reins_in_a_lesson"))


def why_not(state: State, action: Action) -> Message | None:
    """Of any action in a fight."""
    if isinstance(action, Retake):
        return why_no_reins(state) or fight.why_not(state, action.beat)
    if isinstance(action, Ruling):
        return why_no_reins(state) or action.why_not(view(state))
    return fight.why_not(state, action)


def _retaken(draft: Draft, retake: Retake, time: datetime) -> Entry:
    entry = fight.perform(draft.state, retake.beat, draft.dice, time)
    if given := [roll for roll in entry.rolls if roll not in retake.was] or entry.rolls:
        draft.cast[given[0].who].note(say("ruled.dice"))
    return replace(entry, events=(*draft.events, *entry.events))


def perform(state: State, action: Action, dice: Dice, time: datetime) -> Entry:
    """A ruling or a retake, after which the fight counts for no record, or else a beat. Raises `Refused`."""
    if not isinstance(action, Ruling | Retake):
        return fight.perform(state, action, dice, time)
    if reason := why_not(state, action):
        raise Refused(reason)
    draft = Draft(state, dice, time.date())
    _set_fight(draft, refereed=True)
    if isinstance(action, Retake):
        return _retaken(draft, action, time)
    hero = draft.cast[state.player]
    action.run(hero)
    return Entry(time, action.label(hero), tuple(draft.events))
