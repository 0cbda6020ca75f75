from dataclasses import replace
from functools import partial

import numpy as np
import onnxruntime
import pytest
import torch

from tickmark import stages
from tickmark.cross_encoder import cross_encoder_step, ranking_batch
from tickmark.generator import generator_step
from tickmark.generator_batches import generator_batch, sample
from tickmark.loop import measure
from tickmark.publish import Publisher
from tickmark.recipe import Run
from tickmark.stages import train_cross_encoder, train_generator

RUN = Run(steps=80, batch=8, seed=1, opening_mix={"finqa": 1}, closing_mix={"finqa": 1}, fresh_rate=3e-3)


@pytest.fixture(scope="module")
def trained(material, encoder, tmp_path_factory):
    folder, run = tmp_path_factory.mktemp("checkpoints"), replace(RUN, encoder=encoder, pretrained_rate=1e-3)
    return train_cross_encoder(run, material, folder / "ranker.pt"), train_generator(run, material, folder / "gen.pt")


def whole_batch(data, questions):
    return generator_batch(data, [sample(question, question.facts, data.layout) for question in questions])


def test_both_models_learn_from_the_token_features(trained, material):
    (cross_encoder, generator), data = trained, material.dev
    step = partial(cross_encoder_step, cross_encoder, material.words)
    assert measure(cross_encoder, step, [ranking_batch(data, data.items)])["recall at 3"] == 1
    step = partial(generator_step, generator, material.words)
    assert measure(generator, step, [whole_batch(data, data.items)])["exact programs"] > 0.9


def test_the_exported_graphs_agree_with_pytorch_at_another_length(trained, material, tmp_path):
    (cross_encoder, generator), data = trained, material.dev
    marked_first = [replace(each, facts=sorted(each.facts, key=lambda fact: not fact.gold)) for each in data.items]
    Publisher(tmp_path).readers(
        cross_encoder, [generator, generator], material.words, replace(data, items=marked_first)
    )

    batch = whole_batch(data, data.items[:1])
    words, features, chosen = material.words[batch["ids"]], batch["features"].int(), batch["chosen"].int()[:, :3]
    inputs = {"words": words.numpy(), "mask": np.ones(words.shape[:2], np.float32), "features": features.numpy()}
    (memory,) = onnxruntime.InferenceSession(tmp_path / "encoder.onnx").run(None, inputs)
    inputs = {"memory": memory, "roles": features[..., 0].numpy(), "chosen": chosen.numpy()}
    (choices,) = onnxruntime.InferenceSession(tmp_path / "decoder.onnx").run(None, inputs)

    with torch.no_grad():
        states, _ = generator.eval()(words, torch.ones(words.shape[:2]), features)
        expected = generator.decoder(states, features[..., 0], chosen)[:, -1].exp()
    np.testing.assert_allclose(np.exp(choices), expected, atol=0.02)


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(material, encoder, tmp_path, monkeypatch):
    run = replace(RUN, steps=10, encoder=encoder, pretrained_rate=1e-3)
    unbroken = train_generator(run, material, tmp_path / "unbroken.pt")

    def fail_after_a_checkpoint(model, words, batch, agreement):
        if model.training and (tmp_path / "broken.pt").exists():
            raise KeyboardInterrupt
        return generator_step(model, words, batch, agreement)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(stages, "generator_step", fail_after_a_checkpoint)
        train_generator(run, material, tmp_path / "broken.pt")
    resumed = train_generator(run, material, tmp_path / "broken.pt")
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict())


def test_a_full_input_drops_definitions_and_then_whole_facts(questions):
    question = questions.items[0]
    facts = sorted(question.facts, key=lambda fact: not fact.gold)

    def length(limit):
        return len(sample(question, facts, replace(questions.layout, longest_input=limit), definitions=True).rows)

    assert [length(limit) for limit in (23, 22, 17)] == [23, 18, 15]


def test_nothing_is_right_when_the_fact_with_the_operands_is_left_out(questions):
    question = questions.items[0]
    assert sample(question, [fact for fact in question.facts if not fact.gold], questions.layout).right == []
