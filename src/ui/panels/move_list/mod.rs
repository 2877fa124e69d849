//! The move list: columns as on a scoresheet, interrupted by comments and variations.

mod band;
mod flow;
mod item;
mod layout;

use egui::{
    Align, Align2, CursorIcon, Id, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    vec2,
};

use self::item::{Item, Look};
use self::layout::{Frame, Layout};
use super::{comment_editor, menu_bar};
use crate::app::{Command, CopyCommand, Correction, EditCommand, GamesCommand, InputCommand};
use crate::game::NodeId;
use crate::notation::{in_words, move_number};
use crate::store::GameId;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, RADIUS, palette};
use crate::ui::widgets::{paint_line, quiet, with_figurines};

#[derive(Default)]
pub struct MoveList {
    layout: Option<Layout>,
    /// The game, the move and the height for which the list was last scrolled.
    scrolled_for: Option<(GameId, NodeId, f32)>,
}

impl MoveList {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (editor, spelling) = (scene.app.editor(), scene.app.settings().spelling());
        let Vec2 { x: width, y: height } = ui.available_size();
        let frame = Frame { spelling, width, pixels_per_point: ui.pixels_per_point() };
        let layout = &*match self.layout.take() {
            Some(layout) if layout.is_for(editor.game(), frame) => self.layout.insert(layout),
            earlier => {
                self.scrolled_for = None;
                self.layout.insert(Layout::new(ui, editor.game(), frame, earlier))
            }
        };
        if layout.is_empty() {
            ui.add_space(height * 0.3);
            ui.vertical_centered(|ui| welcome(ui, scene));
            return;
        }
        ScrollArea::vertical().auto_shrink(false).animated(false).min_scrolled_height(0.0).show(
            ui,
            |ui| {
                let (_, whole) = ui.allocate_space(vec2(width, layout.height()));
                let offset = whole.min.to_vec2();
                let wanted = (editor.id(), editor.cursor(), height);
                let before = self.scrolled_for.replace(wanted);
                if before != Some(wanted) {
                    let rect =
                        layout.rect_of(editor.cursor()).unwrap_or(Rect::ZERO).translate(offset);
                    // After a step, some of what comes next is in view too.
                    let only_resized =
                        before.is_some_and(|(game, at, _)| (game, at, height) == wanted);
                    let margin = if only_resized {
                        6.0
                    } else {
                        ((height - rect.height()) / 3.0).clamp(0.0, 70.0)
                    };
                    ui.scroll_to_rect(
                        rect.expand2(vec2(0.0, margin)),
                        (editor.cursor() == NodeId::ROOT).then_some(Align::TOP),
                    );
                }
                let visible = ui.clip_rect().translate(-offset);
                layout.visit(visible.top()..visible.bottom(), |item, place| {
                    if visible.intersects(place)
                        && let Some(clicked) = show_item(ui, scene, item, place, offset)
                    {
                        // The list must not move under the pointer.
                        self.scrolled_for = Some((editor.id(), clicked, height));
                    }
                });
            },
        );
    }
}

fn welcome(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.label(quiet(ui, "Move a piece, or just type the move."));
    if scene.app.settings().recent_files().is_empty() && !scene.app.rows().are_shown() {
        ui.label(quiet(ui, "Every move is kept, even before you save."));
        ui.add_space(6.0);
        if ui.button("Open a sample game").clicked() {
            scene.send(GamesCommand::AddSample);
        }
    }
}

/// Returns the move that was clicked, if one was.
fn show_item(
    ui: &Ui,
    scene: &mut Scene<'_>,
    item: &Item,
    place: Rect,
    offset: Vec2,
) -> Option<NodeId> {
    let rect = place.translate(offset);
    let response = item.on_click.as_ref().map(|_| {
        let id = item
            .node()
            .map_or(Id::unique(("move list", place.min.x as u32, place.min.y as u32)), |node| {
                Id::unique(("move", node))
            });
        ui.interact(rect, id, if item.look == Look::Action { Sense::click() } else { Sense::CLICK })
            .on_hover_cursor(CursorIcon::PointingHand)
    });
    let current = item.node() == Some(scene.app.editor().cursor());
    paint(ui, item, rect, current, response.as_ref().is_some_and(Response::hovered));
    let response = response?;
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, current, &item.text));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        let game = scene.app.editor().game();
        let in_words = |id| {
            Some(format!(
                "{} {}",
                move_number(game.position_before(id)),
                in_words(game[id].ply()?, game.position_before(id))
            ))
        };
        item.node().and_then(in_words).into_iter().for_each(|words| node.set_description(words));
    });
    if response.clicked() || (item.node().is_some() && response.secondary_clicked()) {
        scene.send_all(item.on_click.clone());
    }
    let node = item.node()?;
    response.context_menu(|ui| move_menu(ui, scene, node));
    (response.clicked() || response.secondary_clicked()).then_some(node)
}

