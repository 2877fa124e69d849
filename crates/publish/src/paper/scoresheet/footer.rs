//! Under the moves: notes, diagrams, the result, the signatures and the QR code.

use scorebook_chess::game::{GameResult, Ground, NodeId};
use scorebook_chess::notation::side_name;
use shakmaty::{Chess, Position};

use super::qr;
use super::{Cell, Scale, Sheet, THIN};
use crate::diagram::{Coordinates, Diagram};
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Area, Item, Lettering, Page};

const PICTURE_SIDE: f32 = 144.0;
const CAPTION_HEIGHT: f32 = 16.0;

impl Sheet<'_> {
    pub(super) fn footer_height(&self, scale: Scale) -> f32 {
        scale.of(CAPTION_HEIGHT
            + if self.diagrams().is_empty() && !self.has_code() { 46.0 } else { PICTURE_SIDE })
    }

    /// Says whether the QR code had to be left out.
    pub(super) fn footer(&self, page: &mut Page, mut area: Area, scale: Scale) -> bool {
        let (diagrams, gap, caption) = (self.diagrams(), scale.of(16.0), scale.lettering(7.0));
        let mut captions = area.take_bottom(scale.of(CAPTION_HEIGHT)).inset(0.0, 3.0, 0.0, 0.0);
        let mut labels = Vec::from_iter((self.count > 1).then(|| {
            tr!("Sheet {number} of {count}", number = self.index + 1, count = self.count)
        }));
        let side = area.height * if diagrams.len() > 1 { 0.8 } else { 1.0 };
        for &id in &diagrams {
            let column = area.take_left(side);
            Diagram {
                shapes: Vec::new(),
                coordinates: Coordinates::None,
                ..Diagram::of(self.game, id)
            }
            .draw(page, column.inset(0.0, column.height - side, 0.0, 0.0));
            page.text(captions.take_left(side), &self.caption(id), caption);
            area.take_left(gap);
            captions.take_left(gap);
        }
        let square = Area { x: area.right() - area.height, width: area.height, ..area };
        let code =
            self.has_code().then(|| qr::of_game(self.game, self.options.clock_columns, square));
        match code.clone() {
            Some(Some((item, label))) => {
                page.items.push(item);
                page.text(
                    captions.take_right(square.width).inset(0.0, 2.0, 0.0, -2.0),
                    label,
                    caption.aligned(Align::Centre),
                );
                area.take_right(square.width + gap);
            }
            Some(None) => labels.push(tr!("No QR code: the game is too long.").into()),
            None => {}
        }
        page.text(captions, &labels.join("  ·  "), caption.aligned(Align::Centre));
        self.result_and_signatures(page, area, scale);
        matches!(code, Some(None))
    }

    /// What an arbiter would want pointed out, on the sheet where it applies.
    pub(super) fn notes(&self) -> Vec<String> {
        let (game, tags, end) = (self.game, self.game.tags(), self.last_move);
        let has_pending = self.cells.iter().any(|cell| matches!(cell, Cell::Pending(_)));
        let mut notes = Vec::from_iter(
            has_pending
                .then(|| tr!("Moves in brackets are as written, and could not be played.").into()),
        );
        let is_uncertain = |cell: &Cell| matches!(*cell, Cell::Played(id) if game.is_uncertain(id));
        if self.cells.iter().any(is_uncertain) {
            notes.push(tr!("Moves marked * are uncertain, and nobody has checked them.").into());
        }
        if self.options.blank || self.index + 1 < self.count {
            return notes;
        }
        if let Some(claim) = game.claim_at(end).filter(|_| !has_pending) {
            let named = |&id: &NodeId| {
                game.numbered(id, self.spelling).unwrap_or_else(|| tr!("the start").into())
            };
            let moves = Vec::from_iter(claim.proof.iter().map(named)).join(", ");
            let statement = claim.in_words(game[end].situation(), self.spelling);
            notes.push(match claim.ground {
                _ if moves.is_empty() => statement + ".",
                Ground::Repetition => {
                    tr!("{statement}: the position stood after {moves}.", statement, moves)
                }
                Ground::FiftyMoves => tr!("{statement}, counted from {moves}.", statement, moves),
            });
        }
        notes.extend(
            game.ending_at(end)
                .filter(|_| game.forced_result().is_none())
                .map(|ending| tr!("Drawn by {ending}.", ending = ending.name())),
        );
        let words = tags.result_in_words();
        match tags.result() {
            Some(game_result) if words == game_result.in_words() => {}
            _ if words.is_empty() => {
                notes.push(tr!("Result: {result}.", result = tags.shown_result()))
            }
            _ => notes.push(words + "."),
        }
        notes
    }

    fn has_code(&self) -> bool {
        self.options.qr_code && !self.options.blank && self.index == 0 && self.game.has_moves()
    }

    fn diagrams(&self) -> Vec<NodeId> {
        let start = (self.index == 0 && self.game.is_set_up()).then_some(NodeId::ROOT);
        let end = (self.options.final_position && self.last_move != NodeId::ROOT)
            .then_some(self.last_move);
        start.into_iter().chain(end).collect()
    }

    fn caption(&self, id: NodeId) -> String {
        let place = self
            .game
            .numbered(id, self.spelling)
            .map_or(tr!("Start").into(), |text| tr!("After {text}", text));
        format!("{place}, {}", state_of(&self.game[id].position))
    }

    /// One above the other or, in a flat area, side by side.
    fn result_and_signatures(&self, page: &mut Page, mut area: Area, scale: Scale) {
        let (height, gap) = (scale.of(44.0), scale.of(12.0));
        let is_flat = area.height < 2.0 * height;
        self.result(
            page,
            if is_flat { area.take_left(area.width * 0.34) } else { area.take_top(height) },
            scale,
        );
        let whole = area;
        for signer in [tr!("WHITE’S SIGNATURE"), tr!("BLACK’S SIGNATURE"), tr!("ARBITER")] {
            let mut line = if is_flat {
                area.take_left(whole.width / 3.0).inset(gap, 0.0, 0.0, 0.0)
            } else {
                area.take_top(whole.height / 3.0)
            };
            let under = line.take_bottom(scale.label().size + 3.0);
            page.rule_under(line, THIN);
            page.text(under.inset(0.0, 3.0, 0.0, 0.0), signer, scale.label());
        }
    }

    fn result(&self, page: &mut Page, mut area: Area, scale: Scale) {
        let (tags, gap) = (self.game.tags(), scale.of(6.0));
        page.text(area.take_top(scale.of(8.0)), tr!("RESULT"), scale.label());
        let mut pills = area.inset(1.0, scale.of(5.0), 0.0, scale.of(5.0));
        let width = ((pills.width - 2.0 * gap) / 3.0).min(80.0);
        for result in [GameResult::WhiteWins, GameResult::Draw, GameResult::BlackWins] {
            let area = pills.take_left(width);
            pills.take_left(gap);
            let chosen = !self.options.blank && tags.result() == Some(result);
            let (weight, face) = if chosen { (2.0, Face::Bold) } else { (THIN, Face::Regular) };
            page.items.push(Item::Frame {
                area,
                weight,
                radius: area.height.min(area.width) / 2.0,
            });
            let text = if chosen && tags.is_forfeit() {
                crate::outline::result(tags)
            } else {
                result.shown().into()
            };
            page.text(
                area.inset(3.0, 0.0, 3.0, 0.0),
                &text,
                Lettering { face, ..scale.lettering(11.5).aligned(Align::Centre) },
            );
        }
    }
}

fn state_of(position: &Chess) -> String {
    match GameResult::forced_in(position) {
        Some(GameResult::Draw) => tr!("stalemate").into(),
        Some(_) => tr!("checkmate").into(),
        None => tr!("{side} to move", side = side_name(position.turn())),
    }
}
