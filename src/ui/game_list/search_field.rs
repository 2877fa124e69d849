//! Above the list: the field that finds games, the position search and the order.

use egui::{Align, Id, Layout, Popup, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{ListCommand, Picking};
use scorebook_chess::pgn::Column;
use scorebook_store::{Order, SortKey};

use crate::ui::panels::bars::menu_bar;
use crate::ui::scene::Scene;
use crate::ui::widgets::{IconButton, search_field, take_enter, take_escape};

pub fn find_field_id() -> Id {
    Id::unique("find a game")
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            let is_on = list.order != Order::default() || list.follows_the_board;
            let name = tr!("Sort, or find this position");
            let button = ui
                .add(IconButton::new(Icon::SlidersHorizontal, name).on(is_on))
                .on_hover_text(name);
            Popup::menu(&button).show(|ui| orders(ui, scene));
            field(ui, scene, tr!("Find a game"));
        },
    );
}

/// Escape empties it, and Enter goes to the first game that it finds.
pub fn field(ui: &mut Ui, scene: &mut Scene<'_>, hint: &'static str) {
    let old = &scene.app.workspace.list.filter.text;
    let mut query = old.clone();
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
    search_field(ui, &mut query, find_field_id(), hint).accessible_name(tr!("Find a game"));
    if query != *old {
        scene.send(ListCommand::SetQuery(query));
    }
}

/// Choosing the same column again turns the order round.
fn orders(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    menu_bar::prepare_menu(ui);
    let tick = if list.follows_the_board { "✓" } else { "" };
    menu_bar::entry(
        ui,
        scene,
        ListCommand::FindPosition,
        tr!("Only Games with This Position"),
        tick,
    );
    ui.separator();
    let columns = Column::MAIN.map(|column| (SortKey::Tag(column), column.tag()));
    for (key, label) in
        [(SortKey::PlaceInTheFile, tr!("As in the file"))].into_iter().chain(columns)
    {
        let order = Order { key, descending: list.order.key == key && !list.order.descending };
        let aside = match (list.order.key == key, list.order.descending) {
            (false, _) => "",
            (true, false) => "↑",
            (true, true) => "↓",
        };
        menu_bar::entry(ui, scene, ListCommand::SortBy(order), label, aside);
    }
}
