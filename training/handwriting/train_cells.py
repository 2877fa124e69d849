"""Trains the network that reads a cell. It goes on from its checkpoint if there is one."""

import argparse
import math
import time
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

import fonts
import real_cells
from cells import ALPHABET, WIDTH, Picture, normalised
from examples import Examples, cut
from network import Network

BATCH = 32
LEARNING_RATE = 3e-3
STEPS_PER_CHECKPOINT = 2000
# Left to itself, CTC settles on naming the rank in the last column, from where the rank cannot be seen.
STEPS_WITH_PLACES = 700


def as_batch(pictures: list[Picture]) -> Tensor:
    return torch.from_numpy(np.stack(pictures))[:, None].contiguous(memory_format=torch.channels_last)


def loss_of(chances: Tensor, labels: list[str]) -> Tensor:
    targets = torch.tensor([ALPHABET.index(char) for label in labels for char in label])
    lengths = [len(chances)] * len(labels), [len(label) for label in labels]
    loss = functional.ctc_loss(chances, targets, *map(torch.tensor, lengths), reduction="sum", zero_infinity=True)
    return loss / len(labels)


def loss_by_place(chances: Tensor, labels: list[str], places: list[list[float]]) -> Tensor:
    """Asks for each character in the two columns at its place, and for the blank in all others."""
    targets = torch.zeros(chances.shape[:2], dtype=torch.long)
    for picture, (label, middles) in enumerate(zip(labels, places, strict=True)):
        for char, middle in zip(label, middles, strict=True):
            first = max(round(middle * len(chances) / WIDTH) - 1, 0)
            targets[first : first + 2, picture] = ALPHABET.index(char)
    weights = torch.where(targets > 0, 1.0, 0.15)
    return -(chances.gather(2, targets[..., None])[..., 0] * weights).sum() / len(labels)


def next_loss(network: Network, examples: Examples, step: int) -> Tensor:
    places = None
    if step <= STEPS_WITH_PLACES:
        pictures, labels, places = zip(*(examples.next_with_places() for _ in range(BATCH)), strict=True)
    else:
        pictures, labels = zip(*(examples.next(real_share=0.5) for _ in range(BATCH)), strict=True)
    with torch.autocast("cpu", torch.bfloat16):
        chances = network(as_batch(list(pictures)))
    return loss_by_place(chances, list(labels), list(places)) if places else loss_of(chances, list(labels))


@torch.no_grad()
def validate(network: Network, held_out: list[real_cells.RealCell]) -> str:
    network.eval()
    right, loss = 0, 0.0
    for start in range(0, len(held_out), BATCH):
        cells = held_out[start : start + BATCH]
        chances = network(as_batch([normalised(cut(cell)) for cell in cells]))
        loss += float(loss_of(chances, [cell.label for cell in cells])) * len(cells)
        for cell, best in zip(cells, chances.argmax(2).T.tolist(), strict=True):
            right += "".join(ALPHABET[index] for index, _ in groupby(best) if index) == cell.label
    network.train()
    return f"held-out cells: {right / len(held_out):.1%} right, loss {loss / len(held_out):.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the photos and cells.tsv")
    parser.add_argument("--fonts", type=Path, required=True, help="the folder with the @fontsource packages")
    parser.add_argument("--checkpoint", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=44_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    torch.manual_seed(given.seed)
    torch.set_num_threads(1)
    cv2.setNumThreads(0)

    real, held_out = (real_cells.load(given.data, held_out) for held_out in (False, True))
    hands, printed = fonts.load(given.fonts)
    network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    groups = [
        {"params": [part for part in network.parameters() if (part.ndim > 1) == decays], "weight_decay": 0.06 * decays}
        for decays in (True, False)
    ]
    optimiser, done = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True), 0
    if given.checkpoint.exists():
        saved = torch.load(given.checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    examples = Examples(real, hands, printed, given.seed + done)
    started, losses = time.process_time(), []
    for step in range(done + 1, given.steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = LEARNING_RATE * min(step / 200, (1.005 + math.cos(math.pi * step / given.steps)) / 2)
        loss = next_loss(network, examples, step)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        losses.append(loss.item())
        if step % 200 == 0:
            print(
                f"step {step}: loss {np.mean(losses[-200:]):.3f} after {time.process_time() - started:.0f} s",
                flush=True,
            )
        if step % STEPS_PER_CHECKPOINT == 0 or step == given.steps:
            print(validate(network, held_out), flush=True)
            torch.save(
                {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": step}, given.checkpoint
            )
            network.export(given.output)


if __name__ == "__main__":
    main()
