//! The messages of a DGT board.
//!
//! Each is an id with its top bit set, two bytes of length, and data with the top bit clear. There is no checksum.

use scorebook_chess::game::ClockTime;
use shakmaty::{Board, Piece, Square};

use crate::{ClockFace, Report};

const ALL_SQUARES: u8 = 0x86;
const CLOCK: u8 = 0x8D;
const ONE_SQUARE: u8 = 0x8E;
/// By their codes. The last three are tokens for the result, which count as empty squares.
const PIECES: &[u8; 16] = b".PRNBKQprnbkq...";

#[derive(Default)]
pub struct Dgt {
    message: Vec<u8>,
}

impl Dgt {
    pub const BAUD_RATE: u32 = 9600;
    // Nothing but these two may be sent: other commands change the board's mode or enter its boot loader.
    /// Makes the board report each change, until its power is cut.
    pub const START: &[u8] = &[0x4B];
    /// Asks for [`Report::AllSquares`].
    pub const ASK: &[u8] = &[0x42];

    /// Takes one byte, and returns the report that it completes.
    pub fn read(&mut self, byte: u8) -> Option<Report> {
        if byte >= 0x80 {
            let was_cut_off = !std::mem::replace(&mut self.message, vec![byte]).is_empty();
            return was_cut_off.then_some(Report::Noise);
        }
        self.message.push(byte);
        let length = match self.message[0] {
            ALL_SQUARES => 67,
            CLOCK => 10,
            ONE_SQUARE => 5,
            _ => 0,
        };
        if self.message.len() < length {
            return None;
        }
        match *std::mem::take(&mut self.message) {
            [_, 0, stated, ..] if usize::from(stated) != length => Some(Report::Noise),
            [ALL_SQUARES, 0, _, ref codes @ ..] => {
                Some(all_squares(codes).unwrap_or(Report::Noise))
            }
            [ONE_SQUARE, 0, _, number, code] => Some(
                square(number.into())
                    .zip(piece(code))
                    .map_or(Report::Noise, |(square, piece)| Report::OneSquare(square, piece)),
            ),
            [CLOCK, 0, _, ref data @ ..] => clock(data).map(Report::Clock),
            _ => Some(Report::Noise),
        }
    }
}

/// `None` where no clock is plugged in, and for a message that is no reading.
fn clock(data: &[u8]) -> Option<ClockFace> {
    const RUNNING: u8 = 0x01;
    const NO_CLOCK: u8 = 0x20;
    let (times, flags) = ([time(&data[3..6])?, time(&data[..3])?], data[6]);
    let lever = match (flags & 0x08 != 0, flags & 0x10 != 0) {
        (one, other) if one != other && flags & RUNNING != 0 => Some(other),
        _ => None,
    };
    (flags & NO_CLOCK == 0 && times != [ClockTime::ZERO; 2]).then_some(ClockFace { times, lever })
}

/// They count from a8 to h1.
fn square(number: usize) -> Option<Square> {
    Square::ALL.get(number).map(|square| square.flip_vertical())
}

/// `None` for a code that means nothing.
fn piece(code: u8) -> Option<Option<Piece>> {
    PIECES.get(usize::from(code)).map(|&letter| Piece::from_char(letter.into()))
}

fn all_squares(codes: &[u8]) -> Option<Report> {
    let mut board = Board::empty();
    for (number, &code) in codes.iter().enumerate() {
        if let Some(piece) = piece(code)? {
            board.set_piece_at(square(number)?, piece);
        }
    }
    Some(Report::AllSquares(board))
}

/// Hours, and then minutes and seconds with a decimal digit in each half of the byte.
fn time(bytes: &[u8]) -> Option<ClockTime> {
    let digits = |byte: u8| {
        (byte >> 4 < 6 && byte & 0xF < 10)
            .then(|| u32::from(byte >> 4) * 10 + u32::from(byte & 0xF))
    };
    Some(ClockTime::from_seconds(
        digits(bytes[0] & 0xF)? * 3600 + digits(bytes[1])? * 60 + digits(bytes[2])?,
    ))
}
