"""Writes a text with a simulated pen, in a hand that is new each time."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np

from cells import Picture

# Pixels for a tenth of a capital's height, and where the baseline lies.
UNIT, BASELINE, CANVAS_HEIGHT = 3.4, 44, 62
SUBPIXEL_BITS = 3


@cache
def _letters() -> dict[str, list[list[Picture]]]:
    letters: dict[str, list[list[Picture]]] = {}
    for line in Path(__file__).with_name("pen_strokes.txt").read_text("utf-8").splitlines()[2:]:
        strokes = []
        for stroke in line[2:].split("|"):
            # A spline comes to a stop at a point that is given twice.
            words = [word.rstrip("*") for word in stroke.split() for _ in range(1 + word.endswith("*"))]
            strokes.append(np.array([word.split(",") for word in words], np.float32))
        letters.setdefault(line[0], []).append(strokes)
    return letters


@cache
def _spline(count: int) -> Picture:
    """The matrix that takes so many points to a Catmull-Rom curve through them."""
    rows = np.zeros((4 * (count - 1) + 1, count), np.float32)
    for row, at in enumerate(np.arange(len(rows)) / 4):
        index, t = int(at), at % 1
        weights = [-t * (1 - t) ** 2, 2 - 5 * t**2 + 3 * t**3, t + 4 * t**2 - 3 * t**3, -(t**2) * (1 - t)]
        for offset, weight in enumerate(weights, -1):
            rows[row, min(max(index + offset, 0), count - 1)] += weight / 2
    return rows


def write(text: str, random: Random, thickness: int | None = None) -> Picture:
    shakiness, gap, joins = random.uniform(0.15, 0.7), random.uniform(-0.6, 3.3), random.choice([0, 0, 0.15, 0.6, 0.9])
    small, digits = random.uniform(0.8, 1.35), random.uniform(0.65, 1.05)
    lines: list[Picture] = []
    left = 2.5
    for char in text:
        if char == " ":
            left += 4
            continue
        size = small if char in "acex" else digits if char.isdigit() else random.uniform(0.85, 1.1)
        shape = np.array(
            [[random.gauss(1, 0.14), random.gauss(0, 0.08)], [random.gauss(0, 0.1), random.gauss(1, 0.08)]]
        )
        phase, drop = random.uniform(0, 6.3), random.gauss(0, 0.6)
        strokes = []
        for points in random.choice(_letters()[char]):
            # The wobble depends on the place, so that a sharp turn stays one point.
            wobble = np.sin(points @ np.array([[0.9, 0.5], [0.45, 0.8]]) + phase + random.gauss(0, 0.5)) * shakiness
            loose = (random.gauss(0, shakiness * 0.6), random.gauss(0, shakiness * 0.6) + drop)
            strokes.append(_spline(len(points)) @ ((points + wobble) @ shape * size + loose))
        start = min(stroke[:, 0].min() for stroke in strokes)
        strokes = [stroke + (left - start, 0) for stroke in strokes]
        if lines and random.random() < joins and char not in ":-=+O()":
            lines.append(np.stack([lines[-1][-1], strokes[0][0]]))
        lines += strokes
        left = max(stroke[:, 0].max() for stroke in strokes) + gap + random.gauss(0, 0.7)
    canvas = np.zeros((CANVAS_HEIGHT, max(int((left - gap + 3.5) * UNIT), 8)), np.uint8)
    pixels = [((line * (UNIT, -UNIT) + (0, BASELINE)) * 2**SUBPIXEL_BITS).astype(np.int32) for line in lines]
    cv2.polylines(
        canvas, pixels, False, (255,), thickness or random.choice([1, 2, 2, 2, 3, 4]), cv2.LINE_AA, SUBPIXEL_BITS
    )
    return canvas.astype(np.float32) / 255


def struck_out(ink: Picture, random: Random) -> Picture:
    height, width = ink.shape
    turns = random.choice([2, 3, 4, 6, 9, 14])
    if turns > 6:
        points = [
            (width * turn / turns, height * (0.25 + turn % 2 * 0.5 + random.gauss(0, 0.06)))
            for turn in range(turns + 1)
        ]
    else:
        points = [(turn % 2 * width, height * random.uniform(0.35, 0.68)) for turn in range(turns)]
    canvas = np.zeros(ink.shape, np.uint8)
    cv2.polylines(canvas, [np.array(points, np.int32)], False, (255,), max(height // 28, 1), cv2.LINE_AA)
    return np.maximum(ink, canvas.astype(np.float32) / 255)


def scrawl(random: Random) -> Picture:
    """A signature, or a line through the unused rows."""
    count, width = random.randint(3, 16), random.randint(60, 260)
    points = [(width * (at + random.gauss(0, 1.2)) / count, random.gauss(31, 17)) for at in range(count)]
    canvas = np.zeros((CANVAS_HEIGHT, width), np.uint8)
    line = (_spline(count) @ np.array(points, np.float32)).astype(np.int32)
    cv2.polylines(canvas, [line], False, (255,), random.randint(1, 3), cv2.LINE_AA)
    return canvas.astype(np.float32) / 255
