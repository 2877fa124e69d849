//! The ladder: ten levels, in the order in which notation is taught.

use scorebook_chess::notation::Ply;
use shakmaty::{Chess, Color, Move, Position, Role, Square};

use super::Task;
use super::ending::Ending;
use super::guide::moves_of;
use super::positions::Positions;
use super::topic::Topic;

/// Each has nine half-moves, so that the result is the tenth task.
const SHORT_GAMES: [&str; 3] = [
    "e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nd4 Qxf7",
    "d4 f5 Bg5 h6 Bh4 g5 e4 gxh4 Qh5",
    "e4 c6 Nc3 d5 Qe2 dxe4 Nxe4 Nd7 Nd6",
];
/// How often a made-up move may turn out to need a rule that comes later.
const MOST_TRIES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Squares,
    Letters,
    PlainMoves,
    Captures,
    Checks,
    Castling,
    WhichPiece,
    PawnRules,
    Results,
    WholeGame,
}

impl Level {
    pub const ALL: [Self; 10] = [
        Self::Squares,
        Self::Letters,
        Self::PlainMoves,
        Self::Captures,
        Self::Checks,
        Self::Castling,
        Self::WhichPiece,
        Self::PawnRules,
        Self::Results,
        Self::WholeGame,
    ];
    pub const TASKS: u32 = 10;
    /// So many right at the first try pass a level.
    pub const PASS: u32 = 8;

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The name under which the best score is stored.
    pub fn score_name(self) -> &'static str {
        match self {
            Self::Squares => "level-squares",
            Self::Letters => "level-letters",
            Self::PlainMoves => "level-plain-moves",
            Self::Captures => "level-captures",
            Self::Checks => "level-checks",
            Self::Castling => "level-castling",
            Self::WhichPiece => "level-which-piece",
            Self::PawnRules => "level-pawn-rules",
            Self::Results => "level-results",
            Self::WholeGame => "level-whole-game",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Squares => tr!("Squares"),
            Self::Letters => tr!("Piece letters"),
            Self::PlainMoves => tr!("Plain moves"),
            Self::Captures => tr!("Captures"),
            Self::Checks => tr!("Check and mate"),
            Self::Castling => tr!("Castling"),
            Self::WhichPiece => tr!("Which of two pieces"),
            Self::PawnRules => tr!("Promotion and en passant"),
            Self::Results => tr!("Results"),
            Self::WholeGame => tr!("A whole game"),
        }
    }

    /// It names no piece letter, since those are the user's choice.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Squares => {
                tr!(
                    "Every square has a name: first a letter, then a number. The letters run from a on White’s left to h. The numbers run from 1 on White’s side to 8."
                )
            }
            Self::Letters => {
                tr!(
                    "Each piece has a letter, which is written as a capital. Only the pawn has none."
                )
            }
            Self::PlainMoves => {
                tr!(
                    "Write the piece’s letter, and then the square that it goes to. For a pawn, write only the square."
                )
            }
            Self::Captures => {
                tr!(
                    "A capture has an x before the square. A pawn that captures is named by the letter of the square that it leaves."
                )
            }
            Self::Checks => {
                tr!("A move that gives check ends in +. A move that gives checkmate ends in #.")
            }
            Self::Castling => {
                tr!(
                    "Castling has a sign of its own: O-O on the king’s side and O-O-O on the queen’s side. You may write it with zeros."
                )
            }
            Self::WhichPiece => {
                tr!(
                    "If two pieces of one kind can reach the square, add the letter of the square that yours comes from. If that letter is the same for both, add the number instead."
                )
            }
            Self::PawnRules => {
                tr!(
                    "A promotion ends in the letter of the new piece. En passant is written like any capture by a pawn, with the square that the pawn goes to."
                )
            }
            Self::Results => {
                tr!(
                    "The result gives White’s points first. It is 1-0 when White wins, 0-1 when Black wins and ½-½ for a draw. You may type a draw as 1/2-1/2."
                )
            }
            Self::WholeGame => {
                tr!(
                    "Keep score as you would at the board. White’s move goes on the left of a row, and Black’s on the right. The result comes last."
                )
            }
        }
    }

    /// The task that is shown with its answer before the level starts.
    pub(super) fn example(self) -> Option<Task> {
        let moves = match self {
            Self::Squares => return Some(Task::Name(Square::E4)),
            Self::Letters => return Some(Task::Letter(Role::Knight)),
            Self::Results => return game_of(SHORT_GAMES[0])?.pop(),
            Self::PlainMoves => "e4 e5 Nf3",
            Self::Captures => "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6",
            Self::Checks => "e4 d6 Bb5",
            Self::Castling => "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O",
            Self::WhichPiece => "d4 d5 Nf3 Nf6 Nbd2",
            Self::PawnRules => "e4 e6 e5 d5 exd6",
            Self::WholeGame => "e4",
        };
        moves_of(moves)?.pop().map(|(position, played)| Task::Write(position, played))
    }

    pub(super) fn tasks(self, positions: &mut Positions) -> Option<Vec<Task>> {
        let (rng, count) = (&mut positions.rng, Self::TASKS as usize);
        let topics: &[Topic] = match self {
            Self::Squares => {
                let mut squares = Square::ALL;
                rng.shuffle(&mut squares);
                let (found, named) = squares[..count].split_at(count / 2);
                let named = named.iter().copied().map(Task::Name);
                return Some(found.iter().copied().map(Task::Find).chain(named).collect());
            }
            Self::Letters => {
                let mut roles = Role::ALL[1..].to_vec();
                let halves = [Task::Piece, Task::Letter].map(|task| {
                    rng.shuffle(&mut roles);
                    Vec::from_iter(roles.iter().copied().map(task))
                });
                return Some(halves.concat());
            }
            Self::Results => {
                let mut endings = Ending::ALL;
                rng.shuffle(&mut endings);
                let task = |ending: Ending| Some(Task::Result(ending.position(positions)?, ending));
                return endings.into_iter().map(task).collect();
            }
            Self::WholeGame => return game_of(rng.choice(SHORT_GAMES)?),
            Self::PlainMoves => &[Topic::Plain],
            Self::Captures => &[Topic::Capture, Topic::PawnCapture],
            Self::Checks => &[Topic::Check, Topic::Mate],
            Self::Castling => &[Topic::ShortCastling, Topic::LongCastling],
            Self::WhichPiece => &[Topic::OriginByFile, Topic::OriginByRank],
            Self::PawnRules => &[Topic::Promotion, Topic::EnPassant],
        };
        // Reading a move is easier than writing it, so that comes first.
        let task = |index: usize| {
            let (position, played) = self.made_up(topics, index, positions)?;
            Some(if index < 4 { Task::Play } else { Task::Write }(position, played))
        };
        let mut tasks: Vec<_> = (0..count).map(task).collect::<Option<_>>()?;
        positions.rng.shuffle(&mut tasks[4..]);
        Some(tasks)
    }

    fn made_up(self, topics: &[Topic], index: usize, all: &mut Positions) -> Option<(Chess, Move)> {
        let fits = |(position, played): &(Chess, Move)| {
            let has_its_piece = (played.role() == Role::Pawn) == index.is_multiple_of(3);
            Self::needed_for(*played, position) == self
                && (has_its_piece || self != Self::PlainMoves)
        };
        (0..MOST_TRIES).find_map(|_| all.with_move(topics[index % topics.len()]).filter(fits))
    }

    /// The last level whose rule it takes to write a move.
    pub(super) fn needed_for(played: Move, position: &Chess) -> Self {
        let has_a_twin = position.legal_moves().iter().any(|other| {
            (other.role(), other.to()) == (played.role(), played.to())
                && other.from() != played.from()
        });
        match played {
            _ if played.is_promotion() || played.is_en_passant() => Self::PawnRules,
            _ if has_a_twin && played.role() != Role::Pawn => Self::WhichPiece,
            Move::Castle { .. } => Self::Castling,
            _ if Ply::Move(played).after(position).is_check() => Self::Checks,
            _ if played.is_capture() => Self::Captures,
            _ => Self::PlainMoves,
        }
    }
}

/// Each move of a game in which White mates, and then its result.
fn game_of(moves: &str) -> Option<Vec<Task>> {
    let moves = moves_of(moves)?;
    let end = moves.last().map(|(position, played)| Ply::Move(*played).after(position))?;
    let moves = moves.into_iter().map(|(position, played)| Task::Write(position, played));
    Some(moves.chain([Task::Result(end, Ending::Mates(Color::White))]).collect())
}
