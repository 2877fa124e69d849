//! A game as a book sets it: a heading, paragraphs of moves and words, and diagrams.
//!
//! It follows the move list on the screen, labels included, and knows no format.

mod table;

use std::collections::HashSet;
use std::mem;

use scorebook_chess::game::{
    Content, Game, GameResult, NodeId, Part, PassageOptions, Passages, Pending, Tags, Written,
};
use scorebook_chess::notation::{self, Nag, Spelling, Style, move_number};
use shakmaty::{Color, Position};
pub use table::Table;

/// Deeper variations are indented no further.
pub const DEEPEST_INDENT: usize = 4;

pub struct Outline<'a> {
    pub game: &'a Game,
    /// With their titles and ratings.
    pub players: String,
    /// The occasion and the opening, as far as they are known: a line for each.
    pub details: Vec<String>,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(Paragraph),
    /// The position at a node, with its caption.
    Diagram(NodeId, String),
}

pub struct Paragraph {
    pub role: Role,
    /// 0 on the main line, and at most [`DEEPEST_INDENT`].
    pub indent: usize,
    /// A space stands between each two.
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    MainLine,
    Comment,
    Variation,
    /// Pending moves, or what a transcription has noted.
    Note,
}

pub struct Span {
    pub kind: Kind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With its number and its marks.
    Move(NodeId),
    /// Of a variation: `B1)`.
    Label,
    /// The paragraph's own kind of text, such as a comment or the result.
    Plain,
    /// Words between moves.
    Aside,
}

impl<'a> Outline<'a> {
    /// With the marked diagrams, and one after every so many moves unless that is 0. `None` gives none at all.
    pub fn of(game: &'a Game, spelling: Spelling, diagram_every: Option<u16>) -> Self {
        let noted =
            Vec::from_iter(game.node_ids().filter(|&id| game.transcription_notes(id).is_some()));
        let options = PassageOptions {
            in_columns: false,
            in_words: spelling.style == Style::Words,
            as_in_pgn: false,
            folded: &HashSet::new(),
            edited: None,
            remarked: &noted,
        };
        let passages = Passages::of(game, &options);
        let mut writer = Writer {
            game,
            spelling,
            diagram_every,
            blocks: Vec::new(),
            open: Paragraph { role: Role::MainLine, indent: 0, spans: Vec::new() },
        };
        if game.is_set_up() || game[NodeId::ROOT].wants_a_diagram() {
            writer.add_diagram(NodeId::ROOT);
        }
        for passage in &passages.all {
            let branch = passage.branch.map(|index| &passages.branches[index]);
            let role = match &passage.content {
                Content::Pending(_) | Content::Remarks(_) => Role::Note,
                Content::Text(_) if branch.is_some() => Role::Variation,
                Content::Text(parts) if matches!(parts[..], [Part::Comment(..)]) => Role::Comment,
                Content::Text(_) | Content::Result | Content::Row { .. } | Content::Editor => {
                    Role::MainLine
                }
            };
            if role != Role::MainLine || writer.open.role != role {
                writer.end_paragraph();
            }
            (writer.open.role, writer.open.indent) =
                (role, branch.map_or(0, |branch| branch.depth.min(DEEPEST_INDENT)));
            if let Some(branch) = branch.filter(|branch| passage.opens && !branch.label.is_empty())
            {
                writer.add(Kind::Label, format!("{})", branch.label));
            }
            writer.add_content(&passage.content);
        }
        writer.end_paragraph();
        Self { game, players: players(game.tags()), details: details(game), blocks: writer.blocks }
    }

    /// For a format that is shown in the reader's fonts, few of which have ⩲ and ⩱.
    pub fn with_plain_marks(mut self) -> Self {
        for block in &mut self.blocks {
            let Block::Paragraph(paragraph) = block else { continue };
            for span in paragraph.spans.iter_mut().filter(|span| matches!(span.kind, Kind::Move(_)))
            {
                span.text = span.text.replace('⩲', "+=").replace('⩱', "=+");
            }
        }
        self
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &Paragraph> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Paragraph(paragraph) => Some(paragraph),
            Block::Diagram(..) => None,
        })
    }
}

/// With the title and the rating.
pub fn player(tags: &Tags, side: Color) -> Option<String> {
    let name = tags.player(side)?;
    let rating = tags.rating(side).map(|rating| format!("({rating})"));
    Some(
        Vec::from_iter([tags.title(side), Some(name), rating.as_deref()].into_iter().flatten())
            .join(" "),
    )
}

fn players(tags: &Tags) -> String {
    match [Color::White, Color::Black].map(|side| player(tags, side)) {
        [None, None] => tr!("Game").into(),
        both => both.map(|player| player.unwrap_or_else(|| tr!("Unknown").into())).join(" – "),
    }
}

/// `1-0`, `1F-0F` for a forfeit, and nothing for a game that goes on.
pub fn result(tags: &Tags) -> String {
    match (tags.result(), tags.is_forfeit()) {
        (Some(GameResult::Open), _) => String::new(),
        (_, true) => tags.shown_result().replace('-', "F-") + "F",
        (_, false) => tags.shown_result().into(),
    }
}

fn details(game: &Game) -> Vec<String> {
    let tags = game.tags();
    let own = |name| tags.get(name).map(str::to_owned);
    let joined = |parts: &[Option<String>], gap| {
        parts.iter().flatten().cloned().reduce(|all, next| all + gap + &next)
    };
    let opening = match own("Opening") {
        Some(name) => [own("ECO"), joined(&[Some(name), own("Variation")], ": ")],
        None => {
            let found = game.opening_at(game.line_end(NodeId::ROOT));
            [
                own("ECO").or(found.as_ref().map(|found| found.eco.into())),
                found.map(|found| found.name.into()),
            ]
        }
    };
    let occasion = joined(&[tags.occasion(), own("Site"), tags.shown_date()], " · ");
    occasion.into_iter().chain(joined(&opening, " ")).collect()
}

