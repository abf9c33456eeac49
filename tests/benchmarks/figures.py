"""What a benchmark reports, and the ways of timing that they share."""

from dataclasses import dataclass
from importlib import import_module
from statistics import quantiles
from time import perf_counter

_ROW = "| {:<34} | {:>15} | {:<38} | {:<7} | {:<6} | {:<9} |"
HEADING = _ROW.format("Work", "Measured", "Baseline", "Must", "Aim", "Met") + "\n" + "|---" * 6 + "|"


@dataclass(frozen=True)
class Figure:
    """Less is better, unless it is `rising`.

    The limit and aim are in its unit or, if `relative`, multiples of the baseline.
    """

    work: str
    value: float
    unit: str
    baseline_name: str
    baseline: float
    limit: float
    relative: bool = False
    aim: float | None = None
    rising: bool = False

    @property
    def missed(self):
        return self._misses(self.limit)

    def _misses(self, bound):
        bound *= self.baseline if self.relative else 1
        return self.value < bound if self.rising else self.value > bound

    def row(self):
        measured, aim, met = self._amount(self.value), "", "yes"
        if self.relative:
            measured += f", {self.value / self.baseline:.2f}×"
        if self.aim is not None:
            aim, met = self._bound(self.aim), "Must only" if self._misses(self.aim) else "both"
        baseline = f"{self._amount(self.baseline)}, {self.baseline_name}"
        return _ROW.format(
            self.work, measured, baseline, self._bound(self.limit), aim, "NO" if self.missed else met
        )

    def _bound(self, number):
        return f"{number:.3g}×" if self.relative else self._amount(number)

    def _amount(self, number):
        return f"{number:.{'0f' if number >= 100 else '3g' if number >= 1 else '2g'}} {self.unit}".strip()


def collect(name):
    return list(import_module(f"tests.benchmarks.bench_{name}").measure())


def milliseconds(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)


def percentile_95(samples):
    return quantiles(samples, n=20, method="inclusive")[-1]
