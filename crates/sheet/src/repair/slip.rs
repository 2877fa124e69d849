//! The ways in which a scoresheet goes wrong, and how unlikely each is.
//!
//! The order of the costs follows where two players' real sheets of one game disagree: K for R most
//! often, then look-alike and neighbouring characters, and a lost or extra entry far less.

use scorebook_chess::notation::Sign;
use shakmaty::Role;

/// Tenths of a natural logarithm: something that costs 23 more is a tenth as likely.
pub type Cost = i32;

pub const LEFT_OUT: Cost = 66;
/// For the move after one that is left out. A whole row goes missing nearly as often as a move.
pub const ALSO_LEFT_OUT: Cost = 7;
pub const WRITTEN_TWICE: Cost = 70;
pub const STRAY_ENTRY: Cost = 120;
pub const SWAPPED: Cost = 85;
pub const ORIGIN_MISSING: Cost = 12;
pub const NEEDLESS_ORIGIN: Cost = 45;
pub const FALSE_CAPTURE: Cost = 53;
pub const FALSE_CHECK: Cost = 65;
/// For a writer who marks captures, or checks, elsewhere.
pub const UNMARKED_CAPTURE: Cost = 36;
pub const UNMARKED_CHECK: Cost = 13;
/// A text that shares only its piece with the move, or nothing at all.
pub const SAME_PIECE_ONLY: Cost = 100;
pub const UNRELATED: Cost = 118;
/// For a cell in a picture that seems empty or struck out: that it stands for a move, and that it does not.
pub const BLANK_MOVE: Cost = 40;
pub const BLANK_SKIPPED: Cost = 40;
/// The same for a mark after the last move.
pub const LAST_SKIPPED: Cost = 12;
/// Players copy from each other, so the second sheet makes the same slip at little more cost.
pub const COPIED: Cost = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    MirroredRank,
    MirroredFile,
    Neighbour,
    LookAlike,
    WrongSquare,
    WrongPiece,
    SignMissing,
    SignTooMany,
    OriginMissing,
    FalseCapture,
    OtherCastling,
    Smudged,
    /// Handwriting that looks more like another move.
    Misread,
    Illegible,
    Unrelated,
    LeftOut,
    WrittenTwice,
    Stray,
    Swapped,
}

impl Slip {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::MirroredRank => tr!("rank counted from the other side"),
            Self::MirroredFile => tr!("file counted from the other side"),
            Self::Neighbour => tr!("neighbouring square"),
            Self::LookAlike => tr!("look-alike character"),
            Self::WrongSquare => tr!("wrong square"),
            Self::WrongPiece => tr!("wrong piece"),
            Self::SignMissing => tr!("a character is missing"),
            Self::SignTooMany => tr!("a character too many"),
            Self::OriginMissing => tr!("it fits more than one move"),
            Self::FalseCapture => tr!("the capture does not fit"),
            Self::OtherCastling => tr!("the other castling"),
            Self::Smudged => "smudged",
            Self::Misread => tr!("hard to read"),
            Self::Illegible => "illegible",
            Self::Unrelated => tr!("nothing like it fits"),
            Self::LeftOut => tr!("left out"),
            Self::WrittenTwice => tr!("written twice"),
            Self::Stray => tr!("no move of this game"),
            Self::Swapped => tr!("in the wrong order"),
        }
    }

    /// Whether the sheet says nothing about the move.
    pub fn is_blind(self) -> bool {
        matches!(self, Self::Illegible | Self::Unrelated | Self::LeftOut)
    }
}

/// Up to this cost, handwriting still looks like a move.
pub const LEGIBLE: Cost = 35;

/// How far a reading of handwriting is from what the cell looks like most.
pub fn of_a_reading(cost: Cost) -> Slip {
    match cost {
        ..=LEGIBLE => Slip::Misread,
        _ if cost < 75 => Slip::Smudged,
        _ => Slip::Unrelated,
    }
}

/// Characters that handwriting makes alike. Capitals are pieces.
const VERY_ALIKE: [&str; 4] = ["KR", "ce", "35", "Bb"];
const ALIKE: [&str; 19] = [
    "ag", "ad", "bh", "bd", "ef", "fg", "dg", "cg", "fh", "ch", "17", "27", "38", "56", "26", "18",
    "BR", "BN", "NR",
];
const FAINTLY_ALIKE: [&str; 6] = ["Nh", "b6", "B8", "g8", "Qg", "Qa"];

/// Every sign that can stand in a move, other than a mark.
pub fn alphabet() -> impl Iterator<Item = Sign> + Clone {
    Role::ALL.into_iter().map(Sign::Piece).chain(('a'..='h').chain('1'..='8').map(Sign::Other))
}

/// The cost of writing one sign for another, unless nobody would.
pub fn confusion(written: Sign, meant: Sign) -> Option<(Cost, Slip)> {
    let [a, b] = [written, meant].map(|sign| match sign {
        Sign::Piece(role) => role.upper_char(),
        Sign::Other(c) => c,
    });
    let among = |pairs: &[&str]| pairs.iter().any(|pair| pair.contains(a) && pair.contains(b));
    let both = |kind: std::ops::RangeInclusive<char>| kind.contains(&a) && kind.contains(&b);
    let (files, ranks, pieces) = (
        both('a'..='h'),
        both('1'..='8'),
        matches!((written, meant), (Sign::Piece(_), Sign::Piece(_))),
    );
    Some(match () {
        () if a == b => return None,
        () if ranks && mirrored(written) == meant => (55, Slip::MirroredRank),
        () if among(&VERY_ALIKE) => (56, Slip::LookAlike),
        () if files && mirrored(written) == meant => (60, Slip::MirroredFile),
        () if (files || ranks) && u32::from(a).abs_diff(b.into()) == 1 => (63, Slip::Neighbour),
        () if among(&ALIKE) => (65, if pieces { Slip::WrongPiece } else { Slip::LookAlike }),
        () if pieces => (74, Slip::WrongPiece),
        () if among(&FAINTLY_ALIKE) => (80, Slip::LookAlike),
        () if files || ranks => (76, Slip::WrongSquare),
        // A character that has no place in a move says little about the one that was meant.
        () if !alphabet().any(|known| known == written) && !"x-=:".contains(a) => {
            (70, Slip::LookAlike)
        }
        () => return None,
    })
}

pub const SIGN_MISSING: Cost = 78;
pub const SIGN_TOO_MANY: Cost = 88;
pub const BOARD_TURNED: Cost = 85;
pub const OTHER_CASTLING: Cost = 62;

/// As it reads from the other side of the board.
pub fn mirrored(sign: Sign) -> Sign {
    match sign {
        Sign::Other(c @ 'a'..='h') => Sign::Other(char::from(b'h' - (c as u8 - b'a'))),
        Sign::Other(c @ '1'..='8') => Sign::Other(char::from(b'8' - (c as u8 - b'1'))),
        other => other,
    }
}
