//! A table with headings, for any number of rows. It scrolls sideways where its columns do not fit.

use egui::{
    Align2, Color32, FontId, Id, Rangef, Rect, Response, Role, ScrollArea, Sense, Stroke, Ui,
    WidgetInfo, vec2,
};

use super::{Scroller, one_line, paint_line, text_width};
use crate::ui::theme::{self, palette, size, space};

pub const ROW_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 30.0;
/// Before the first column.
const MARGIN: f32 = 18.0;

pub struct Heading<'a> {
    pub words: &'a str,
    /// The least that the column needs, and the most that it takes of spare room.
    pub width: Rangef,
    pub sorting: Sorting,
    /// Whether it gets all that it wants before any other column grows.
    pub goes_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sorting {
    Impossible,
    Possible,
    Ascending,
    Descending,
}

impl<'a> Heading<'a> {
    pub fn plain(words: &'a str, width: impl Into<Rangef>) -> Self {
        Self { words, width: width.into(), sorting: Sorting::Impossible, goes_first: false }
    }

    /// As wide as the longest name with its title, where there is room.
    pub fn for_names(ui: &Ui, words: &'a str, least: f32, longest: &str) -> Self {
        // The name with the most letters need not be the widest.
        let wanted = text_width(ui, longest, theme::plain(size::BODY)) * 1.08 + space::L;
        Self { goes_first: true, ..Self::plain(words, least..=wanted.clamp(least, 420.0)) }
    }

    fn width_with_its_words(&self, ui: &Ui) -> Rangef {
        let arrow = if self.sorting == Sorting::Impossible { space::S } else { 14.0 };
        let least =
            self.width.min.max(text_width(ui, self.words, theme::medium(size::SMALL)) + arrow);
        Rangef::new(least, self.width.max.max(least))
    }
}

/// How many rows show in the room that is left.
pub fn visible_rows(ui: &Ui) -> f32 {
    (ui.available_height() - HEADING_HEIGHT) / ROW_HEIGHT
}

