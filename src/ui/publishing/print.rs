//! The print dialog.

use egui::{Context, DragValue, Ui};
use scorebook_app::{PublishDialog, PublishScope, SettingsCommand};
use scorebook_publish::{Exercises, Grid, Options, PageLayout};

use super::choices::pick;
use super::preview::Preview;
use super::{CHOICES_WIDTH, choices, choices_and_preview, dialog_width, foot};
use crate::ui::scene::Scene;
use crate::ui::widgets::{dialog, tick_box};

pub fn show(ctx: &Context, scene: &mut Scene<'_>, printing: &PublishDialog, preview: &mut Preview) {
    let height = (ctx.content_rect().height() - 165.0).min(760.0);
    dialog(ctx, tr!("Print"), dialog_width(ctx), |ui| {
        choices_and_preview(ui, scene, (printing, preview), height, |ui, scene| {
            all_choices(ui, scene, printing)
        });
        foot(ui, scene, printing);
    });
}

fn all_choices(ui: &mut Ui, scene: &mut Scene<'_>, printing: &PublishDialog) {
    let settings = scene.app.settings();
    let mut options = settings.printing;
    let layouts = [
        (PageLayout::Scoresheet, tr!("Scoresheet")),
        (PageLayout::Booklet, tr!("Booklet")),
        (PageLayout::Worksheet, tr!("Worksheet")),
    ];
    let has_own_exercises = printing.exercises.is_some();
    if has_own_exercises {
        options.layout = PageLayout::Worksheet;
    } else {
        pick(ui, "", &mut options.layout, layouts);
        choices::games(ui, scene, printing, |scope| {
            scope != PublishScope::Nothing || options.is_blank()
        });
    }
    choices::paper(ui, &mut options);
    match options.layout {
        PageLayout::Scoresheet => {
            sheet_choices(ui, &mut options, printing.is_for_several_boards(settings))
        }
        PageLayout::Booklet | PageLayout::Bulletin => {
            choices::front_matter(ui, scene, true);
            choices::diagrams(ui, &mut options);
            choices::notes(ui, &mut options);
        }
        PageLayout::Worksheet => {
            choices::front_matter(ui, scene, false);
            let counts = [(Exercises::Four, "4"), (Exercises::Six, "6"), (Exercises::Twelve, "12")];
            pick(ui, tr!("Positions on a page"), &mut options.exercises, counts);
            ui.add(tick_box(&mut options.solutions, tr!("Solutions at the back")));
        }
    }
    if !options.is_blank() {
        choices::notation(ui, scene);
    }
    if has_own_exercises {
        options.layout = settings.printing.layout;
    } else if options.layout == PageLayout::Worksheet {
        choices::explanation(
            ui,
            tr!(
                "Each set-up position, and each one marked for a diagram, becomes an exercise. Its comment is the task."
            ),
        );
    }
    scene.send_all((options != settings.printing).then_some(SettingsCommand::Printing(options)));
}

fn sheet_choices(ui: &mut Ui, options: &mut Options, is_for_several_boards: bool) {
    let grids = [
        (Grid::ThreeColumns, "3 × 20"),
        (Grid::TwoColumns, "2 × 30"),
        (Grid::Large, tr!("Large cells")),
    ];
    pick(ui, tr!("Moves on a sheet"), &mut options.grid, grids);
    egui::Grid::new("sheet choices")
        .min_col_width(CHOICES_WIDTH / 2.0 - 8.0)
        .spacing([8.0, 0.0])
        .show(ui, |ui| {
            ui.add(tick_box(&mut options.blank, tr!("Blank, to write on")));
            ui.add(tick_box(&mut options.two_up, tr!("Two on a page")));
            ui.end_row();
            ui.add(tick_box(&mut options.clock_columns, tr!("Clock times")));
            if options.blank {
                let copies = if is_for_several_boards {
                    &mut options.copies_for_a_board
                } else {
                    &mut options.copies
                };
                ui.add(
                    DragValue::new(copies)
                        .range(1..=Options::MOST_COPIES)
                        .prefix(tr!("copies of each:").to_owned() + " "),
                )
                .accessible_name(tr!("Number of copies"));
            } else {
                ui.add(tick_box(&mut options.final_position, tr!("Final position")));
                ui.end_row();
                ui.add(tick_box(&mut options.qr_code, tr!("QR code")));
            }
        });
}
