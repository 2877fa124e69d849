"""Draws scoresheets of random designs, filled in, with the place of each cell that is for a move."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

import pen
import texts
from cells import Picture
from examples import Examples
from fonts import Font

Box = tuple[int, int, int, int]
STYLES = {
    "ruled": 34,
    "no uprights": 8,
    "no divider": 8,
    "underlines": 14,
    "long underlines": 7,
    "boxes": 10,
    "letter boxes": 8,
    "stripes": 5,
    "notebook": 4,
}


@dataclass
class Page:
    grey: NDArray[np.uint8]
    # Left, top, right and bottom of each cell for a move.
    cells: Picture
    # On a real sheet, only the cells with a move have a known place.
    has_all_cells: bool = True


@cache
def _printed(font: Font, text: str) -> Picture:
    return font.write(text, Random(0), 0)


class Paper:
    """A page to print and write on. `pitch` is the height of a row."""

    def __init__(self, size: tuple[int, int], pitch: int, examples: Examples, inks: list[Picture]) -> None:
        self.random = random = examples.random
        # The made-up inks come first. They are cleaner than the real ones, and leave more of a cell empty.
        self.inks, self.pitch = random.choice([inks, inks[: len(inks) // 3]]), pitch
        self.grey = np.full(size[::-1], 255, np.uint8)
        self.font, self.print_strength = random.choice(examples.printed), random.uniform(0.5, 1.6)
        self.rule_grey, self.thickness = int(215 * random.betavariate(1, 1.2)), random.choice([1, 1, 1, 2, 2, 3])
        self.is_dotted, self.pressure = random.random() < 0.08, random.uniform(0.25, 1.3)
        self.hand_size, self.hand_width = random.uniform(0.65, 1.8), random.uniform(0.55, 1.3)
        self.hand_place, self.hand_spread = random.betavariate(0.6, 0.8), random.choice([0.04, 0.12, 0.4])
        self.upright_grey = random.choice([self.rule_grey, self.rule_grey, random.randint(0, 232)])

    def stamp(self, ink: Picture, box: Box, strength: float) -> None:
        left, top, right, bottom = box
        if min(left, top) >= 0 and left < right <= self.grey.shape[1] and top < bottom <= len(self.grey):
            small = cv2.resize(ink, (right - left, bottom - top), interpolation=cv2.INTER_AREA)
            place = self.grey[top:bottom, left:right]
            place[:] = np.clip(place * (1 - small * strength), 12, 255)

    def put(self, ink: Picture, box: Box, size: float, strength: float, along: float, stretch: float = 1) -> None:
        """`size` is in heights of the box, and `along` is 0 at its left and 1 at its right."""
        left, top, right, bottom = box
        height = int((bottom - top) * size)
        width = int(min(ink.shape[1] * height / len(ink) * stretch, (right - left) * 1.05))
        x, y = left + int((right - left - width) * along), (top + bottom - height) // 2 + height // 14
        self.stamp(ink, (x, y, x + width, y + height), strength)

    def print(self, text: str, box: Box, size: float = 0.8, along: float = 0.5, on_black: bool = False) -> None:
        self.put(_printed(self.font, text), box, size, -6 if on_black else self.print_strength, along)

    def write(self, box: Box, ink: Picture | None = None) -> None:
        random, (left, top, right, bottom) = self.random, box
        drop = int(random.gauss(0, 0.07) * self.pitch)
        along = min(abs(random.gauss(self.hand_place, self.hand_spread)), 1)
        ink = random.choice(self.inks) if ink is None else ink
        size = self.hand_size * random.uniform(0.9, 1.1)
        self.put(ink, (left, top + drop, right, bottom + drop), size, self.pressure, along, self.hand_width)

    def line(self, box: Box, bold: int = 0) -> None:
        left, top, right, bottom = box
        step = 4 if self.is_dotted and top == bottom else 1
        place = self.grey[top : bottom + self.thickness + bold, left : right + self.thickness + bold : step]
        np.minimum(place, (self.rule_grey if top == bottom else self.upright_grey) // (1 + bold), out=place)

    def frame(self, box: Box, bold: int = 0, corner: int = 0) -> None:
        left, top, right, bottom = box
        for x, y in ((left, top), (right, bottom)):
            self.line((left + corner, y, right - corner, y), bold)
            self.line((x, top + corner, x, bottom - corner), bold)

    def tint(self, box: Box, share: float) -> None:
        place = self.grey[box[1] : box[3], box[0] : box[2]]
        place[:] = place * share

    def clutter(self, box: Box) -> None:
        """What forms have beside the moves. Much of it is ruled, too."""
        random, (left, top, right, bottom) = self.random, box
        while top + self.pitch < bottom and right - left > 4 * self.pitch:
            kind = random.choices(["fields", "table", "text", "title", "gap", "notes", "board"], [5, 5, 3, 2, 2, 1, 1])
            rows = random.randint(4, 9) if kind[0] in ("notes", "board") else random.uniform(0.7, 1.6)
            height = min(int(self.pitch * rows), bottom - top)
            self._clutter_row(kind[0], (left, top, right, top + height))
            top += height

    def _clutter_row(self, kind: str, box: Box) -> None:
        random, (left, top, right, bottom) = self.random, box
        edges = sorted([left, right, *(random.randint(left, right) for _ in range(random.randrange(4)))])
        if kind == "notes":
            for y in range(top + self.pitch, bottom, self.pitch):
                self.line((left, y, right, y))
        elif kind == "board":
            side, x = min(bottom - top, right - left) // 8, random.choice([left, max(right - bottom + top, left)])
            for file, rank in np.ndindex(8, 8):
                square = (x + file * side, top + rank * side, x + (file + 1) * side, top + (rank + 1) * side)
                self.tint(square, 1 - (file + rank) % 2 * (0.2 + side % 5 / 8))
        elif kind in ("text", "title"):
            for y in range(top, bottom - 8, bottom - top if kind == "title" else self.pitch // 2):
                words = np.hstack([_printed(self.font, random.choice(texts.HEADINGS)) for _ in range(12)])
                end = bottom if kind == "title" else y + self.pitch // 2
                self.put(words[:, : random.randint(200, 1500)], (left, y, right, end), 1.3, 1, random.random())
        elif kind != "gap":
            for start, end in zip(edges, edges[1:], strict=False):
                label = min(start + 3 * self.pitch, end)
                self.frame((start, top, end, bottom)) if kind == "table" else self.line((label, bottom, end, bottom))
                self.print(random.choice(texts.HEADINGS), (start, top, label, bottom), random.uniform(0.5, 0.9), 0)
                for x in range(label, end - self.pitch, 3 * self.pitch)[: random.randrange(5)]:
                    self.write((x, top, min(x + 3 * self.pitch, end), bottom))


class Design:
    """How one form sets out its blocks of moves."""

    def __init__(self, random: Random) -> None:
        self.style = random.choices(list(STYLES), list(STYLES.values()))[0]
        self.blocks, self.pitch = random.choices([1, 2, 3, 4], [1, 5, 3, 2])[0], random.randint(24, 32)
        self.rows = random.choice([15, 20, 20, 25, 25, 30, 30, 40, random.randint(8, 45)])
        aspect = random.uniform(*[(3, 8), (2.4, 7), (1.8, 4.5), (1.5, 3.2)][self.blocks - 1])
        self.letters = random.randint(5, 7)
        move = int(self.pitch * (self.letters * random.uniform(0.6, 0.9) if self.style == "letter boxes" else aspect))
        number = ("number", int(self.pitch * random.uniform(0.65, 1.6)))
        time = ("time", int(move * random.uniform(0.28, 0.6)))
        white, black = ("move", move), ("move", int(move * random.choice([1, 1, random.uniform(0.88, 1.15)])))
        orders = [[number, white, black], [white, number, black], [number, white, time, black, time]]
        self.columns = random.choices([*orders, [number, white, black, time]], [80, 7, 10, 3])[0]
        self.gap = int(self.pitch * random.choice([0, 0, random.uniform(0.1, 1.5)]))
        self.width = sum(width for _, width in self.columns)
        self.heading = int(self.pitch * random.choice([0, 1, 1, random.uniform(0.6, 1.9)]))
        self.heading_tints = random.choice([(1, 1), (1, 1), (0.75, 0.75), (1, 0.15), (0.15, 0.15), (0.8, 0.3)])
        self.tint = random.uniform(0.68, 0.93)
        self.tinted = random.choice(["", "", "", "number", "number", "black", "rows", "fifths"])
        self.number_form = random.choice(["{}", "{}", "{}", "{}.", "{}.", "{:02}", "{:03}"])
        self.number_size, self.number_along = random.uniform(0.5, 1.15), random.choice([0.1, 0.5, 0.5, 0.9])
        self.rules_the_number, self.bold_every = random.random() < 0.8, random.choice([99, 99, 99, 5, 10])
        self.inset, self.border = random.randint(1, 5), random.choice([0, 0, 1, 2])

    def draw_block(self, paper: Paper, left: int, top: int, numbers: range) -> list[Box]:
        edges = list(accumulate([left, *(width for _, width in self.columns)]))
        spans = [(kind, start, end) for (kind, _), start, end in zip(self.columns, edges, edges[1:], strict=False)]
        moves = [(start, end) for kind, start, end in spans if kind == "move"]
        if self.heading:
            self._draw_heading(paper, moves, (left, top - self.heading, edges[-1], top))
        cells = []
        for row, number in enumerate(numbers):
            y, below = top + row * self.pitch, top + (row + 1) * self.pitch
            is_striped = (self.tinted == "rows" or self.style == "stripes") and row % 2
            if is_striped or (self.tinted == "fifths" and number % 5 == 0):
                paper.tint((left, y, edges[-1], below), self.tint)
            for kind, start, end in spans:
                box = (start, y, end, below)
                if self.tinted == kind or (self.tinted == "black" and start == moves[1][0]):
                    paper.tint(box, self.tint)
                self._draw_cell(paper, kind, box, is_whites=start == moves[0][0])
                if kind == "number" and self.style == "notebook":
                    paper.write(box, pen.write(str(number).replace("0", "O"), paper.random))
                elif kind == "number":
                    paper.print(self.number_form.format(number), box, self.number_size, self.number_along)
                elif kind == "time" and len(numbers) % 2 and row < self.rows * 0.7:
                    paper.write(box, pen.write(texts.clock_time(paper.random)[0], paper.random))
            if number % self.bold_every == 0:
                paper.line((left, below, edges[-1], below), bold=1)
            cells += [(start, y, end, below) for start, end in moves]
        if self.border or self.style in ("ruled", "no divider"):
            paper.frame((left, top, edges[-1], top + len(numbers) * self.pitch), self.border // 2)
        return cells

    def _draw_heading(self, paper: Paper, moves: list[tuple[int, int]], box: Box) -> None:
        words = paper.random.choice([("WHITE", "BLACK"), ("White", "Black"), ("Blancas", "Negras"), ("W", "S")])
        for (start, end), word, tint in zip(moves, words, self.heading_tints, strict=True):
            cell = (start, box[1], end, box[3])
            paper.tint(cell, tint)
            paper.print(word, cell, 0.8 * min(self.pitch / self.heading, 1), self.inset % 2 / 2, on_black=tint < 0.5)
            if self.style in ("ruled", "boxes"):
                paper.frame(cell)
        if self.style in ("ruled", "no divider"):
            paper.frame(box)

    def _draw_cell(self, paper: Paper, kind: str, box: Box, is_whites: bool) -> None:
        (left, top, right, bottom), inset = box, self.inset
        if self.style in ("ruled", "letter boxes", "no divider", "no uprights"):
            paper.line((left, top, right, top))
            paper.line((left, bottom, right, bottom))
        match self.style:
            case "ruled" if kind != "number" and (self.rules_the_number or not is_whites):
                paper.frame(box)
            case "no divider" if kind == "number":
                paper.frame(box)
            case "underlines" if kind != "number":
                paper.line((left + inset, bottom, right - inset, bottom))
            case "long underlines" if kind != "number" or self.rules_the_number:
                paper.line((left, bottom, right, bottom))
            case "boxes" if kind != "number" or self.rules_the_number:
                paper.frame(
                    (left + inset, top + inset // 2, right - inset, bottom - inset // 2), corner=self.border * 2
                )
            case "letter boxes" if kind == "move":
                for x in np.linspace(left, right, self.letters + 1).astype(int):
                    paper.line((x, top, x, bottom), bold=int(x in (left, right) and inset > 1))


def _fill_in(paper: Paper, design: Design, cells: list[Box]) -> int:
    """Returns how many cells hold a move."""
    random = paper.random
    count = min(random.choice([random.randint(0, 70), random.randint(30, 130), random.randint(60, 200)]), len(cells))
    for left, top, right, bottom in cells[:count]:
        if design.style == "letter boxes":
            side = (right - left) / design.letters
            for at, char in enumerate(texts.move(random)[0][: design.letters]):
                box = (int(left + at * side), top, int(left + (at + 1) * side), bottom)
                paper.put(pen.write(char, random), box, 1.1, paper.pressure, 0.5)
        elif random.random() < 0.03:
            paper.write((left, top, right, bottom), pen.struck_out(random.choice(paper.inks), random))
        elif random.random() < 0.98:
            paper.write((left, top, right, bottom))
    for left, top, right, _ in random.sample(cells[count:], min(random.randrange(4), len(cells) - count)):
        ink = pen.scrawl(random) if random.random() < 0.6 else pen.write(texts.result(random)[0], random, 1)
        size = (int((right - left) * random.uniform(1, 3)), int(design.pitch * random.uniform(1.5, 6)))
        paper.stamp(ink, (left, top, left + size[0], top + size[1]), paper.pressure)
    return count


def drawn(examples: Examples, inks: list[Picture]) -> Page:
    """One sheet, or the two pages of an open scorebook."""
    random = examples.random
    design = Design(random)
    pitch, pages = design.pitch, 1 + (design.blocks < 3 and random.random() < 0.25)
    margin, above, below = (int(pitch * random.uniform(*span)) for span in ((0.3, 3), (2, 9), (0.5, 7)))
    width, bottom = design.blocks * (design.width + design.gap) + 2 * margin, above + design.rows * pitch
    paper = Paper((width * pages, bottom + below + pitch), pitch, examples, inks)
    if random.random() < 0.12:
        blots = cv2.resize(examples.waves[2][:40, (at := random.randrange(700)) : at + 30], paper.grey.shape[::-1])
        paper.grey[blots > 0.6] = random.randint(150, 235)
    cells: list[Box] = []
    for page in range(pages):
        left = page * width + margin
        paper.clutter((left, pitch // 2, left + width - 2 * margin, above - design.heading - random.choice([0, 8])))
        paper.clutter((left, bottom + random.choice([0, 10]), left + width - 2 * margin, bottom + below))
        for block in range(design.blocks):
            x, first = left + block * (design.width + design.gap), len(cells) // 2 + 1
            is_short = block == design.blocks - 1 and (block or page) and random.random() < 0.25
            rows = random.randint(design.rows // 2, design.rows) if is_short else design.rows
            shift = random.randint(-pitch, pitch) // 2 if block and design.gap and random.random() < 0.25 else 0
            cells += design.draw_block(paper, x, above + shift, range(first, first + rows))
            paper.clutter((x, above + shift + rows * pitch + 4, x + design.width, bottom))
    count = _fill_in(paper, design, cells)
    if design.style == "notebook":
        for y in range(above % pitch, len(paper.grey), pitch):
            paper.line((0, y, paper.grey.shape[1], y))
    if pages == 2:
        paper.grey[:] = paper.grey * (1 - 0.6 * np.exp(-np.abs(np.arange(2 * width) - width) / random.uniform(3, 40)))
    return Page(paper.grey, np.array(cells[: max(count, 2)] if design.style == "notebook" else cells, np.float32))
