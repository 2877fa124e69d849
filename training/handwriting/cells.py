"""What the network sees and says. `crates/sheet/src/handwriting/` must agree with all of this."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.floating[Any]]

WIDTH, HEIGHT = 160, 48
# Writing crosses the rules, so a picture shows more than its cell. These are shares of the cell's size.
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 0.05, 0.3, 0.4
# Stands for writing that is no move: a word, a time, a printed number, or anything upside down.
OTHER = "~"
# The first is the blank of connectionist temporal classification (CTC).
ALPHABET = "_abcdefgh12345678KQRBNPOx+#=-DTLSFCAHWGVJIФЛДЦПp½" + OTHER


def normalised(grey: Picture) -> Picture:
    """Ink on a scale that is the same for faint pencil and for a felt pen."""
    ink = np.maximum(1 - grey / max(float(np.median(grey)), 0.01), 0)
    return np.log1p(ink / (float(np.sqrt(np.mean(ink * ink))) + 0.02)).astype(np.float32)
