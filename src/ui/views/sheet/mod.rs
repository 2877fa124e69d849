//! The view for typing in a paper sheet: its photo, its cells, and the board with the suggestions.

mod grid;
mod photo;
mod suggestions;

use egui::{
    Align, CentralPanel, ComboBox, Frame, Label, Layout, Margin, Panel, Rangef, Rect, Ui, vec2,
};
use lucide_icons::Icon;
use shakmaty::{Color, Position};

use self::grid::Grid;
use self::photo::PhotoPane;
use crate::app::{
    Command, DialogCommand, DialogKind, GamesCommand, SheetCommand, SheetView, ViewCommand,
};
use crate::notation::{Language, Ply};
use crate::ui::panels::game_header;
use crate::ui::scene::Scene;
use crate::ui::theme::palette;
use crate::ui::widgets::board::{self, Board, Setting};
use crate::ui::widgets::{SidePane, command_row, plain_button, primary_button, quiet, switch};

#[derive(Default)]
pub struct SheetPanes {
    grid: Grid,
    photo: PhotoPane,
    board: Board,
}

impl SheetPanes {
    /// Returns the part of the view that notices may cover.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        view: &SheetView,
        takes_keys: bool,
    ) -> Rect {
        let (whole, panel) = (ui.available_rect_before_wrap(), Frame::new());
        let width = whole.width();
        let side = SidePane {
            name: "Divider of the board",
            is_on_the_left: false,
            usual_width: (width * if view.photo.is_some() { 0.26 } else { 0.34 }).min(520.0),
            limits: Rangef::new(290.0, width - if view.photo.is_some() { 530.0 } else { 380.0 }),
            remembered: |panes| &mut panes.sheet_board,
        };
        side.show(ui, scene, |ui, scene| {
            CentralPanel::default()
                .frame(panel.inner_margin(Margin::symmetric(14, 9)))
                .show(ui, |ui| self.side(ui, scene, view));
        });
        let lane = ui.available_rect_before_wrap();
        if let Some(photo) = &view.photo {
            let pane = SidePane {
                name: "Divider of the photo",
                is_on_the_left: true,
                usual_width: width * 0.38,
                limits: Rangef::new(200.0, ui.available_width() - 330.0),
                remembered: |panes| &mut panes.photo,
            };
            pane.show(ui, scene, |ui, scene| self.photo.show(ui, scene, photo));
        }
        CentralPanel::default()
            .frame(panel.fill(palette(ui).backdrop).inner_margin(Margin::symmetric(12, 8)))
            .show(ui, |ui| {
                head(ui, scene, view);
                Panel::bottom("cell tools")
                    .frame(Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO }))
                    .show_separator_line(false)
                    .show(ui, |ui| tools(ui, scene));
                self.grid.show(ui, scene, view, takes_keys);
            });
        lane
    }

    fn side(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &SheetView) {
        game_header::title(ui, scene);
        let (position, last_move, is_suggested) = view.shown_position();
        let side = (ui.available_width().min(ui.available_height() * 0.48) / 8.0).floor() * 8.0;
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
        let setting = Setting {
            mover: position.turn(),
            last_move: last_move.and_then(|played| Ply::Move(played).path()),
            ..Setting::still(position.board(), Color::from_white(!scene.app.workspace.flipped))
        };
        self.board.show_still(ui, board::largest_in(ui, room), &setting);
        ui.vertical_centered(|ui| {
            ui.label(quiet(ui, if is_suggested { "As suggested" } else { "As written" }))
        });
        Panel::bottom("sheet foot").frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
            let result = format!("Result: {}", scene.app.editor().game().tags().shown_result());
            command_row(
                ui,
                scene,
                [
                    (DialogCommand::Show(DialogKind::Ending).into(), Icon::Flag, &result),
                    (GamesCommand::NextBoard.into(), Icon::SquarePlus, "Next board"),
                ],
            );
        });
        suggestions::show(ui, scene, view);
    }
}

fn head(ui: &mut Ui, scene: &mut Scene<'_>, view: &SheetView) {
    let is_narrow = ui.available_width() < 500.0;
    let mut is_done = false;
    let mut send = |command: SheetCommand| scene.send(command);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let labels =
            if is_narrow { ["Sheet", "Other"] } else { ["This sheet", "Other player’s"] };
        let sides = [0, 1].map(|side| (side, labels[side], view.side == side));
        if switch(ui, &sides, vec2(if is_narrow { 52.0 } else { 106.0 }, 28.0))
            .is_some_and(|side| side != view.side)
        {
            send(SheetCommand::OtherSheet);
        }
        let language = view.sheet.language;
        let chooser = ComboBox::from_id_salt("sheet language")
            .width(60.0)
            .icon(crate::ui::widgets::chevron)
            .height(420.0)
            .selected_text(quiet(ui, if is_narrow { language.code() } else { language.name() }));
        let chooser = chooser.show_ui(ui, |ui| {
            for other in Language::by_name() {
                if ui
                    .selectable_label(
                        other == language,
                        format!("{}   {}", other.name(), other.sample()),
                    )
                    .clicked()
                {
                    send(SheetCommand::SetLanguage(other));
                }
            }
        });
        chooser.response.accessible_name("Piece letters of the sheet");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add(primary_button(ui, "Done"))
                .on_hover_text("Back to the board (Ctrl+M)")
                .clicked()
            {
                is_done = true;
            }
            if view.photo.is_none() && ui.add(plain_button("Photo…")).clicked() {
                send(SheetCommand::ChoosePhoto);
            }
        });
    });
    if is_done {
        scene.send(ViewCommand::SwitchSheet);
    }
}

fn tools(ui: &mut Ui, scene: &mut Scene<'_>) {
    use SheetCommand as S;
    let buttons = [
        (S::Insert(1), Icon::Plus, "Insert"),
        (S::Delete(1), Icon::Minus, "Delete"),
        (S::Insert(2), Icon::ListPlus, "Add row"),
        (S::Pin, Icon::Pin, "I’m sure"),
        (S::StartPage, Icon::FilePlus, "New page"),
    ];
    command_row(
        ui,
        scene,
        buttons.map(|(command, icon, words)| (Command::Sheet(command), icon, words)),
    );
    ui.add(
        Label::new(quiet(ui, "Space ends a cell. Type ? for what you cannot read, as in N?3."))
            .truncate(),
    );
}
