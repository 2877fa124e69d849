//! The board view: the list of games, the board, and the notation beside it.

mod evaluation_bar;
mod side_board;
pub mod stage;

use egui::{CentralPanel, Frame, Margin, Panel, Rangef, Rect, ScrollArea, Ui};
use scorebook_app::{BoardView, Field, Tab};

use self::stage::Stage;
use crate::ui::clocks::time_chart::TimeChart;
use crate::ui::engine::evaluation_graph::EvaluationGraph;
use crate::ui::game_list::GameList;
use crate::ui::input::{EntryPanel, controls, recording_bar};
use crate::ui::panels::tabs::position;
use crate::ui::panels::{game_header, marks};
use crate::ui::reading::MoveList;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::SidePane;
use crate::ui::{engine, game_list};

const NARROWEST_NOTATION: f32 = 344.0;
const NARROWEST_STAGE: f32 = 340.0;
/// A chart shows under the moves only if it leaves them this much.
const ROOM_FOR_MOVES: f32 = 340.0;

#[derive(Default)]
pub struct BoardPanes {
    stage: Stage,
    game_list: GameList,
    move_list: MoveList,
    time_chart: TimeChart,
    graph: EvaluationGraph,
    entry: EntryPanel,
}

fn padded(top: i8, bottom: i8) -> Frame {
    Frame::new().inner_margin(Margin { left: 14, right: 14, top, bottom })
}

impl BoardPanes {
    /// Returns the part of the view that notices may cover.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        view: &BoardView,
        takes_keys: bool,
    ) -> Rect {
        let (app, whole) = (scene.app, ui.available_rect_before_wrap());
        if app.rows().are_shown() && app.settings().panes.is_game_list_folded {
            game_list::folded(ui, scene);
        } else if app.rows().are_shown() {
            let list = SidePane {
                name: tr!("Divider of the game list"),
                is_on_the_left: true,
                usual_width: (whole.width() * 0.17).clamp(190.0, 300.0),
                limits: Rangef::new(
                    170.0,
                    (whole.width() - NARROWEST_NOTATION - NARROWEST_STAGE).min(520.0),
                ),
                remembered: |panes| &mut panes.game_list,
            };
            list.show(ui, scene, |ui, scene| self.game_list.show(ui, scene));
        }
        let notation = SidePane {
            name: tr!("Divider of the notation"),
            is_on_the_left: false,
            usual_width: ui.available_width() - stage::width_for(whole.height()),
            limits: Rangef::new(NARROWEST_NOTATION, ui.available_width() - NARROWEST_STAGE),
            remembered: |panes| &mut panes.notation,
        };
        notation.show(ui, scene, |ui, scene| self.notation(ui, scene, view.tab, takes_keys));
        let centre = CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop));
        whole.with_max_x(centre.show(ui, |ui| self.stage.show(ui, scene)).inner)
    }

    fn notation(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, tab: Tab, takes_keys: bool) {
        let (app, is_high) = (scene.app, ui.available_height() > 600.0);
        Panel::top("game header").frame(padded(9, 0)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            game_header::title(ui, scene);
            game_header::tab_row(ui, scene, tab);
        });
        Panel::bottom("entry").frame(padded(4, 6)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            // A low window has room for only one of the two rows.
            let is_commenting = matches!(app.input().field(), Field::Comment(..));
            let shows_marks = is_high || is_commenting || !app.is_game_being_recorded();
            if let Some(side) = app.side_board() {
                side_board::show(ui, scene, side);
            } else if shows_marks {
                marks::strip(ui, scene);
            } else {
                ui.add_space(space::XS);
            }
            self.entry.show(ui, scene, takes_keys);
            controls::show(ui, scene);
            if app.is_game_being_recorded() && (is_high || !shows_marks) {
                recording_bar::show(ui, scene);
            }
        });
        let has_room = |ui: &Ui| tab == Tab::Moves && ui.available_height() > ROOM_FOR_MOVES + 60.0;
        if tab == Tab::Engine || has_room(ui) {
            self.graph.show(ui, scene);
        }
        if tab == Tab::Position || has_room(ui) {
            self.time_chart.show(ui, scene);
        }
        if tab != Tab::Position {
            let panel = Panel::bottom("verdict").frame(Frame::NONE).show_separator_line(false);
            panel.min_size(0.0).show(ui, |ui| engine::review::verdict(ui, scene));
        }
        let show = match tab {
            Tab::Moves => return self.moves(ui, scene, takes_keys),
            Tab::Position => position::show,
            Tab::Engine => engine::show,
        };
        let area =
            ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| padded(4, 8).show(ui, |ui| show(ui, scene)));
    }

    fn moves(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
        if let Some(running) = scene.app.engine() {
            Panel::top("best line")
                .frame(padded(1, 1))
                .show(ui, |ui| engine::lines(ui, scene, running, 1));
        }
        game_header::other_part(ui, scene);
        Panel::bottom("uncertain move")
            .frame(Frame::NONE)
            .show_separator_line(false)
            .min_size(0.0)
            .show(ui, |ui| game_header::uncertain_move(ui, scene));
        self.move_list.show(ui, scene, takes_keys);
    }
}
