//! Pasted text: a FEN, whole games, pairings, or moves that go on from the board. It never replaces a move.

use shakmaty::fen::Fen;
use shakmaty::{Chess, Color, Position};

use super::{App, Command, Notice};
use crate::game::{Game, NodeId, Pending, Tags, Verdict};
use crate::notation::{Situation, could_be_a_move, excerpt};
use crate::pgn::{self, Charset, Kind, Reading, Scanner, Severity};
use crate::text::sentence;
use crate::tournament::Pairings;

/// Less than this is read within a frame, and so stays in order with the keys that follow.
const QUICK_BYTES: usize = 20_000;

type Games = Result<Vec<Reading>, String>;

impl App {
    pub(super) fn paste(&mut self, text: String) {
        let trimmed = text.trim();
        if trimmed.parse::<Fen>().is_ok() {
            self.paste_position(trimmed);
        } else if let Some(reading) = self.as_continuation(&text) {
            self.paste_moves(&reading);
        } else if let Some(pairings) = as_pairings(&text) {
            self.preview_pairings(pairings);
        } else if text.len() < QUICK_BYTES {
            self.paste_games(read_games(&text));
        } else if self.jobs.is_idle() {
            self.jobs.start(
                "Reading the pasted games…".into(),
                true,
                move |_| read_games(&text),
                Self::paste_games,
            );
        } else {
            self.nothing_pasted("another job is still running");
        }
    }

    pub(super) fn add_sample_game(&mut self) {
        self.paste_games(read_games(include_str!("../../assets/sample.pgn")));
        self.editor.go_to(NodeId::ROOT);
        self.notice = Some(Notice::passing("Step through it with → and ←."));
    }

    fn paste_position(&mut self, fen: &str) {
        let (mut tags, replaces) = self.room_for_a_position();
        tags.remove("Variant");
        tags.set("FEN", fen);
        match Game::new(tags) {
            Ok(game) => self.add_pasted(vec![game], replaces, None),
            Err(bad_fen) => self.nothing_pasted(bad_fen),
        }
    }

    /// Moves without tags go on from the board, if the first plays there and its number agrees.
    fn as_continuation(&self, text: &str) -> Option<Reading> {
        let position = self.editor.position();
        let mut significant = pgn::tokens(text.as_bytes()).filter(|token| !token.is_comment());
        let first = significant.next().filter(|token| token.kind != Kind::Tag)?;
        let starts_a_game = first.kind == Kind::Number
            && first.text(text).trim_matches(['.', '(', ')']) == "1"
            && !first.text(text).contains("..");
        let at_move_one = position.fullmoves().get() == 1 && position.turn() == Color::White;
        if (starts_a_game && !at_move_one) || holds_several_games(text) {
            return None;
        }
        pgn::read_fragment(text, self.editor.situation()).ok().filter(|reading| {
            plays(&reading.game) || (waits_with_moves(&reading.game) && !plays_from_the_start(text))
        })
    }

    fn paste_moves(&mut self, reading: &Reading) {
        self.edit_and_move("Paste", |game, at| {
            let end = game.graft(at, &reading.game);
            let ends_the_game =
                end == game.line_end(NodeId::ROOT) && game.tags().verdict() == Some(Verdict::Open);
            if let Some(verdict) = reading.game.tags().verdict().filter(|_| ends_the_game) {
                game.set_verdict(verdict);
            }
            Some(end)
        });
        if let Some(remark) = first_remark(std::slice::from_ref(reading)) {
            self.notice = Some(remark);
        }
    }

    fn paste_games(&mut self, games: Games) {
        let readings = match games {
            Ok(readings) => readings,
            Err(reason) => return self.nothing_pasted(reason),
        };
        let remark = first_remark(&readings);
        self.add_pasted(
            readings.into_iter().map(|reading| reading.game).collect(),
            self.is_on_a_blank_game(),
            remark,
        );
    }

    /// Whether added games may take the place of the current one.
    pub(super) fn is_on_a_blank_game(&self) -> bool {
        let game = self.editor.game();
        game.is_empty()
            && game.tags().iter().all(|(name, _)| {
                matches!(name, "Date" | "Result") || game.tags().get(name).is_none()
            })
    }

    fn add_pasted(&mut self, games: Vec<Game>, replace_current: bool, remark: Option<Notice>) {
        let count = games.len();
        self.close_form();
        self.show_all_games();
        self.editor.add_games("Paste", games, replace_current);
        let added = match (count, replace_current) {
            (1, true) => None,
            (1, false) => Some(format!("Added as game {}.", self.editor.number())),
            _ => Some(format!("Added {count} games.")),
        };
        self.notice =
            remark.or(added.map(|text| Notice::passing(text).offering("Undo", Command::Undo)));
    }

    fn nothing_pasted(&mut self, reason: impl ToString) {
        self.notice = Some(Notice::refusal(format!("Nothing was pasted. {}", sentence(reason))));
    }
}

/// One line with a comma or a dash in it is more likely prose.
fn as_pairings(text: &str) -> Option<Pairings> {
    const MOST_BYTES: usize = 200_000;
    let is_pgn = || {
        pgn::tokens(text.as_bytes()).any(|token| token.kind == Kind::Tag)
            || read_games(text)
                .is_ok_and(|readings| readings.iter().any(|reading| plays(&reading.game)))
    };
    let is_a_list =
        |found: &Pairings| found.games(&Tags::default()).len() > 1 || text.contains('\t');
    (text.len() < MOST_BYTES && !is_pgn()).then(|| Pairings::from_text(text))?.filter(is_a_list)
}

fn read_games(text: &str) -> Games {
    let readings = pgn::read_all(text.as_bytes(), None).map_err(|limit| limit.to_string())?;
    let is_chess = |reading: &Reading| {
        plays(&reading.game)
            || *reading.game.tags() != Tags::default()
            || waits_with_moves(&reading.game)
    };
    if readings.iter().any(is_chess) {
        return Ok(readings);
    }
    Err(format!(
        "“{}” is no game, no FEN and no move that can be played here",
        excerpt(text.trim())
    ))
}

fn holds_several_games(text: &str) -> bool {
    let first_batch = Scanner::new(text.as_bytes(), Charset::default()).flatten().next();
    first_batch.is_some_and(|batch| batch.extents.len() > 1)
}

fn plays_from_the_start(text: &str) -> bool {
    pgn::read_fragment(text, Situation::of(&Chess::new())).is_ok_and(|reading| plays(&reading.game))
}

fn plays(game: &Game) -> bool {
    game.continuations(NodeId::ROOT).next().is_some()
}

/// Whether the game is held up at its very first move, with several more behind that.
fn waits_with_moves(game: &Game) -> bool {
    let all_moves = |pending: &Pending| pending.moves().all(|word| could_be_a_move(word).is_some());
    game.pending_after(NodeId::ROOT)
        .is_some_and(|(_, pending)| pending.moves().count() > 1 && all_moves(pending))
}

/// The first problem or, if there is none, the first note, such as the language that was read.
fn first_remark(readings: &[Reading]) -> Option<Notice> {
    let remarks = readings.iter().flat_map(|reading| &reading.remarks);
    let remark = remarks.min_by_key(|remark| remark.severity == Severity::Note)?;
    Some(match remark.severity {
        Severity::Problem | Severity::Question => {
            Notice::refusal(format!("Line {} of the pasted text: {}", remark.line, remark.message))
        }
        Severity::Note => Notice::passing(format!("Pasted: {}.", remark.message)),
    })
}
