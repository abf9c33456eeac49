"""One frame of a blow on a stage of 16 combatants with their arrows, at the 95th percentile."""

from PySide6.QtWidgets import QApplication, QWidget

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Struck
from garou_desktop.core.journal import Journal
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.session import FightSession
from garou_desktop.ui.practice.stage.view import Stage
from tests.benchmarks.figures import Figure, percentile_95
from tests.benchmarks.windows import bare_window, until_painted
from tests.ui.crowd import crowd

SIZE = (1550, 650)  # as in a window of 1920 × 1050
BLOWS, FRAMES, LEAST_ARROWS = 6, 50, 8


def _showing(widget):
    widget.setFixedSize(*SIZE)
    return bare_window(widget)


def _frames_of_a_blow(window, stage):
    """The first frame draws the new arrows, so it counts too."""
    stage.timer.stop()  # the frames are stepped here
    return [until_painted(window, stage.show_moment, frame / FRAMES) for frame in range(FRAMES)]


def measure():
    QApplication([])
    theme.apply(theme.Mode.DARK)
    session = FightSession(Journal(crowd()), RandomDice(1))
    session.animate, stage = True, Stage(session)
    window, frames = _showing(stage), []
    while len(frames) < BLOWS * FRAMES:
        if session.fight.result:
            session.replace(Journal(crowd()))
        session.dispatch(session.suggestion())
        session.land()
        if (
            session.journal.entries[-1].all_of(Struck)
            and len(stage.scene.arrows.labels.placed) >= LEAST_ARROWS
        ):
            assert stage.busy and len(stage.scene.cast) == 16
            frames += _frames_of_a_blow(window, stage)
        until_painted(window, stage.skip)
    window.close()
    blank = QWidget(autoFillBackground=True)
    bare = _showing(blank)
    baseline = percentile_95([until_painted(bare, blank.update) for _ in frames])
    yield Figure("Frame of a stage of 16", percentile_95(frames), "ms", "blank stage", baseline, limit=16)
