//! The rows of a list of pairings, under the meaning of each column.

use egui::{Label, RichText, ScrollArea, Ui, vec2};
use scorebook_tournament::{Fate, Field, ListReading, Pairings};

use super::WIDTH;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::{chooser, quiet, tick_box};

const ROW_HEIGHT: f32 = 22.0;
const NUMBER_WIDTH: f32 = 36.0;

/// `below` is the height of what stands under it, besides the buttons.
pub fn show(ui: &mut Ui, list: &mut Pairings, reading: &ListReading, below: f32) {
    ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
    ui.spacing_mut().button_padding = vec2(6.0, 3.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let widths: Vec<f32> = list
        .fields
        .iter()
        .map(|field| match field {
            Field::Players => 420.0,
            Field::Player(_) | Field::Winner | Field::Event => 170.0,
            Field::Rating(_)
            | Field::FirstName(_)
            | Field::FideId(_)
            | Field::Team(_)
            | Field::Point(_) => 126.0,
            Field::Title(_) => 110.0,
            Field::Unused | Field::Date => 94.0,
            Field::Board | Field::Result | Field::Round | Field::Colour => 78.0,
        })
        .collect();
    // A column that is empty throughout is not worth its room.
    let mut shown: Vec<usize> = (0..widths.len())
        .filter(|&column| list.rows().iter().any(|row| !row.cell(column).is_empty()))
        .collect();
    // Where not all fit, the names and the result come first.
    if shown.iter().map(|&column| widths[column] + 6.0).sum::<f32>() > WIDTH {
        shown.sort_by_key(|&column| match list.fields[column] {
            Field::Unused => 2,
            Field::Title(_) | Field::FideId(_) | Field::Team(_) => 1,
            _ => 0,
        });
    }
    ui.horizontal(|ui| {
        ui.add_space(NUMBER_WIDTH + 6.0 + space::XL);
        for &column in &shown {
            let now = list.fields[column];
            let chosen = chooser(
                ui,
                &tr!("Column {number}", number = column + 1),
                widths[column],
                now,
                &Field::ALL.map(|field| (field, field.name())),
            );
            chosen.into_iter().for_each(|field| list.assign(column, field));
        }
    });
    ui.add_space(space::XS);
    let height = (ui.ctx().content_rect().height() - 290.0 - below).clamp(4.0 * ROW_HEIGHT, 400.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
        ui,
        ROW_HEIGHT,
        list.rows().len(),
        |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| show_row(ui, list, reading, row, &shown, &widths));
            }
        },
    );
    ui.add_space(space::M);
}

fn show_row(
    ui: &mut Ui,
    list: &mut Pairings,
    reading: &ListReading,
    row: usize,
    shown: &[usize],
    widths: &[f32],
) {
    let number = list.rows()[row].place.line;
    ui.add_sized(
        [NUMBER_WIDTH, ROW_HEIGHT],
        Label::new(quiet(ui, if number > 0 { number.to_string() } else { String::new() })),
    );
    let (is_ticked, mut is_a_game) = (list.is_ticked(row), reading.is_a_game[row]);
    let can_be_one = is_a_game || (!is_ticked && list.holds_a_game(row));
    let tick = ui
        .add_enabled_ui(can_be_one, |ui| {
            ui.add_sized([22.0, ROW_HEIGHT], tick_box(&mut is_a_game, ""))
        })
        .inner;
    if tick.accessible_name(tr!("Row {number}", number)).changed() {
        list.tick(row, is_a_game);
    }
    let filled = Vec::from_iter(list.rows()[row].filled().take(2));
    if let ([(_, title)], false) = (&filled[..], is_a_game) {
        let is_a_problem =
            |fate: &Fate| matches!(*fate, Fate::Named(at) if reading.findings[at].is_a_problem());
        let ink = if reading.fates[row].iter().any(is_a_problem) {
            palette(ui).alarm
        } else {
            palette(ui).quiet_text
        };
        ui.add_space(space::S);
        ui.add(Label::new(quiet(ui, *title).color(ink)).truncate());
        return;
    }
    for &column in shown {
        let text = list.rows()[row].cell(column);
        let text = match reading.fates[row].get(column) {
            Some(&Fate::Named(at)) if reading.findings[at].is_a_problem() => {
                RichText::new(text).color(palette(ui).alarm)
            }
            Some(Fate::Used) if is_a_game => text.into(),
            _ => quiet(ui, text),
        };
        ui.allocate_ui_with_layout(
            vec2(widths[column], ROW_HEIGHT),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_min_width(widths[column]);
                ui.add_space(space::S);
                ui.add(Label::new(text).truncate());
            },
        );
    }
}
