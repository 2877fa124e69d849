"""Random things that people write into a cell. Each is a text and its label."""

from random import Random

from cells import OTHER

FILES, RANKS = "abcdefgh", "12345678"
OTHER_LETTERS = [*"DDDDDTTTTTLLLSSSFFCCCCCAAAAHWGVJIPOФЛДЦП", "Kp"]
WORDS = [
    "resigns",
    "Resigns",
    "res",
    "draw",
    "Draw",
    "DRAW",
    "won",
    "wins",
    "time",
    "Remis",
    "aufg",
    "tablas",
    "stalemate",
]
HEADINGS = [
    "WHITE",
    "BLACK",
    "White",
    "Black",
    "Weiss",
    "Schwarz",
    "Blancs",
    "Noirs",
    "Time",
    "No",
    "Result",
    "Signature",
    "Round",
]


def any_piece(random: Random) -> str:
    return random.choice("KQRBN") if random.random() < 0.4 else random.choice(OTHER_LETTERS)


def move(random: Random) -> tuple[str, str]:
    def square() -> str:
        return random.choice(FILES) + random.choice(RANKS)

    piece = any_piece(random)
    capture = random.choices(["", "x", ":"], [70, 28, 2])[0]
    forms = [
        (22, square()),
        (9, random.choice(FILES) + random.choice(["x"] * 6 + [""]) + square()),
        (2, random.choice(FILES) + random.choice(["x", ""]) + random.choice(FILES)),
        (46, piece + capture + square()),
        (9, piece + random.choice(FILES * 2 + RANKS) + capture + square()),
        (5, random.choice([piece, piece, ""]) + square() + (capture or random.choice(["-", "-", ""])) + square()),
        (
            3,
            random.choice(FILES)
            + random.choice("18")
            + random.choice(["=", "=", ""])
            + random.choice("QQQQ" + piece[0]),
        ),
        (4, random.choice(["O-O", "O-O", "O-O-O", "O-O-O", "OO"])),
    ]
    text = random.choices([form for _, form in forms], [weight for weight, _ in forms])[0]
    # A colon behind a move is a capture in German, and (=) is the offer of a draw.
    colon = ":" * (not capture and random.random() < 0.05)
    check = random.choices(["", "+", "#"], [88, 10, 2])[0]
    remark = random.choices(["", "!", "?", "(=)"], [97, 1, 1, 1])[0]
    return text + colon + check + remark, text.replace(":", "x") + check


def result(random: Random) -> tuple[str, str]:
    white, black = random.choice([("1", "O"), ("O", "1"), ("1/2", "1/2")])
    if white == black and random.random() < 0.4:
        return white, "½"
    between = random.choice(["-", "-", " - ", "  -  ", ":", " : ", "     "])
    return white + between + black, f"{white}-{black}".replace("1/2", "½")


def clock_time(random: Random) -> tuple[str, str]:
    text = random.choice([f"{random.randrange(2)}:{random.randrange(60):02}", str(random.randrange(10, 120))])
    return text.replace("0", "O"), OTHER
