"""Parts of photos of pages, with what the grid network should say of them. `grid/cells.rs` must agree with this."""

import math
from collections import defaultdict
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

import layouts
import texts
from cells import Picture
from examples import Examples
from layouts import Page
from real_cells import RealCell

WIDTH, HEIGHT, STRIDE = 416, 288, 8
# At each place: how far inside a cell it is; the cosine and sine of its height in the row; its place from left to
# right; the logarithms of the row's height and of the cell's proportion; and the slopes of the row and the column.
OUTPUTS = 8
USUAL_PITCH, USUAL_PROPORTION, SLOPE_SCALE = 16, 3.5, 3
YS, XS = np.mgrid[-HEIGHT // 2 : HEIGHT // 2, -WIDTH // 2 : WIDTH // 2].astype(np.float32)


def normalised(grey: Picture) -> Picture:
    """Contrast with the surroundings, on a scale that shows a faint rule as well as a black one."""
    around = cv2.GaussianBlur(grey, (0, 0), 5)
    return np.arcsinh((grey - around) / (around + 20) * 16).astype(np.float32)


def real_pages(cells: list[RealCell]) -> list[Page]:
    by_page = defaultdict(list)
    for cell in cells:
        if cell.label:
            by_page[id(cell.page)].append(cell)
    return [
        Page((own[0].page * 255).astype(np.uint8), np.array([cell.box for cell in own], np.float32), False)
        for own in by_page.values()
    ]


class Scenes:
    def __init__(self, examples: Examples) -> None:
        self.examples, self.random, self.real = examples, examples.random, real_pages(examples.real)
        self.inks = [examples.written(texts.move(self.random)[0]) for _ in range(3000)]
        self.inks += [cell.ink for cell in self.random.sample(examples.real, 5000) if cell.label]
        coarse = np.asarray(cv2.GaussianBlur(examples.grain, (0, 0), 1.3), np.float32) * 4
        self.noise: list[Picture] = [examples.grain, *examples.waves, coarse]
        # Drawing a page takes longer than learning from a part of it.
        self.pages = [layouts.drawn(examples, self.inks) for _ in range(60)]

    def next(self) -> tuple[Picture, Picture, Picture]:
        """A picture, the outputs for it, and the places at which those are known."""
        random = self.random
        if random.random() < 0.25:
            self.pages[random.randrange(len(self.pages))] = layouts.drawn(self.examples, self.inks)
        page = random.choice(self.real if random.random() < 0.08 else self.pages)
        pitch = min(max(math.exp(random.gauss(math.log(17), 0.33)), 9), 40)
        zoom = float(page.cells[0, 3] - page.cells[0, 1]) / pitch
        is_sideways = random.random() < 0.07
        xs, ys = _view(page, zoom, is_sideways, random)
        sharp = cv2.GaussianBlur(page.grey, (0, 0), 0.42 * zoom) if zoom > 1.2 else page.grey
        grey = cv2.remap(sharp, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(np.float32)
        is_paper = (xs > 0) & (ys > 0) & (xs < sharp.shape[1]) & (ys < len(sharp))
        grey = np.where(is_paper, grey, self._table())
        targets, is_in_a_cell = _targets(page, xs, ys)
        known = np.ones_like(is_in_a_cell) if page.has_all_cells else is_in_a_cell | ~is_paper[::STRIDE, ::STRIDE]
        if random.random() < 0.2:
            known &= ~self._cover(grey)[::STRIDE, ::STRIDE]
        if is_sideways:
            targets[:] = 0
        return normalised(self._photographed(grey)), targets, known.astype(np.float32)

    def _patch(self, field: Picture) -> Picture:
        y, x = self.random.randrange(len(field) - HEIGHT), self.random.randrange(field.shape[1] - WIDTH)
        return field[y : y + HEIGHT, x : x + WIDTH]

    def _table(self) -> Picture:
        """Plain, grained like leather or wood, striped or chequered."""
        random = self.random
        texture = self._patch(random.choice(self.noise))
        if random.random() < 0.3:
            strip = texture[:, :20] if random.random() < 0.5 else texture[:14]
            texture = np.asarray(cv2.resize(strip, (WIDTH, HEIGHT)), np.float32)
        elif random.random() < 0.25:
            across, down = (np.sin(it * random.uniform(0.04, 0.5) + XS * random.gauss(0, 0.02)) for it in (XS, YS))
            texture = 3 * random.choice([np.sign(across * down), -1.0 * (np.maximum(across, down) > 0.9), down])
        return random.uniform(10, 255) * (1 + texture * random.uniform(0, 0.45) ** 2)

    def _cover(self, grey: Picture) -> NDArray[np.bool_]:
        """A finger, or a patch over a name."""
        random = self.random
        across = (XS - random.uniform(-0.5, 0.5) * WIDTH) / random.uniform(12, 90)
        down = (YS - random.uniform(-0.6, 0.6) * HEIGHT) / random.uniform(12, 60)
        covered = across**2 + down**2 < 1 if random.random() < 0.5 else np.maximum(abs(across), abs(down)) < 1
        grey[covered] = random.uniform(60, 250)
        return covered

    def _photographed(self, grey: Picture) -> Picture:
        random = self.random
        light = random.uniform(0.4, 1) * (1 + XS * random.gauss(0, 0.0006) + YS * random.gauss(0, 0.0006))
        if random.random() < 0.3:
            edge = XS * random.gauss(0, 1) + YS * random.gauss(0, 1) + self._patch(self.noise[3]) * 8
            light *= 1 - random.uniform(0.1, 0.55) * np.clip(edge / random.uniform(3, 60), 0, 1)
        if random.random() < 0.3:
            grey = np.asarray(cv2.GaussianBlur(grey, (0, 0), random.uniform(0.4, 1.1)), np.float32)
        grey = 255 * (np.maximum(grey, 1) / 255) ** random.uniform(0.6, 1.6) * np.maximum(light, 0.1)
        return np.clip(grey + self._patch(self.noise[0]) * random.uniform(0, 2) ** 2, 0, 255).astype(np.float32)


def _view(page: Page, zoom: float, is_sideways: bool, random: Random) -> tuple[Picture, Picture]:
    """The place on the page that each pixel shows: turned, in perspective and bent."""
    depth = 1 + XS * random.gauss(0, 0.00025) + YS * random.gauss(0, 0.00025)
    xs, ys = XS / depth, YS / depth
    if random.random() < 0.5:
        wave = np.sin(XS[:1] / random.uniform(45, 200) + random.uniform(0, 7))
        ys = ys + wave * (random.gauss(0, 4) + YS * random.gauss(0, 0.02))
        xs = xs + np.sin(YS[:, :1] / random.uniform(70, 200) + random.uniform(0, 7)) * random.gauss(0, 3)
    angle = random.gauss(0, random.choice([0.02, 0.06, 0.2])) + math.pi * (is_sideways / 2 + (random.random() < 0.3))
    cos, sin, shear = math.cos(angle) * zoom, math.sin(angle) * zoom, random.gauss(0, 0.05)
    xs = xs * random.uniform(0.88, 1.14) + ys * shear
    height, width = page.grey.shape
    middle = random.uniform(0.1, 0.9) * width, random.uniform(0.1, 0.9) * height
    return xs * cos - ys * sin + middle[0], xs * sin + ys * cos + middle[1]


def _targets(page: Page, xs: Picture, ys: Picture) -> tuple[Picture, NDArray[np.bool_]]:
    x, y = xs[::STRIDE, ::STRIDE], ys[::STRIDE, ::STRIDE]
    (x_by_x, x_by_y), (y_by_x, y_by_y) = (
        (it[::STRIDE, 1::STRIDE] - at, it[1::STRIDE, ::STRIDE] - at) for it, at in ((xs, x), (ys, y))
    )
    left, top, right, bottom = page.cells.T[:, :, None, None]
    inside = (left <= x) & (x < right) & (top <= y) & (y < bottom)
    left, top, right, bottom = page.cells[inside.argmax(0)].transpose(2, 0, 1)
    # A page that is upside down has its cells in the same places.
    way, area = np.sign(x_by_x), x_by_x * y_by_y - x_by_y * y_by_x
    across, down = ((x - left) / (right - left) - 0.5) * way, ((y - top) / (bottom - top) - 0.5) * way
    width, pitch = abs(y_by_y / area) * (right - left), abs(x_by_x / area) * (bottom - top)
    targets = [
        np.clip((0.5 - abs(across)) * 5, 0, 1),
        np.cos(2 * np.pi * down),
        np.sin(2 * np.pi * down),
        4 * across,
        2 * np.log(pitch / USUAL_PITCH + 1e-6),
        2 * np.log(width / (pitch + 1e-6) / USUAL_PROPORTION + 1e-6),
        -SLOPE_SCALE * y_by_x / (y_by_y + 1e-9),
        -SLOPE_SCALE * x_by_y / (x_by_x + 1e-9),
    ]
    return np.where(inside.any(0), np.stack(targets), 0).astype(np.float32), inside.any(0)
