//! One question, and what counts as its answer.

use scorebook_chess::game::NodeId;
use scorebook_chess::notation::{
    self, Dialect, Ply, Situation, Spelling, Wings, excerpt, side_name,
};
use shakmaty::{Board, Chess, Color, File, Move, Position, Rank, Role, Square};

use super::Answer;
use super::ending::Ending;
use super::judge::{mistake_in, mistake_in_letter, typable};
use super::topic::Topic;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Find(Square),
    Name(Square),
    /// To be found by its letter, in a row of one of each.
    Piece(Role),
    Letter(Role),
    Result(Chess, Ending),
    Write(Chess, Move),
    Play(Chess, Move),
    /// With those that have been written so far.
    Captures(Chess, Vec<Move>),
    /// `any_mate` is for a puzzle, which may have more than one.
    Guess {
        /// The move's place in the open game.
        node: NodeId,
        position: Chess,
        wings: Wings,
        last: Option<Move>,
        played: Move,
        any_mate: bool,
    },
}

pub enum Judgement {
    Solved(String),
    /// Right, and there is more to find.
    Progress(String),
    Wrong(String),
    /// No answer at all, such as a typing error where the form does not count.
    Void(String),
}

impl Task {
    pub fn position(&self) -> Option<&Chess> {
        match self {
            Self::Find(_) | Self::Name(_) | Self::Piece(_) | Self::Letter(_) => None,
            Self::Result(position, _)
            | Self::Write(position, _)
            | Self::Play(position, _)
            | Self::Captures(position, _)
            | Self::Guess { position, .. } => Some(position),
        }
    }

    pub fn pieces(&self) -> Board {
        let mut board = self.position().map_or_else(Board::empty, |all| all.board().clone());
        if let Self::Piece(_) | Self::Letter(_) = self {
            Role::ALL
                .into_iter()
                .for_each(|role| board.set_piece_at(place_of(role), role.of(Color::White)));
        }
        board
    }

