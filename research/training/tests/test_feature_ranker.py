import numpy as np
import onnxruntime
import pytest
import torch

from tickmark.candidates import Candidates, candidates_batch
from tickmark.feature_ranker import INPUTS
from tickmark.publish import Publisher
from tickmark.recipe import Run
from tickmark.stages import train_feature_ranker

WORDS = torch.randn(20, 8, generator=torch.Generator().manual_seed(0))
RUN = Run(steps=150, batch=8, seed=1, opening_mix={"listed": 1}, closing_mix={"listed": 1}, fresh_rate=3e-3)


def question(random):
    """One fact matches a word, another is only tied to that one, and a third has the look of a lead-in."""
    facts, words = random.integers(6, 10), random.integers(2, 6)
    matching, tied, lead_in = random.permutation(facts)[:3].tolist()
    arrays = {
        "ids": random.integers(20, size=words),
        "asked": np.ones((words, 2), np.float32),
        "features": np.zeros((facts, 3), np.float32),
        "surroundings": np.zeros((facts, 2), np.float32),
        "matches": np.zeros((facts, words, 4), np.uint8),
        "links": np.zeros((facts, facts), np.uint8),
    }
    arrays["matches"][matching, random.integers(words), 0] = 255
    arrays["links"][tied, matching] = 4
    arrays["surroundings"][lead_in, 1] = 1
    return Candidates("listed", arrays, [matching, tied], [lead_in], 3)


@pytest.fixture(scope="module")
def unseen():
    random = np.random.default_rng(1)
    return [question(random) for _ in range(8)]


@pytest.fixture(scope="module")
def ranker(unseen, tmp_path_factory):
    random = np.random.default_rng(0)
    questions = [question(random) for _ in range(64)]
    return train_feature_ranker(RUN, questions, unseen, WORDS, tmp_path_factory.mktemp("ranker") / "ranker.pt").eval()


def logits_of(ranker, questions):
    batch = candidates_batch(questions)
    with torch.no_grad():
        return ranker(WORDS[batch["ids"]], batch)[1]


def test_it_learns_from_word_matches_and_ties_and_tells_support_from_operands(ranker, unseen):
    for each in unseen:
        operand, supporting = logits_of(ranker, [each])[0].T
        assert set(operand.topk(2).indices.tolist()) == set(each.operands)
        supporting[each.operands] = -torch.inf
        assert [supporting.argmax().item()] == each.supporting


def test_the_exported_graph_on_one_question_agrees_with_a_padded_batch(ranker, unseen, tmp_path):
    Publisher(tmp_path).feature_ranker([ranker, ranker], WORDS, unseen[0])
    session = onnxruntime.InferenceSession(tmp_path / "featureRanker.onnx")
    for each, expected in zip(unseen, logits_of(ranker, unseen), strict=True):
        batch = candidates_batch([each])
        inputs = {"words": WORDS[batch["ids"][0]].numpy()} | {name: batch[name][0].numpy() for name in INPUTS}
        np.testing.assert_allclose(session.run(None, inputs)[0].T, expected[: len(each)], atol=1e-3)
