//! Reads a typed-in scoresheet: any tags, and then words in which `?` is something illegible.

use super::lexer::phrases::{Phrases, closed_up};
use super::lexer::{Kind, pending_tokens};
use super::read::remark::Remarks;
use super::rest_of_score::{Braced, braced};
use super::tags::tag_section::read_header;
use super::{Charset, Extent, Remark, Severity, tokens};
use crate::game::{Cell, Game, Limit, MAX_BYTES, MAX_PLIES, NodeId, Verdict, Written};
use crate::notation::Language;

pub struct SheetFile {
    /// The tags and the result, and no moves.
    pub game: Game,
    pub cells: Vec<Cell>,
    /// If it has pending moves that name one.
    pub language: Option<Language>,
    text: String,
    offsets: Vec<usize>,
}

impl SheetFile {
    pub fn read(bytes: &[u8], charset: Charset) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(Limit::Bytes.to_string());
        }
        let text = charset.decode(bytes).into_owned();
        let header = read_header(&text, &mut Remarks::default());
        let mut game = Game::new(header.tags).map_err(|bad_fen| bad_fen.to_string())?;
        game.add_comment(NodeId::ROOT, &header.comment);
        let moves = &text[header.moves_offset..header.moves_end];
        if tokens(moves.as_bytes()).any(|token| token.kind == Kind::Tag) {
            return Err(
                "it holds several games; take one out with `scorebook convert --game N`".into()
            );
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
                return Err(Limit::Plies.to_string());
            }
        }
        let (lead, cells) = Cell::all_in(items.iter().map(|(item, _)| item.clone()));
        for remark in lead {
            if let Written::Comment(comment) = remark {
                game.add_comment(NodeId::ROOT, &comment);
            }
        }
        if cells.len() > MAX_PLIES {
            return Err(Limit::Plies.to_string());
        }
        let (offsets, cells) = cells
            .into_iter()
            .map(|(index, cell)| (items[index].1, cell.with_blank_as_unknown()))
            .unzip();
        Ok(Self { game, cells, language, text, offsets })
    }

    /// A remark at a cell's line and column.
    pub fn remark(&self, cell: usize, severity: Severity, message: String) -> Option<Remark> {
        let mut remarks = Remarks::default();
        remarks.note(self.offsets.get(cell).or(self.offsets.last()).copied().unwrap_or(0), message);
        let whole = Extent { range: 0..self.text.len() as u64, line: 1, indent: 0 };
        remarks.located(&self.text, &whole).pop().map(|remark| Remark { severity, ..remark })
    }
}
