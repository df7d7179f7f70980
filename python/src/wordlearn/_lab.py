"""`experiment` and `fit`."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import pandas as pd

from wordlearn import _commands, _plots, _tables

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True, eq=False)
class Experiment:
    """What a learner predicts of an experiment.

    Attributes:
        predictions: a row for each test item, with the columns of `experiment --out`.
        responses: each simulated participant's choices, if `responses` was given.
        summary: what `experiment --json` prints.
    """

    predictions: pd.DataFrame
    responses: pd.DataFrame | None
    summary: dict[str, Any] = field(repr=False)

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """Draws predicted against human accuracy, or with no human data each condition's accuracy beside chance."""
        if self.predictions["human_accuracy"].notna().any():
            return _plots.against_people(self.predictions.assign(rule=self.summary["rule"]), ax)
        return _plots.conditions(pd.DataFrame(self.summary["conditions"]), self.summary["rule"], ax)


@dataclass(frozen=True, eq=False)
class Fit:
    """Learners fitted to people's choices. The tables have the columns of the files of `fit --out`.

    Attributes:
        ranking: a row for each learner, best first.
        fits: a row for each learner and fold.
        predictions: a row for each learner and item.
        summary: what `fit --json` prints.
    """

    ranking: pd.DataFrame
    fits: pd.DataFrame = field(repr=False)
    predictions: pd.DataFrame = field(repr=False)
    summary: dict[str, Any] = field(repr=False)

    def plot(self, kind: Literal["predictions", "ranking"] = "predictions", *, ax: "Axes | None" = None) -> "Axes":
        """Draws predicted against human accuracy, or each learner's loss with its interval."""
        _plots.check_kind(kind, ["predictions", "ranking"])
        if kind == "ranking":
            return _plots.ranking(self.ranking, self.summary, ax)
        return _plots.against_people(self.predictions, ax)


def experiment(*, responses: Any = False, **options: Any) -> Experiment:
    """Runs `wordlearn experiment` with these options. `responses=True` keeps the responses without writing a file."""
    file = None if isinstance(responses, bool) else responses
    with _commands.run("experiment", {"responses": file, **options}) as reply:
        chosen = _tables.table(reply, "responses") if responses else None
        return Experiment(_tables.table(reply, "predictions"), chosen, _commands.summary(reply))


def fit(**options: Any) -> Fit:
    """Runs `wordlearn fit` with these options. `rule` takes a list, and `out` may be left out."""
    with _commands.run("fit", options) as reply:
        ranking, fits, predictions = (_tables.table(reply, name) for name in ("ranking", "fits", "predictions"))
        return Fit(ranking, fits, predictions, _commands.summary(reply))
