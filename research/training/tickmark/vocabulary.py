"""Writes what the TypeScript side needs to turn text into word vectors."""

import json
from pathlib import Path

from torch import Tensor
from transformers import AutoTokenizer

from tickmark.onnx_export import quantize


def write_vocabulary(name: str, words: Tensor, folder: Path) -> None:
    """`words.bin` holds one float32 scale for each word, then the words' int8 vectors."""
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer = AutoTokenizer.from_pretrained(name)
    description = {
        "size": words.shape[0],
        "width": words.shape[1],
        "start": tokenizer.cls_token_id,
        "separator": tokenizer.sep_token_id,
        "tokenizer": json.loads(tokenizer.backend_tokenizer.to_str()),
    }
    (folder / "vocabulary.json").write_text(json.dumps(description, separators=(",", ":")))
    integers, scales = quantize(words.numpy(), axis=-1)
    (folder / "words.bin").write_bytes(scales.astype("<f4").tobytes() + integers.tobytes())
