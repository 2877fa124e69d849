//! Gives every part of the move list its place.

use egui::{FontId, Rect, Ui, pos2, vec2};

use super::flow::Flow;
use crate::app::{Command, Form};
use crate::game::{Block, Game, NodeId, Paragraph, Span, Verdict, Written, outline};
use crate::notation::{Spelling, Style, excerpt, move_number};
use crate::ui::theme;

const ROW_HEIGHT: f32 = 29.0;
const MARGIN: f32 = 14.0;
const INDENT: f32 = 13.0;
/// Deeper variations would leave no room for their text.
const DEEPEST_INDENT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// The tint behind comments and variations.
    Band,
    /// The bar beside a variation.
    Rule,
    Number,
    MainMove,
    /// Stands for the move on the other side of a band.
    Gap,
    SideMove,
    Prose,
    Pending,
    Refusal,
    Action,
    Result,
}

impl Look {
    pub fn font(self) -> FontId {
        match self {
            Self::MainMove | Self::Gap => theme::plain(15.0),
            Self::Result => theme::bold(14.0),
            Self::Action => theme::bold(12.0),
            Self::Number | Self::Refusal => theme::plain(12.5),
            _ => theme::plain(13.0),
        }
    }

    /// Between the text and each side of its rectangle.
    pub fn padding(self) -> f32 {
        match self {
            Self::MainMove | Self::Gap => 10.0,
            Self::Action => 8.0,
            _ => 3.0,
        }
    }
}

pub struct Item {
    pub rect: Rect,
    pub look: Look,
    pub text: String,
    pub clock: Option<String>,
    pub on_click: Option<Command>,
}

impl Item {
    pub fn new(rect: Rect, look: Look, text: impl Into<String>) -> Self {
        Self { rect, look, text: text.into(), clock: None, on_click: None }
    }

    pub fn node(&self) -> Option<NodeId> {
        match self.on_click {
            Some(Command::GoTo(id)) => Some(id),
            _ => None,
        }
    }
}

/// Measured from the list's top left corner, in painting order.
#[derive(Default)]
pub struct Layout {
    pub items: Vec<Item>,
    pub height: f32,
    width: f32,
}

impl Layout {
    pub fn new(ui: &Ui, game: &Game, spelling: Spelling, width: f32) -> Self {
        let mut layout = Self { items: Vec::new(), height: 3.0, width };
        let blocks = outline(game, spelling);
        let last_row = blocks.iter().rposition(|block| matches!(block, Block::Row { .. }));
        for (index, block) in blocks.iter().enumerate() {
            match *block {
                Block::Row { number, white, black } if spelling.style == Style::Words => {
                    layout.add_spoken_row(game, spelling, number, white.or(black));
                }
                Block::Row { number, white, black } => {
                    let cells = [
                        Some(white),
                        (black.is_some() || Some(index) != last_row).then_some(black),
                    ];
                    layout.add_row(game, spelling, number, cells.into_iter().flatten());
                }
                Block::Aside(ref paragraphs) => layout.add_band(ui, game, paragraphs),
            }
        }
        let tags = game.tags();
        if tags.verdict() != Some(Verdict::Open) {
            let words = tags
                .verdict()
                .map(|verdict| format!("   {}", verdict.in_words()))
                .unwrap_or_default();
            let rect = layout.take_strip(44.0);
            layout.items.push(Item::new(
                rect,
                Look::Result,
                format!("{}{words}", excerpt(tags.shown_result())),
            ));
        }
        layout
    }

    pub fn rect_of(&self, id: NodeId) -> Option<Rect> {
        self.items.iter().find(|item| item.node() == Some(id)).map(|item| item.rect)
    }

    fn take_strip(&mut self, height: f32) -> Rect {
        self.height += height;
        Rect::from_min_size(pos2(0.0, self.height - height), vec2(self.width, height))
    }

    /// Returns the room for the moves.
    fn start_row(&mut self, number: String) -> Rect {
        let gutter = if self.width < 360.0 { 40.0 } else { 50.0 };
        let (number_cell, moves) = self.take_strip(ROW_HEIGHT).split_left_right_at_x(gutter);
        self.items.push(Item::new(number_cell, Look::Number, number));
        moves
    }

    /// A move in words takes a whole row, and only White's has the number.
    fn add_spoken_row(&mut self, game: &Game, spelling: Spelling, number: u32, id: Option<NodeId>) {
        let Some(id) = id else { return };
        let by_white = shakmaty::Position::turn(game.position_before(id)).is_white();
        let room = self.start_row(if by_white { number.to_string() } else { "…".into() });
        self.items.push(main_move(game, spelling, id, room.shrink2(vec2(5.0, 1.0))));
    }

