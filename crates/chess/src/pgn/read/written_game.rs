//! Reads one game without playing it: any tags, and then words in which `?` is something illegible.

use super::remark::Remarks;
use super::take_result;
use crate::game::{BadFen, Game, GameResult, Limit, MAX_BYTES, NodeId, UNKNOWN_MOVE, Written};
use crate::notation::Language;
use crate::pgn::script::{Finding, Script, Source, half_move_of};
use crate::pgn::tags::tag_section::read_tag_section;
use crate::pgn::{Charset, Extent, Indexer, Kind, Remark, Severity, tokens};

/// A longer jump in the numbers is more likely a slip of the pen than so many lost moves.
const MOST_MISSING_ROWS: i64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum WrittenGameError {
    #[error("it holds several games; take one out with `scorebook convert --game N`")]
    SeveralGames,
    #[error(transparent)]
    BadFen(#[from] BadFen),
    #[error(transparent)]
    Limit(#[from] Limit),
}

pub struct WrittenGame {
    /// The tags and the result, and no moves.
    pub game: Game,
    /// With an unknown move wherever the numbers show that one is missing.
    pub items: Vec<Written>,
    /// The indices of the unknown moves that end a row with only one move. That may be either side's.
    pub half_rows: Vec<usize>,
    /// The language that its pending moves name, if it has any.
    pub language: Option<Language>,
    /// What is wrong with the text, apart from its moves.
    pub remarks: Vec<Remark>,
    text: String,
    /// Where each item starts in the text.
    offsets: Vec<usize>,
}

impl WrittenGame {
    pub fn read(bytes: &[u8], charset: Charset) -> Result<Self, WrittenGameError> {
        if bytes.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let (text, mut remarks) = (charset.decode(bytes).into_owned(), Remarks::default());
        let header = read_tag_section(&text, &mut remarks);
        let mut game = Game::new(header.tags)?;
        game.add_comment(NodeId::ROOT, &header.comment);
        let (moves, start) = (&text[..header.moves_end], half_move_of(game.start()));
        let games =
            Indexer::new(text.as_bytes(), charset).flatten().map(|batch| batch.extents.len());
        let has_more_tags =
            tokens(&moves.as_bytes()[header.moves_offset..]).any(|token| token.kind == Kind::Tag);
        let script =
            Script::of(moves, header.moves_offset, start, Source::Handwriting, &mut remarks)?;
        let has_a_result_inside = script
            .items
            .iter()
            .any(|item| matches!(item, Written::Move(word) if GameResult::parse(word).is_some()));
        let findings = script.findings(start, game.is_set_up());
        // A second page may be numbered from 1 again, but then hardly starts with an opening move.
        if has_more_tags
            || has_a_result_inside
            || (games.sum::<usize>() > 1 && starts_twice(&script, &game))
        {
            return Err(WrittenGameError::SeveralGames);
        }
        take_result(&mut game, script.result, &mut remarks);

        let gaps =
            Vec::from_iter(findings.into_iter().filter_map(|(item, finding)| match finding {
                Finding::Missing => Some((script.origins[item].offset, 1)),
                Finding::Jump(rows @ 1..=MOST_MISSING_ROWS) => {
                    Some((script.origins[item].offset, 2 * rows as usize))
                }
                Finding::Jump(_)
                | Finding::OtherSide
                | Finding::GoesBack(_)
                | Finding::MayGoBack(_) => None,
            }));
        let (written, language) = script.with_pending_moves();
        let (mut items, mut offsets, mut half_rows) = (Vec::new(), Vec::new(), Vec::new());
        let mut gaps = gaps.into_iter().peekable();
        for (item, origin) in written {
            if let Some((_, count)) = gaps.next_if(|&(offset, _)| offset == origin.offset) {
                half_rows.extend((count == 1).then_some(items.len()));
                items.resize(items.len() + count, Written::Move(UNKNOWN_MOVE.into()));
            }
            items.push(item);
            offsets.resize(items.len(), origin.offset);
        }
        let remarks = remarks.located(&text, &whole(&text));
        Ok(Self { game, items, half_rows, language, remarks, text, offsets })
    }

    /// A remark at the line and column of an item.
    pub fn remark(&self, item: usize, severity: Severity, message: String) -> Option<Remark> {
        let mut remarks = Remarks::default();
        remarks.note(self.offsets.get(item).copied().unwrap_or(0), message);
        remarks
            .located(&self.text, &whole(&self.text))
            .pop()
            .map(|remark| Remark { severity, ..remark })
    }
}

/// Whether a later move 1 is followed by a move that could open the game.
fn starts_twice(script: &Script, game: &Game) -> bool {
    let start = game[NodeId::ROOT].situation();
    script.items.iter().zip(&script.origins).skip(1).any(|(item, origin)| {
        origin.number.is_some_and(|number| number.half_move() == 2 && number.starts_a_line)
            && matches!(item, Written::Move(word) if crate::notation::read(word, start, Default::default()).is_ok())
    })
}

fn whole(text: &str) -> Extent {
    Extent { range: 0..text.len() as u64, line: 1, indent: 0 }
}
