"""An endless supply of labelled pictures: real cells, real writing in other grids, and made-up writing."""

from random import Random

import cv2
import numpy as np

import pen
import real_cells
import texts
from cells import BOTTOM_MARGIN, HEIGHT, OTHER, SIDE_MARGIN, TOP_MARGIN, WIDTH, Picture, normalised
from fonts import Font
from real_cells import RealCell

ACROSS, DOWN = 1 + 2 * SIDE_MARGIN, 1 + TOP_MARGIN + BOTTOM_MARGIN
CELL_WIDTH, CELL_HEIGHT = WIDTH / ACROSS, HEIGHT / DOWN
LEFT, TOP = CELL_WIDTH * SIDE_MARGIN, CELL_HEIGHT * TOP_MARGIN
YS, XS = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)


def cut(cell: RealCell, xs: Picture = XS, ys: Picture = YS) -> Picture:
    x0, y0, x1, y1 = cell.box
    across, down = x0 + (xs - LEFT) * ((x1 - x0) / CELL_WIDTH), y0 + (ys - TOP) * ((y1 - y0) / CELL_HEIGHT)
    return np.asarray(cv2.remap(cell.page, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), np.float32)


class Examples:
    def __init__(self, real: list[RealCell], hands: list[Font], printed: list[Font], seed: int) -> None:
        self.real, self.hands, self.printed, self.random = real, hands, printed, Random(seed)
        noise = np.random.default_rng(seed)
        self.grain = noise.standard_normal((400, 800), np.float32)
        self.waves = [self._smooth(noise.standard_normal((400, 800), np.float32), reach) for reach in (4, 7, 14)]
        # Earlier writing serves for the neighbouring cells, which saves making it.
        self.recent: list[Picture] = [real[0].ink] * 64
        self.last_span = (0.0, 0.0)
        places = [(cell, real_cells.first_letter(cell)) for cell in real if cell.label[:1] in tuple("KQRBNc")]
        self.with_pieces = [(cell, place) for cell, place in places if place and cell.label[0] != "c"]
        self.small_cs = [real_cells.ink_in(cell, place) for cell, place in places if place and cell.label[0] == "c"]

    @staticmethod
    def _smooth(noise: Picture, reach: int) -> Picture:
        blurred = np.asarray(cv2.GaussianBlur(noise, (0, 0), reach), np.float32)
        return blurred / float(blurred.std())

    def next(self, real_share: float) -> tuple[Picture, str]:
        random = self.random
        if random.random() < 0.05:
            grey, label = self._across_rows()
        elif random.random() < real_share * 0.6:
            cell = self._real()
            grey, label = self._in_place(cell), cell.label
        else:
            has_boxes = False
            if random.random() < real_share * 0.4 / (1 - real_share * 0.6):
                cell = self._real()
                ink, label = cell.ink, cell.label
            else:
                ink, label = self._in_boxes() if (has_boxes := random.random() < 0.06) else self._made_up()
            grey = self._in_a_grid(ink, has_boxes)
        if random.random() < 0.025 and len(label) > 1 and "O" not in label:
            grey, label = np.ascontiguousarray(grey[::-1, ::-1]), OTHER
        return normalised(self._photographed(grey)), label

    def _real(self) -> RealCell:
        random = self.random
        if random.random() < 0.72:
            return random.choice(self.real)
        piece = texts.any_piece(random)[0]
        is_real = piece == "C" and random.random() < 0.4
        letter = random.choice(self.small_cs) if is_real else self.written(piece)
        return real_cells.with_another_piece(*random.choice(self.with_pieces), letter, piece)

    def next_with_places(self) -> tuple[Picture, str, list[float]]:
        """A made-up move, and about where the middle of each of its characters is."""
        text, label = texts.move(self.random)
        grey = self._in_a_grid(self.written(text))
        left, width = self.last_span
        places = [left + width * (index + 0.5) / len(text) for index in range(len(label))]
        return normalised(self._photographed(grey)), label, places

    def _patch(self, field: Picture) -> Picture:
        y, x = self.random.randrange(len(field) - HEIGHT), self.random.randrange(field.shape[1] - WIDTH)
        return field[y : y + HEIGHT, x : x + WIDTH]

    def _wobbled(self) -> tuple[Picture, Picture]:
        kind = self.random.randrange(3)
        strength = self.random.uniform(0, (0.9, 1.5, 2.2)[kind])
        return XS + self._patch(self.waves[kind]) * strength, YS + self._patch(self.waves[kind]) * (strength * 0.7)

    def _in_place(self, cell: RealCell) -> Picture:
        random, (xs, ys) = self.random, self._wobbled()
        xs, ys = xs - WIDTH / 2, ys - HEIGHT / 2
        across = xs * random.uniform(0.93, 1.15) + ys * random.gauss(0, 0.2) + random.gauss(WIDTH / 2, 3)
        down = ys * random.uniform(0.85, 1.15) + xs * random.gauss(0, 0.018) + random.gauss(HEIGHT / 2, 2)
        grey = cut(cell, across, down)
        if random.random() < 0.2:
            grey = (grey + cv2.erode(grey, np.ones((2, 2), np.uint8))) / 2
        return grey

    def written(self, text: str) -> Picture:
        font = self.random.choice(self.hands)
        if self.random.random() < 0.5 and all(char in font.glyphs for char in text):
            return font.write(text, self.random, second=self.random.choice(self.hands))
        return pen.write(text, self.random)

    def _made_up(self) -> tuple[Picture, str]:
        random = self.random
        kinds = ["move", "mended", "struck", "empty", "result", "time", "word", "heading", "typed", "scrawl"]
        match random.choices(kinds, [81, 3, 2, 6, 3, 1.5, 1.5, 2.5, 1, 2])[0]:
            case "scrawl":
                return pen.scrawl(random), OTHER
            case "struck":
                return pen.struck_out(self.written(texts.move(random)[0]), random), ""
            case "empty":
                return np.zeros((8, 8), np.float32), ""
            case "word":
                return random.choice(self.hands).write(random.choice(texts.WORDS), random), OTHER
            case "heading":
                text = random.choice([random.choice(texts.HEADINGS), str(random.randrange(1, 121))])
                return random.choice(self.printed).write(text, random, 0), OTHER
            case "typed":
                text, label = texts.move(random)
                font = random.choice([font for font in self.printed if all(char in font.glyphs for char in text)])
                return font.write(text, random, 0), label
            case "mended":
                (text, label), wrong = texts.move(random), self.written(texts.move(random)[0][: random.randint(1, 3)])
                return np.hstack([pen.struck_out(wrong, random), self.written(text)]), label
            case kind:
                text, label = {"move": texts.move, "result": texts.result, "time": texts.clock_time}[kind](random)
                return self.written(text), label

    def _in_boxes(self) -> tuple[Picture, str]:
        """On a form with a box for each letter."""
        random = self.random
        text, label = texts.move(random) if random.random() < 0.85 else ("", "")
        side = random.randint(44, 70)
        ink = np.zeros((pen.CANVAS_HEIGHT, side * max(random.randint(5, 7), len(text))), np.float32)
        for box, char in enumerate(text):
            letter = self.written(char)[:, :side]
            left = box * side + random.randint(0, side - letter.shape[1])
            ink[:, left : left + letter.shape[1]] = letter
        for left in range(side, ink.shape[1], side):
            ink[:, left : left + 1 + side % 3] = 0.3 + side % 7 / 9
        return ink, label

    def _across_rows(self) -> tuple[Picture, str]:
        """A large result below the moves, or a signature or word that must not pass for one."""
        random = self.random
        text, label = texts.result(random) if random.random() < 0.7 else (random.choice(texts.WORDS), OTHER)
        if label != OTHER:
            ink = self.written(text) if random.random() < 0.4 else pen.write(text, random, random.choice([1, 1, 2]))
        else:
            ink = pen.scrawl(random) if random.random() < 0.7 else random.choice(self.hands).write(text, random)
        page, thickness = np.zeros((HEIGHT, WIDTH), np.float32), random.uniform(0.5, 1.2)
        height = CELL_HEIGHT * random.uniform(1.0, 2.3)
        self._paste(page, ink, (0, 0), height, random.uniform(0.9, 2.2), random.gauss(0.1, 0.25))
        page = np.asarray(cv2.remap(page, *self._wobbled(), cv2.INTER_LINEAR), np.float32)
        pitch = HEIGHT / 1.4 / random.randint(1, 3)
        rules = np.clip(thickness - np.abs((YS - HEIGHT / 7 + pitch / 2) % pitch - pitch / 2), 0, 1)
        for middle in random.sample([4, WIDTH / 2, WIDTH - 4], random.randint(0, 3)):
            rules = np.maximum(rules, np.clip(thickness * 1.2 - np.abs(XS - middle - random.gauss(0, 2)), 0, 1))
        rules = np.maximum(rules, (XS > WIDTH / 2) * random.choice([0, 0, random.uniform(0.05, 0.4)]))
        return (1 - np.clip(page * random.uniform(0.3, 1.3), 0, 0.95)) * (1 - rules * random.uniform(0.2, 0.95)), label

    def _in_a_grid(self, ink: Picture, has_boxes: bool = False) -> Picture:
        random = self.random
        height = CELL_HEIGHT * (random.uniform(0.6, 1.45) if random.random() < 0.7 else random.uniform(1.45, 2.1))
        # A narrow cell is stretched to the picture's width, and its writing with it.
        stretch, slant = float(np.exp(random.gauss(0.12, 0.27))), random.gauss(0.05, 0.22)
        if has_boxes:
            height, stretch, slant = CELL_HEIGHT * random.uniform(0.95, 1.3), 9, 0
        page = np.zeros((HEIGHT, WIDTH), np.float32)
        self._paste(page, ink, (0, 0), height, stretch, slant)
        for place, chance in (((0, -1), 0.85), ((0, 1), 0.7), ((-1, 0), 0.3), ((1, 0), 0.3)):
            if random.random() < chance:
                self._paste(page, ink if has_boxes else random.choice(self.recent), place, height, stretch, slant)
        if not has_boxes:
            self.recent[random.randrange(len(self.recent))] = ink
        page = np.asarray(cv2.remap(page, *self._wobbled(), cv2.INTER_LINEAR), np.float32)
        pressure = 1 + self._patch(random.choice(self.waves)) * random.uniform(0, 0.22)
        writing = np.clip(page * pressure * random.uniform(0.2, 1.25), 0, 0.95)
        return (1 - writing) * (1 - self._rules())

    def _paste(
        self, page: Picture, ink: Picture, cell: tuple[int, int], height: float, stretch: float, slant: float
    ) -> None:
        random = self.random
        width = min(ink.shape[1] * height / len(ink) * stretch, CELL_WIDTH * random.uniform(0.85, 1.05))
        small = cv2.resize(ink, (max(int(width), 2), int(height)), interpolation=cv2.INTER_AREA)
        x = LEFT + CELL_WIDTH * cell[0] + (CELL_WIDTH - width) * random.betavariate(0.9, 1.2)
        y = TOP + CELL_HEIGHT * (cell[1] + random.gauss(0.6, 0.1)) - height / 2
        tilt = random.gauss(0, 0.04)
        if cell == (0, 0):
            self.last_span = (x, width)
        move = np.array([[1, -slant, x + slant * height / 2], [tilt, 1, y - tilt * width / 2]])
        np.maximum(page, cv2.warpAffine(small, move, (WIDTH, HEIGHT)), out=page)

    def _rules(self) -> Picture:
        random = self.random
        thickness, tilt = random.uniform(0.6, 1.5), (XS[:1] - WIDTH / 2) * random.gauss(0, 0.008)
        top, left = TOP + random.gauss(0, 1.3), LEFT + random.gauss(0, 2.5)
        rows = np.abs(np.abs(YS + tilt - (top + CELL_HEIGHT / 2)) - CELL_HEIGHT / 2)
        rules = np.clip(thickness - rows, 0, 1)
        if random.random() < 0.08:
            rules = rules * (XS[:1] % 4 < 2)
        if random.random() < 0.8:
            columns = np.abs(np.abs(XS[:1] - (left + CELL_WIDTH / 2)) - CELL_WIDTH / 2)
            rules = np.maximum(rules, np.clip(thickness * 1.2 - columns, 0, 1))
        if random.random() < 0.25:
            shaded = random.choice([left > XS, top > YS, (top > YS) | (top + CELL_HEIGHT < YS), rows < 99])
            rules = np.maximum(rules, shaded * random.uniform(0.05, 0.3))
        if random.random() < 0.08:
            watermark = np.clip(self._patch(self.waves[2]) * 6 - 3, 0, 1)
            rules = np.maximum(rules, watermark * random.uniform(0.1, 0.5))
        if random.random() < 0.03:
            rules = np.maximum(rules, top > YS)
        return (rules * random.uniform(0.15, 0.95)).astype(np.float32)

    def _photographed(self, grey: Picture) -> Picture:
        random = self.random
        if random.random() < 0.3:
            grey = np.asarray(cv2.GaussianBlur(grey, (0, 0), random.uniform(0.4, 0.95)), np.float32)
        light = 1 + self._patch(self.waves[2]) * random.uniform(0, 0.02) + XS * random.gauss(0, 0.0003)
        grey = np.maximum(grey, 0.01) ** random.uniform(0.7, 1.5) * light
        return grey + self._patch(self.grain) * (random.uniform(0, 0.14) ** 2)
