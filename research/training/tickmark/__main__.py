"""Makes a models folder from a data folder. Run it again with the same work folder to resume."""

import argparse
import subprocess
from dataclasses import replace
from pathlib import Path

from tickmark.backbone import Backbone
from tickmark.candidates import read_candidates
from tickmark.publish import Publisher
from tickmark.questions import Questions
from tickmark.recipe import RECIPE, Recipe
from tickmark.stages import Material, train_cross_encoder, train_feature_ranker, train_generator
from tickmark.vocabulary import write_vocabulary

PROJECT = Path(__file__).resolve().parents[3]


def run_typescript(script: str, *arguments: Path | str) -> None:
    subprocess.run(["node", "--import", "tsx", script, *map(str, arguments)], cwd=PROJECT, check=True)


def reproduce(recipe: Recipe, data: Path, work: Path, publisher: Publisher) -> None:
    inputs, checkpoints, models = work / "inputs", work / "checkpoints", publisher.folder

    def prepare(stage: str) -> None:
        done = inputs / f"{stage}.done"
        if not done.exists():
            run_typescript("research/inputs/main.ts", stage, data, models, inputs)
            done.touch()

    words = Backbone(recipe.words).words
    write_vocabulary(recipe.words, words, models)
    publisher.embedder(recipe.embedder)
    run_typescript("scripts/embedGlossary.ts", models)

    prepare("candidates")
    run, candidates, dev = recipe.feature_ranker, read_candidates(inputs, "train"), read_candidates(inputs, "dev")
    rankers = [
        train_feature_ranker(replace(run, seed=seed), candidates, dev, words, checkpoints / f"feature-ranker-{seed}.pt")
        for seed in range(run.seed, run.seed + run.members)
    ]
    publisher.feature_ranker(rankers, words, candidates[0])

    prepare("questions")
    material = Material(Questions.read(inputs, "train"), Questions.read(inputs, "dev"), words)
    cross_encoder = train_cross_encoder(recipe.cross_encoder, material, checkpoints / "cross-encoder.pt")
    generators = [
        train_generator(run, material, checkpoints / f"generator-{number}.pt")
        for number, run in enumerate(recipe.generators, start=1)
    ]
    publisher.readers(cross_encoder, generators, words, material.train)
    publisher.manifest(recipe)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tickmark", description=__doc__)
    parser.add_argument("data", type=Path, help="holds finqa/, tatqa/, convfinqa/, filings/ and filings.tsv")
    parser.add_argument("work", type=Path, help="for prepared inputs and checkpoints; keep it outside the checkout")
    parser.add_argument("--out", type=Path, help="the models folder to write (default: WORK/models)")
    parser.add_argument("--recipe", type=Path, default=RECIPE)
    parser.add_argument("--float", action="store_true", help="keep the graphs' weights in 32 bits")
    options = parser.parse_args()
    publisher = Publisher((options.out or options.work / "models").resolve(), quantize=not options.float)
    reproduce(Recipe.read(options.recipe), options.data.resolve(), options.work.resolve(), publisher)


if __name__ == "__main__":
    main()
