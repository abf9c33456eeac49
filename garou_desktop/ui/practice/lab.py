"""The lab: plays the chosen fight many times for each tactic or moon, in other processes."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from garou_desktop.content.lists import Encounter
from garou_desktop.core.language import tr, tr_as, tr_count
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice import lab
from garou_desktop.practice.tactics import DEFAULT_TACTIC, TACTICS
from garou_desktop.practice.tally import Tally
from garou_desktop.rules.engine.action import Refused
from garou_desktop.text.names import name_of_character
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.binding.fields import Combo, Spin
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, ShortLabel, column, row, tip
from garou_desktop.ui.practice.lab_results import Results

Setting = Callable[[], tuple[Character, Encounter, Moon, Sequence[Character]]]
_POLL_MS, _REDRAW_SECONDS, _MAX_SEED = 100, 0.7, 999_999


def _labelled(name: str, editor: QWidget) -> tuple[QWidget, QWidget, int]:
    editor.setAccessibleName(name)
    return Label(name), editor, 8


def _stopped(error: lab.Stopped) -> str:
    return tr("The lab stopped: {error}.", error=error)


class Lab(QWidget):
    stopped = Signal()  # finished, cancelled or failed

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self._setting, self._about, self._drawn_at = setting, "", 0.0
        self.run: lab.Run | None = None
        self._cleanup = cleanup = ExitStack()
        self.destroyed.connect(lambda: cleanup.close())
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

        moons = {tactic: tr("Moons, tactic: {tactic}", tactic=words(tactic)) for tactic in TACTICS}
        self.compare = Combo({None: tr("Tactics"), DEFAULT_TACTIC: "", **moons})
        self.compare.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToContents)
        self.compare.setToolTip(
            tip("\n".join(f"{words(each)}: {sentence(f'tactic_summary.{each}')}" for each in TACTICS))
        )
        self.compare.currentIndexChanged.connect(self._clear)
        self.fights, self.seed = Spin(1, lab.MAX_FIGHTS), Spin(0, _MAX_SEED)
        self.fights.setSingleStep(100)
        self.fights.setValue(lab.DEFAULT_FIGHTS)
        self.seed.setValue(1)
        self.seed.setToolTip(tip(tr("The same seed throws the same dice.")))
        self.run_button, self.cancel_button = (
            Button(tr_as("the lab", "Run"), self.start, "primary"),
            Button(tr("Cancel"), self.cancel),
        )
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Fights played"))
        self.progress.setFixedSize(theme.px(180), theme.px(10))
        self.status, self.results = ShortLabel(role="muted"), Results()
        controls = row(
            *_labelled(tr("Compare"), self.compare),
            *_labelled(tr("Fights each"), self.fights),
            *_labelled(tr("Seed"), self.seed),
            self.run_button,
            self.cancel_button,
            STRETCH,
        )
        layout = column(controls, row(self.status, self.progress), self.results, spacing=6, margins=(12, 8))
        layout.setStretchFactor(self.results, 1)
        self.setLayout(layout)
        self._clear()
        self._show_running(running=False)

    def _clear(self) -> None:
        names = list(Moon) if self.compare.value() else list(TACTICS)
        self.results.draw({words(name): Tally() for name in names})
        self.progress.reset()
        self.status.say(tr("The app plays your character through the chosen fight, again and again."))

    def _states(self) -> dict[str, State]:
        hero, encounter, moon, packmates = self._setting()
        pack = ", ".join(name_of_character(each.sheet) for each in (hero, *packmates))
        self._about = f"{pack}: {words(encounter.title)}"
        if tactic := self.compare.value():
            return lab.by_moon(hero, encounter, tactic, packmates)
        self._about += " · " + sentence("moon", moon=moon)
        return lab.by_tactic(hero, encounter, moon, packmates)

    def start(self) -> None:
        self._clear()
        try:
            self.run = lab.Run(self._states(), self.fights.value(), self.seed.value())
        except Refused as error:
            self.status.say(words(error.reason), "warning")
        except lab.Stopped as error:
            self.status.say(_stopped(error), "warning")
        else:
            self._cleanup.callback(self.run.close)
            self.window().installEventFilter(self)
            self.progress.setRange(0, self.run.total)
            self._show_running(running=True)
            self._timer.start()
            self._poll()

    def cancel(self) -> None:
        if run := self.run:
            told = tr_count(
                "Cancelled after {done:,} of {count:,} fight.",
                "Cancelled after {done:,} of {count:,} fights.",
                run.total,
                done=run.done,
            )
            self._stop(run, f"{self._about}. {told}")

    def _poll(self) -> None:
        if not (run := self.run):
            return
        try:
            run.collect()
        except lab.Stopped as error:
            self._stop(run, _stopped(error), "warning")
            return
        self.progress.setValue(run.done)
        told = tr_count(
            "{done:,} of {count:,} fight played.",
            "{done:,} of {count:,} fights played.",
            run.total,
            done=run.done,
        )
        self.status.say(f"{self._about}. {told}")
        if run.finished:
            self._stop(run, self.status.text())
        elif self.isVisible() and monotonic() > self._drawn_at + _REDRAW_SECONDS:
            self._draw(run)

    def _draw(self, run: lab.Run) -> None:
        self.results.draw({words(id): tally for id, tally in run.tallies.items()})
        self._drawn_at = monotonic()

    def _stop(self, run: lab.Run, text: str, role: str = "muted") -> None:
        self.run = None
        self._timer.stop()
        self._cleanup.close()
        self.window().removeEventFilter(self)
        self._draw(run)
        self.status.say(text, role)
        self._show_running(running=False)
        self.stopped.emit()

    def _show_running(self, *, running: bool) -> None:
        now, before = (self.cancel_button, self.run_button)[:: 1 if running else -1]
        now.setEnabled(True)
        if before.hasFocus():
            now.setFocus()
        before.setEnabled(False)
        for editor in (self.compare, self.fights, self.seed):
            editor.setEnabled(not running)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A run goes on behind another page or a minimised window, and ends when its window closes."""
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.cancel()
        return False
