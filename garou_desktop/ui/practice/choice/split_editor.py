"""The button that splits a plan's pool, and the rows that give each part its move, target and dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from garou_desktop.core.language import tr
from garou_desktop.core.moves import Attacking, Manoeuvre, SplitPool, share_of_dice
from garou_desktop.practice.coach.outlook import advise
from garou_desktop.practice.fight import Choose, Prompt, why_not_plan
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.splitting import parts_of
from garou_desktop.text.advice import outlook_text
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import dice, sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.paragraphs import Paragraph, Paragraphs, kept_whole
from garou_desktop.ui.kit.widgets import (
    Button,
    Label,
    announce,
    column,
    fresh_menu,
    keep_room,
    open_under,
    row,
    tip,
)
from garou_desktop.ui.practice.choice import plans, splits
from garou_desktop.ui.practice.choice.decision import Decision
from garou_desktop.ui.practice.choice.toggles import SnugButton, add_setting
from garou_desktop.ui.sheet.view import highlight, write

_KEY = 18  # the room for a part's number
# Of a row's width: the move, the target, the dice between their two buttons, and the figures.
_SHARES = (6, 8, 0, 3, 0, 9)


def _refusal(prompt: Prompt, plan: Choose) -> str:
    return words(why_not_plan(prompt, plan) or "")


class SplitButton(Button):
    def __init__(self, decision: Decision, on_click: Callable[[], object]) -> None:
        super().__init__(tr("Split…"), on_click, "toggle")
        self._decision = decision
        self.setCheckable(True)
        self.setAccessibleName(tr("Split the pool"))

    def nextCheckState(self) -> None:
        """The selected plan says whether it is on."""

    def refresh(self) -> None:
        prompt, plan = self._decision.prompt, self._decision.plan
        self.setVisible(prompt is not None and splits.can_be_offered(prompt))
        if not (prompt and plan) or self.isHidden():
            return
        reason = (
            _refusal(prompt, splits.begun(prompt, plan)) if plans.parts(plan) else sentence("only_for_a_roll")
        )
        about = reason or tr("Share the dice among two or three attacks and defences")
        self.setChecked(isinstance(plan.move, SplitPool))
        self.setEnabled(not reason)
        self.setAccessibleDescription(about)
        self.setToolTip(tip(f"{self.accessibleName()} (X)\n{about}"))


class _PartRow(QWidget):
    def __init__(self, editor: "SplitEditor", number: int) -> None:
        super().__init__()
        self._editor, self._number = editor, number
        self.what = SnugButton(partial(editor.offer_moves, number))
        self.whom = SnugButton(partial(editor.offer_targets, number), Qt.TextElideMode.ElideMiddle)
        self.fewer = Button("−", partial(editor.shift_a_die, number, -1), "choice")
        self.more = Button("+", partial(editor.shift_a_die, number, 1), "choice")
        self.dice, self.figures = Label(), Paragraphs(tr("Part {number}: its figures", number=number + 1))
        self.dice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.fewer.setAccessibleName(tr("Part {number}: a die fewer", number=number + 1))
        self.more.setAccessibleName(tr("Part {number}: a die more", number=number + 1))
        cells = (self.what, self.whom, self.fewer, self.dice, self.more, self.figures)
        layout = row(*cells, spacing=4, margins=(4, 1))
        for cell, share in zip(cells, _SHARES, strict=True):
            if share:
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, cell.sizePolicy().verticalPolicy())
            layout.setStretchFactor(cell, share)
            keep_room(cell)
        layout.insertSpacing(len(cells) - 1, 4)
        layout.insertSpacing(0, _KEY)
        self.setLayout(layout)

    def _named(self, what: str) -> str:
        return sentence("part_of_a_split", number=self._number + 1, what=what)

    def show_part(self, prompt: Prompt, plan: Choose) -> None:
        actor = plans.before_the_action(prompt, plan).actor
        made = parts_of(actor, plan.move)
        part = made[self._number] if self._number < len(made) else None
        name = words(choosing.name_of(actor, part)) if part else tr("Add…")
        self.what.set_caption(name)
        self.what.setAccessibleName(self._named(name))
        self.what.setToolTip(tip(f"{name} ({self._number + 1})"))
        self.whom.setVisible(isinstance(part, Attacking))
        for cell in (self.fewer, self.dice, self.more, self.figures):
            cell.setVisible(part is not None)
        if part is None:
            return
        if isinstance(part, Attacking):
            target = short_names(actor.draft.state)[part.target]
            self.whom.set_caption(target)
            self.whom.setAccessibleName(self._named(sentence("your_target", name=target)))
            self.whom.setToolTip(tip(f"{target} (T)"))
        self.dice.setText(dice(share_of_dice(part)))
        for button, by in ((self.fewer, -1), (self.more, 1)):
            button.setEnabled(splits.with_a_die(prompt, plan, self._number, by) is not None)
        figures = outlook_text(actor, part, advise(actor, prompt.step, part))
        self.figures.show_text(Paragraph(kept_whole(figures, " · ")))

    @property
    def spoken(self) -> str:
        told = [self.what.accessibleName()]
        told += [] if self.whom.isHidden() else [self.whom.caption]
        told += [] if self.dice.isHidden() else [self.dice.text(), self.figures.text()]
        return ". ".join(told)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._number == self._editor.current:
                highlight(painter, QRectF(self.rect()))
            key = QRectF(7, 0, _KEY, self.height())
            write(painter, key, str(self._number + 1), "gold", theme.font(14, bold=True))


class SplitEditor(QWidget):
    """It is shown only while the selected plan is a split."""

    def __init__(self, decision: Decision) -> None:
        super().__init__()
        self._decision = decision
        self.current = 0  # the part that the keys change
        self.rows = [_PartRow(self, number) for number in range(splits.MOST_PARTS)]
        self.setLayout(column(*self.rows, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(tr("The parts of the split"))

    def begin(self) -> None:
        """At the part that has just been added."""
        self.current = 1

    def refresh(self) -> None:
        prompt, plan = self._decision.prompt, self._decision.plan
        if prompt and plan:
            for each in self.rows:
                each.show_part(prompt, plan)
        self.update()

    def _go_to(self, number: int) -> None:
        self.current = number
        self.update()

    def step(self, by: int) -> None:
        self._go_to((self.current + by) % len(self.rows))
        announce(self, self.rows[self.current].spoken)

    def shift_a_die(self, number: int, by: int) -> None:
        prompt, plan = self._decision.prompt, self._decision.plan
        self._go_to(number)
        if prompt and plan and (new := splits.with_a_die(prompt, plan, number, by)):
            self._decision.make_own(new)

    def _add(self, menu: QMenu, caption: str, wish: Choose, reason: str = "") -> None:
        choose, is_set = partial(self._decision.make_own, wish), wish == self._decision.plan
        item = add_setting(menu, caption, reason, choose, is_set=is_set, refused=bool(reason))
        if item.isChecked():
            menu.setActiveAction(item)

    def offer_moves(self, number: int) -> None:
        """Lists the defences, strikes and manoeuvres that the part could be."""
        prompt, plan = self._decision.prompt, self._decision.plan
        if not (prompt and plan and number < len(self.rows)):
            return
        self._go_to(number)
        actor, parts = plans.before_the_action(prompt, plan).actor, plans.parts(plan)
        present = parts[number] if number < len(parts) else None
        target = present.target if isinstance(present, Attacking) else self._decision.foe
        menu = fresh_menu(self)
        manoeuvres, reasons = QMenu(tr("Manoeuvre"), menu), []
        for move in splits.moves_for(prompt, plan, target):
            is_present = present is not None and plans.bare(present) == move
            wish = plan if is_present else splits.with_part(prompt, plan, number, move)
            if reason := _refusal(prompt, wish):
                reasons.append(reason)
            else:
                within = manoeuvres if isinstance(move, Manoeuvre) else menu
                self._add(within, words(choosing.name_of(actor, move)), wish)
        if not manoeuvres.isEmpty():
            menu.addMenu(manoeuvres)
        if present:
            menu.addSeparator()
            without = splits.with_part(prompt, plan, number, None)
            self._add(menu, tr("Remove this part"), without, _refusal(prompt, without))
        if menu.isEmpty():
            self._decision.session.refused.emit(next(iter(reasons), ""))
        else:
            open_under(menu, self.rows[number].what)

    def _aimings(self, number: int) -> dict[int, Choose]:
        """By foe, the plan with a part at that one. Empty unless the part is an attack."""
        prompt, plan = self._decision.prompt, self._decision.plan
        if not (prompt and plan) or not isinstance(next(iter(plans.parts(plan)[number:]), None), Attacking):
            return {}
        return {
            foe.who: splits.with_target(prompt, plan, number, foe.who) for foe in board.enemies(prompt.actor)
        }

    def offer_targets(self, number: int) -> None:
        prompt, menu, names = (
            self._decision.prompt,
            fresh_menu(self),
            short_names(self._decision.session.state),
        )
        self._go_to(number)
        for who, wish in self._aimings(number).items():
            self._add(menu, names[who], wish, _refusal(prompt, wish) if prompt else "")
        open_under(menu, self.rows[number].whom)

    def aim_at_the_next(self) -> None:
        """If it can reach no other, says why."""
        prompt, plan = self._decision.prompt, self._decision.plan
        wishes = list(self._aimings(self.current).values())
        at = wishes.index(plan) if plan and plan in wishes else -1
        others = [*wishes[at + 1 :], *wishes[: max(0, at)]]
        if prompt and others:
            self._decision.make_own(plans.first_allowed(prompt, others) or others[0])
