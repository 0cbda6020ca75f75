"""Measures what a pretrained encoder and the extra data are each worth, on generators small enough for a CPU."""

import argparse
from dataclasses import replace
from pathlib import Path

import torch
from transformers import AutoModel, BertConfig

from tickmark.backbone import Backbone
from tickmark.questions import Questions
from tickmark.recipe import RECIPE, Recipe, Run
from tickmark.stages import Material, train_generator

ONE_PASS = 390
FINQA_ONLY = {"finqa": 1.0}
SMALL_PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"


def save_untrained(folder: Path, vocabulary_size: int) -> str:
    sizes = {"hidden_size": 128, "intermediate_size": 512, "num_hidden_layers": 3, "num_attention_heads": 4}
    torch.manual_seed(0)
    AutoModel.from_config(BertConfig.from_dict({"vocab_size": vocabulary_size, **sizes})).save_pretrained(folder)
    return str(folder)


def trials(shipped: Run, untrained: str) -> dict[str, Run]:
    """Each passes about once over FinQA's own questions, which are a third of the whole mix."""
    whole_mix = replace(shipped, encoder=untrained, steps=3 * ONE_PASS, batch=16, pretrained_rate=1e-3, agreement=0)
    plain = replace(whole_mix, steps=ONE_PASS, opening_mix=FINQA_ONLY, closing_mix=FINQA_ONLY)
    pretrained = replace(plain, encoder=SMALL_PRETRAINED, pretrained_rate=shipped.pretrained_rate)
    return {"plain": plain, "pretrained": pretrained, "whole-mix": whole_mix}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tickmark.levers", description=__doc__)
    parser.add_argument("work", type=Path, help="a work folder in which `python -m tickmark` has prepared the inputs")
    work = parser.parse_args().work
    recipe, inputs = Recipe.read(RECIPE), work / "inputs"
    words = Backbone(recipe.words).words
    material = Material(Questions.read(inputs, "train"), Questions.read(inputs, "dev"), words)
    for name, run in trials(recipe.generators[0], save_untrained(work / "untrained", len(words))).items():
        train_generator(run, material, work / "levers" / f"{name}.pt")


if __name__ == "__main__":
    main()
