"""The labelled cells of the photographed sheets."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from cells import ALPHABET, Picture

Box = tuple[float, float, float, float]
# At this scale a cell has about as many pixels as the network sees.
SCALE = 0.55
NUMBER_COLUMN = 65 * SCALE


@dataclass
class RealCell:
    page: Picture
    box: Box
    label: str
    # Its writing alone, to paste into other grids.
    ink: Picture


def is_held_out(file: str) -> bool:
    """Both sheets of every eighth game are kept out of training."""
    return int(file.split("_")[0]) % 8 == 0


def load(folder: Path, held_out: bool) -> list[RealCell]:
    rows: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
    with (folder / "cells.tsv").open(newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            if is_held_out(row["file"]) == held_out and set(row["label"]) <= set(ALPHABET):
                rows[row["file"]].append(row)
    found = []
    for file, cells in rows.items():
        whole = cv2.imread(str(folder / file), cv2.IMREAD_GRAYSCALE)
        if whole is None:
            raise FileNotFoundError(folder / file)
        page = cv2.resize(whole, None, fx=SCALE, fy=SCALE, interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        writing = _without_rules(page)
        for cell in cells:
            x0, y0, x1, y1 = (float(cell[name]) * SCALE for name in ("x0", "y0", "x1", "y1"))
            found.append(RealCell(page, (x0, y0, x1, y1), cell["label"], _cut_out(writing, (x0, y0, x1, y1))))
        # The second block of a short game is empty, and its cells have no labels.
        if not held_out and 10 < len(cells) < 50:
            shift = found[-len(cells) + 1].box[2] - found[-len(cells)].box[0] + NUMBER_COLUMN
            for x0, y0, x1, y1 in [cell.box for cell in found[-len(cells) :: 7]]:
                found.append(RealCell(page, (x0 + shift, y0, x1 + shift, y1), "", np.zeros((8, 8), np.float32)))
    return found


def _without_rules(page: Picture) -> Picture:
    paper = cv2.blur(cv2.dilate(page, np.ones((9, 9), np.uint8)), (15, 15))
    ink = np.clip(0.96 - page / np.maximum(paper, 0.05), 0, 1)
    rules = cv2.morphologyEx(cv2.dilate(ink, np.ones((2, 1), np.uint8)), cv2.MORPH_OPEN, np.ones((1, 35), np.uint8))
    rest = np.maximum(ink - 1.25 * cv2.dilate(rules, np.ones((2, 5), np.uint8)), 0)
    # Joins the strokes that crossed a rule.
    joined = cv2.morphologyEx(rest, cv2.MORPH_CLOSE, np.ones((5, 1), np.uint8))
    return np.minimum(joined, ink).astype(np.float32)


def _cut_out(writing: Picture, box: Box) -> Picture:
    x0, y0, x1, y1 = box
    height = y1 - y0
    ink = writing[max(int(y0 - 0.1 * height), 0) : int(y1 + 0.3 * height), int(x0) + 3 : int(x1) - 3]
    ink = np.minimum(ink / max(float(np.percentile(ink, 99)), 0.05), 1.2)
    columns = np.flatnonzero((ink[len(ink) // 6 : -len(ink) // 4] > 0.45).any(axis=0))
    return ink[:, max(columns[0] - 5, 0) : columns[-1] + 6] if len(columns) else ink
