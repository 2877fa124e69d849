//! Sets one passage of a game in type.

use egui::{Rangef, Rect, Ui, vec2};
use scorebook_app::{FoldCommand, InputCommand, SideCommand, StepCommand};
use scorebook_chess::game::{Branch, Content, Game, GameResult, NodeId, Part, Passage, Slot};
use scorebook_chess::notation::{Nag, Spelling, Style, excerpt, move_number, side_name};
use scorebook_chess::pgn::Remark;
use shakmaty::Position;

use super::flow::{Flow, ICON_WIDTH, LINE_HEIGHT, WordWidths};
use super::item::{Item, Look};
use super::problem;
use crate::ui::theme::space;

const ROW_HEIGHT: f32 = 26.0;
const WIDEST_ROW: f32 = 520.0;
const INDENT: f32 = 14.0;

/// Measured from the top left corner of the passage.
pub struct Block {
    pub items: Vec<Item>,
    pub height: f32,
}

pub struct Typesetter<'a> {
    pub game: &'a Game,
    pub remarks: &'a [Remark],
    pub spelling: Spelling,
    pub width: f32,
}

/// Where the text of a branch starts. Deep ones stop moving right, or no room would be left.
pub fn indent(depth: usize, width: f32) -> f32 {
    space::L + INDENT * (depth as f32).min((width * 0.3 / INDENT).floor())
}

