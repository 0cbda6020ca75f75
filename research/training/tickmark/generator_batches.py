"""Lays out the generator's input as `generatorInput.ts` does, with a fresh draw of distracting facts each time."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tickmark.layout import Layout
from tickmark.loop import Batch, as_batch
from tickmark.questions import Fact, Pointer, Question, Questions, length_of, rows_of

FEWEST_FACTS, MOST_FACTS = 2, 7
# How often a generated question loses a fact that it needs, to teach what a failed retrieval looks like.
WITHHELD = 0.03
WITH_DEFINITIONS = 0.5


@dataclass(frozen=True)
class Sample:
    rows: NDArray[np.int64]
    right: list[list[int]]
    """For each choice of the program, the options that count as right, the labelled one first."""
    result_size: int


def draw(question: Question, layout: Layout, random: np.random.Generator) -> Sample:
    pointers = [choice for choice in question.choices if isinstance(choice, Pointer)]
    labelled = [pointer.places[0] for pointer in pointers]
    others = sorted(question.facts, key=lambda fact: -fact.logit - 1.5 * random.gumbel())
    needed = [fact for fact in others if _holds(fact, labelled)]
    if question.source == "generated" and pointers and random.random() < WITHHELD:
        places = pointers[random.integers(len(pointers))].places
        needed, others = ([fact for fact in facts if not _holds(fact, places)] for facts in (needed, others))
    others.sort(key=lambda fact: not fact.gold)
    count = max(len(needed), int(random.integers(FEWEST_FACTS, MOST_FACTS + 1)))
    facts = [*needed, *(fact for fact in others if fact not in needed)][:count]
    drawn = sample(question, facts, layout, definitions=random.random() < WITH_DEFINITIONS)
    return drawn if drawn.right or question.source != "generated" else Sample(drawn.rows, [[layout.absent]], -1)


def sample(question: Question, facts: list[Fact], layout: Layout, definitions: bool = False) -> Sample:
    """`facts` come best first. Nothing is right where an operand's facts were left out."""
    room = layout.longest_input - length_of(question.tokens)
    kept: list[Fact] = []
    for fact in facts:
        known = any(other.context == fact.context for other in kept)
        length = length_of(fact.tokens) + (0 if known else length_of(fact.context))
        if length <= room:
            kept.append(fact)
            room -= length

    runs, context = [question.tokens], None
    for fact in sorted(kept, key=lambda fact: fact.position):
        runs += [fact.tokens] if fact.context == context else [fact.context, fact.tokens]
        context = fact.context
    for definition in question.definitions if definitions else []:
        if length_of(definition) <= room:
            runs.append(definition)
            room -= length_of(definition)

    rows = rows_of(runs)
    right = [_options(choice, rows, layout) for choice in question.choices]
    return Sample(rows, right, question.result_size) if all(right) else Sample(rows, [], -1)


def generator_batch(data: Questions, samples: list[Sample]) -> Batch:
    layout = data.layout
    tokens = data.padded([each.rows for each in samples])
    shape = (len(samples), max(1, *(len(each.right) for each in samples)))
    chosen, written = np.full(shape, layout.start), np.zeros(shape, bool)
    right = np.zeros((*shape, layout.symbols + layout.forms * tokens["ids"].shape[1]), bool)
    for row, each in enumerate(samples):
        for time, options in enumerate(each.right):
            right[row, time, options], written[row, time] = True, True
        chosen[row, 1 : max(1, len(each.right))] = [options[0] for options in each.right[:-1]]
    size = np.array([each.result_size for each in samples])
    return as_batch({**tokens, "chosen": chosen, "right": right, "written": written, "size": size})


def _holds(fact: Fact, places: list[int]) -> bool:
    return any(fact.tokens[0] <= place < fact.tokens[1] for place in places)


def _options(choice: int | Pointer, rows: NDArray[np.int64], layout: Layout) -> list[int]:
    if isinstance(choice, int):
        return [choice]
    tokens = [int(token) for place in choice.places for token in np.flatnonzero(rows == place)]
    return [layout.symbols + layout.forms * token + choice.form for token in tokens]
