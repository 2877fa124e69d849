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


def first_letter(cell: RealCell) -> tuple[slice, slice] | None:
    """The rows and columns of the page that hold a cell's first letter, if a gap parts it from the rest."""
    x0, y0, x1, y1 = cell.box
    top, left = max(int(y0), 0), int(x0) + 3
    ink = _without_rules(cell.page[top : int(y1 + 0.15 * (y1 - y0)), left : int(x1) - 3])
    strokes = ink > 0.4 * max(float(np.percentile(ink, 99)), 0.1)
    columns = np.flatnonzero(strokes[len(ink) // 5 : -len(ink) // 4].any(axis=0))
    gaps = np.flatnonzero(np.diff(columns) > 2)
    if not len(gaps):
        return None
    first, last = columns[0], columns[gaps[0]]
    rows = np.flatnonzero(strokes[:, first : last + 1].any(axis=1))
    share = (last - first) / (columns[-1] - first) * len(cell.label)
    if not 0.6 < share < 1.4 or rows[-1] - rows[0] < 8 or last - first < 6:
        return None
    return slice(max(top + rows[0] - 2, 0), top + rows[-1] + 3), slice(left + first - 2, left + last + 3)


def ink_in(cell: RealCell, place: tuple[slice, slice]) -> Picture:
    grey = cell.page[place]
    return np.maximum(1 - grey / max(float(np.percentile(grey, 80)), 0.05), 0)


def with_another_piece(cell: RealCell, place: tuple[slice, slice], letter: Picture, label: str) -> RealCell:
    """The real sheets are all English, so without this the network would take all real writing for English."""
    x0, y0, x1, y1 = cell.box
    top, left = max(int(y0) - 30, 0), max(int(x0) - 30, 0)
    page = cell.page[top : int(y1) + 30, left : int(x1) + 30].copy()
    rows, columns = (slice(it.start - start, it.stop - start) for it, start in zip(place, (top, left), strict=True))
    only_rules = cv2.morphologyEx(page, cv2.MORPH_CLOSE, np.ones((1, 21), np.uint8))[rows, columns]
    filled = [np.flatnonzero((letter > 0.3 * letter.max()).any(axis=axis)) for axis in (1, 0)]
    letter = letter[filled[0][0] : filled[0][-1] + 1, filled[1][0] : filled[1][-1] + 1]
    height, width = only_rules.shape
    small = np.pad(cv2.resize(letter, (width - 2, height - 2), interpolation=cv2.INTER_AREA), 1)
    darkness = float(np.percentile(ink_in(cell, place), 98))
    page[rows, columns] = only_rules * 0.98 * (1 - darkness * small / max(float(small.max()), 0.01))
    box = (x0 - left, y0 - top, x1 - left, y1 - top)
    return RealCell(page, box, label + cell.label[1:], _cut_out(_without_rules(page), box))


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
