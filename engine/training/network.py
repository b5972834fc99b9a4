"""The network: a bidirectional LSTM reads the items, and an LSTM with attention writes the moves.

A move is one of the fixed pieces, or points at an item, as in CopyNet (Gu and others, 2016).
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

EMBEDDING = 128
READER = 192
WIDTH = 256
HEADS = 4
# What the writer keeps of each item: a key and a value for each attention, a key for pointing at
# its word and at its number, and what is fed back once it has been pointed at.
MEMORIES = 7


@dataclass(frozen=True)
class Sizes:
    """The engine tells these before the first lesson."""

    feature_rows: int
    max_features: int
    pieces: int
    word: int
    number: int


class Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query = nn.Linear(WIDTH, WIDTH)
        self.out = nn.Linear(WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, x: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
        """Also returns where it looked."""
        batch = x.shape[0] if self.training or mask is not None else 1

        def by_head(rows: Tensor) -> Tensor:
            return rows.reshape(batch, -1, HEADS, WIDTH // HEADS).transpose(1, 2)

        scores = by_head(self.query(x) * (WIDTH // HEADS) ** -0.5) @ by_head(keys).transpose(2, 3)
        weights = (scores if mask is None else scores + mask[:, None, None]).softmax(-1)
        seen = (weights @ by_head(values)).transpose(1, 2).reshape(batch, -1, WIDTH)
        return self.norm(x + self.out(seen)), weights.mean(1)


class Network(nn.Module):
    def __init__(self, sizes: Sizes, dropout: float = 0.0) -> None:
        super().__init__()
        self.dropout = dropout
        self.features = nn.Embedding(sizes.feature_rows, EMBEDDING, padding_idx=0)
        nn.init.normal_(self.features.weight[1:], std=0.05)
        self.feature_norm = nn.LayerNorm(EMBEDDING)
        self.readers = nn.ModuleList(
            nn.LSTM(width, READER, batch_first=True, bidirectional=True) for width in (EMBEDDING, 2 * READER)
        )
        self.item = nn.Linear(2 * READER + EMBEDDING, WIDTH)
        self.item_norm = nn.LayerNorm(WIDTH)
        self.memories = nn.Linear(WIDTH, MEMORIES * WIDTH)
        self.pieces = nn.Embedding(sizes.pieces, WIDTH)
        self.writers = nn.ModuleList(nn.LSTM(WIDTH, WIDTH, batch_first=True) for _ in range(2))
        self.attentions = nn.ModuleList(Attention() for _ in range(2))
        self.mix = nn.Sequential(nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH))
        self.mix_norm = nn.LayerNorm(WIDTH)
        self.choice = nn.Linear(WIDTH, sizes.pieces)
        self.only_pointed = torch.zeros(sizes.pieces)
        self.only_pointed[[sizes.word, sizes.number]] = -1e4

    def drop(self, x: Tensor) -> Tensor:
        """One mask for a whole sentence, which also costs less than one for each item."""
        if not self.training:
            return x
        return x * nn.functional.dropout(x.new_ones(x.shape[0], 1, x.shape[2]), self.dropout)

    def read(self, embedded: Tensor) -> Tensor:
        x = self.drop(self.feature_norm(embedded))
        first = self.drop(self.readers[0](x)[0])
        second = self.drop(self.readers[1](first)[0])
        memory: Tensor = self.memories(self.item_norm(self.item(torch.cat([first + second, x], -1))))
        return memory

    def choose(self, x: Tensor, memories: tuple[Tensor, ...], mask: Tensor | None) -> Tensor:
        """Log probabilities: of each piece, of each item's word, and of each item's number."""
        x = self.drop(self.mix_norm(x + self.mix(x)))
        pointers = [x @ keys.transpose(1, 2) * WIDTH**-0.5 for keys in memories[4:6]]
        pointers = [own if mask is None else own + mask[:, None] for own in pointers]
        return torch.cat([self.choice(x) + self.only_pointed, *pointers], -1).float().log_softmax(-1)

    def forward(self, embedded: Tensor, mask: Tensor, pieces: Tensor, sources: Tensor) -> Tensor:
        """`pieces` and `sources` are those of the move before each."""
        memories = self.read(embedded).split(WIDTH, -1)
        x = self.drop(self.pieces(pieces) + sources @ memories[6])
        for layer, (writer, attention) in enumerate(zip(self.writers, self.attentions, strict=True)):
            x, _ = attention(x + self.drop(writer(x)[0]), *memories[2 * layer : 2 * layer + 2], mask)
        return self.choose(x, memories, mask)
