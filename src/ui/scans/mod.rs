//! The sheet view while it checks pictures: the pile, or one sheet's pages with each move beside its handwriting.

mod adjusting;
mod boards;
mod lines;
mod pages;
mod pile;
mod question;

use std::sync::{Arc, Weak};

use egui::{Label, ProgressBar, Rect, Ui};
use lucide_icons::Icon;
use scorebook_app::{Destination, PageState, ScanCommand, Scans};
use scorebook_sheet::handwriting::Page;
use scorebook_store::{PictureSource, file_name};

use self::adjusting::Adjusting;
use self::lines::Lines;
use self::pile::Cards;
use crate::ui::scene::Scene;
use crate::ui::sheet::photo::PhotoPane;
use crate::ui::sheet::{middle_pane, photo_pane, side_pane};
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::board::Board;
use crate::ui::widgets::{IconButton, announce, command_button, quiet, strong, warning_frame};

#[derive(Default)]
pub struct ScanPanes {
    photo: PhotoPane,
    board: Board,
    lines: Lines,
    adjusting: Option<Adjusting>,
    /// The page whose grid the user has been asked to mark, and need not be asked again.
    asked_about: Weak<Page>,
    cards: Cards,
}

impl ScanPanes {
    /// Returns the part of the view that notices may cover.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) -> Rect {
        let (scans, width) = (&scene.app.workspace.scans, ui.available_width());
        let Self { lines, adjusting, photo, board, asked_about, cards } = self;
        if !scans.kept.has_a_sheet() {
            side_pane(ui, scene, true, |ui, scene| boards::show(ui, scene, scans, takes_keys));
            let lane = ui.available_rect_before_wrap();
            middle_pane(ui, palette(ui).backdrop, |ui| cards.show(ui, scene, scans));
            return lane;
        }
        let page = scans.shown_page().and_then(PageState::page);
        adjusting.take_if(|it| page.is_none_or(|page| !it.is_for(page)));
        if let Some(page) =
            page.filter(|page| is_no_game(scans) && asked_about.as_ptr() != Arc::as_ptr(page))
        {
            (*asked_about, *adjusting) = (Arc::downgrade(page), Some(Adjusting::of(page)));
        }
        let asks = takes_keys && adjusting.is_none();
        side_pane(ui, scene, true, |ui, scene| question::show(ui, scene, scans, board, asks));
        let lane = ui.available_rect_before_wrap();
        photo_pane(ui, scene, width, |ui, scene| pages::show(ui, scene, scans, photo, adjusting));
        middle_pane(ui, palette(ui).panel, |ui| match (&mut *adjusting, &scans.reading) {
            (Some(corners), _) => {
                if let Some(reason) = trouble(scans).filter(|_| is_no_game(scans)) {
                    warning_frame(ui).show(ui, |ui| announce(&ui.add(Label::new(reason).wrap())));
                }
                if corners.form(ui, scene, takes_keys) {
                    *adjusting = None;
                }
            }
            (None, Some(reading)) if reading.length() > 0 && trouble(scans).is_none() => {
                lines.show(ui, scene, scans, reading)
            }
            (None, _) => {
                if instead_of_moves(ui, scene, scans) {
                    *adjusting = page.map(Adjusting::of);
                }
            }
        });
        lane
    }
}

fn name_of(picture: &PictureSource) -> String {
    let name = file_name(&picture.path);
    picture.page.map_or(name.clone(), |page| tr!("{name}, page {number}", name, number = page + 1))
}

fn is_no_game(scans: &Scans) -> bool {
    !scans.is_working()
        && scans.reading.as_ref().is_some_and(|reading| reading.transcript.is_no_game)
}

/// Why the page that is shown gives no moves.
fn trouble(scans: &Scans) -> Option<String> {
    match scans.shown_page()? {
        PageState::Waiting => None,
        PageState::Unreadable(reason) => Some(reason.clone()),
        PageState::Read(_) if is_no_game(scans) => Some(tr!(
            "What was read here fits no game. The grid may be wrong, or this may not be the first page."
        ).into()),
        PageState::Read(page) => Page::fault(page)
            .filter(|_| scans.kept.sheet.answers.is_empty())
            .map(|fault| fault.to_string()),
    }
}

/// The progress, or what is wrong and the ways on. Says whether the user wants to mark the grid.
fn instead_of_moves(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) -> bool {
    ui.add_space(ui.available_height() * 0.25);
    let shown = ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(340.0));
        ui.spacing_mut().item_spacing.y = space::S;
        let wide = |icon, words| {
            IconButton::with_words(icon, words).sized(egui::vec2(220.0, 30.0)).filled()
        };
        let Some(reason) = trouble(scans) else {
            if !scans.is_working() {
                ui.label(tr!("This sheet has no moves."));
                return false;
            }
            let pages = || scans.pages.iter().flatten();
            let read = pages().filter(|page| !matches!(page, PageState::Waiting)).count();
            let words = if read < pages().count() {
                tr!("Reading the handwriting…")
            } else {
                tr!("Looking for the game that was played…")
            };
            ui.label(strong(words, size::BODY));
            let bar = ProgressBar::new((read as f32 + 0.3) / (pages().count() + 1) as f32)
                .desired_height(6.0)
                .fill(palette(ui).accent);
            ui.add(bar).accessible_name(tr!("Reading"));
            let is_alone = scans.kept.waiting.is_empty() && !scans.kept.is_walking;
            let cancel = if is_alone { ScanCommand::Stop } else { ScanCommand::ShowPile };
            command_button(ui, scene, cancel, wide(Icon::X, tr!("Cancel")));
            return false;
        };
        ui.add(Label::new(strong(reason, size::BODY)).wrap());
        let is_open = scans.shown_page().and_then(PageState::page).is_some();
        let adjusts = is_open && ui.add(wide(Icon::Scan, tr!("Mark the grid yourself"))).clicked();
        if !is_open {
            command_button(
                ui,
                scene,
                ScanCommand::Choose(Destination::Side(scans.shown.0)),
                wide(Icon::FolderOpen, tr!("Choose another picture…")),
            );
            if scans.kept.sheet.has_answers() {
                ui.label(quiet(ui, tr!("Your answers are kept.")));
            }
        }
        if scene.app.can(&ScanCommand::RemovePage.into()) {
            command_button(
                ui,
                scene,
                ScanCommand::RemovePage,
                wide(Icon::Trash, tr!("Remove this page")),
            );
        } else {
            command_button(
                ui,
                scene,
                ScanCommand::TypeInstead,
                wide(Icon::Keyboard, tr!("Type the moves instead")),
            );
            command_button(
                ui,
                scene,
                ScanCommand::Skip,
                wide(Icon::SkipForward, tr!("Leave this picture out")),
            );
        }
        adjusts
    });
    shown.inner
}
