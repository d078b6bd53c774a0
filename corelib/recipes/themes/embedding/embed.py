"""Write the word vectors that recipes/themes/fit.py reads: python embed.py DATA OUTPUT

It runs apart from Huedot, on Python 3.14, as onnxruntime has no build for 3.15 yet.
"""

# /// script
# requires-python = ">=3.14"
# dependencies = ["huggingface_hub", "numpy", "onnxruntime", "tokenizers>=1"]
# ///
# mypy: disable-error-code="import-not-found"

import json
import re
import sys
from itertools import batched, zip_longest
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
PADDING = 0


def main(data: Path, output: Path) -> None:
    """Embeds the words of the colours' names, and the everyday ones: the model's whole tokens."""
    definition = Path(hf_hub_download(MODEL, "tokenizer.json"))
    editable = Tokenizer.from_file(str(definition))
    editable.padding = None
    tokenizer = editable.compile()
    vocabulary = json.loads(definition.read_bytes())["model"]["vocab"]
    model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    everyday = {word for word in vocabulary if re.fullmatch("[a-z]{3,}", word)}
    names = (data / "color_words/colornames.csv").read_text(encoding="utf-8").lower()
    words = sorted(
        everyday | set(re.findall(r"(?<!#)\b[a-z]{3,}\b", names)), key=lambda w: (len(w), w)
    )
    vectors = []
    for batch in batched(words, 256, strict=False):
        tokens = [tokenizer.encode(word).ids for word in batch]
        ids = np.array(list(zip_longest(*tokens, fillvalue=PADDING))).T
        mask = (ids != PADDING).astype(ids.dtype)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        sums = (model.run(None, inputs)[0] * mask[..., None]).sum(1)
        vectors.append(sums / np.linalg.norm(sums, axis=1, keepdims=True))
    output.parent.mkdir(parents=True, exist_ok=True)
    np.savez(
        output,
        words=words,
        vectors=np.concatenate(vectors).astype(np.float16),
        everyday=[word in everyday for word in words],
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
