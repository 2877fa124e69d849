//! Reads one game, and says what could not be read.

pub mod closing;
pub mod cross_check;
pub mod fast_check;
pub mod forgiving;
mod plain_move;
pub mod remark;
pub mod standard;
pub mod written_game;

use self::closing::closing_result;
use self::remark::Remarks;
use super::tags::tag_section::{TagSection, read_tag_section};
use super::{Charset, Extent, Indexer, Remark};
use crate::game::{Builder, Game, GameResult, Limit, MAX_BYTES, Written};
use crate::notation::{Language, Situation, excerpt};

#[derive(Debug)]
pub struct Reading {
    pub game: Game,
    pub remarks: Vec<Remark>,
}

/// A game as it lies in its file.
#[derive(Clone, Copy)]
pub struct RawGame<'a> {
    pub bytes: &'a [u8],
    pub extent: &'a Extent,
    pub charset: Charset,
}

impl RawGame<'_> {
    pub fn has_closing_result(self) -> bool {
        closing_result(&self.charset.decode(self.bytes)).is_some()
    }

    /// With line feeds for its line ends.
    pub fn text(self) -> Result<String, Limit> {
        match self.charset.decode(self.bytes) {
            _ if self.extent.is_too_long() => Err(Limit::Bytes),
            text if text.contains('\r') => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
            text => Ok(text.into()),
        }
    }

    /// Only a game past a limit is refused. Of any other, what does not play is kept as pending moves.
    /// A language, if given, is that of the piece letters.
    pub fn read(self, language: Option<Language>) -> Result<Reading, Limit> {
        if self.extent.is_too_long() {
            return Err(Limit::Bytes);
        }
        let whole = self.charset.decode(self.bytes);
        let mut remarks = Remarks::default();
        let header = read_tag_section(&whole, &mut remarks);
        let (text, offset) = (&whole[..header.moves_end], header.moves_offset);
        let (mut game, result) = match Game::new(header.tags.clone()) {
            Ok(start) => {
                let may_be_standard = language.is_none_or(|given| given == Language::ENGLISH)
                    && standard::numbers_agree(&text[offset..], start.start());
                let standard = may_be_standard
                    .then(|| standard::read(&text[offset..], builder(start.clone(), &header)));
                match standard.flatten() {
                    Some(game) => {
                        let result = result_unless_as_tagged(&game, text);
                        (game, result)
                    }
                    None => {
                        let is_set_up = start.is_set_up();
                        forgiving::read(
                            text,
                            offset,
                            builder(start, &header),
                            language,
                            is_set_up,
                            &mut remarks,
                        )?
                    }
                }
            }
            Err(bad_fen) => {
                remarks.problem(header.fen_offset, bad_fen);
                let mut builder = builder(Game::from_the_usual_start(header.tags.clone()), &header);
                builder.stall();
                forgiving::read(
                    text,
                    offset,
                    builder,
                    language.or(Some(Language::ENGLISH)),
                    true,
                    &mut remarks,
                )?
            }
        };
        take_result(&mut game, result, &mut remarks);
        add_notes(&game, &header, text, &mut remarks);
        Ok(Reading { game, remarks: remarks.located(text, self.extent) })
    }
}

/// Every game of a text that is in memory.
pub fn read_all(text: &[u8], language: Option<Language>) -> Result<Vec<Reading>, Limit> {
    let batches = Indexer::new(text, Charset::default()).flatten();
    batches
        .flat_map(|batch| Vec::from_iter(batch.games().map(|game| game.read(language))))
        .collect()
}

/// Reads move text that goes on from a position, for [`Game::graft`].
pub fn read_fragment(text: &str, start: Situation<'_>) -> Result<Reading, Limit> {
    if text.len() > MAX_BYTES {
        return Err(Limit::Bytes);
    }
    let mut remarks = Remarks::default();
    let (mut game, result) =
        forgiving::read(text, 0, Builder::starting_in(start), None, true, &mut remarks)?;
    take_result(&mut game, result, &mut remarks);
    let whole = Extent { range: 0..text.len() as u64, line: 1, indent: 0 };
    Ok(Reading { game, remarks: remarks.located(text, &whole) })
}

/// Whether written text gives the same game again, with no guessing.
pub fn reads_back(text: &str, game: &Game) -> bool {
    let header = read_tag_section(text, &mut Remarks::default());
    let read_back = Game::new(header.tags.clone())
        .ok()
        .and_then(|start| standard::read(&text[header.moves_offset..], builder(start, &header)));
    text.len() <= MAX_BYTES && read_back.as_ref() == Some(game)
}

fn builder(start: Game, header: &TagSection) -> Builder {
    let mut builder = Builder::new(start);
    // Only moves and brackets can be at fault.
    builder.push(Written::Comment(header.comment.clone())).ok();
    builder
}

/// Spares a second pass over a game that ends in its own result.
fn result_unless_as_tagged(game: &Game, text: &str) -> Option<(GameResult, usize)> {
    let moves = game.tags().result().and_then(|tagged| text.strip_suffix(tagged.in_pgn()));
    if moves.is_some_and(|moves| moves.ends_with([' ', '\n'])) {
        None
    } else {
        closing_result(text)
    }
}

/// The result after the moves fills in for a missing tag, but never overrules one.
fn take_result(game: &mut Game, result: Option<(GameResult, usize)>, remarks: &mut Remarks) {
    let Some((written, offset)) = result else { return };
    match game.tags().result() {
        _ if written == GameResult::Open => {}
        Some(GameResult::Open) => game.set_result(written),
        Some(tagged) if tagged == written => {}
        _ => {
            let tagged = excerpt(game.tags().get("Result").unwrap_or_default());
            remarks.subject = remark::Subject::Result(written);
            let written = written.in_pgn();
            remarks.problem(
                offset,
                tr!(
                    "the moves end in {written}, but the Result tag says {tagged}",
                    written,
                    tagged
                ),
            );
            remarks.subject = remark::Subject::Game;
        }
    }
}

fn add_notes(game: &Game, header: &TagSection, text: &str, remarks: &mut Remarks) {
    let moves_offset = text.len() - text[header.moves_offset..].trim_ascii_start().len();
    if let Some(variant) = game.other_variant() {
        remarks
            .note(0, tr!("{text} is read by the rules of standard chess", text = excerpt(variant)));
    }
    if let (Some(given), Some(used)) = (header.tags.get("FEN"), game.tags().get("FEN"))
        && given != used
    {
        remarks.note(header.fen_offset, tr!("the position is read as {used}", used));
    }
    if let (Some(forced), Some(tagged)) = (game.forced_result(), game.tags().result())
        && ![forced, GameResult::Open].contains(&tagged)
    {
        let (forced, tagged) = (forced.in_pgn(), tagged.in_pgn());
        remarks.note(
            moves_offset,
            tr!("the result is {tagged}, but the last position is {forced}", tagged, forced),
        );
    }
    if let Some((id, ending)) = game.play_after_a_draw() {
        let last = game.numbered(id, Default::default()).unwrap_or_default();
        remarks.note(
            moves_offset,
            tr!("play goes on after {last}, which draws by {ending}", last, ending = ending.name()),
        );
    }
    if !remarks.has_problem() && game.first_pending().is_some() {
        remarks.note(
            moves_offset,
            tr!("the game has pending moves, which are kept as they were written"),
        );
    }
}
