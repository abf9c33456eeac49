"""Buttons and menu items that run a rule's action, and say why when they can't."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu

from garou_desktop.core.language import tr
from garou_desktop.rules.engine.action import Action
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit.widgets import Button, literal, open_under, tip

Caption = str | tuple[str, str]  # a pair is set in two columns; an empty name is the action's own label
MenuItem = tuple[Caption, Action] | None  # None is a separator


class ExplainedButton(Button):
    """While disabled, gives its reason as a tooltip, to a screen reader, and to whoever clicks anyway."""

    def __init__(self, session: Session, text: str, role: str = "", hint: str = "") -> None:
        super().__init__(text, role=role)
        self.session = session
        self.hint = hint
        self.reason: str | None = None

    def explain(self, reason: str | None) -> None:
        self.reason = reason
        self.setEnabled(reason is None)
        if (words := reason or self.hint) != self.accessibleDescription():
            self.setToolTip(tip(words))
            self.setAccessibleDescription(words)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and self.reason:
            self.session.refused.emit(self.reason)
            return True
        return super().event(event)


class ActionButton(ExplainedButton):
    """With no text of its own, shows its action's label."""

    def __init__(
        self, session: Session, action: Action, text: str = "", role: str = "", hint: str = ""
    ) -> None:
        super().__init__(session, text, role, hint)
        self.action = action
        self._own_text = text
        self.clicked.connect(self._run)
        session.watch_state(self.refresh)

    def set_action(self, action: Action, text: str = "") -> None:
        self.action, self._own_text = action, text
        self.refresh()

    def refresh(self) -> None:
        self.set_text(words(self._own_text or self.action.label(self.session.actor)))
        self.explain(self.session.why_not(self.action))

    def _run(self) -> None:
        self.session.dispatch(self.action)


class SteadyButton(ActionButton):
    """For a place whose action changes, where the second click of a pair would land on the new one."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pass


def add_action(menu: QMenu, session: Session, action: Action, caption: Caption = "") -> QAction:
    """Adds an item as things stand now, so call it when the menu opens."""
    name, aside = caption if isinstance(caption, tuple) else (caption, "")
    columns = (name or action.label(session.actor), aside)
    item = menu.addAction("\t".join(literal(words(text)) for text in columns if text))
    item.triggered.connect(lambda: session.request(action))
    reason = session.why_not(action)
    item.setEnabled(reason is None)
    item.setToolTip(tip(reason))
    menu.setToolTipsVisible(True)
    return item


def add_tick(menu: QMenu, session: Session, text: str, action: Action, *, ticked: bool) -> None:
    tick = add_action(menu, session, action, text)
    tick.setCheckable(True)
    tick.setChecked(ticked)


def fill_menu(menu: QMenu, session: Session, items: Iterable[MenuItem]) -> None:
    menu.clear()
    for item in items:
        if item is None:
            menu.addSeparator()
        else:
            add_action(menu, session, item[1], item[0])


class MenuButton(ExplainedButton):
    """Opens a menu of actions, and is disabled while all of them are."""

    def __init__(
        self, session: Session, text: str, items: Callable[[], list[MenuItem]], hint: str = "", role: str = ""
    ) -> None:
        super().__init__(session, text, role, hint)
        self._items = items
        self.popup = QMenu(self)
        self.clicked.connect(self._open)
        session.watch_state(self.refresh)

    def refresh(self) -> None:
        first_reason = None
        for item in filter(None, self._items()):
            reason = self.session.why_not(item[1])
            if reason is None:
                self.explain(None)
                return
            first_reason = first_reason or reason
        self.explain(first_reason or tr("There is nothing to choose from."))

    def _open(self) -> None:
        fill_menu(self.popup, self.session, self._items())
        open_under(self.popup, self)
