"""A fast, exact simulator of cross-situational word learning.

`learn`, `sweep`, `experiment` and `fit` take the options of the commands of those names as keywords: `--min-length 3`
is `min_length=3`, and `--lambda` is `lambda_`. Wherever a command reads a table, a DataFrame will do.

    learner = wordlearn.learn(corpus="speech.txt", pairs=5000, rule="fas")
    grid = wordlearn.sweep(corpus="speech.txt", rule=["fas", "word-comp"], beta=[1e4, 1e5])
"""

import importlib
from typing import TYPE_CHECKING, Any

from wordlearn._errors import InputError, WordlearnError, WordlearnWarning

if TYPE_CHECKING:
    from wordlearn._lab import Experiment, Fit, experiment, fit
    from wordlearn._learner import Associations, Children, Learner, learn
    from wordlearn._sweep import Sweep, sweep

    __version__: str

__all__ = [
    "Associations",
    "Children",
    "Experiment",
    "Fit",
    "InputError",
    "Learner",
    "Sweep",
    "WordlearnError",
    "WordlearnWarning",
    "experiment",
    "fit",
    "learn",
    "sweep",
]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the `wordlearn` script does not wait for pandas."""
    if name == "__version__":
        return importlib.import_module("importlib.metadata").version(__name__)
    if name in __all__:
        for part in ("_learner", "_sweep", "_lab"):
            module = importlib.import_module(f"{__name__}.{part}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
