//! Reads one game, and says what could not be read.

use super::decode::decode;
use super::header::{Header, read_header};
use super::remark::Remarks;
use super::{Extent, Kind, Remark, forgiving, standard, tokens};
use crate::game::{Builder, Game, Limit, MAX_BYTES, Tags, Verdict, Written};
use crate::notation::{Language, Situation, excerpt};

#[derive(Debug)]
pub struct Reading {
    pub game: Game,
    pub remarks: Vec<Remark>,
}

/// Only a game past a limit is refused. Of any other, what does not play is kept as pending moves.
/// A language, if given, is that of the piece letters.
pub fn read(file: &[u8], extent: &Extent, language: Option<Language>) -> Result<Reading, Limit> {
    if extent.range.len() > MAX_BYTES {
        return Err(Limit::Bytes);
    }
    let text = decode(&file[extent.range.clone()]);
    let mut remarks = Remarks::default();
    let header = read_header(&text, &mut remarks);
    let start = Game::new(header.tags.clone());
    let by_the_standard = start
        .as_ref()
        .ok()
        .filter(|_| language.is_none_or(|given| given == Language::ENGLISH))
        .and_then(|start| {
            standard::read(&text[header.moves_offset..], builder(start.clone(), &header))
        });
    let mut game = match (by_the_standard, start) {
        (Some(game), _) => game,
        (None, Ok(start)) => forgiving::read(
            &text,
            header.moves_offset,
            builder(start, &header),
            language,
            &mut remarks,
        )?,
        (None, Err(bad_fen)) => {
            remarks.problem(header.fen_offset, bad_fen);
            let mut builder = builder(Game::from_the_usual_start(header.tags.clone()), &header);
            builder.stall();
            forgiving::read(
                &text,
                header.moves_offset,
                builder,
                language.or(Some(Language::ENGLISH)),
                &mut remarks,
            )?
        }
    };
    take_result(&mut game, &text, &mut remarks);
    add_notes(&game, &header, &text, &mut remarks);
    Ok(Reading { game, remarks: remarks.located(&text, extent) })
}

/// Reads move text that goes on from a position, for [`Game::graft`].
pub fn read_fragment(text: &str, start: Situation<'_>) -> Result<Reading, Limit> {
    if text.len() > MAX_BYTES {
        return Err(Limit::Bytes);
    }
    let mut remarks = Remarks::default();
    let mut game = forgiving::read(text, 0, Builder::starting_in(start), None, &mut remarks)?;
    take_result(&mut game, text, &mut remarks);
    let whole = Extent { range: 0..text.len(), line: 1, indent: 0 };
    Ok(Reading { game, remarks: remarks.located(text, &whole) })
}

/// The tags alone, for a list of games.
pub fn read_tags(file: &[u8], extent: &Extent) -> Tags {
    // Enough for the tags, and for a fair guess at the encoding.
    const HEAD_BYTES: usize = 64 * 1024;
    let bytes = &file[extent.range.clone()];
    let is_char_start = |&at: &usize| bytes[at] & 0xC0 != 0x80;
    let end = (HEAD_BYTES..bytes.len()).find(is_char_start).unwrap_or(bytes.len());
    read_header(&decode(&bytes[..end]), &mut Remarks::default()).tags
}

/// Whether written text gives the same game again, with no guessing.
pub fn reads_back(text: &str, game: &Game) -> bool {
    let header = read_header(text, &mut Remarks::default());
    let read_back = Game::new(header.tags.clone())
        .ok()
        .and_then(|start| standard::read(&text[header.moves_offset..], builder(start, &header)));
    text.len() <= MAX_BYTES && read_back.as_ref() == Some(game)
}

fn builder(start: Game, header: &Header) -> Builder {
    let mut builder = Builder::new(start);
    // Only moves and brackets can be at fault.
    builder.push(Written::Comment(header.comment.clone())).ok();
    builder
}

/// The result after the moves fills in for a missing tag, but never overrules one.
fn take_result(game: &mut Game, text: &str, remarks: &mut Remarks) {
    let last = tokens(text.as_bytes()).filter(|token| !token.is_comment()).last();
    let Some((Kind::Result(written), offset)) = last.map(|token| (token.kind, token.range.start))
    else {
        return;
    };
    match game.tags().verdict() {
        _ if written == Verdict::Open => {}
        Some(Verdict::Open) => game.set_verdict(written),
        Some(tagged) if tagged == written => {}
        _ => {
            let tagged = excerpt(game.tags().get("Result").unwrap_or_default());
            let written = written.in_pgn();
            remarks.problem(
                offset,
                format!("the moves end in {written}, but the Result tag says {tagged}"),
            );
        }
    }
}

fn add_notes(game: &Game, header: &Header, text: &str, remarks: &mut Remarks) {
    let moves_offset = text.len() - text[header.moves_offset..].trim_ascii_start().len();
    if let Some(variant) = game.other_variant() {
        remarks.note(0, format!("{} is read by the rules of standard chess", excerpt(variant)));
    }
    if let (Some(given), Some(used)) = (header.tags.get("FEN"), game.tags().get("FEN"))
        && given != used
    {
        remarks.note(header.fen_offset, format!("the position is read as {used}"));
    }
    if let (Some(forced), Some(tagged)) = (game.forced_verdict(), game.tags().verdict())
        && ![forced, Verdict::Open].contains(&tagged)
    {
        let (forced, tagged) = (forced.in_pgn(), tagged.in_pgn());
        remarks.note(
            moves_offset,
            format!("the result is {tagged}, but the last position is {forced}"),
        );
    }
    if !remarks.has_problem() && game.node_ids().any(|id| game[id].pending().is_some()) {
        remarks
            .note(moves_offset, "the game has pending moves, which are kept as they were written");
    }
}
