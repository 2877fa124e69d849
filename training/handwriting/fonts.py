"""Writes a text in a font that looks like handwriting, or in a printed one."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from cells import Picture
from pen import BASELINE, CANVAS_HEIGHT, UNIT

LATIN = "".join(map(chr, range(32, 127)))
CYRILLIC = "ФЛДЦП"
PRINTED = ("inter", "roboto", "tinos", "oswald")


class Font:
    def __init__(self, package: Path) -> None:
        self.glyphs: dict[str, Picture] = {}
        size = 0.0
        for subset, chars in (("latin", LATIN), ("cyrillic", CYRILLIC)):
            for file in package.glob(f"files/{package.name}-{subset}-400-normal.woff"):
                size = size or 100 * 10 * UNIT / -ImageFont.truetype(file, 100).getbbox("B", anchor="ls")[1]
                font = ImageFont.truetype(file, size)
                self.glyphs |= {char: _drawn(char, font) for char in chars}

    def write(self, text: str, random: Random, unsteadiness: float = 1, second: "Font | None" = None) -> Picture:
        """People mix scripts, so a `second` font may lend some of the letters."""
        canvas, left, gap = np.zeros((CANVAS_HEIGHT, 90 * len(text) + 12), np.float32), 6, random.randint(-2, 9)
        for char in text:
            font = second if second and char in second.glyphs and random.random() < 0.5 else self
            glyph = font.glyphs[random.choice("O0") if char == "O" else char]
            width, height = (random.gauss(1, spread * unsteadiness) for spread in (0.13, 0.1))
            width = min(max(width, 0.6), 1.4)
            move = np.array([[width, 0, 0], [0, height, BASELINE * (1 - height) + random.gauss(0, 2 * unsteadiness)]])
            shown = cv2.warpAffine(glyph, move, (min(int(glyph.shape[1] * width) + 1, 76), CANVAS_HEIGHT))
            place = canvas[:, left : left + shown.shape[1]]
            np.maximum(place, shown, out=place)
            left += max(shown.shape[1] + (gap + random.randint(-2, 2) if unsteadiness else 3), 2)
        return canvas[:, : left + 8]


def _drawn(char: str, font: ImageFont.FreeTypeFont) -> Picture:
    picture = Image.new("L", (140, CANVAS_HEIGHT))
    ImageDraw.Draw(picture).text((30, BASELINE), char, fill=255, font=font, anchor="ls")
    ink = np.asarray(picture, np.float32) / 255
    columns = np.flatnonzero(ink.any(axis=0))
    return np.ascontiguousarray(ink[:, columns[0] : columns[-1] + 1] if len(columns) else ink[:, :12])


def load(packages: Path) -> tuple[list[Font], list[Font]]:
    """The hands and the printed fonts among the `@fontsource` packages in a folder."""
    found = sorted(packages.iterdir())
    return [Font(one) for one in found if one.name not in PRINTED], [Font(one) for one in found if one.name in PRINTED]
