"""Trains each model from the prepared inputs. A stage that has finished only loads its checkpoint."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from tickmark.candidates import Candidates, candidates_batch
from tickmark.cross_encoder import CrossEncoder, cross_encoder_step, longest_pair, ranking_batch, with_drawn_facts
from tickmark.encoder import FeatureEncoder
from tickmark.feature_ranker import FeatureRanker, feature_ranker_step
from tickmark.generator import Generator, generator_step
from tickmark.generator_batches import Sample, draw, generator_batch, sample
from tickmark.loop import DEVICE, Batches, train
from tickmark.questions import Question, Questions
from tickmark.recipe import Mix, Run

DEV_BATCH = 32
DEV_FACTS = 5

Item = TypeVar("Item")


@dataclass(frozen=True)
class Material:
    train: Questions
    dev: Questions
    words: Tensor


def train_feature_ranker(
    run: Run, questions: list[Candidates], dev_questions: list[Candidates], words: Tensor, checkpoint: Path
) -> FeatureRanker:
    torch.manual_seed(run.seed)
    model = FeatureRanker(words.shape[1], candidates_batch(questions[:1]))
    batches = Batches(run, Mix(questions, run).draw, len, candidates_batch)
    dev = [candidates_batch(chunk) for chunk in _chunks(sorted(dev_questions, key=len))]
    train(model, partial(feature_ranker_step, model, words.to(DEVICE)), batches, dev, checkpoint)
    return model.cpu()


def train_cross_encoder(run: Run, material: Material, checkpoint: Path) -> CrossEncoder:
    data = material.train
    mix = Mix((question for question in data.items if question.facts), run)
    torch.manual_seed(run.seed)
    model = CrossEncoder(FeatureEncoder(run.encoder, material.words, data.layout))

    def draw_questions(progress: float, random: np.random.Generator) -> list[Question]:
        return [with_drawn_facts(question, random) for question in mix.draw(progress, random)]

    batches = Batches(run, draw_questions, longest_pair, partial(ranking_batch, data))
    dev = [ranking_batch(material.dev, chunk) for chunk in _chunks(material.dev.items)]
    train(model, partial(cross_encoder_step, model, material.words.to(DEVICE)), batches, dev, checkpoint)
    return model.cpu()


def train_generator(run: Run, material: Material, checkpoint: Path) -> Generator:
    data, layout = material.train, material.train.layout
    mix = Mix((question for question in data.items if question.choices), run)
    torch.manual_seed(run.seed)
    model = Generator(FeatureEncoder(run.encoder, material.words, layout), layout)

    def draw_samples(progress: float, random: np.random.Generator) -> list[Sample]:
        return [draw(question, layout, random) for question in mix.draw(progress, random)]

    batches = Batches(run, draw_samples, lambda each: len(each.rows), partial(generator_batch, data))
    samples = [sample(question, question.facts[:DEV_FACTS], layout) for question in material.dev.items]
    dev = [generator_batch(material.dev, chunk) for chunk in _chunks(samples)]
    step = partial(generator_step, model, material.words.to(DEVICE), agreement=run.agreement)
    train(model, step, batches, dev, checkpoint)
    return model.cpu()


def _chunks(items: list[Item]) -> list[list[Item]]:
    return [items[start : start + DEV_BATCH] for start in range(0, len(items), DEV_BATCH)]
