//! The move list, in columns as on a scoresheet or running like a book.

mod flow;
mod item;
mod layout;
mod paint;
mod problem;
mod typeset;
mod welcome;

use egui::{
    CursorIcon, Id, Rect, Response, Role, ScrollArea, Sense, Stroke, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};
use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::{in_words, move_number};
use scorebook_store::GameId;

use self::flow::LINE_HEIGHT;
use self::item::{Item, Look};
use self::layout::{PassageLayout, Source, Spot};
use self::paint::Highlights;
use self::typeset::indent;
use crate::ui::panels::comment_editor::CommentEditor;
use crate::ui::panels::move_menu;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};

/// Room under the last move, so that a refusal above the move box does not hide it.
const FOOT: f32 = 40.0;

#[derive(Default)]
pub struct MoveList {
    layout: PassageLayout,
    /// What is at the top edge.
    top: Spot,
    /// The game, the move and the height for which the list was last scrolled.
    scrolled_for: Option<(GameId, NodeId, f32)>,
    /// The list must not move under the pointer.
    was_clicked: bool,
    comment_editor: CommentEditor,
}

impl MoveList {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(space::XS);
        let (app, Vec2 { x: width, y: height }) = (scene.app, ui.available_size());
        let has_changed = self.layout.update(ui, Source::of(app), width);
        self.comment_editor.refresh(ui.ctx(), app);
        let wanted = (app.editor().id(), app.shown().cursor(), height);
        let before = self.scrolled_for.replace(wanted);
        // The side board starts as a copy of the game, and the list stays where it is.
        if before.is_none_or(|(game, ..)| game != wanted.0) {
            self.top = Spot::default();
        }
        let reveals =
            !std::mem::take(&mut self.was_clicked) && (has_changed || before != Some(wanted));
        let offset = self.scroll(ui, reveals.then_some(wanted.1), height);
        if self.layout.height() == 0.0 && self.layout.editor.is_none() {
            return welcome::show(ui, scene);
        }
        let area =
            ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(0.0);
        let shown = area.vertical_scroll_offset(offset).show(ui, |ui| {
            let (_, whole) = ui.allocate_space(vec2(width, self.layout.height() + FOOT));
            self.show_passages(ui, scene, whole);
            self.show_editor(ui, scene, whole, takes_keys);
        });
        if shown.state.clamped_offset().y != offset {
            self.top = self.layout.spot_at(shown.state.clamped_offset().y);
            ui.ctx().request_repaint();
        }
    }

    /// Brings a move into view, with its whole comment and some of what follows. Returns the offset.
    fn scroll(&mut self, ui: &Ui, revealed: Option<NodeId>, height: f32) -> f32 {
        let layout = &mut self.layout;
        layout.set_around(ui, self.top.passage, height);
        let extent = revealed.and_then(|id| layout.extent_of(ui, id, height));
        let mut offset = layout.offset_of(self.top);
        if let Some(extent) = extent {
            let spare = (height - extent.span()).max(0.0);
            let below = (spare * 0.6).min(3.0 * LINE_HEIGHT);
            let above = (spare - below).min(1.5 * LINE_HEIGHT);
            offset = offset.max(extent.max + below - height).min(extent.min - above);
        }
        let furthest = (layout.height() + FOOT - height).max(0.0);
        if extent.is_some() || offset > furthest {
            self.top = layout.spot_at(offset.min(furthest));
            layout.set_around(ui, self.top.passage, height);
        }
        layout.offset_of(self.top).round().min((layout.height() + FOOT - height).max(0.0))
    }

    fn show_passages(&mut self, ui: &Ui, scene: &mut Scene<'_>, whole: Rect) {
        let (layout, highlights, visible) =
            (&self.layout, Highlights::of(scene.app), ui.clip_rect());
        let first = layout.spot_at(visible.top() - whole.top()).passage;
        let mut top = whole.top() + layout.top_of(first);
        for (index, passage) in layout.passages.all.iter().enumerate().skip(first) {
            let Some(block) = layout.block(index).filter(|_| top < visible.bottom()) else { break };
            let bottom = top + layout.height_of(index);
            for branch in layout.passages.around(passage.branch) {
                let starts = passage.opens && passage.branch == Some(branch);
                let branch = &layout.passages.branches[branch];
                let x = whole.left() + indent(branch.depth - 1, whole.width()) + 2.0;
                let is_current = highlights.line.contains(&branch.first);
                let ink = if is_current { palette(ui).accent } else { palette(ui).button_hovered };
                ui.painter().vline(
                    x,
                    top + if starts { 3.0 } else { 0.0 }..=bottom,
                    Stroke::new(2.0, ink),
                );
            }
            for (number, item) in block.items.iter().enumerate() {
                let rect = item.rect.translate(vec2(whole.left(), top));
                if visible.intersects(rect) {
                    self.was_clicked |=
                        show_item(ui, scene, &highlights, item, rect, (index, number));
                }
            }
            top = bottom;
        }
    }

    /// Also while it is out of view, since it has the keys.
    fn show_editor(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, whole: Rect, takes_keys: bool) {
        let Some(index) = self.layout.editor else { return };
        let heading = self.layout.block(index).map_or(0.0, |block| block.height);
        let top = whole.top() + self.layout.top_of(index) + heading + space::XS;
        let passages = &self.layout.passages;
        let depth = passages.all[index].branch.map_or(0, |branch| passages.branches[branch].depth);
        let left = whole.left() + indent(depth, whole.width()) - space::XS;
        let place = Rect::from_x_y_ranges(left..=whole.right() - space::M, top..=f32::INFINITY);
        let mut child = ui.new_child(UiBuilder::new().id_salt("comment editor").max_rect(place));
        self.comment_editor.show(&mut child, scene, takes_keys);
        if self.layout.set_editor_height(child.min_rect().height().round() + space::M) {
            self.scrolled_for = self.scrolled_for.map(|(game, node, _)| (game, node, 0.0));
            ui.ctx().request_repaint();
        }
    }
}

