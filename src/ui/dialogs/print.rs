//! The print dialog: the choices on the left, and the page as it will be on the right.

use egui::{Align, Context, DragValue, Label, Layout as Flow, Rect, Ui, vec2};
use lucide_icons::Icon;

use super::page_preview::PagePreview;
use crate::app::{DialogCommand, PrintCommand, PrintDialog, PrintScope, SettingsCommand};
use crate::notation::{Language, Spelling, Style};
use crate::publish::{Grid, Layout, Options, Paper};
use crate::text::sentence;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::{
    self, IconButton, button_row, chooser, dialog, plain_button, primary_button, quiet, take_enter,
    take_escape, tick_box,
};

const CHOICES_WIDTH: f32 = 328.0;

#[derive(Default)]
pub struct PrintForm {
    preview: PagePreview,
}

impl PrintForm {
    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>, printing: &PrintDialog) {
        let room = ctx.content_rect().size();
        let height = (room.y - 165.0).min(760.0);
        dialog(ctx, "Print", (CHOICES_WIDTH + 20.0 + height * 1.05).min(room.x - 70.0), |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            ui.horizontal_top(|ui| {
                ui.allocate_ui_with_layout(
                    vec2(CHOICES_WIDTH, height),
                    Flow::top_down(Align::Min),
                    |ui| choices(ui, scene, printing),
                );
                ui.add_space(space::M);
                let (_, pane) = ui.allocate_space(vec2(ui.available_width(), height));
                self.preview(ui, scene, printing, pane);
            });
            button_row(ui, |ui| {
                let is_ready = !matches!(printing.preview, Some(Err(_)));
                if ui.add_enabled(is_ready, primary_button(ui, "Print")).clicked()
                    || (entered && is_ready)
                {
                    scene.send(PrintCommand::ToViewer);
                }
                if ui.add_enabled(is_ready, plain_button("Save as PDF…")).clicked() {
                    scene.send(PrintCommand::ToFile);
                }
                if ui.add(plain_button("Cancel")).clicked() || escaped {
                    scene.send(DialogCommand::Close);
                }
                let warnings = printing.preview.iter().flatten().flat_map(|preview| {
                    [preview.warning.as_ref().map(sentence), preview.faults.clone()]
                });
                let warning = Vec::from_iter(warnings.flatten()).join(" ");
                ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(quiet(ui, warning).color(palette(ui).alarm)).truncate())
                });
            });
        });
    }

    fn preview(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, printing: &PrintDialog, pane: Rect) {
        let (stage, foot) = pane.shrink(8.0).split_top_bottom_at_y(pane.bottom() - 36.0);
        self.preview.show(ui, printing, pane, stage);
        let Some(Ok(preview)) = &printing.preview else { return };
        let page = printing.page.min(preview.page_count - 1);
        let count = format!(
            "Page {} of {}{}",
            page + 1,
            preview.page_count,
            if preview.is_partial { " and more" } else { "" }
        );
        ui.place(
            foot.translate(vec2(0.0, 4.0)),
            Label::new(if printing.is_drawing() { "Drawing…" } else { &count }),
        );
        for (x, sign, name, target) in [
            (-110.0, Icon::ChevronLeft, "Previous page", page.checked_sub(1)),
            (110.0, Icon::ChevronRight, "Next page", Some(page + 1)),
        ] {
            let place = Rect::from_center_size(foot.center() + vec2(x, 4.0), vec2(30.0, 24.0));
            let target = target.filter(|&target| target < preview.page_count);
            if let Some(target) =
                target.filter(|_| ui.place(place, IconButton::new(sign, name).filled()).clicked())
            {
                scene.send(PrintCommand::ShowPage(target));
            }
        }
    }
}

fn choices(ui: &mut Ui, scene: &mut Scene<'_>, printing: &PrintDialog) {
    let app = scene.app;
    let mut options = app.settings().printing;
    let kinds = [
        (Layout::Scoresheet, "Scoresheet"),
        (Layout::Booklet, "Booklet"),
        (Layout::Worksheet, "Worksheet"),
    ];
    options.layout = pick(ui, "", options.layout, kinds).unwrap_or(options.layout);
    page_choices(ui, scene, printing, &mut options);
    scene.send_all(
        (options != app.settings().printing).then_some(SettingsCommand::Printing(options)),
    );
}