fn move_menu(ui: &mut Ui, scene: &mut Scene<'_>, node: NodeId) {
    menu_bar::prepare_menu(ui);
    ui.set_max_width(310.0);
    comment_editor::marks(ui, scene, &scene.app.editor().game()[node].nags);
    ui.separator();
    for command in
        [Correction::Replace, Correction::Insert, Correction::Remove, Correction::RemovePair]
    {
        menu_bar::item(ui, scene, Command::Correct(command));
    }
    menu_bar::item(ui, scene, EditCommand::DeleteFromHere);
    ui.separator();
    for command in [
        Command::from(InputCommand::EditCurrentComment),
        Command::from(EditCommand::Mark(crate::notation::Nag::DIAGRAM)),
        Command::from(EditCommand::Promote),
        Command::from(EditCommand::MakeMainLine),
        Command::from(CopyCommand::Line),
    ] {
        menu_bar::item(ui, scene, command);
    }
}

fn paint(ui: &Ui, item: &Item, rect: Rect, current: bool, hovered: bool) {
    let (painter, palette) = (ui.painter(), palette(ui));
    let fill = match item.look {
        _ if current => Some((palette.accent, RADIUS - 1)),
        Look::Band => Some((palette.backdrop, 0)),
        Look::Number => Some((palette.gutter, 0)),
        Look::Control => Some((palette.quiet_text, 0)),
        Look::Rule => Some((palette.quiet_text.gamma_multiply(0.35), 0)),
        Look::Action => {
            Some((if hovered { palette.button_hovered } else { palette.accent_tint }, RADIUS - 1))
        }
        Look::MainMove | Look::SideMove if hovered => Some((palette.accent_tint, RADIUS - 1)),
        _ => None,
    };
    if let Some((colour, radius)) = fill {
        painter.rect_filled(rect, radius, colour);
    }
    let ink = match item.look {
        _ if current => palette.on_accent,
        Look::MainMove | Look::SideMove | Look::Result => palette.text,
        Look::Prose | Look::Pending if hovered => palette.text,
        Look::Refusal => palette.alarm,
        Look::Action => palette.accent,
        _ => palette.quiet_text,
    };
    let font =
        if current && item.look == Look::MainMove { theme::bold(14.5) } else { item.look.font() };
    let (at, anchor) = match item.look {
        Look::Number => (rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER),
        Look::Result => (rect.center(), Align2::CENTER_CENTER),
        _ => (rect.left_center() + vec2(item.look.padding(), 0.0), Align2::LEFT_CENTER),
    };
    // A long move gets smaller type rather than running into its neighbour.
    let natural = with_figurines(ui, &item.text, font.clone(), ink).size().x;
    let room = rect.width() - item.look.padding() - 2.0;
    let shrinks = matches!(item.look, Look::MainMove | Look::SideMove) && natural > room;
    let size = if shrinks { (font.size * room / natural).floor().max(7.0) } else { font.size };
    let text = paint_line(
        ui,
        at,
        anchor,
        with_figurines(ui, &item.text, egui::FontId { size, ..font }, ink),
    );
    if let Some(clock) = &item.clock {
        let clock = painter.layout_no_wrap(
            clock.clone(),
            theme::plain(11.0),
            if current { ink } else { palette.quiet_text },
        );
        if text.right() + clock.size().x + 12.0 < rect.right() {
            paint_line(ui, rect.right_center() + vec2(-8.0, 1.0), Align2::RIGHT_CENTER, clock);
        }
    }
}
