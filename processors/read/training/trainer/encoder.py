"""The pretrained multilingual encoder, with its outputs cached on disk."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_TOKENS = 96
BATCH_TOKENS = 1536


def fast_arithmetic() -> torch.autocast:
    """Sixteen-bit arithmetic, on the CPUs that are quicker at it."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


class Encoder:
    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self.cache = cache
        self.tokenizer = AutoTokenizer.from_pretrained(NAME)

    @cached_property
    def network(self) -> torch.nn.Module:
        network: torch.nn.Module = AutoModel.from_pretrained(NAME).eval()
        return network

    def scored_pieces(self) -> list[tuple[str, float]]:
        vocabulary = json.loads(self.tokenizer.backend_tokenizer.to_str())["model"]["vocab"]
        return [(piece, score) for piece, score in vocabulary]

    def spell(self, texts: list[str]) -> list[list[int]]:
        spelt = self.tokenizer(texts, truncation=True, max_length=MAX_TOKENS - 2, add_special_tokens=False)
        tokens: list[list[int]] = spelt["input_ids"]
        return tokens

    @torch.no_grad()
    def pool(self, texts: list[list[int]], other_half: Callable[[Tensor, Tensor], Tensor]) -> Tensor:
        """The mean of each text's token states, beside something else made of its tokens and states."""
        first, last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        by_length: dict[int, list[int]] = {}
        for n, ids in enumerate(texts):
            by_length.setdefault(len(ids) + 2, []).append(n)
        vectors = torch.zeros(len(texts), 768, dtype=torch.half)
        for length, group in by_length.items():
            for batch in torch.tensor(group).split(BATCH_TOKENS // length):
                tokens = torch.tensor([[first, *texts[n], last] for n in batch.tolist()])
                with fast_arithmetic():
                    states = self.network(tokens).last_hidden_state
                vectors[batch] = torch.cat([states.mean(1), other_half(tokens, states)], 1).half()
        return vectors

    def piece_vectors(self, spellings: list[list[int]]) -> Tensor:
        """Each piece as a sentence of its own, beside its input vector."""
        path = self.cache / f"pieces-{len(spellings)}-{sum(map(sum, spellings))}.pt"
        if not path.exists():
            inputs = self.network.get_submodule("embeddings.word_embeddings")
            torch.save(self.pool(spellings, lambda tokens, _: inputs(tokens[:, 1:-1]).mean(1)), path)
        vectors: Tensor = torch.load(path).float()
        return vectors

    def encode(self, texts: list[str]) -> Tensor:
        return self.pool(self.spell(texts), lambda _, states: states.amax(1))

    def text_vectors(self, texts: list[str]) -> Tensor:
        """Like encode, but a text is encoded only once in the life of the cache."""
        known: dict[str, Tensor] = {}
        for path in self.cache.glob("texts-*.pt"):
            known.update(zip(*torch.load(path), strict=True))
        missing = sorted(set(texts) - known.keys(), key=len)
        for start in range(0, len(missing), 10_000):
            chunk = missing[start : start + 10_000]
            vectors = self.encode(chunk)
            torch.save((chunk, vectors), self.cache / f"texts-{len(known)}.pt")
            known.update(zip(chunk, vectors, strict=True))
        return torch.stack([known[text] for text in texts])
