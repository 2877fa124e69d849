//! The pile: each sheet with its heading, beside the boards of the round.

use std::sync::{Arc, Weak};

use egui::{
    Align, Align2, Button, Frame, Label, Layout, Popup, Rect, Role, ScrollArea, Sense, Stroke,
    StrokeKind, TextureHandle, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};
use image::GrayImage;
use lucide_icons::Icon;
use scorebook_app::{
    Command, Destination, DialogCommand, DialogKind, PileCommand, ScanCommand, Scans, SheetPhotos,
};
use scorebook_chess::notation::{Ply, move_number};
use shakmaty::Position;

use crate::ui::panels::bars::menu_bar::prepare_menu;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, CONTROL, RADIUS, palette, size, space};
use crate::ui::widgets::{IconButton, announce, command_button, grey_texture, quiet, strong};

const CARD_HEIGHT: f32 = 132.0;

#[derive(Default)]
pub struct Cards {
    headings: Vec<(Weak<GrayImage>, TextureHandle)>,
    scrolled_for: Option<usize>,
}

impl Cards {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
        self.headings.retain(|(heading, _)| heading.strong_count() > 0);
        head(ui, scene, scans);
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::S;
            for (place, sheet) in scans.kept.waiting.iter().enumerate() {
                let (_, rect) =
                    ui.allocate_space(vec2(ui.available_width() - space::XS, CARD_HEIGHT));
                if place == scans.pile.selected && self.scrolled_for.replace(place) != Some(place) {
                    ui.scroll_to_rect(rect.expand2(vec2(0.0, CARD_HEIGHT / 2.0)), None);
                }
                if ui.is_rect_visible(rect) {
                    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).id_salt(place));
                    self.card(ui, scene, scans, place, sheet);
                }
            }
        });
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        scans: &Scans,
        place: usize,
        sheet: &SheetPhotos,
    ) {
        let (rect, palette, is_selected) =
            (ui.max_rect(), palette(ui), place == scans.pile.selected);
        let response = ui.allocate_rect(rect, Sense::CLICK);
        let name = tr!("Sheet {number}", number = place + 1);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &name));
        let stroke = if is_selected {
            Stroke::new(2.0, palette.accent)
        } else {
            Stroke::new(1.0, palette.line)
        };
        ui.painter().rect(rect, RADIUS, palette.panel, stroke, StrokeKind::Inside);
        if response.clicked() {
            scene.send(ScanCommand::Pile(PileCommand::Select(place)));
        }
        if response.double_clicked() {
            scene.send(ScanCommand::Pile(PileCommand::Open));
        }
        // Both players' headings are shown where there is room, so that a wrong match is seen.
        let mut rest = rect.shrink(space::S);
        let width = (rest.height() * 10.0 / 3.0).min(rest.width() * 0.55);
        let has_room_for_two = rest.width() > 1.6 * width + 280.0;
        for (side, share) in
            [1.0, 0.6].into_iter().enumerate().take(1 + usize::from(has_room_for_two))
        {
            let frame =
                Align2::LEFT_CENTER.align_size_within_rect(vec2(width, width * 0.3) * share, rest);
            let heading = sheet.pages[side].first().and_then(|page| scans.pile.heading_of(page));
            match heading.filter(|heading| !heading.is_empty()) {
                Some(heading) => {
                    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                    ui.painter().image(self.texture(ui, heading).id(), frame, whole, palette.paper);
                }
                None if side == 0 => _ = ui.painter().rect_filled(frame, RADIUS, palette.backdrop),
                None => {}
            }
            rest.min.x = frame.right() + space::M;
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rest));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.allocate_ui_with_layout(
            vec2(rest.width(), CONTROL),
            Layout::right_to_left(Align::Center),
            |ui| {
                if is_selected {
                    menu(ui, scene, scans);
                }
                let board = scans.pile.board_of(sheet);
                let reading = scans.pile.reading_of(sheet);
                if let Some(result) =
                    reading.and_then(|it| it.result(sheet, board.map(|board| &*board.game)))
                {
                    ui.label(strong(result.shown(), size::BODY));
                }
                let title = board.map_or(name, |board| {
                    tr!(
                        "Board {number}: {players}",
                        number = board.number,
                        players = board.kept.players
                    )
                });
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(strong(title, size::BODY)).truncate())
                });
            },
        );
        facts(ui, scene, scans, sheet);
    }

    fn texture(&mut self, ui: &Ui, heading: &Arc<GrayImage>) -> &TextureHandle {
        let known =
            self.headings.iter().position(|(known, _)| known.as_ptr() == Arc::as_ptr(heading));
        let place = known.unwrap_or_else(|| {
            self.headings.push((Arc::downgrade(heading), grey_texture(ui.ctx(), heading)));
            self.headings.len() - 1
        });
        &self.headings[place].1
    }
}