impl Typesetter<'_> {
    /// Quick, for a passage that has not been in view.
    pub fn estimate(&self, passage: &Passage) -> f32 {
        let Content::Text(parts) = &passage.content else { return ROW_HEIGHT };
        let letters = |part: &Part| match *part {
            Part::Comment(id, slot) => self.game.comment(id, slot).as_str().len(),
            _ => 7,
        };
        let lines = parts.iter().map(letters).sum::<usize>() as f32 * 7.5 / self.width;
        lines.ceil() * LINE_HEIGHT + space::XS
    }

    pub fn set(
        &self,
        ui: &Ui,
        widths: &mut WordWidths,
        passage: &Passage,
        branch: Option<&Branch>,
    ) -> Block {
        let left =
            indent(branch.map_or(0, |branch| branch.depth), self.width) - Look::Prose.padding();
        let mut flow = Flow::new(ui, widths, Rangef::new(left, self.width - space::L));
        let gap = if branch.is_some() { 1.0 } else { 3.0 };
        flow.end_line(gap);
        if let Some(branch) = branch.filter(|_| passage.opens) {
            add_heading(&mut flow, branch);
        }
        match &passage.content {
            &Content::Row { number, white, black } => {
                return self.row(&mut flow, number, white, black);
            }
            Content::Text(parts) => {
                for &part in parts {
                    self.add_part(&mut flow, part, branch);
                }
            }
            Content::Editor => {}
            &Content::Pending(id) => problem::add_pending(&mut flow, self.game, id, self.spelling),
            &Content::Remarks(id) => problem::add_remarks(&mut flow, self.game, id, self.remarks),
            Content::Result => self.add_result(&mut flow),
        }
        let height = if flow.items.is_empty() { 0.0 } else { flow.bottom() + gap };
        Block { height, items: flow.items }
    }

    fn add_part(&self, flow: &mut Flow<'_>, part: Part, branch: Option<&Branch>) {
        let game = self.game;
        let about = |id, look, words: Option<String>| Item {
            about: Some(id),
            ..Item::new(look, words.unwrap_or_default())
        };
        match part {
            Part::Move { id, numbered } => {
                let look = if branch.is_some() { Look::SideMove } else { Look::MainMove };
                let number = numbered.then(|| move_number(game.position_before(id)));
                flow.add_whole(Item { number, ..self.move_item(id, look) });
                if let Some(note) = self.note(id) {
                    flow.add_whole(note);
                }
            }
            Part::Comment(id, slot) => {
                for (index, paragraph) in game.words_to_read(id, slot).into_iter().enumerate() {
                    if index > 0 {
                        flow.end_line(space::S);
                    }
                    let named = game.moves_named_in(&paragraph, id, self.spelling.language);
                    let links =
                        named.into_iter().map(|it| (it.range, SideCommand::Follow(it.line).into()));
                    let words = Item {
                        about: (slot == Slot::After).then_some(id),
                        ..Item::new(Look::Prose, paragraph)
                    };
                    flow.add_linked_words(
                        words.sending(InputCommand::EditComment(id, slot)),
                        &Vec::from_iter(links),
                    );
                }
            }
            Part::MarksBefore(id) => {
                flow.add_words(about(id, Look::Prose, Nag::lead(&game[id].nags)))
            }
            Part::MarksAfter(id) => {
                flow.add_words(about(id, Look::Quiet, Nag::in_sentences(&game[id].nags)))
            }
            Part::Hidden(count) => {
                let on_click =
                    Vec::from_iter(branch.map(|branch| FoldCommand::Switch(branch.first).into()));
                flow.add_whole(Item {
                    on_click,
                    ..Item::new(Look::Pill, tr!("{n} more move" | "{n} more moves" % count))
                })
            }
        }
    }

    fn move_item(&self, id: NodeId, look: Look) -> Item {
        let text = self.game.shown_move(id, self.spelling).unwrap_or_default();
        Item { node: Some(id), ..Item::new(look, text) }.sending(StepCommand::GoTo(id))
    }

    fn note(&self, id: NodeId) -> Option<Item> {
        let (words, is_in_doubt) = self.game.transcription_notes(id)?;
        Some(Item::new(Look::Note(is_in_doubt), words).sending(StepCommand::GoTo(id)))
    }

    fn row(
        &self,
        flow: &mut Flow<'_>,
        number: u32,
        white: Option<NodeId>,
        black: Option<NodeId>,
    ) -> Block {
        let whole =
            Rect::from_x_y_ranges(0.0..=self.width.min(WIDEST_ROW) - space::S, 0.0..=ROW_HEIGHT);
        let (gutter, room) = whole.split_left_right_at_x(48.0);
        let (left, right) = room.split_left_right_at_fraction(0.5);
        let goes_on = white.is_some_and(|id| self.game.continuations(id).next().is_some());
        let (label, cells) = match self.spelling.style {
            // A move in words takes a whole row, and only White's has the number.
            Style::Words => {
                (white.map_or("…".into(), |_| number.to_string()), vec![(white.or(black), room)])
            }
            _ if black.is_some() || goes_on => {
                (number.to_string(), vec![(white, left), (black, right)])
            }
            _ => (number.to_string(), vec![(white, left)]),
        };
        let mut items = vec![Item::new(Look::RowNumber, label).at(gutter)];
        for (id, rect) in cells {
            let rect = rect.shrink(1.0);
            let Some(id) = id else {
                items.push(Item::new(Look::Gap, "…").at(rect));
                continue;
            };
            let cell = self.move_item(id, Look::Cell).at(rect);
            let end = rect.left() + flow.width_of(&cell.text, Look::Cell) + 11.0;
            let corner = egui::pos2(end.min(rect.right() - ICON_WIDTH), rect.top());
            items.push(cell);
            let place = Rect::from_min_size(corner, vec2(ICON_WIDTH, rect.height()));
            items.extend(self.note(id).map(|note| Item { about: Some(id), ..note }.at(place)));
        }
        let control = black.and_then(|_| self.game.tags().time_control());
        if control.is_some_and(|control| control.is_control_move(number)) {
            items.push(Item::new(Look::Control, "").at(whole.with_min_y(ROW_HEIGHT - 1.5)));
        }
        Block { items, height: ROW_HEIGHT }
    }

    fn add_result(&self, flow: &mut Flow<'_>) {
        let (game, tags) = (self.game, self.game.tags());
        if tags.result() == Some(GameResult::Open) {
            return;
        }
        let last = &game[game.line_end(NodeId::ROOT)].position;
        let words = match last.is_checkmate() && game.forced_result() == tags.result() {
            true => tr!("{side} wins by checkmate", side = side_name(!last.turn())),
            false => tags.result_in_words(),
        };
        flow.end_line(space::XS);
        flow.add_whole(Item::new(Look::MainMove, excerpt(tags.shown_result())));
        flow.add_words(Item::new(Look::Quiet, words));
        let right = flow.items.iter().map(|item| item.rect.right()).fold(0.0, f32::max);
        let shift = vec2((self.width.min(WIDEST_ROW) - space::L - right).max(0.0) / 2.0, 0.0);
        for item in &mut flow.items {
            item.rect = item.rect.translate(shift);
        }
    }
}

fn add_heading(flow: &mut Flow<'_>, branch: &Branch) {
    if let Some(is_folded) = branch.is_folded {
        let name =
            if is_folded { tr!("Unfold this variation") } else { tr!("Fold this variation") };
        flow.add_whole(
            Item::new(Look::Fold(is_folded), name).sending(FoldCommand::Switch(branch.first)),
        );
    } else if !branch.label.is_empty() {
        // Labels stand under each other whether or not their branches fold.
        flow.skip(ICON_WIDTH);
    }
    if !branch.label.is_empty() {
        flow.add_whole(Item::new(Look::Quiet, format!("{})", branch.label)));
    }
}