    /// The square that the right answer is about.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Find(square) | Self::Name(square) => Some(square),
            Self::Piece(role) | Self::Letter(role) => Some(place_of(role)),
            Self::Write(_, played) | Self::Play(_, played) => Some(Ply::Move(played).path()?.1),
            Self::Result(..) | Self::Captures(..) | Self::Guess { .. } => None,
        }
    }

    pub fn takes_a_square(&self) -> bool {
        matches!(self, Self::Find(_) | Self::Piece(_))
    }

    pub fn takes_text(&self) -> bool {
        !self.takes_a_square() && !matches!(self, Self::Play(..))
    }

    /// What it practises, for the report on a level.
    pub(super) fn skill(&self) -> &'static str {
        match self {
            Self::Find(_) => tr!("Finding a square"),
            Self::Name(_) => tr!("Naming a square"),
            Self::Piece(_) => tr!("Reading a piece’s letter"),
            Self::Letter(_) => tr!("Writing a piece’s letter"),
            Self::Result(_, ending) if ending.result() == "½-½" => tr!("Draws"),
            Self::Result(..) => tr!("Wins and losses"),
            Self::Captures(..) => Topic::Capture.name(),
            Self::Write(position, played)
            | Self::Play(position, played)
            | Self::Guess { position, played, .. } => Topic::of(*played, position).name(),
        }
    }

    /// What to do, and the words to show large.
    pub fn question(&self, spelling: Spelling) -> (String, String) {
        let side = self.position().map_or("", |position| side_name(position.turn()));
        match self {
            Self::Find(square) => (tr!("Click the square").into(), tr!("Find {square}", square)),
            Self::Name(_) => {
                (tr!("Type the name of the marked square").into(), tr!("Which square?").into())
            }
            Self::Piece(role) => (
                tr!("Click the piece that has this letter").into(),
                spelling.language.letter(*role).into(),
            ),
            Self::Letter(_) => {
                (tr!("Type the letter of the marked piece").into(), tr!("Which letter?").into())
            }
            Self::Result(_, ending) => (ending.story().into(), tr!("Write the result").into()),
            Self::Write(_, played) => (
                match played.promotion().map(notation::role_name) {
                    Some(officer) => {
                        tr!("{side} moves along the arrow and gets a {officer}", side, officer)
                    }
                    None if played.is_castle() => {
                        tr!("{side} moves along the arrow, castling", side)
                    }
                    None => tr!("{side} moves along the arrow", side),
                },
                tr!("Write the move").into(),
            ),
            Self::Play(position, played) => (
                tr!("Play this move for {side}", side),
                notation::write(Ply::Move(*played), Situation::of(position), spelling),
            ),
            Self::Captures(position, found) => (
                tr!("Write every capture that {side} can make", side),
                tr!(
                    "{number} of {count}",
                    number = found.len(),
                    count = position.capture_moves().len()
                ),
            ),
            Self::Guess { position, any_mate: true, .. } => (
                tr!("Play or type the solution").into(),
                format!("{} {}", notation::move_number(position), tr!("{side} to move", side)),
            ),
            Self::Guess { position, .. } => (
                tr!("Play or type what was played").into(),
                format!("{} {}", notation::move_number(position), tr!("{side} to move", side)),
            ),
        }
    }

    pub fn solution(&self, spelling: Spelling) -> String {
        match self {
            Self::Piece(role) => notation::role_label(*role),
            Self::Play(position, played) => notation::in_words(Ply::Move(*played), position),
            _ => self.written(spelling),
        }
    }

    /// The notation that is asked about, whether it is to be read or written.
    pub fn written(&self, spelling: Spelling) -> String {
        let spelled = |position: &Chess, played| {
            notation::write(Ply::Move(played), Situation::of(position), typable(spelling))
        };
        match self {
            Self::Find(square) | Self::Name(square) => square.to_string(),
            Self::Piece(role) | Self::Letter(role) => spelling.language.letter(*role).into(),
            Self::Result(_, ending) => ending.result().into(),
            Self::Write(position, played)
            | Self::Play(position, played)
            | Self::Guess { position, played, .. } => spelled(position, *played),
            Self::Captures(position, _) => Vec::from_iter(
                position.capture_moves().into_iter().map(|played| spelled(position, played)),
            )
            .join(", "),
        }
    }

    pub(super) fn judge(&mut self, answer: &Answer, spelling: Spelling) -> Judgement {
        let solved =
            Judgement::Solved(tr!("That was right: {answer}.", answer = self.solution(spelling)));
        let read = |text: &str, at: Situation<'_>| {
            notation::read(text.trim(), at, Dialect::typed(spelling.language))
        };
        match (self, answer) {
            (Self::Find(square), Answer::Square(given)) if square == given => solved,
            (Self::Find(_), Answer::Square(given)) => Judgement::Wrong(tr!(
                "That is {given}. Find the letter first, then the number.",
                given
            )),
            (Self::Name(square), Answer::Text(text)) => {
                match text.trim().to_lowercase().parse::<Square>() {
                    Ok(given) if given == *square => solved,
                    Ok(given) if given.file() == square.file() => Judgement::Wrong(tr!(
                        "Not {given}. The letter is right; the numbers count from White’s side.",
                        given
                    )),
                    Ok(given) if given.rank() == square.rank() => Judgement::Wrong(tr!(
                        "Not {given}. The number is right; the letters run from White’s left.",
                        given
                    )),
                    Ok(given) => Judgement::Wrong(tr!(
                        "Not {given}. The letters run from White’s left, and the numbers from White’s side.",
                        given
                    )),
                    _ => Judgement::Wrong(tr!(
                        "Not {text}. A square has a letter from a to h, then a number from 1 to 8.",
                        text = excerpt(text)
                    )),
                }
            }
            (Self::Piece(role), &Answer::Square(given)) => {
                match Role::ALL.into_iter().find(|&role| place_of(role) == given) {
                    Some(given) if given == *role => solved,
                    Some(Role::Pawn) => {
                        Judgement::Wrong(tr!("That is a pawn, which has no letter.").into())
                    }
                    Some(given) => Judgement::Wrong(tr!(
                        "That piece has the letter {given}.",
                        given = spelling.language.letter(given)
                    )),
                    None => Judgement::Void(tr!("Click one of the pieces.").into()),
                }
            }
            (Self::Letter(role), Answer::Text(text)) => {
                mistake_in_letter(text, *role, spelling.language).map_or(solved, Judgement::Wrong)
            }
            (Self::Result(_, ending), Answer::Text(text)) => {
                ending.mistake_in(text).map_or(solved, |mistake| Judgement::Wrong(mistake.into()))
            }
            (Self::Write(position, played), Answer::Text(text)) => {
                mistake_in(text, *played, Situation::of(position), spelling)
                    .map_or(solved, Judgement::Wrong)
            }
            (Self::Play(_, played), Answer::Move(given)) if played == given => solved,
            (Self::Play(position, _), Answer::Move(given)) => Judgement::Wrong(tr!(
                "That move is {played}.",
                played = notation::write(Ply::Move(*given), Situation::of(position), spelling)
            )),
            (Self::Captures(position, found), Answer::Text(text)) => {
                let at = Situation::of(position);
                match read(text, at).map(Ply::as_move) {
                    Ok(Some(given)) if found.contains(&given) => {
                        Judgement::Void(tr!("You have that one already.").into())
                    }
                    Ok(Some(given)) if given.is_capture() => mistake_in(text, given, at, spelling)
                        .map(Judgement::Wrong)
                        .unwrap_or_else(|| {
                            found.push(given);
                            if found.len() == position.capture_moves().len() {
                                solved
                            } else {
                                let spelled = found.iter().map(|&played| {
                                    notation::write(Ply::Move(played), at, typable(spelling))
                                });
                                Judgement::Progress(tr!(
                                    "Found: {moves}.",
                                    moves = Vec::from_iter(spelled).join(", ")
                                ))
                            }
                        }),
                    Ok(_) => Judgement::Wrong(tr!("That move takes nothing.").into()),
                    Err(refusal) => Judgement::Wrong(format!("{refusal}.")),
                }
            }
            (
                Self::Guess { position, wings, played, any_mate, .. },
                Answer::Move(_) | Answer::Text(_),
            ) => {
                let given = match answer {
                    Answer::Text(text) => read(
                        text.trim().trim_start_matches(&notation::move_number(position)),
                        Situation { position, wings: *wings },
                    ),
                    &Answer::Move(given) => Ok(Ply::Move(given)),
                    _ => Ok(Ply::Null),
                };
                match given {
                    Ok(given) if given == Ply::Move(*played) => solved,
                    Ok(given) if *any_mate && given.after(position).is_checkmate() => {
                        *played = given.as_move().unwrap_or(*played);
                        Judgement::Solved(tr!("Right: that mates too.").into())
                    }
                    Ok(_) => Judgement::Wrong(
                        if *any_mate {
                            tr!("That is not the solution.")
                        } else {
                            tr!("Another move was played.")
                        }
                        .into(),
                    ),
                    Err(refusal) => Judgement::Void(format!("{refusal}.")),
                }
            }
            _ => Judgement::Void(String::new()),
        }
    }
}

/// In the row of one piece of each kind.
fn place_of(role: Role) -> Square {
    Square::from_coords(File::ALL[7 - role as usize], Rank::Fourth)
}
