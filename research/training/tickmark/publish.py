"""Writes trained models into a models folder, with reference outputs from PyTorch for the Node tests."""

import json
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from tickmark.candidates import Candidates, candidates_batch
from tickmark.cross_encoder import CrossEncoder
from tickmark.embedder import Embedder
from tickmark.feature_ranker import INPUTS, FeatureRanker, RankerEnsemble
from tickmark.generator import EnsembleDecoder, EnsembleEncoder, Generator
from tickmark.generator_batches import generator_batch, sample
from tickmark.onnx_export import store_as_integers, to_onnx
from tickmark.questions import Questions
from tickmark.recipe import Recipe
from tickmark.vocabulary import write_vocabulary

TEXTS = ["texts", "tokens"]


@dataclass(frozen=True)
class Publisher:
    folder: Path
    quantize: bool = True

    def embedder(self, name: str) -> None:
        model, folder = Embedder(name), self.folder / "definitions"
        write_vocabulary(name, model.backbone.words, folder)
        inputs = {"words": (model.backbone.words[:18].reshape(2, 9, -1), TEXTS), "mask": (torch.ones(2, 9), TEXTS)}
        self._save(model, inputs, ["vectors"], folder / "embedder.onnx")

    def feature_ranker(self, members: list[FeatureRanker], words: Tensor, question: Candidates) -> None:
        """`question` is only to trace the graph with."""
        batch = candidates_batch([question])
        inputs = {"words": (words[batch["ids"][0]], ["words"])}
        inputs |= {name: (batch[name][0], axes) for name, axes in INPUTS.items()}
        self._save(RankerEnsemble(members), inputs, ["logits"], self.folder / "featureRanker.onnx")

    @torch.no_grad()
    def readers(self, cross_encoder: CrossEncoder, generators: list[Generator], words: Tensor, data: Questions) -> None:
        """`data` lends one question, to trace the graphs with."""
        question = next(question for question in data.items if len(question.choices) > 1)
        batch = generator_batch(data, [sample(question, question.facts[:3], data.layout)])
        # The reference keeps the question's shape but none of its words, as it is committed.
        ids = torch.randint(len(words), batch["ids"].shape, generator=torch.Generator().manual_seed(0))
        features, chosen = batch["features"].int(), batch["chosen"].int()
        read = (words[ids], torch.ones(ids.shape), features)
        inputs = {name: (example, TEXTS) for name, example in zip(["words", "mask", "features"], read, strict=True)}
        encoder, decoder = EnsembleEncoder(generators).eval(), EnsembleDecoder(generators).eval()
        memory = encoder(*read)
        roles = features[..., 0]

        self._save(cross_encoder, inputs, ["logits"], self.folder / "crossEncoder.onnx")
        self._save(encoder, inputs, ["memory"], self.folder / "encoder.onnx")
        inputs = {
            "memory": (memory, ["members", "tokens"]),
            "roles": (roles, TEXTS),
            "chosen": (chosen.expand(2, -1), ["beams", "choices"]),
        }
        self._save(decoder, inputs, ["choices"], self.folder / "decoder.onnx")

        outputs = {
            "logits": cross_encoder(*read),
            "choices": decoder(memory, roles, chosen[:, :2]).exp(),
        }
        reference = {"ids": ids[0], "features": features[0], "chosen": chosen[0, :2]} | {
            name: output.flatten().double().round(decimals=4) for name, output in outputs.items()
        }
        lists = {name: tensor.tolist() for name, tensor in reference.items()}
        (self.folder / "reference.json").write_text(json.dumps(lists, separators=(",", ":")))

    def manifest(self, recipe: Recipe) -> None:
        # The glossary's vectors are left out: they change with the glossary, and carry their own key.
        files = sorted(path for path in self.folder.rglob("*") if path.suffix in (".onnx", ".bin"))
        checksums = {path.relative_to(self.folder).as_posix(): sha256(path.read_bytes()).hexdigest() for path in files}
        manifest = {"recipe": asdict(recipe), "sha256": checksums}
        (self.folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")

    def _save(
        self, module: nn.Module, inputs: dict[str, tuple[Tensor, list[str]]], outputs: list[str], path: Path
    ) -> None:
        model = to_onnx(module, inputs, outputs)
        if self.quantize:
            store_as_integers(model)
        onnx.save(model, path)
