import copy
import json
import math
import pickle
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import wordlearn

FILES = "--corpus speech.csv --lexicon gold.csv"


def test_every_table_equals_the_command_lines_to_the_bit(speech, cli, same_as):
    learner = wordlearn.learn(**speech, rule="fas", lambda_=0.1 + 0.2, dummy=True, every=3, track=["dog", "ball"])
    printed = cli(
        f"learn {FILES} --rule fas --lambda 0.30000000000000004 --dummy --every 3 --track dog,ball --json"
        " --scores s.csv --curve c.csv --track-out t.csv --associations a.csv"
    )

    same_as(learner.scores(), "s.csv")
    same_as(learner.curve(), "c.csv")
    same_as(learner.tracks(), "t.csv")
    assert learner.summary["mean_score"] == json.loads(printed.stdout)["mean_score"]
    cells = pd.read_csv("a.csv", float_precision="round_trip")
    for column in ("association", "probability"):
        matrix, words, features = learner.associations(probabilities=column == "probability")
        assert matrix.nnz == len(cells)
        found = [matrix[words.index(cell.word), features.index(cell.feature)] for cell in cells.itertuples()]
        assert found == list(cells[column])


def test_each_child_has_a_learner(speech, cli, same_as):
    norms = pd.DataFrame({"word": ["dog", "ball", "cat", "the"], "age": [14, 15, 17, 28]})
    children = wordlearn.learn(**speech, by="child", norms=norms, save="each")
    cli(f"learn {FILES} --by child --scores s.csv")

    same_as(children.scores(), "s.csv")
    assert list(children) == ["Ann", "Bo"]
    assert children["Bo"].words == ["the", "cat", "ball", "dog"]
    assert children.norms["words"].iloc[0] == 4
    same_as(pickle.loads(pickle.dumps(children)).scores(), "s.csv")
    pd.testing.assert_frame_equal(wordlearn.Learner.load("each/Bo.snapshot").scores(), children["Bo"].scores())


def test_a_dataframe_serves_as_a_file(speech):
    frames = {name: pd.read_csv(file) for name, file in speech.items()}
    frames["lexicon"] = frames["lexicon"].set_index("word")

    pd.testing.assert_frame_equal(wordlearn.learn(**frames).scores(), wordlearn.learn(**speech).scores())


def test_cells_may_hold_lists():
    trials = pd.DataFrame({"words": [["dax", "nan"], ["dax"]], "scene": [[["red", "big, round"], "blue"], [("red",)]]})
    trials["age"] = [18.5, None]
    with pytest.warns(wordlearn.WordlearnWarning):
        learner = wordlearn.learn(corpus=trials)

    assert learner.associations().features == ["big, round", "red", "blue"]
    assert list(learner.scores()["word"]) == ["dax", "nan"]
    with pytest.raises(wordlearn.InputError, match="lexicon DataFrame has lists under 'feature'"):
        wordlearn.learn(corpus=trials, lexicon=pd.DataFrame({"word": ["dax"], "feature": [["red", "round"]]}))


def test_a_learner_is_probed_between_trials():
    learner = wordlearn.Learner(rule="word-comp", lambda_=1, beta=4)
    assert learner.probability("dax", "red") == 1 / 4
    assert learner.align("dax wug", ["red", "blue"]).to_numpy().tolist() == [[0.5, 0.5], [0.5, 0.5]]

    learner.hear("dax", [["red"]])

    # A(dax, red) is 1, so p is (1 + 1) / (1 + 4), and the smoothed meaning is (2, 1, 1, 1).
    assert (learner.pairs, learner.association("dax", "red"), learner.probability("dax", "red")) == (1, 1, 0.4)
    assert learner.similarity("dax", "red") == pytest.approx(2 / math.sqrt(7))
    assert learner.align("dax wug", ["red"]).loc["dax", "red"] == pytest.approx(1 / (1 + math.sqrt(7) / 4))
    assert learner.meaning("dax").to_numpy().tolist() == [["red", 1, 0.4]]
    assert learner.settings["beta"] == 4


def test_pairs_heard_singly_give_what_the_corpus_gives(speech):
    learner = wordlearn.learn(**speech, pairs=2)
    for utterance in pd.read_csv("speech.csv")["utterance"][2:]:
        learner.hear(utterance)

    columns = ["word", "frequency", "score", "first_heard", "first_learned"]
    pd.testing.assert_frame_equal(
        learner.scores()[columns], wordlearn.learn(**speech).scores()[columns], check_exact=True
    )


@pytest.mark.parametrize("duplicate", [wordlearn.Learner.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(speech, duplicate):
    learner = wordlearn.learn(**speech)
    twin = duplicate(learner).hear("the owl")

    assert (learner.pairs, twin.pairs) == (8, 9)
    assert "owl" in set(twin.scores()["word"]) - set(learner.scores()["word"])


def test_a_pickle_needs_no_file_and_goes_on_to_the_same_bits(speech):
    learner = wordlearn.learn(corpus="speech.csv", lexicon=pd.read_csv("gold.csv"), decay=0.01)
    Path("learner.pickle").write_bytes(pickle.dumps(learner))
    Path("speech.csv").unlink()

    script = "import pickle; print(pickle.load(open('learner.pickle', 'rb')).hear('the owl').scores().to_csv(), end='')"
    elsewhere = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert elsewhere.stdout == learner.hear("the owl").scores().to_csv(lineterminator="\n")
    assert "owl" in elsewhere.stdout


def test_the_command_line_resumes_what_python_saved(speech, cli, same_as):
    wordlearn.learn(**speech, pairs=3).save("half.snapshot")
    cli("learn --resume half.snapshot --scores s.csv")

    same_as(wordlearn.learn(**speech).scores(), "s.csv")


def test_saving_keeps_a_sweep_unless_told_to_overwrite(speech):
    wordlearn.sweep(**speech, out="grid.csv")
    rows = Path("grid.csv").read_bytes()
    learner = wordlearn.learn(**speech)

    with pytest.raises(wordlearn.WordlearnError, match="overwrite"):
        learner.save("grid.csv")
    assert Path("grid.csv").read_bytes() == rows
    learner.save("grid.csv", overwrite=True)
    assert Path("grid.csv").read_bytes() != rows


def test_wordnet_scores_words_that_come_later():
    learner = wordlearn.learn(pairs=20).hear("aardvark:N")

    assert learner.scores().set_index("word").loc["aardvark:N", "score"] > 0.99


def test_the_reference_engine_gives_scores_and_no_learner(speech):
    checked = wordlearn.learn(**speech, engine="reference")

    assert list(checked.scores()["score"]) == pytest.approx(list(wordlearn.learn(**speech).scores()["score"]), abs=1e-9)
    with pytest.raises(wordlearn.InputError, match="only the fast engine"):
        checked.hear("dog")
