import numpy as np
import pytest
import torch
from transformers import AutoModel, BertConfig, RobertaConfig

from tickmark.backbone import Backbone
from tickmark.layout import Layout
from tickmark.questions import Fact, Pointer, Question, Questions
from tickmark.stages import Material

ROLES = {"question": 1, "questionNumber": 2, "definition": 3, "context": 4, "row": 9, "figure": 10, "signedFigure": 11}
LAYOUT = Layout(
    features=2,
    feature_values=16,
    roles=ROLES,
    symbols=12,
    start=0,
    absent=3,
    first_step=9,
    choices_a_step=3,
    forms=2,
    result_sizes=4,
    longest_input=40,
    longest_passage=10,
    shortlist=4,
    feature_share=0.5,
)
SUBTRACT, END = 5, 1


@pytest.fixture(scope="session")
def questions():
    """Each question has four facts of two figures. The fact marked 1 is gold: its second figure less its first."""
    random = np.random.default_rng(0)
    table, items = [], []

    def segment(roles, mark=0):
        table.extend([random.integers(5, 90), 0, role, mark] for role in roles)
        return len(table) - len(roles), len(table)

    for _ in range(32):
        tokens, context, gold = segment([1] * 4), segment([4] * 2), random.integers(4)
        facts = [Fact(at, context, segment([7, 10, 11], int(at == gold)), 0.0, at == gold) for at in range(4)]
        start = facts[gold].tokens[0]
        choices = [SUBTRACT, Pointer([start + 2], 0), Pointer([start + 1], 0), END]
        items.append(Question("finqa", tokens, [segment([3] * 5)], facts, choices, 2))
    return Questions(LAYOUT, np.array(table, np.uint8), items)


@pytest.fixture(scope="session", params=[BertConfig, RobertaConfig])
def encoder(request, tmp_path_factory):
    """A tiny untrained encoder of each family, in a folder."""
    folder = tmp_path_factory.mktemp("encoder")
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    AutoModel.from_config(request.param(vocab_size=100, **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def material(questions, encoder):
    return Material(questions, questions, Backbone(encoder).words)
