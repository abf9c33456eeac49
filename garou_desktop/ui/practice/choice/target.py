"""The button that lists whom the plan can be aimed at."""

from functools import partial

from garou_desktop.core.language import tr
from garou_desktop.core.moves import NOBODY
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.widgets import Button, fresh_menu, literal, open_under, tip
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.ticks import add_tick


class TargetButton(Button):
    def __init__(self, decision: Decision) -> None:
        super().__init__(tr("Target…"), self._offer, "toggle")
        self._decision = decision
        self.is_crowded_out = False  # by large text, which leaves the key and the stage
        self.setToolTip(tip(tr("Choose another target, or click one on the stage (T)")))

    def refresh(self) -> None:
        target = self._decision.target
        self.setVisible(target != NOBODY and not self.is_crowded_out)
        if target != NOBODY:
            self.setAccessibleName(
                sentence("your_target", name=short_names(self._decision.session.state)[target])
            )

    def _offer(self) -> None:
        decision, menu = self._decision, fresh_menu(self)
        names = short_names(decision.session.state)
        for who in decision.targets():
            add_tick(menu, literal(names[who]), partial(decision.aim, who), ticked=who == decision.target)
        open_under(menu, self)
