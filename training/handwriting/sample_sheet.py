"""Draws a sheet with the made-up pen, for the tests and the manual. It holds nobody's handwriting."""

import argparse
from pathlib import Path
from random import Random

import numpy as np

import pen
from forms import Form, drawn, photographed, save


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", help="the cells, parted by spaces; one that starts with / is struck out")
    parser.add_argument("output", type=Path)
    parser.add_argument("--rows", type=int, default=20)
    parser.add_argument("--blocks", type=int, default=2)
    parser.add_argument("--style", default="ruled")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    random = Random(given.seed)
    # One seed for every cell gives them all one hand.
    inks = [pen.write(text.lstrip("/").replace("0", "O"), Random(given.seed), 2) for text in given.moves.split()]
    inks = [
        pen.struck_out(ink, random) if text[0] == "/" else ink
        for ink, text in zip(inks, given.moves.split(), strict=True)
    ]
    page = drawn(Form(given.blocks, given.rows, given.style, has_times=False), inks, random)
    save(np.ascontiguousarray(photographed(page, random, turns=False)[::2, ::2]), given.output, quality=65)


if __name__ == "__main__":
    main()
