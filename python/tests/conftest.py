"""The tests run against the installed package, and hold it to its own command line."""

import subprocess
import sys
from pathlib import Path

import matplotlib
import pandas as pd
import pytest
from matplotlib import pyplot

matplotlib.use("agg")

LABELS = ["word", "condition", "item", "correct_object", "chosen", "fold"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    """Java was started in another, so every relative path also shows that Python's working directory is followed."""
    monkeypatch.chdir(tmp_path)
    yield
    pyplot.close("all")


@pytest.fixture
def cli():
    def run(line, status=0):
        done = subprocess.run([sys.executable, "-m", "wordlearn", *line.split()], capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def same_as():
    def check(frame, file):
        expected = pd.read_csv(file, float_precision="round_trip", dtype=dict.fromkeys(LABELS, str))
        pd.testing.assert_frame_equal(pd.DataFrame(frame), expected, check_exact=True)

    return check


@pytest.fixture
def speech():
    """Options that name two children's speech, and its lexicon."""
    Path("speech.csv").write_text(
        "child,age,utterance\n"
        "Ann,18,the dog\nAnn,19,the ball\nAnn,20,dog ball\nAnn,21,the dog\n"
        "Bo,24,the cat\nBo,25,cat ball\nBo,26,the dog cat\nBo,27,ball\n"
    )
    Path("gold.csv").write_text(
        "word,feature\nthe,det\ndog,animal\ndog,barks\ncat,animal\ncat,meows\nball,toy\nowl,animal\nowl,hoots\n"
    )
    return {"corpus": "speech.csv", "lexicon": "gold.csv"}
