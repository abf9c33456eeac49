"""What a benchmark reports, and the ways of timing that they share."""

from dataclasses import dataclass
from importlib import import_module
from statistics import quantiles
from time import perf_counter

_ROW = "| {:<34} | {:>9} | {:<38} | {:<22} | {:<6} |"
HEADING = _ROW.format("Work", "Measured", "Baseline", "Limit", "Met") + "\n|---|---|---|---|---|"


@dataclass(frozen=True)
class Figure:
    """Less is better. The limit is in the figure's unit or, if `relative`, a multiple of the baseline."""

    work: str
    value: float
    unit: str
    baseline_name: str
    baseline: float
    limit: float
    relative: bool = False

    @property
    def missed(self):
        return self.value > self.limit * (self.baseline if self.relative else 1)

    def row(self):
        limit = self._amount(self.limit)
        if self.relative:
            limit = f"{self.limit:.2g}× (is {self.value / self.baseline:.2f}×)"
        baseline = f"{self._amount(self.baseline)}, {self.baseline_name}"
        return _ROW.format(
            self.work, self._amount(self.value), baseline, limit, "NO" if self.missed else "yes"
        )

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
