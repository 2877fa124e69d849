"""Makes what `measure-scans` reads: the held-out sheets, and their writing pasted into other forms."""

import argparse
import csv
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random

import cv2
import numpy as np

import real_cells
from cells import Picture

PAGE_WIDTH, PAGE_HEIGHT = 1680, 2376


@dataclass
class Form:
    blocks: int
    rows: int
    # "ruled", "no uprights", "underlines" or "boxes"
    style: str
    has_times: bool


def drawn(form: Form, inks: list[Picture], random: Random) -> Picture:
    """A flat page, white being 1."""
    page = np.full((PAGE_HEIGHT, PAGE_WIDTH), 255, np.uint8)
    pitch = min((PAGE_HEIGHT - 700) // form.rows, 84)
    gap, grey, thickness = random.choice([0, 0, 24]), random.randint(0, 150), random.choice([1, 2, 2, 3])
    block_width = min((PAGE_WIDTH - 200 + gap) // form.blocks - gap, 14 * pitch)
    number = min(int(pitch * random.uniform(0.8, 1.2)), block_width // 6)
    move = (block_width - number) // 2 * (7 if form.has_times else 10) // 10
    time = (block_width - number) // 2 - move

    def write(text: str, x: int, y: int, size: float = 0.8) -> None:
        cv2.putText(page, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, size, 30, 2, cv2.LINE_AA)

    write("SCORESHEET", 100, 150, 1.8)
    for line, label in enumerate(["Event", "White", "Black"]):
        write(label, 100, 240 + 60 * line)
        cv2.line(page, (210, 244 + 60 * line), (PAGE_WIDTH // 2 + 200 * line, 244 + 60 * line), grey, thickness)
    top, places = 500, []
    for block in range(form.blocks):
        edges = list(accumulate([100 + block * (block_width + gap), number, move, time, move, time]))
        write("White", edges[1] + 20, top - 14)
        write("Black", edges[3] + 20, top - 14)
        for row in range(form.rows):
            y = top + row * pitch
            write(str(block * form.rows + row + 1), edges[0] + 4, y + pitch * 3 // 4, min(number / 66, 0.8))
            for left, right in ((edges[1], edges[2]), (edges[3], edges[4])):
                places.append((left, y, right - left))
                if form.style == "underlines":
                    cv2.line(page, (left + 8, y + pitch), (right - 8, y + pitch), grey, thickness)
                elif form.style == "boxes":
                    cv2.rectangle(page, (left + 4, y + 3), (right - 4, y + pitch - 3), grey, thickness)
        for row in range(-1, form.rows + 1) if form.style in ("ruled", "no uprights") else ():
            cv2.line(page, (edges[0], top + row * pitch), (edges[-1], top + row * pitch), grey, thickness)
        for x in edges if form.style == "ruled" else ():
            cv2.line(page, (x, top - pitch), (x, top + form.rows * pitch), grey, thickness)
    write("Result        Signature", 100, top + form.rows * pitch + 90)
    paper = page.astype(np.float32) / 255
    for ink, (left, y, width) in zip(inks, places, strict=False):
        height = int(pitch * 1.4)
        wide = max(min(ink.shape[1] * height // len(ink), width - 12), 2)
        x, y = left + 6 + random.randint(0, (width - 12 - wide) // 2), y - pitch // 10
        paper[y : y + height, x : x + wide] *= 1 - 0.7 * np.clip(
            cv2.resize(ink, (wide, height), interpolation=cv2.INTER_AREA), 0, 1
        )
    return paper


def photographed(page: Picture, random: Random, turns: bool = True) -> Picture:
    """Askew, slightly curved, unevenly lit, and any way up."""
    width, height = PAGE_WIDTH + 400, PAGE_HEIGHT + 400
    ys, xs = np.mgrid[:PAGE_HEIGHT, :PAGE_WIDTH].astype(np.float32)
    bent = cv2.remap(
        page,
        xs,
        ys + np.sin(xs / PAGE_WIDTH * random.uniform(2, 5)) * random.uniform(0, 14),
        cv2.INTER_LINEAR,
        borderValue=1,
    )
    corners = np.array([[0, 0], [PAGE_WIDTH, 0], [PAGE_WIDTH, PAGE_HEIGHT], [0, PAGE_HEIGHT]], np.float32)
    moved = corners + np.array([[random.uniform(80, 320) for _ in range(2)] for _ in range(4)], np.float32)
    photo = cv2.warpPerspective(
        bent, cv2.getPerspectiveTransform(corners, moved), (width, height), borderValue=random.uniform(0.15, 0.7)
    )
    light = np.outer(*(np.linspace(random.uniform(0.75, 1), random.uniform(0.75, 1), side) for side in (height, width)))
    grain = np.random.default_rng(random.randrange(1000)).normal(0, 0.008, (height, width))
    lit = cv2.GaussianBlur(photo, (0, 0), 0.8) * light + grain
    return np.rot90(lit, random.randrange(4) * turns).astype(np.float32)


def save(picture: Picture, path: Path, quality: int = 80) -> None:
    cv2.imwrite(str(path), np.clip(picture * 255, 0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, quality])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the photos and cells.tsv")
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    given.output.mkdir(parents=True, exist_ok=True)
    labels: defaultdict[str, list[str]] = defaultdict(list)
    with (given.data / "cells.tsv").open(newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            if real_cells.is_held_out(row["file"]):
                labels[row["file"]].append(row["label"])
    others = {file: file.replace("_0.", "_x.").replace("_1.", "_0.").replace("_x.", "_1.") for file in labels}
    lines = {
        "held-out": [f"{given.data / file}\t\t{' '.join(words)}" for file, words in labels.items()],
        "pairs": [
            f"{given.data / file}\t{given.data / others[file]}\t{' '.join(words)}"
            for file, words in labels.items()
            if others[file] in labels
        ],
        "forms": [],
    }
    random, sheets = Random(given.seed), defaultdict(list)
    for cell in real_cells.load(given.data, held_out=True):
        sheets[id(cell.page)].append(cell)
    for number, cells in enumerate(2 * list(sheets.values())):
        blocks, style = number % 4 + 1, ["ruled", "no uprights", "ruled", "underlines", "boxes"][number % 5]
        form = Form(
            blocks,
            random.choice([[30, 40], [20, 25, 30], [20, 25], [15, 20]][blocks - 1]),
            style,
            number % 5 == 2 and blocks < 4,
        )
        cells, path = (
            cells[: 2 * form.blocks * form.rows],
            given.output / f"{number}-{form.blocks}x{form.rows}-{style}.jpg".replace(" ", "-"),
        )
        save(photographed(drawn(form, [cell.ink for cell in cells], random), random), path)
        lines["forms"].append(f"{path}\t\t{' '.join(cell.label for cell in cells)}")
    for name, own in lines.items():
        (given.output / f"{name}.tsv").write_text("\n".join(own) + "\n")


if __name__ == "__main__":
    main()