struct Writer<'a> {
    game: &'a Game,
    spelling: Spelling,
    diagram_every: Option<u16>,
    blocks: Vec<Block>,
    open: Paragraph,
}

impl Writer<'_> {
    fn add_content(&mut self, content: &Content) {
        let (game, tags) = (self.game, self.game.tags());
        match *content {
            Content::Text(ref parts) => parts.iter().for_each(|&part| self.add_part(part)),
            Content::Pending(id) => {
                let pending = game[id].pending().map(|it| it.in_letters(self.spelling.language));
                let moves = pending.as_ref().map(as_written).unwrap_or_default();
                let number = move_number(&game[id].position);
                self.add(
                    Kind::Plain,
                    tr!(
                        "These moves are as written, and could not be played: {number} {moves}",
                        number,
                        moves
                    ),
                );
            }
            Content::Remarks(id) => {
                let (notes, _) = game.transcription_notes(id).unwrap_or_default();
                self.add(Kind::Plain, notes.replace('\n', " "));
            }
            Content::Result if tags.result() != Some(GameResult::Open) => {
                self.add(Kind::Plain, tags.shown_result().into());
                if tags.is_forfeit() {
                    self.add(Kind::Aside, tr!("(forfeit)").into());
                }
            }
            Content::Result | Content::Row { .. } | Content::Editor => {}
        }
    }

    fn add_part(&mut self, part: Part) {
        let game = self.game;
        match part {
            Part::Move { id, numbered } => self.add_move(id, numbered),
            Part::Comment(id, slot) => {
                let kind = if self.open.role == Role::Comment { Kind::Plain } else { Kind::Aside };
                for (index, words) in game.words_to_read(id, slot).into_iter().enumerate() {
                    if index > 0 {
                        self.end_paragraph();
                    }
                    self.add(kind, words);
                }
            }
            Part::MarksBefore(id) => {
                self.add(Kind::Aside, Nag::lead(&game[id].nags).unwrap_or_default())
            }
            Part::MarksAfter(id) => {
                self.add(Kind::Aside, Nag::in_sentences(&game[id].nags).unwrap_or_default())
            }
            Part::Hidden(_) => {}
        }
    }

    fn add_move(&mut self, id: NodeId, is_numbered: bool) {
        let (node, before) = (&self.game[id], self.game.situation_before(id));
        let Some(ply) = node.ply() else { return };
        let write = if is_numbered || self.open.spans.is_empty() {
            notation::numbered
        } else {
            notation::write
        };
        let marks = Vec::from_iter(node.nags.iter().copied().filter(|nag| nag.is_for_the_reader()));
        let offer = node.after.offer_beside_the_move();
        self.add(Kind::Move(id), write(ply, before, self.spelling) + &Nag::symbols(&marks) + offer);
        let ends_a_move = self.open.role == Role::MainLine && before.position.turn().is_black();
        let is_due = ends_a_move
            && before
                .position
                .fullmoves()
                .get()
                .is_multiple_of(self.diagram_every.unwrap_or(0).into());
        if is_due || node.wants_a_diagram() {
            self.add_diagram(id);
        }
    }

    fn add_diagram(&mut self, id: NodeId) {
        if self.diagram_every.is_none() {
            return;
        }
        self.end_paragraph();
        let caption = match (self.game[id].ply(), self.game.start().turn()) {
            (Some(ply), _) => tr!(
                "After {played}",
                played = notation::numbered(ply, self.game.situation_before(id), self.spelling)
            ),
            (None, turn) => to_move(turn).into(),
        };
        self.blocks.push(Block::Diagram(id, caption));
    }

    fn add(&mut self, kind: Kind, text: String) {
        self.open.spans.extend((!text.is_empty()).then_some(Span { kind, text }));
    }

    fn end_paragraph(&mut self) {
        if !self.open.spans.is_empty() {
            let spans = mem::take(&mut self.open.spans);
            self.blocks.push(Block::Paragraph(Paragraph { spans, ..self.open }));
        }
    }
}

/// With their marks, comments and variations.
fn as_written(pending: &Pending) -> String {
    let mut text = String::new();
    for item in pending.items() {
        let gap = if text.is_empty() || text.ends_with('(') { "" } else { " " };
        match item {
            Written::Move(word) => text.extend([gap, word]),
            Written::Nag(nag) => text += &Nag::symbols(&[*nag]),
            Written::Comment(comment) if comment.has_prose() => {
                text.extend([gap, "[", &comment.prose(), "]"])
            }
            Written::Comment(_) => {}
            Written::OpenVariation => text.extend([gap, "("]),
            Written::CloseVariation => text.push(')'),
        }
    }
    text
}

pub fn to_move(side: Color) -> &'static str {
    side.fold_wb(tr!("White to move"), tr!("Black to move"))
}

impl Span {
    /// Whether it must not be parted at the end of a line. A move in words may be.
    pub fn stays_whole(&self) -> bool {
        const LONGEST: usize = 24;
        matches!(self.kind, Kind::Move(_)) && self.text.chars().count() <= LONGEST
    }

    /// For formats that break their lines themselves.
    pub fn unbreakable_text(&self) -> String {
        if self.stays_whole() { self.text.replace(' ', "\u{a0}") } else { self.text.clone() }
    }
}
