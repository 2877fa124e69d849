//! The view for a paper sheet: its photo, its cells, and the board.

mod grid;
pub mod photo;
mod suggestions;

use egui::{
    Align, CentralPanel, Color32, ComboBox, Frame, Label, Layout, Margin, Panel, Rangef, Rect, Ui,
    vec2,
};
use lucide_icons::Icon;
use scorebook_app::{
    Command, DialogCommand, DialogKind, GamesCommand, SheetCommand, SheetView, ViewCommand,
};
use scorebook_chess::notation::{Language, Ply};
use shakmaty::{Color, Position};

use self::grid::Grid;
use self::photo::PhotoPane;
use crate::ui::panels::game_header;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::board::{Action, Board, Setting, offers};
use crate::ui::widgets::{
    IconButton, SidePane, board, chevron, command_button, command_row, plain_button,
    primary_button, quiet, switch,
};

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
        let width = ui.available_width();
        side_pane(ui, scene, view.photo.is_some(), |ui, scene| self.side(ui, scene, view));
        let lane = ui.available_rect_before_wrap();
        if let Some((_, page)) = &view.photo {
            photo_pane(ui, scene, width, |ui, scene| {
                let (photo, bar) =
                    (self.photo.of(ui, page), Frame::new().inner_margin(Margin::symmetric(12, 8)));
                Panel::bottom("photo tools").frame(bar).show_separator_line(false).show(ui, |ui| {
                    ui.horizontal(|ui| {
                        ui.spacing_mut().item_spacing.x = space::XS;
                        photo.buttons(ui);
                        let name = tr!("Close the photo");
                        command_button(
                            ui,
                            scene,
                            SheetCommand::ClosePhoto,
                            IconButton::new(Icon::X, name).filled(),
                        )
                        .on_hover_text(name);
                    })
                });
                photo.show(ui);
            });
        }
        middle_pane(ui, palette(ui).backdrop, |ui| {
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
        let takes_moves = position
            .legal_moves()
            .first()
            .is_some_and(|&played| scene.app.can(&SheetCommand::Play(played).into()));
        let setting = Setting {
            mover: position.turn(),
            offers: if takes_moves { offers(position) } else { Vec::new() },
            last_move: last_move.and_then(|played| Ply::Move(played).path()),
            ..Setting::still(position.board(), Color::from_white(!scene.app.workspace.flipped))
        };
        if let Some(Action::Play(played)) =
            self.board.show(ui, board::largest_in(ui, room), &setting)
        {
            scene.send(SheetCommand::Play(played));
        }
        ui.vertical_centered(|ui| {
            ui.label(quiet(ui, if is_suggested { tr!("As suggested") } else { tr!("As written") }))
        });
        Panel::bottom("sheet foot").frame(Frame::NONE).show_separator_line(false).show(ui, |ui| {
            let result =
                tr!("Result: {result}", result = scene.app.editor().game().tags().shown_result());
            command_row(
                ui,
                scene,
                [
                    (DialogCommand::Show(DialogKind::ENDING).into(), Icon::Flag, &result),
                    (GamesCommand::NextBoard.into(), Icon::SquarePlus, tr!("Next board")),
                ],
            );
        });
        suggestions::show(ui, scene, view);
    }
}

pub fn side_pane(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    has_a_photo: bool,
    contents: impl FnOnce(&mut Ui, &mut Scene<'_>),
) {
    let width = ui.available_width();
    let pane = SidePane {
        name: tr!("Divider of the board"),
        is_on_the_left: false,
        usual_width: (width * if has_a_photo { 0.29 } else { 0.34 }).min(520.0),
        limits: Rangef::new(290.0, width - if has_a_photo { 550.0 } else { 380.0 }),
        remembered: |panes| &mut panes.sheet_board,
    };
    let frame = Frame::new().inner_margin(Margin::symmetric(14, 9));
    pane.show(ui, scene, |ui, scene| {
        _ = CentralPanel::default().frame(frame).show(ui, |ui| contents(ui, scene))
    });
}

/// `width` is that of the whole view.
pub fn photo_pane(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut Scene<'_>),
) {
    let pane = SidePane {
        name: tr!("Divider of the photo"),
        is_on_the_left: true,
        usual_width: width * 0.32,
        limits: Rangef::new(220.0, ui.available_width() - 370.0),
        remembered: |panes| &mut panes.photo,
    };
    let frame = Frame::new().fill(palette(ui).backdrop);
    pane.show(ui, scene, |ui, scene| {
        _ = CentralPanel::default().frame(frame).show(ui, |ui| contents(ui, scene))
    });
}

pub fn middle_pane(ui: &mut Ui, fill: Color32, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::default()
        .frame(Frame::new().fill(fill).inner_margin(Margin::symmetric(12, 8)))
        .show(ui, contents);
}

/// Returns the piece letters that the user has chosen.
pub fn language_chooser(ui: &mut Ui, now: Language, is_narrow: bool) -> Option<Language> {
    let chooser = ComboBox::from_id_salt("sheet language")
        .width(60.0)
        .icon(chevron)
        .height(420.0)
        .selected_text(quiet(ui, if is_narrow { now.code() } else { now.name() }));
    let shown = chooser.show_ui(ui, |ui| {
        let is_clicked = |other: &Language| {
            ui.selectable_label(*other == now, format!("{}   {}", other.name(), other.sample()))
                .clicked()
        };
        Vec::from_iter(Language::by_name().into_iter().filter(is_clicked)).pop()
    });
    shown.response.accessible_name(tr!("Piece letters of the sheet"));
    shown.inner.flatten()
}

fn head(ui: &mut Ui, scene: &mut Scene<'_>, view: &SheetView) {
    let is_narrow = ui.available_width() < 500.0;
    let mut is_done = false;
    let mut send = |command: SheetCommand| scene.send(command);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let labels = if is_narrow {
            [tr!("Sheet"), tr!("Other")]
        } else {
            [tr!("This sheet"), tr!("Other player’s")]
        };
        let sides = [0, 1].map(|side| (side, labels[side], view.side == side));
        if switch(ui, &sides, vec2(if is_narrow { 52.0 } else { 106.0 }, 28.0))
            .is_some_and(|side| side != view.side)
        {
            send(SheetCommand::OtherSheet);
        }
        if let Some(language) = language_chooser(ui, view.sheet.language, is_narrow) {
            send(SheetCommand::SetLanguage(language));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add(primary_button(ui, tr!("Done")))
                .on_hover_text(tr!("Back to the board (Ctrl+M)"))
                .clicked()
            {
                is_done = true;
            }
            let use_of_it = match view.sheet.cells.iter().all(Vec::is_empty) {
                true => tr!("Scorebook reads the moves from a photo or a scan."),
                false => tr!("A photo stands beside the cells while you type."),
            };
            if view.photo.is_none()
                && ui.add(plain_button(tr!("Photo…"))).on_hover_text(use_of_it).clicked()
            {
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
        (S::Insert(1), Icon::Plus, tr!("Insert")),
        (S::Delete(1), Icon::Minus, tr!("Delete")),
        (S::Insert(2), Icon::ListPlus, tr!("Add row")),
        (S::Pin, Icon::Pin, tr!("I’m sure")),
        (S::StartPage, Icon::FilePlus, tr!("New page")),
    ];
    command_row(
        ui,
        scene,
        buttons.map(|(command, icon, words)| (Command::Sheet(command), icon, words)),
    );
    ui.add(
        Label::new(quiet(
            ui,
            tr!("Space ends a cell. Type ? for what you cannot read, as in N?3."),
        ))
        .truncate(),
    );
}
