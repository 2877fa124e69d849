//! Above the list: the field that finds games, the position search and the order.

use egui::{Align, Id, Layout, Margin, Popup, Ui, vec2};
use lucide_icons::Icon;

use crate::app::{ListCommand, Picking, ScanKind};
use crate::pgn::Column;
use crate::store::Order;
use crate::ui::panels::bars::menu_bar;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, size};
use crate::ui::widgets::{IconButton, paint_icon, take_enter, take_escape, text_field};

pub fn find_field_id() -> Id {
    Id::unique("find a game")
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    let mut query = list.query.clone();
    // egui takes the focus away on Escape before the frame starts.
    if ui.memory(|memory| memory.had_focus_last_frame(find_field_id())) {
        if take_escape(ui.ctx()) {
            query.clear();
        } else if take_enter(ui.ctx()) {
            ui.memory_mut(|memory| memory.surrender_focus(find_field_id()));
            scene.send_all(
                scene.app.rows().game_in(0).map(|first| ListCommand::Pick(first, Picking::Only)),
            );
        }
    }
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let is_on = list.order != Order::default() || finds_a_position(scene);
            let name = "Sort, or find this position";
            let button = ui
                .add(IconButton::new(Icon::SlidersHorizontal, name).on(is_on))
                .on_hover_text(name);
            Popup::menu(&button).show(|ui| orders(ui, scene));
            let margin = Margin { left: 28, right: 6, top: 6, bottom: 6 };
            let field =
                text_field(&mut query).id(find_field_id()).margin(margin).hint_text("Find a game");
            let left = ui.max_rect().left_center();
            ui.add(field).accessible_name("Find a game");
            paint_icon(
                ui,
                left + vec2(15.0, 0.0),
                Icon::Search,
                size::BODY,
                palette(ui).quiet_text,
            );
        },
    );
    if query != list.query {
        scene.send(ListCommand::SetQuery(query));
    }
}

fn finds_a_position(scene: &Scene<'_>) -> bool {
    let list = &scene.app.workspace.list;
    list.scan_kind() == Some(ScanKind::FindingPosition) || list.finds_a_position()
}

/// Choosing the same column again turns the order round.
fn orders(ui: &mut Ui, scene: &mut Scene<'_>) {
    menu_bar::prepare_menu(ui);
    let tick = if finds_a_position(scene) { "✓" } else { "" };
    menu_bar::entry(ui, scene, ListCommand::FindPosition, "Only Games with This Position", tick);
    ui.separator();
    let now = scene.app.workspace.list.order;
    for column in [None].into_iter().chain(Column::ALL.map(Some)) {
        let order = Order { column, descending: now.column == column && !now.descending };
        let aside = match (now.column == column, now.descending) {
            (false, _) => "",
            (true, false) => "↑",
            (true, true) => "↓",
        };
        menu_bar::entry(
            ui,
            scene,
            ListCommand::SortBy(order),
            column.map_or("As in the file", Column::tag),
            aside,
        );
    }
}