/// Fills the room that is left. Returns the column whose heading was clicked.
pub fn show(
    ui: &mut Ui,
    scroller: &mut Scroller,
    headings: &[Heading<'_>],
    count: usize,
    mut show_row: impl FnMut(&Ui, Row<'_>),
) -> Option<usize> {
    let room = ui.available_size();
    let widths = Vec::from_iter(headings.iter().map(|heading| heading.width_with_its_words(ui)));
    let least = MARGIN + widths.iter().map(|width| width.min).sum::<f32>();
    let mut spare = (room.x - least).max(0.0);
    let [first, rest] = [true, false].map(|goes_first| {
        let own =
            widths.iter().zip(headings).filter(|(_, heading)| heading.goes_first == goes_first);
        let wanted = own.map(|(width, _)| width.span()).sum::<f32>();
        let granted = (spare / wanted.max(1.0)).min(1.0);
        spare -= granted * wanted;
        granted
    });
    let table = |ui: &mut Ui| {
        let (_, whole) = ui.allocate_space(vec2(least.max(room.x), room.y));
        let mut left = whole.left() + MARGIN;
        let columns = Vec::from_iter(widths.iter().zip(headings).map(|(width, heading)| {
            let (start, granted) = (left, if heading.goes_first { first } else { rest });
            left += (width.min + granted * width.span()).floor();
            Rangef::new(start, left - space::S)
        }));
        let visible = Rect::from_x_y_ranges(
            whole.x_range().intersection(ui.clip_rect().x_range()),
            whole.y_range(),
        );
        let (top, rows) = visible.split_top_bottom_at_y(visible.top() + HEADING_HEIGHT);
        ui.painter().hline(top.x_range(), top.bottom() - 0.5, Stroke::new(1.0, palette(ui).line));
        scroller.show(ui, rows, count, ROW_HEIGHT, |ui, index, rect| {
            show_row(ui, Row { index, rect, columns: &columns, end: f32::INFINITY })
        });
        let top = Row { index: 0, rect: top, columns: &columns, end: f32::INFINITY };
        let mut clicked = None;
        for (column, own) in headings.iter().enumerate() {
            if heading(ui, own, column, top.cell(column)) {
                clicked = Some(column);
            }
        }
        clicked
    };
    ScrollArea::horizontal().id_salt("table").auto_shrink(false).show(ui, table).inner
}

/// Returns whether it was clicked.
fn heading(ui: &Ui, heading: &Heading<'_>, column: usize, cell: Rect) -> bool {
    let can_sort = heading.sorting != Sorting::Impossible;
    let response = ui.interact(
        cell,
        ui.scope_id().with(column),
        if can_sort { Sense::click() } else { Sense::hover() },
    );
    if !heading.words.is_empty() {
        response.widget_info(|| WidgetInfo::labeled(Role::ColumnHeader, true, heading.words));
    }
    let (arrow, is_strong) = match heading.sorting {
        Sorting::Ascending => (" ↑", true),
        Sorting::Descending => (" ↓", true),
        Sorting::Possible | Sorting::Impossible => ("", can_sort && response.hovered()),
    };
    let ink = if is_strong { palette(ui).text } else { palette(ui).quiet_text };
    let words = one_line(
        ui,
        &[heading.words, arrow].concat(),
        theme::medium(size::SMALL),
        ink,
        cell.width() + space::S,
    );
    paint_line(ui, cell.left_center(), Align2::LEFT_CENTER, words);
    response.clicked()
}

pub struct Row<'a> {
    pub index: usize,
    /// As far as it is in sight.
    pub rect: Rect,
    columns: &'a [Rangef],
    /// No cell reaches further to the right.
    end: f32,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> Rect {
        let Rangef { min, max } = self.columns[column];
        Rect::from_x_y_ranges(min..=max.min(self.end).max(min), self.rect.y_range())
    }

    pub fn ending_at(&self, end: f32) -> Self {
        Self { end, ..*self }
    }

    /// Paints the row's background, so it comes before the cells. The name is for screen readers.
    pub fn respond(
        &self,
        ui: &Ui,
        id: Id,
        is_selected: bool,
        name: impl Fn() -> String,
    ) -> Response {
        let (palette, response) = (palette(ui), ui.interact(self.rect, id, Sense::CLICK));
        response.widget_info(|| WidgetInfo::selected(Role::Row, true, is_selected, name()));
        if is_selected || response.hovered() {
            ui.painter().rect_filled(
                self.rect,
                0,
                if is_selected { palette.accent_tint } else { palette.backdrop },
            );
        }
        let rule = Stroke::new(1.0, palette.line.gamma_multiply(0.6));
        ui.painter().hline(self.rect.x_range(), self.rect.bottom() - 0.5, rule);
        response
    }

    pub fn write(&self, ui: &Ui, column: usize, text: &str, font: FontId, ink: Color32) {
        let cell = self.cell(column);
        if !text.is_empty() && cell.width() > space::L && ui.is_rect_visible(cell) {
            paint_line(
                ui,
                cell.left_center(),
                Align2::LEFT_CENTER,
                one_line(ui, text, font, ink, cell.width()),
            );
        }
    }
}

/// A name with the title before it.
pub fn paint_player(ui: &Ui, mut cell: Rect, title: &str, name: &str) {
    if !title.is_empty() {
        let title = one_line(ui, title, theme::bold(size::SMALL), palette(ui).hint, 48.0);
        cell.min.x =
            paint_line(ui, cell.left_center(), Align2::LEFT_CENTER, title).right() + space::XS;
    }
    let name = one_line(ui, name, theme::plain(size::BODY), palette(ui).text, cell.width());
    paint_line(ui, cell.left_center(), Align2::LEFT_CENTER, name);
}
