"""The moves on offer at a decision, sorted onto shelves, each with the coach's words."""

from dataclasses import dataclass

from msgspec.structs import replace

from garou_desktop.core.fight import NOBODY, Move, Phase
from garou_desktop.core.terms import Form
from garou_desktop.practice import coach
from garou_desktop.practice.fight import Prompt
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.combat import board_pools, moves

SHELVES = ("Fight", "Manoeuvres", "Shift", "Gifts")
_SHELF_OF_GROUP = {"Manoeuvre": "Manoeuvres", "Shift": "Shift", "Gift": "Gifts"}
_GROUPS = ("Rage", "Attack", "Defence", "Shift", "Move", "Manoeuvre", "Gift")


@dataclass(frozen=True)
class Options:
    focus: int = 0
    willpower: bool = False
    specialty: bool = False
    also: str = ""
    dice: int = 0  # for the first half of a split

    def added_to(self, move: Move) -> Move:
        """Only what is rolled as an attack or a defence takes them."""
        if not moves.is_strike(move) and move.kind not in board_pools.DEFENCES:
            return move
        focus, also = (0, "") if move.by else (0, self.also) if self.also else (self.focus, "")
        move = replace(move, focus=focus, also=also, dice=self.dice if also else 0)
        return replace(move, willpower=self.willpower, specialty=self.specialty)


@dataclass(frozen=True)
class Offer:
    move: Move
    group: str
    label: str
    outlook: str  # or why it is refused
    risk: str
    refused: bool
    suggested: bool = False


def _group(move: Move) -> str:
    return moves.KINDS[move.kind].group if move.kind in moves.KINDS else "Defence"


def _offer(prompt: Prompt, move: Move, *, suggested: bool = False) -> Offer:
    extras = (
        f"Focus {move.focus}" if move.focus else "",
        "Willpower" * move.willpower,
        "specialty" * move.specialty,
    )
    label = ", ".join(filter(None, (moves.label(prompt.actor, move, with_target=suggested), *extras)))
    group = "Suggested" if suggested else _group(move)
    if reason := moves.why_not(prompt.actor, prompt.step, move):
        if frenzy.in_frenzy(prompt.actor) and reason == frenzy.what_is_left(prompt.actor):
            reason = "Not in a frenzy."  # the bar has the rest
        return Offer(move, group, label, reason, "", True)
    if move.kind == "use":
        label = moves.label(prompt.actor, move)
    if move.also:
        label += f" ({' + '.join(str(half.dice) for half in moves.halves(prompt.actor, move))} dice)"
    advice = coach.advise(prompt.actor, prompt.step, move)
    risk = coach.risk_text(advice.risk) if advice.risk else ""
    return Offer(move, group, label, coach.outlook_text(advice), risk, False, suggested)


def most_to_share(prompt: Prompt, also: str) -> int:
    """The largest pool among the moves that can be split this way."""
    split = (Options(also=also).added_to(move) for move in moves.offers(prompt.actor, prompt.step))
    allowed = (move for move in split if move.also and not moves.why_not(prompt.actor, prompt.step, move))
    return max((moves.dice_to_share(prompt.actor, move) for move in allowed), default=0)


def _belongs(prompt: Prompt, move: Move, shelf: str) -> bool:
    to_war = move.kind == "shift" and move.using == Form.CRINOS and prompt.actor.status.form is not Form.HISPO
    return _SHELF_OF_GROUP.get(_group(move), SHELVES[0]) == shelf or (to_war and shelf == SHELVES[0])


def on_shelf(prompt: Prompt, shelf: str, target: int, options: Options, suggested: Move) -> list[Offer]:
    """The suggestion, then the allowed moves by group, then the refused."""
    cast, side = prompt.actor.draft.cast, prompt.actor.status.fighter.side
    listed = [
        options.added_to(move)
        for move in moves.offers(prompt.actor, prompt.step)
        if (prompt.step.phase is Phase.DEFENCE or _belongs(prompt, move, shelf))
        and (
            move.target in (NOBODY, target)
            or move.kind == "crush"
            or (move.kind == "use" and cast[move.target].status.fighter.side is side)
        )
    ]
    offers = [_offer(prompt, move) for move in listed if move != suggested]
    offers.sort(key=lambda offer: (offer.refused, _GROUPS.index(offer.group)))
    on_top = shelf == SHELVES[0] or suggested in listed
    return [_offer(prompt, suggested, suggested=True), *offers] if on_top else offers
