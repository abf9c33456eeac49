"""What the panel shows while the Storyteller plays: what has just happened, and who is next."""

from msgspec.structs import replace

from garou_desktop.core.language import tr
from garou_desktop.core.state import State
from garou_desktop.text.wording import sentence
from garou_desktop.ui.history.log_rows import INKS
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs
from garou_desktop.ui.practice.account_view import Account
from garou_desktop.ui.practice.choice.asking import Asking
from garou_desktop.ui.practice.choice.card import CARD_HEIGHT, Face
from garou_desktop.ui.practice.session import FightSession


class Waiting(Paragraphs):
    def __init__(self, session: FightSession, account: Account) -> None:
        super().__init__(tr("Who is next"), CARD_HEIGHT, centred=True)
        self._session, self._account = session, account
        self._made: dict[int, tuple[Face, int, State]] = {}  # each one's latest choice, and where it was open

    def tell(self, now: Asking) -> None:
        latest = next(
            (row for row in reversed(self._account.model.rows) if not (row.folded or row.heading)), None
        )
        told = (
            Paragraph(
                latest.text.removesuffix("."),
                size=21,
                tail=latest.result.text,
                tail_ink=INKS[latest.result.tone],
            )
            if latest
            else Paragraph("")
        )
        self.show_text(told, Paragraph(now.title, "gold", 17), Paragraph(now.detail, "muted", 15))

    def keep(self, face: Face) -> None:
        """The card of a choice that is about to be made, less its verdict, which play-outs may change."""
        why = sentence("your_latest_choice")
        kept = replace(face, key="", why=why, verdict="", weighed=face.chance is not None)
        self._made[self._session.actor.who] = (kept, self._session.shown, self._session.state)

    def kept(self) -> list[Face]:
        """That card stays on show for the rest of its turn, unless it is undone."""
        session = self._session
        if session.actor.who not in self._made:
            return []
        face, cursor, state = self._made[session.actor.who]
        stands = cursor < session.journal.cursor and session.journal.states[cursor] == state
        return [face] if stands and state.table.turn == session.state.table.turn else []
