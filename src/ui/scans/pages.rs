//! The pages of both players' sheets, with the cells that are asked about.

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, Popup, Rect, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{Destination, PageState, ScanCommand, Scans};
use scorebook_sheet::handwriting::Page;

use super::adjusting::Adjusting;
use crate::ui::panels::bars::menu_bar::prepare_menu;
use crate::ui::scene::Scene;
use crate::ui::sheet::photo::{PhotoPane, Placement};
use crate::ui::theme;
use crate::ui::theme::{CONTROL, space};
use crate::ui::widgets::{IconButton, chip, command_button, quiet, switch};

pub fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    scans: &Scans,
    pane: &mut PhotoPane,
    adjusting: &mut Option<Adjusting>,
) {
    let bar = Frame::new().inner_margin(Margin::symmetric(12, 8));
    Panel::top("pages").frame(bar).show_separator_line(false).show(ui, |ui| head(ui, scene, scans));
    let Some(page) = scans.shown_page().and_then(PageState::page) else {
        if scans.shown_page().is_none() {
            invitation(ui, scene);
        }
        return;
    };
    let photo = pane.of(ui, page);
    Panel::bottom("photo tools").frame(bar).show_separator_line(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            let words =
                if ui.available_width() < 240.0 { tr!("Grid") } else { tr!("Adjust the grid") };
            if ui
                .add(IconButton::with_words(Icon::Scan, words).filled().on(adjusting.is_some()))
                .clicked()
            {
                *adjusting = adjusting.is_none().then(|| Adjusting::of(page));
            }
            photo.buttons(ui);
            if let Some(layout) = page.layout.filter(|_| ui.available_width() > 50.0) {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.label(quiet(ui, format!("{} × {}", layout.blocks, layout.rows)))
                });
            }
        });
    });
    let place = photo.show(ui);
    match adjusting {
        Some(adjusting) => adjusting.show_on(ui, &place),
        None => mark_cells(scene, scans, page, &place),
    }
}

fn head(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
    let ((side, shown), width) = (scans.shown, ui.available_width());
    ui.horizontal(|ui| {
        let (labels, each) = if width < 300.0 {
            ([tr!("Sheet"), tr!("Other")], 56.0)
        } else {
            ([tr!("This sheet"), tr!("Other player’s")], 106.0)
        };
        let sides = [0, 1].map(|own| (own, labels[own], own == side));
        if switch(ui, &sides, vec2(each, CONTROL)).is_some_and(|own| own != side) {
            scene.send(ScanCommand::OtherSheet);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Popup::menu(&ui.add(IconButton::with_words(Icon::Plus, tr!("Page")))).show(|ui| {
                prepare_menu(ui);
                ways_to_add(ui, scene, side, Button::new);
                ui.separator();
                command_button(
                    ui,
                    scene,
                    ScanCommand::RemovePage,
                    Button::new(tr!("Remove this page")),
                );
            });
        });
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        let pages = &scans.kept.sheet.pages[side];
        for page in (0..pages.len()).filter(|_| pages.len() > 1) {
            if chip(ui, &(page + 1).to_string(), page == shown).clicked() {
                scene.send(ScanCommand::ShowPage(side, page));
            }
        }
        if let Some(picture) = pages.get(shown).map(|page| &page.picture) {
            ui.add(Label::new(quiet(ui, super::name_of(picture))).truncate());
        }
    });
}

fn ways_to_add(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    side: usize,
    button: impl Fn(&'static str) -> Button<'static>,
) {
    command_button(
        ui,
        scene,
        ScanCommand::Choose(Destination::Side(side)),
        button(tr!("Choose a picture…")),
    );
    command_button(
        ui,
        scene,
        ScanCommand::TakeNextPicture(side),
        button(tr!("Take the next picture that waits")),
    );
}

fn invitation(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.add_space(ui.available_height() * 0.25);
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width() - 2.0 * space::M);
        ui.add(
            Label::new(tr!(
                "With the other player’s sheet of this game, fewer moves are in doubt."
            ))
            .wrap(),
        );
        ways_to_add(ui, scene, 1, |words| Button::new(words).wrap());
    });
}

/// Outlines the current cell and those in doubt. A click on any cell goes to its move.
fn mark_cells(scene: &mut Scene<'_>, scans: &Scans, page: &Page, place: &Placement) {
    let Some(reading) = &scans.reading else { return };
    let cell_of = |ply| {
        let spot = reading.spot_at(scans.shown.0, ply).filter(|spot| spot.page == scans.shown.1)?;
        Some(&page.cells.get(spot.cell)?.0)
    };
    for cell in reading.questions().filter_map(cell_of) {
        place.outline(cell, theme::DOUBTFUL_CELL);
    }
    if let Some(cell) = cell_of(scans.kept.ply) {
        place.outline(cell, theme::CURRENT_CELL);
    }
    if let Some(pointer) =
        place.response.interact_pointer_pos().filter(|_| place.response.clicked())
    {
        let bounds = (0..reading.length())
            .filter_map(|ply| Some((ply, Rect::from_points(&place.corners_of(cell_of(ply)?)))));
        let nearest = bounds
            .filter(|(_, rect)| rect.contains(pointer))
            .min_by_key(|(_, rect)| rect.center().distance(pointer) as u32);
        scene.send_all(nearest.map(|(ply, _)| ScanCommand::GoTo(ply)));
    }
}
