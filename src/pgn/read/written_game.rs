//! Reads one game without playing it: any tags, and then words in which `?` is something illegible.

use super::remark::Remarks;
use crate::game::{BadFen, Game, Limit, MAX_BYTES, MAX_PLIES, NodeId, Verdict, Written};
use crate::notation::Language;
use crate::pgn::lexer::phrases::{Phrases, closed_up};
use crate::pgn::lexer::{Kind, pending_tokens};
use crate::pgn::rest_of_score::{Braced, braced};
use crate::pgn::tags::tag_section::read_tag_section;
use crate::pgn::{Charset, Extent, Remark, Severity, tokens};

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
    pub items: Vec<Written>,
    /// The language that its pending moves name, if it has any.
    pub language: Option<Language>,
    text: String,
    /// Where each item starts in the text.
    offsets: Vec<usize>,
}

impl WrittenGame {
    pub fn read(bytes: &[u8], charset: Charset) -> Result<Self, WrittenGameError> {
        if bytes.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let text = charset.decode(bytes).into_owned();
        let header = read_tag_section(&text, &mut Remarks::default());
        let mut game = Game::new(header.tags)?;
        game.add_comment(NodeId::ROOT, &header.comment);
        let moves = &text[header.moves_offset..header.moves_end];
        if tokens(moves.as_bytes()).any(|token| token.kind == Kind::Tag) {
            return Err(WrittenGameError::SeveralGames);
        }
        let (mut items, mut language) = (Vec::new(), None);
        for token in Phrases::new(moves, pending_tokens(moves.as_bytes())) {
            let found = match (token.kind, token.comment_text(moves).map(braced)) {
                (_, Some(Braced::Comment(comment))) => vec![Written::Comment(comment)],
                (_, Some(Braced::Pending(pending))) => {
                    language = Some(pending.language());
                    pending.items().to_vec()
                }
                (Kind::Result(verdict), _) if game.tags().verdict() == Some(Verdict::Open) => {
                    game.set_verdict(verdict);
                    continue;
                }
                (Kind::Number | Kind::Result(_), _) => continue,
                (Kind::Nag(nag), _) => vec![Written::Nag(nag)],
                (Kind::OpenVariation, _) => vec![Written::OpenVariation],
                (Kind::CloseVariation, _) => vec![Written::CloseVariation],
                _ => vec![Written::Move(closed_up(token.text(moves)))],
            };
            items.extend(
                found.into_iter().map(|item| (item, header.moves_offset + token.range.start)),
            );
            if items.len() > 3 * MAX_PLIES {
                return Err(Limit::Plies.into());
            }
        }
        let (items, offsets) = items.into_iter().unzip();
        Ok(Self { game, items, language, text, offsets })
    }

    /// A remark at the line and column of an item.
    pub fn remark(&self, item: usize, severity: Severity, message: String) -> Option<Remark> {
        let mut remarks = Remarks::default();
        remarks.note(self.offsets.get(item).copied().unwrap_or(0), message);
        let whole = Extent { range: 0..self.text.len() as u64, line: 1, indent: 0 };
        remarks.located(&self.text, &whole).pop().map(|remark| Remark { severity, ..remark })
    }
}
