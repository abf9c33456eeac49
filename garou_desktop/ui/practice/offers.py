"""The moves on offer at a decision, sorted onto shelves, each with the coach's words."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.core.moves import (
    NOBODY,
    Abort,
    ChangeForm,
    Crush,
    Move,
    RolledMove,
    SplitPool,
    UsePower,
    share_of_dice,
    target_of,
)
from garou_desktop.core.terms import Defence, Form
from garou_desktop.practice import coach
from garou_desktop.practice.fight import Prompt
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.rule import MoveGroup
from garou_desktop.rules.combat.moves.splitting import dice_to_share, halves, split
from garou_desktop.text.advice import outlook_text, risk_text
from garou_desktop.text.wording import words


class Shelf(Enum):
    FIGHT = auto()
    MANOEUVRES = auto()
    SHIFT = auto()
    GIFTS = auto()


SHELVES = {Shelf.FIGHT: "Fight", Shelf.MANOEUVRES: "Manoeuvres", Shelf.SHIFT: "Shift", Shelf.GIFTS: "Gifts"}
_SHELF_OF_GROUP = {
    MoveGroup.MANOEUVRE: Shelf.MANOEUVRES,
    MoveGroup.SHIFT: Shelf.SHIFT,
    MoveGroup.GIFT: Shelf.GIFTS,
}


@dataclass(frozen=True)
class Options:
    focus: int = 0
    willpower: bool = False
    specialty: bool = False
    split: bool = False
    defence: Defence | None = None  # the second half of a split; None is the same move again
    dice: int = 0  # for the first half of a split

    def added_to(self, move: Move) -> Move:
        """Only what is rolled as an attack or a defence takes them."""
        move = choosing.first_half(move)
        if not isinstance(move, RolledMove):
            return move
        move = replace(move, focus=0, willpower=self.willpower, specialty=self.specialty)
        if isinstance(move, Abort):
            return move
        return split(move, self.defence, self.dice) if self.split else replace(move, focus=self.focus)


@dataclass(frozen=True)
class Offer:
    move: Move
    group: MoveGroup
    label: str
    outlook: str  # or why it is refused
    risk: str
    refused: bool
    suggested: bool = False

    @property
    def run(self) -> object:
        """The same for the offers that share a heading."""
        return (self.refused, self.suggested, None if self.refused or self.suggested else self.group)

    @property
    def heading(self) -> str:
        return "Not now" if self.refused else "Suggested" if self.suggested else words(self.group)


def _group(move: Move) -> MoveGroup:
    return choosing.rule_of(choosing.first_half(move)).group


def _extras(move: Move) -> Iterator[str]:
    if isinstance(move, RolledMove):
        yield from filter(
            None,
            (
                f"Focus {move.focus}" * bool(move.focus),
                "Willpower" * move.willpower,
                "specialty" * move.specialty,
            ),
        )


def _offer(prompt: Prompt, move: Move, *, suggested: bool = False) -> Offer:
    actor, step = prompt.actor, prompt.step
    reason = choosing.why_not(actor, step, move)
    with_target = suggested or (isinstance(move, UsePower) and not reason)
    name = choosing.label(actor, move) if with_target else choosing.name_of(actor, move)
    label = ", ".join((words(name), *_extras(choosing.first_half(move))))
    if reason:
        brief = (
            "Not in a frenzy."
            if choosing.is_barred_by_frenzy(actor, move) and step.phase is not Phase.DEFENCE
            else words(reason)
        )
        return Offer(move, _group(move), label, brief, "", True)  # the bar says what a frenzy leaves
    if isinstance(move, SplitPool):
        label += f" ({' + '.join(str(share_of_dice(half)) for half in halves(actor, move))} dice)"
    advice = coach.advise(actor, step, move)
    risk = risk_text(advice.risk) if advice.risk else ""
    return Offer(move, _group(move), label, outlook_text(actor, move, advice), risk, False, suggested)


def most_to_share(prompt: Prompt, options: Options) -> int:
    """The largest pool among the moves that can be split this way."""
    moves = map(options.added_to, choosing.offers(prompt.actor, prompt.step))
    allowed = (move for move in moves if not choosing.why_not(prompt.actor, prompt.step, move))
    return max(
        (dice_to_share(prompt.actor, move) for move in allowed if isinstance(move, SplitPool)), default=0
    )


def _belongs(prompt: Prompt, move: Move, shelf: Shelf) -> bool:
    to_war = (
        isinstance(move, ChangeForm)
        and move.form is Form.CRINOS
        and prompt.actor.status.form is not Form.HISPO
    )
    return _SHELF_OF_GROUP.get(_group(move), Shelf.FIGHT) is shelf or (to_war and shelf is Shelf.FIGHT)


def on_shelf(prompt: Prompt, shelf: Shelf, target: int, options: Options, suggested: Move) -> list[Offer]:
    """The suggestion, then the allowed moves by group, then the refused."""
    cast, side = prompt.actor.draft.cast, prompt.actor.status.fighter.side
    listed = [
        options.added_to(move)
        for move in choosing.offers(prompt.actor, prompt.step)
        if (prompt.step.phase is Phase.DEFENCE or _belongs(prompt, move, shelf))
        and (
            target_of(move) in (NOBODY, target)
            or isinstance(move, Crush)
            or (isinstance(move, UsePower) and cast[move.target].status.fighter.side is side)
        )
    ]
    offers = [_offer(prompt, move) for move in listed if move != suggested]
    offers.sort(key=lambda offer: (offer.refused, list(MoveGroup).index(offer.group)))
    on_top = shelf is Shelf.FIGHT or suggested in listed
    return [_offer(prompt, suggested, suggested=True), *offers] if on_top else offers