fn head(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
    let pages = || scans.kept.waiting.iter().flat_map(SheetPhotos::all_pages);
    let (count, read) = (pages().count(), pages().filter(|page| scans.pile.is_read(page)).count());
    let words = match scans.kept.waiting.iter().filter(|it| scans.pile.is_a_game(it)).count() {
        _ if read < count => tr!("Reading photo {number} of {count}…", number = read + 1, count),
        _ if scans.pile.is_working() => tr!("Finding the sheets that belong together…").into(),
        sheets => tr!("The pile has the sheets of {n} game."
            | "The pile has the sheets of {n} games." % sheets),
    };
    Frame::new().show(ui, |ui| {
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL),
            Layout::right_to_left(Align::Center),
            |ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                let all: [(Command, _, _); 2] = [
                    (
                        DialogCommand::Show(DialogKind::PHONE).into(),
                        Icon::Smartphone,
                        tr!("From a Phone"),
                    ),
                    (ScanCommand::Choose(Destination::Queue).into(), Icon::Plus, tr!("Add Photos")),
                ];
                for (command, icon, name) in all {
                    command_button(
                        ui,
                        scene,
                        command,
                        IconButton::fitting(ui, icon, name, 320.0).filled(),
                    );
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    announce(&ui.add(Label::new(strong(words, size::BODY)).truncate()))
                });
            },
        )
    });
}

/// The first moves, what is left to check, and the files.
fn facts(ui: &mut Ui, scene: &Scene<'_>, scans: &Scans, sheet: &SheetPhotos) {
    let (pile, palette) = (&scans.pile, palette(ui));
    let line = |ui: &mut Ui, text: egui::RichText| _ = ui.add(Label::new(text).truncate());
    if let Some(reading) = pile.reading_of(sheet).filter(|_| pile.is_a_game(sheet)) {
        let (transcript, spelling) = (&reading.transcript, scene.app.settings().brief_spelling());
        let word = |ply: usize| {
            let at = transcript.situation(ply);
            let text = scorebook_chess::notation::write(
                Ply::Move(transcript.moves[ply].played()),
                at,
                spelling,
            );
            at.position.turn().fold_wb(format!("{} {text}", move_number(at.position)), text)
        };
        line(ui, Vec::from_iter((0..transcript.moves.len().min(12)).map(word)).join(" ").into());
        let length = transcript.moves.len().div_ceil(2);
        line(ui, quiet(ui, tr!("{n} move was read." | "{n} moves were read." % length)));
    }
    let (words, ink) = match pile.questions_about(sheet) {
        None => (tr!("This sheet is being read.").into(), palette.quiet_text),
        Some(_) if !pile.is_a_game(sheet) => {
            (tr!("No game was found on this sheet.").into(), palette.alarm)
        }
        Some(_) if pile.contradicts_its_board(sheet) => {
            (tr!("The sheet has another result.").into(), palette.alarm)
        }
        Some(0) => (tr!("Nothing to check").into(), palette.accent),
        Some(count) => (tr!("{count} to check", count), palette.hint),
    };
    line(ui, egui::RichText::new(words).font(theme::bold(size::SMALL)).color(ink));
    let files = Vec::from_iter(sheet.all_pages().map(|page| super::name_of(&page.picture)));
    line(ui, quiet(ui, files.join(", ")));
}

fn menu(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
    let name = tr!("More for this sheet");
    Popup::menu(&ui.add(IconButton::new(Icon::Ellipsis, name)).on_hover_text(name)).show(|ui| {
        prepare_menu(ui);
        for (command, words) in [
            (PileCommand::Open, tr!("Look at this sheet")),
            (PileCommand::TakeBoardAway, tr!("It is not of this board")),
            (PileCommand::TakeApart, tr!("These photos are of different games")),
            (PileCommand::LeaveOut, tr!("Leave this sheet out")),
        ] {
            command_button(ui, scene, ScanCommand::Pile(command), Button::new(words));
        }
        ui.menu_button(tr!("It belongs with another sheet"), |ui| {
            ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
                for (place, sheet) in scans.kept.waiting.iter().enumerate() {
                    let players =
                        scans.pile.board_of(sheet).map(|board| board.kept.players.clone());
                    let name = players.unwrap_or_else(|| tr!("Sheet {number}", number = place + 1));
                    command_button(
                        ui,
                        scene,
                        ScanCommand::Pile(PileCommand::JoinTo(place)),
                        Button::new(name),
                    );
                }
            })
        });
    });
}