    fn add_row(
        &mut self,
        game: &Game,
        spelling: Spelling,
        number: u32,
        cells: impl Iterator<Item = Option<NodeId>>,
    ) {
        let moves = self.start_row(number.to_string());
        let columns = moves
            .shrink2(vec2(3.0, 1.0))
            .translate(vec2(-1.0, 0.0))
            .split_left_right_at_fraction(0.5);
        for (column, cell) in <[Rect; 2]>::from(columns).into_iter().zip(cells) {
            let rect = column.shrink2(vec2(3.0, 0.0));
            self.items.push(match cell {
                Some(id) => main_move(game, spelling, id, rect),
                None => Item::new(rect, Look::Gap, "…"),
            });
        }
    }

    fn add_band(&mut self, ui: &Ui, game: &Game, paragraphs: &[Paragraph]) {
        let band = self.items.len();
        let top = self.take_strip(4.0);
        self.items.push(Item::new(top, Look::Band, ""));
        for (index, paragraph) in paragraphs.iter().enumerate() {
            let depth = paragraph.depth.min(DEEPEST_INDENT);
            let left = MARGIN - Look::Prose.padding() + INDENT * depth as f32;
            let mut flow =
                Flow::new(ui, &mut self.items, pos2(left, self.height), self.width - MARGIN);
            for span in &paragraph.spans {
                match *span {
                    Span::Move { id, ref text } => {
                        flow.add_whole(text, Look::SideMove, Some(Command::GoTo(id)))
                    }
                    Span::Comment { id, slot, ref prose } => {
                        flow.add_words(
                            prose,
                            Look::Prose,
                            Some(Command::Show(Form::Comment(id, slot))),
                        );
                    }
                    Span::Pending(id) => add_pending(&mut flow, game, id),
                }
            }
            let height = flow.bottom() - self.height + 2.0;
            let strip = self.take_strip(height);
            let unbroken = paragraphs.get(index + 1).map_or(0, |next| next.shared_depth);
            for level in 0..depth {
                let x = MARGIN + 2.0 + INDENT * level as f32;
                let end =
                    if level < unbroken { strip.bottom() + 2.0 } else { strip.bottom() - 3.0 };
                self.items.push(Item::new(
                    Rect::from_x_y_ranges(x..=x + 2.0, strip.top() + 2.0..=end),
                    Look::Rule,
                    "",
                ));
            }
        }
        self.items[band].rect = top.union(self.take_strip(2.0));
    }
}

fn main_move(game: &Game, spelling: Spelling, id: NodeId, rect: Rect) -> Item {
    Item {
        clock: game[id].after.clock().map(str::to_owned),
        on_click: Some(Command::GoTo(id)),
        ..Item::new(rect, Look::MainMove, game.move_text(id, spelling).unwrap_or_default())
    }
}

/// The moves in grey, why the first does not play, and what can be done about it.
fn add_pending(flow: &mut Flow<'_>, game: &Game, id: NodeId) {
    const MOST_SHOWN: usize = 2_000;
    let Some(pending) = game[id].pending() else {
        return;
    };
    let shown = |item: &Written| match item {
        Written::Move(text) => excerpt(text),
        Written::Nag(nag) => nag.to_string(),
        Written::Comment(comment) if comment.prose().is_empty() => String::new(),
        Written::Comment(comment) => format!("{{{}}}", comment.prose()),
        Written::OpenVariation => "(".into(),
        Written::CloseVariation => ")".into(),
    };
    let mut words = vec![format!("Pending: {}", move_number(&game[id].position))];
    words.extend(pending.items().iter().take(MOST_SHOWN).map(shown));
    words.extend((pending.items().len() > MOST_SHOWN).then(|| "…".into()));
    let edit = Command::Show(Form::Pending(id));
    flow.add_words(&words.join(" "), Look::Pending, Some(edit.clone()));
    flow.end_line();
    let prospect = game.prospect(id);
    // In the wrong language, the reason would only mislead.
    if let Some(refusal) = prospect.refusal.as_ref().filter(|_| prospect.languages.is_empty()) {
        flow.add_words(&refusal.to_string(), Look::Refusal, None);
        flow.end_line();
    }
    let moves = |count| if count == 1 { "1 move".into() } else { format!("{count} moves") };
    flow.add_whole("Correct…", Look::Action, Some(edit));
    if prospect.playable > 0 {
        flow.add_whole(
            &format!("Play {}", moves(prospect.playable)),
            Look::Action,
            Some(Command::Rejoin(id, pending.language())),
        );
    }
    for &(language, count) in &prospect.languages {
        let label = format!("Play {} as {}", moves(count), language.name());
        flow.add_whole(&label, Look::Action, Some(Command::Rejoin(id, language)));
    }
    if let Some(first) = pending.moves().next().filter(|_| prospect.playable_without_first > 0) {
        let label =
            format!("Drop {}, play {}", excerpt(first), moves(prospect.playable_without_first));
        flow.add_whole(&label, Look::Action, Some(Command::RejoinWithoutFirst(id)));
    }
}
