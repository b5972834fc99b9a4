"""Trains the network from scratch, and writes its weights. docs/network.md says how it is run."""

import argparse
import json
import random
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from export import export
from network import Network, Sizes

Lesson = dict[str, Any]

# Lessons are sorted by length in pools of this size, so that a batch needs little padding.
POOL = 12_000
# Training hides a whole word's own row now and then, so that its letter groups learn too.
HIDDEN_FEATURE_SHARE = 0.06
FIRST_HASHED_ROW = 256
WARM_UP = 0.02
COOL_DOWN = 0.6
SAVE_SECONDS = 60


@dataclass
class Batch:
    features: Tensor
    mask: Tensor
    pieces: Tensor
    sources: Tensor
    is_move: Tensor


def stream(command: list[str]) -> tuple[Sizes, Iterator[Lesson]]:
    lines = subprocess.Popen(command, stdout=subprocess.PIPE).stdout
    assert lines is not None
    return Sizes(**json.loads(lines.readline())), map(json.loads, lines)


def batch_of(lessons: list[Lesson], sizes: Sizes) -> Batch:
    count = len(lessons)
    items = max(len(own["items"]) for own in lessons)
    moves = max(len(own["moves"]) for own in lessons)
    features = np.zeros((count, items, sizes.max_features), np.int64)
    mask = np.zeros((count, items), np.float32)
    pieces = np.zeros((count, moves), np.int64)
    sources = np.zeros((count, moves, items), np.float32)
    is_move = np.zeros((count, moves), np.bool_)
    for row, lesson in enumerate(lessons):
        for place, own in enumerate(lesson["items"]):
            features[row, place, : len(own)] = own
        mask[row, len(lesson["items"]) :] = -1e4
        is_move[row, : len(lesson["moves"])] = True
        for place, (piece, pointed) in enumerate(lesson["moves"]):
            pieces[row, place] = piece
            if pointed:
                sources[row, place, pointed] = 1 / len(pointed)
    return Batch(*map(torch.from_numpy, (features, mask, pieces, sources, is_move)))


def batches(lessons: Iterator[Lesson], sizes: Sizes, size: int) -> Iterator[list[Batch]]:
    """Each step takes two groups of different lengths, so that no step sees one kind alone."""
    while pool := list(islice(lessons, POOL)):
        pool.sort(key=lambda own: len(own["items"]))
        groups = []
        for start in range(0, len(pool), 3 * size):
            alike = sorted(pool[start : start + 3 * size], key=lambda own: len(own["moves"]))
            groups += [alike[at : at + size] for at in range(0, len(alike), size)]
        random.shuffle(groups)
        for start in range(0, len(groups), 2):
            yield [batch_of(group, sizes) for group in groups[start : start + 2]]


def log_likelihoods(network: Network, batch: Batch, sizes: Sizes) -> Tensor:
    """Of each move. All ways to make it count: as a piece, or by pointing at any of its items."""
    rows = batch.features.flatten(0, 1)
    is_kept = rows != 0
    if network.training:
        is_kept &= (rows < FIRST_HASHED_ROW) | (torch.rand(rows.shape) > HIDDEN_FEATURE_SHARE)
    counts = is_kept.sum(1)
    bags = torch.nn.functional.embedding_bag(
        rows[is_kept], network.features.weight, counts.cumsum(0) - counts, mode="sum"
    )
    earlier = [torch.cat([torch.zeros_like(own[:, :1]), own[:, :-1]], 1) for own in (batch.pieces, batch.sources)]
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
        choices = network(bags.unflatten(0, batch.mask.shape), batch.mask.bfloat16(), *earlier)
    is_word = (batch.pieces == sizes.word)[..., None]
    pointed = batch.sources > 0
    is_piece = torch.nn.functional.one_hot(batch.pieces, sizes.pieces).bool()
    is_right = torch.cat([is_piece, pointed & is_word, pointed & ~is_word], -1)
    each: Tensor = choices.masked_fill(~is_right, -1e9).logsumexp(-1) * batch.is_move
    return each


def measure(network: Network, held_out: list[Batch], sizes: Sizes) -> str:
    network.eval()
    with torch.no_grad():
        each = [log_likelihoods(network, batch, sizes) for batch in held_out]
    network.train()
    loss = -torch.cat([own.sum(1) for own in each]).mean()
    exact = torch.cat([(own.exp() > 0.5).all(1) for own in each]).float().mean()
    return f"held out: loss {loss:.3f}, the very label {exact:.1%}"


def optimisers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the inner matrices, which learn faster with it, and AdamW for all else."""
    inner: list[Tensor] = []
    tables: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weights in network.named_parameters():
        is_table = name.startswith(("features", "pieces"))
        is_inner = weights.ndim == 2 and not is_table and not name.startswith("choice")
        (tables if is_table else inner if is_inner else rest).append(weights)
    groups = [{"params": tables, "lr": 2 * rate, "weight_decay": 0.05}, {"params": rest, "weight_decay": 0.0}]
    return [
        torch.optim.Muon(inner, rate, weight_decay=0.1, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True),
    ]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", required=True, help="the engine's example `training`")
    parser.add_argument("--corpus", nargs="+", required=True)
    parser.add_argument("--held-out", nargs="+", required=True)
    parser.add_argument("--state", type=Path, required=True, help="training resumes from this file")
    parser.add_argument("--weights", type=Path, required=True)
    parser.add_argument("--lessons", type=int, default=1_800_000)
    parser.add_argument("--share", default="1", help="of the corpus")
    parser.add_argument("--group", type=int, default=64, help="lessons in half a step")
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--dropout", type=float, default=0.22)
    parser.add_argument("--threads", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    options = arguments()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    sizes, plain = stream([options.engine, "lessons", "--plain", *options.held_out])
    held_out = [batch for pair in batches(plain, sizes, options.group) for batch in pair]
    torch.manual_seed(0)
    network = Network(sizes, options.dropout)
    steppers = optimisers(network, options.rate)
    groups = [(group, group["lr"]) for stepper in steppers for group in stepper.param_groups]
    done = 0
    if options.state.exists():
        done, weights, states = torch.load(options.state)
        network.load_state_dict(weights)
        for stepper, state in zip(steppers, states, strict=True):
            stepper.load_state_dict(state)
        rates = [rate for _, rate in groups]
        groups = list(zip((own for stepper in steppers for own in stepper.param_groups), rates, strict=True))

    def save() -> None:
        draft = options.state.with_suffix(".draft")
        torch.save((done, network.state_dict(), [stepper.state_dict() for stepper in steppers]), draft)
        draft.replace(options.state)
        print(f"{done} lessons, {time.process_time():.0f} s, {measure(network, held_out, sizes)}", flush=True)

    random.seed(done)
    _, lessons = stream([options.engine, "lessons", f"--seed={done}", f"--share={options.share}", *options.corpus])
    saved = time.monotonic()
    for pair in batches(lessons, sizes, options.group):
        if done >= options.lessons:
            break
        progress = done / options.lessons
        for group, rate in groups:
            group["lr"] = rate * min(progress / WARM_UP + 0.01, 1, (1 - progress) / COOL_DOWN + 0.01)
        for batch in pair:
            (-log_likelihoods(network, batch, sizes).sum() / (2 * options.group)).backward()
            done += len(batch.pieces)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 10.0)
        for stepper in steppers:
            stepper.step()
            stepper.zero_grad()
        if time.monotonic() - saved > SAVE_SECONDS:
            save()
            saved = time.monotonic()
    save()
    export(network, sizes, options.weights)


if __name__ == "__main__":
    main()
