"""The question bar of a fight: who is next, what the player is asked, and what a frenzy leaves."""

from msgspec.structs import replace

from garou_desktop.core.fight import Phase
from garou_desktop.practice import fight
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board, board_pools, turn
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.play.questions import Answer
from garou_desktop.rules.rage.protocol import MAX_RAGE
from garou_desktop.text.wording import words
from garou_desktop.ui.play.question_bar import QuestionBar
from garou_desktop.ui.play.situation import STAKES, Situation, Tone, asking
from garou_desktop.ui.practice.session import FightSession

_KEYS = "Enter plays the highlighted move. Click a combatant, or press T, for another target."
_ASKS = {
    Phase.INTENT: "Your move: declare this turn's action",
    Phase.HELD_ACTION: "Your move: take the action that you held",
    Phase.RAGE_ACTION: "Your move: take a Rage action",
    Phase.ACTION: "Your move: choose another action",
}
_NEXT = {
    Phase.OPEN_TURN: "a new turn",
    Phase.INITIATIVE: "initiative",
    Phase.RAGE_ROUND: "Rage actions",
    Phase.TEST: f"{{}} faces the test at Rage {MAX_RAGE}",
    Phase.INTENT: "{} declares",
    Phase.DEFENCE: "{} is attacked",
    Phase.BLOW: "{} strikes",
    Phase.RAGE_ACTION: "{} takes a Rage action",
    Phase.EFFECT: "a Gift takes hold of {}",
    Phase.GAIN_RAGE: "{} is stirred to Rage",
    Phase.RAGE_ROLL: "{} makes a Rage roll",
    Phase.OVER_THE_KILL: "{} stands over the kill",
    Phase.REGENERATION: "{} regenerates",
}


def _deciding(prompt: fight.Prompt) -> Situation:
    actor, step = prompt.actor, prompt.step
    if step.phase is Phase.DEFENCE and (against := incoming(actor, step)):
        declared = board_pools.declared(actor)
        lost = (
            f"Aborting to a defence gives up your action ({words(choosing.label(actor, declared))})."
            if declared
            else ""
        )
        return Situation(
            f"Your move: {words(board.name(against.actor))} attacks you ({words(against.attack.name)})", lost
        )
    failed = turn.why_plan_fails(actor, step) if step.phase is Phase.ACTION else None
    return Situation(
        _ASKS[step.phase], f"What you declared can't be done. {words(failed)}" if failed else _KEYS
    )


def _waiting(session: FightSession) -> Situation:
    actor = session.actor
    if not session.fight.agenda:
        return Situation("The fight is over", "Your real character is untouched.")
    step = session.fight.agenda[-1]
    coming = _NEXT.get(step.phase, "{} acts").format(words(board.name(actor.draft.cast[step.who])))
    idle = "You are out of the fight." if board.is_out(actor) else health.why_no_action(actor)
    detail = idle or "The Storyteller plays the next step."
    return Situation(f"Next: {coming}", words(detail), (("Continue (Enter)", fight.Proceed()),))


class FightBar(QuestionBar):
    session: FightSession

    def _is_news(self, now: Situation) -> bool:
        """Only what waits for the player. The account tells the rest."""
        session = self.session
        return not session.in_flight and bool(
            session.state.table.question or session.prompt or session.fight.result
        )

    def _situation(self) -> Situation:
        session, actor = self.session, self.session.actor
        if session.in_flight:
            now = Situation("Rolling…", "Any key or click lands the dice.")
        elif question := session.state.table.question:
            asked, suggested = asking(actor, question), session.suggestion()
            answers = sorted(asked.offers, key=lambda offer: offer[1] != suggested)
            offers = tuple(
                (f"{number}. {text}", action)
                for number, (text, action) in enumerate((a for a in answers if isinstance(a[1], Answer)), 1)
            )
            return replace(
                asked, offers=offers, detail=f"{STAKES[question.ask]} Enter gives the first answer."
            )
        else:
            now = _deciding(prompt) if (prompt := session.prompt) else _waiting(session)
        if frenzy.in_frenzy(actor):
            title = f"{words(actor.status.frenzy)}! {now.title}"
            return replace(now, title=title, detail=words(frenzy.what_is_left(actor)), tone=Tone.ALARM)
        return now