/// Says whether a move or a fold was clicked.
fn show_item(
    ui: &Ui,
    scene: &mut Scene<'_>,
    highlights: &Highlights,
    item: &Item,
    rect: Rect,
    place: (usize, usize),
) -> bool {
    let game = scene.app.shown().game();
    let id = item.node.map_or(Id::unique(("move list", place)), |node| Id::unique(("move", node)));
    let (sense, role) = match item.look {
        Look::Action => (Sense::click(), Role::Button),
        _ if item.on_click.is_empty() => (Sense::hover(), Role::Label),
        Look::Prose if scene.app.side_board().is_some() => (Sense::hover(), Role::Label),
        _ => (Sense::CLICK, Role::Button),
    };
    let mut response = ui.interact(rect, id, sense);
    paint::paint(ui, game, highlights, item, rect, response.hovered() && role == Role::Button);
    if item.text.is_empty() {
        return false;
    }
    response.widget_info(|| {
        let name = item
            .number
            .as_ref()
            .map_or(item.text.clone(), |number| format!("{number} {}", item.text));
        WidgetInfo::selected(role, true, item.node == Some(highlights.current), name)
    });
    if role == Role::Button {
        response = response.on_hover_cursor(if item.look == Look::Prose {
            CursorIcon::Text
        } else {
            CursorIcon::PointingHand
        });
    }
    if item.look.icon().is_some() {
        response = response.on_hover_text(&item.text);
    }
    let is_clicked = response.clicked() || (item.node.is_some() && response.secondary_clicked());
    if is_clicked {
        scene.send_all(item.on_click.clone());
    }
    if let Some(node) = item.node {
        response.context_menu(|ui| move_menu::show(ui, scene));
        describe(response, game, node);
    }
    is_clicked
        && (item.node.is_some()
            || matches!(item.look, Look::Fold(_) | Look::Pill | Look::NamedMove))
}

/// The move in words for screen readers, and its marks and times as a tooltip.
fn describe(response: Response, game: &Game, id: NodeId) {
    let (node, before) = (&game[id], game.position_before(id));
    response.ctx.accesskit_node_builder(response.id, |described| {
        if let Some(ply) = node.ply() {
            described.set_description(format!("{} {}", move_number(before), in_words(ply, before)));
        }
    });
    if response.hovered() {
        let mut lines =
            Vec::from_iter(node.nags.iter().filter_map(|nag| nag.meaning()).map(str::to_owned));
        lines.extend(
            node.after.clock().map(|time| tr!("The clock showed {time} after this move.", time)),
        );
        lines.extend(
            node.after
                .time_spent()
                .map(|time| tr!("This move took {time}.", time = time.in_words())),
        );
        if !lines.is_empty() {
            response.on_hover_text(lines.join("\n"));
        }
    }
}
