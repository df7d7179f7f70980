import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wordlearn

GRID = {"rule": ["fas", "word-comp"], "lambda_": np.array([1e-5, 0.1]), "novelty": [None, 0.5], "dummy": [False, True]}
LINE = "--rule fas,word-comp --lambda 1e-5,0.1 --novelty off,0.5 --set dummy=false,true --orders 2 --every 3 --by child"


@pytest.mark.parametrize("files", [{"per_word": True}, {"out": "p.csv", "per_word": "pw.csv", "report": "p.html"}])
def test_every_table_equals_the_command_lines_to_the_bit(speech, cli, same_as, files):
    grid = wordlearn.sweep(**speech, **GRID, orders=2, every=3, by="child", **files)
    cli(f"sweep --corpus speech.csv --lexicon gold.csv {LINE} --out g.csv --per-word w.csv")

    assert isinstance(grid, pd.DataFrame)
    assert len(grid) == 64
    same_as(grid, "g.csv")
    same_as(grid.curves, "g.curves.csv")
    same_as(grid.per_word, "w.csv")
    same_as(pickle.loads(pickle.dumps(grid)).curves, "g.curves.csv")
    assert grid.attrs["lexicon"].endswith("gold.csv")
    assert Path("p.html").exists() == ("out" in files)


def test_lanes_are_on(speech):
    grid = wordlearn.sweep(**speech, lambda_="1e-7:1e-1:8:log", precision="single")

    assert set(grid["precision"]) == {"single"}
    assert grid.attrs["backend"].startswith("simd")


def test_picked_rows_run_again(speech):
    best = wordlearn.sweep(**speech, **GRID).nlargest(3, "mean_score")

    assert list(wordlearn.sweep(**speech, settings=best)["mean_score"]) == list(best["mean_score"])


def test_words_that_look_like_other_things_stay_words():
    words = ["=1+1", "12", "null"]
    lexicon = pd.DataFrame({"word": words, "feature": ["a", "b", "c"]})
    options = {"corpus": pd.DataFrame({"utterance": words}), "lexicon": lexicon}

    assert set(wordlearn.sweep(**options, per_word=True).per_word["word"]) == set(words)
    assert set(wordlearn.sweep(**options, out="g.csv", per_word="w.csv").per_word["word"]) == set(words)


def test_a_failed_run_keeps_its_row_and_warns(speech):
    with pytest.warns(wordlearn.WordlearnWarning, match="1 of the runs failed"):
        grid = wordlearn.sweep(**speech, beta=[2, 1e4])

    assert list(grid["mean_score"].isna()) == [True, False]