fn page_choices(ui: &mut Ui, scene: &mut Scene<'_>, printing: &PrintDialog, options: &mut Options) {
    let (app, spelling) = (scene.app, scene.app.settings().spelling());
    let scopes = [
        (PrintScope::Game, "This game"),
        (PrintScope::Selection, "The selected games"),
        (PrintScope::Round, "Every game of this round"),
        (PrintScope::File, "The whole file"),
        (PrintScope::Nothing, "No game: an empty header"),
    ];
    ui.label(quiet(ui, "Games"));
    let scope = chooser(
        ui,
        "Games",
        CHOICES_WIDTH,
        printing.scope(app.settings()),
        &scopes[..if options.is_blank() { 5 } else { 4 }],
    );
    scene.send_all(scope.map(PrintCommand::SetScope));
    options.paper = pick(
        ui,
        "Paper",
        options.paper,
        [
            (Paper::A4, "A4"),
            (Paper::A5, "A5"),
            (Paper::Letter, "Letter"),
            (Paper::HalfLetter, "Half-letter"),
        ],
    )
    .unwrap_or(options.paper);
    match options.layout {
        Layout::Scoresheet => sheet_choices(ui, options),
        Layout::Booklet => {
            ui.horizontal(|ui| {
                let mut regular = options.diagram_every > 0;
                let label = if regular { "A diagram every" } else { "Diagrams at intervals" };
                if ui.add(tick_box(&mut regular, label)).changed() {
                    options.diagram_every = if regular { 10 } else { 0 };
                }
                if regular {
                    ui.add(
                        DragValue::new(&mut options.diagram_every).range(1..=99).suffix(" moves"),
                    )
                    .accessible_name("Moves between diagrams");
                }
            });
            ui.add(
                Label::new(quiet(ui, "Moves ▸ Mark for a Diagram puts one after any move.")).wrap(),
            );
        }
        Layout::Worksheet => {
            _ = ui.add(
                Label::new(quiet(
                    ui,
                    "Each set-up position, and each one marked for a diagram, becomes an exercise.",
                ))
                .wrap(),
            )
        }
    }
    if !options.is_blank() {
        ui.label(quiet(ui, "Notation and piece letters"));
        ui.horizontal(|ui| {
            let width = CHOICES_WIDTH / 2.0 - 4.0;
            let style = chooser(
                ui,
                "Notation",
                width,
                spelling.style,
                &Style::ALL.map(|style| (style, style.name())),
            );
            let language = chooser(
                ui,
                "Piece letters",
                width,
                spelling.language,
                &Vec::from_iter(
                    Language::by_name().into_iter().map(|language| (language, language.name())),
                ),
            );
            let chosen = Spelling {
                style: style.unwrap_or(spelling.style),
                language: language.unwrap_or(spelling.language),
                ..spelling
            };
            scene.send_all((chosen != spelling).then_some(SettingsCommand::Spelling(chosen)));
        });
    }
}

fn sheet_choices(ui: &mut Ui, options: &mut Options) {
    options.grid = pick(
        ui,
        "Moves on a sheet",
        options.grid,
        [
            (Grid::ThreeColumns, "3 × 20"),
            (Grid::TwoColumns, "2 × 30"),
            (Grid::Large, "Large cells"),
        ],
    )
    .unwrap_or(options.grid);
    egui::Grid::new("sheet choices")
        .min_col_width(CHOICES_WIDTH / 2.0 - 8.0)
        .spacing([8.0, 0.0])
        .show(ui, |ui| {
            ui.add(tick_box(&mut options.blank, "Blank, to write on"));
            ui.add(tick_box(&mut options.two_up, "Two on a page"));
            ui.end_row();
            ui.add(tick_box(&mut options.clock_columns, "Clock times"));
            if options.blank {
                ui.add(
                    DragValue::new(&mut options.copies)
                        .range(1..=Options::MOST_COPIES)
                        .prefix("copies of each: "),
                )
                .accessible_name("Copies");
            } else {
                ui.add(tick_box(&mut options.final_position, "Final position"));
                ui.end_row();
                ui.add(tick_box(&mut options.qr_code, "QR code"));
            }
        });
}

fn pick<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    label: &str,
    now: T,
    options: [(T, &str); N],
) -> Option<T> {
    widgets::pick(ui, label, CHOICES_WIDTH, now, options)
}
