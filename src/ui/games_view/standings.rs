//! The Standings tab.

use egui::{Context, Id, Label, Modifiers, Panel, Rangef, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{BulkCommand, DialogCommand, GamesView, SurveyCommand};
use scorebook_tournament::{Fault, NameKind, Standings, StandingsTable, TieBreak, TieBreaks};

use super::{instead_of_rows, keys, padded};
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{CONTROL, palette, size, space};
use crate::ui::widgets::table::{Heading, paint_player};
use crate::ui::widgets::{
    IconButton, Scroller, button_row, chooser, command_button, from_the_left, quiet, strong,
    switch, table,
};

/// An archive has too many events for a list. The current game's is always on it.
const MOST_EVENTS: usize = 200;
const NAME_COLUMN: usize = 1;

#[derive(Default)]
pub struct StandingsTab {
    chosen: Option<StandingsTable>,
    scroller: Scroller,
}

impl StandingsTab {
    pub fn take_keys(&mut self, ctx: &Context) {
        self.scroller.scroll_by(keys::rows_moved(ctx, Modifiers::NONE));
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
        let area = ui.available_rect_before_wrap();
        let Some((event, standings)) = &view.standings else {
            return instead_of_rows(ui, area, tr!("The standings are being worked out."));
        };
        let tables = standings.tables();
        let table = self.chosen.filter(|table| tables.contains(table)).unwrap_or(tables[0]);
        padded(12, 2).show(ui, |ui| {
            button_row(ui, |ui| {
                let copy =
                    IconButton::with_words(Icon::Copy, tr!("Copy for a spreadsheet")).filled();
                command_button(ui, scene, SurveyCommand::CopyStandings(table), copy);
                if tables.len() > 1 {
                    let options =
                        Vec::from_iter(tables.iter().map(|&one| (one, name_of(one), one == table)));
                    self.chosen = switch(ui, &options, vec2(90.0, CONTROL)).or(self.chosen);
                }
                from_the_left(ui, |ui| choose_event(ui, scene, view, event));
            });
            if table != StandingsTable::Teams && !standings.players.is_empty() {
                ui.add_space(space::XS);
                choose_tie_breaks(ui, scene, view, event, &standings.order);
            }
        });
        Panel::bottom("notes").frame(padded(8, 10)).show(ui, |ui| {
            let is_split = view.survey.iter().flat_map(|survey| &survey.checkup.found).any(|(fault, _)| matches!(fault, Fault::PlayerSpelling | Fault::EventSpelling));
            if is_split {
                let warning = tr!("Some names are spelled in two ways, and each spelling counts by itself. The Players tab can join them.");
                ui.add(Label::new(quiet(ui, warning).color(palette(ui).hint)).wrap());
            }
            ui.add(Label::new(quiet(ui, standings.notes(table).join(" "))).wrap());
        });
        if standings.players.is_empty() {
            return instead_of_rows(
                ui,
                area,
                tr!("The games of this event have no players’ names yet."),
            );
        }
        self.table(ui, scene, standings, table);
    }

    fn table(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        standings: &Standings,
        shown: StandingsTable,
    ) {
        let (words, count) = (standings.headings(shown), standings.row_count(shown));
        let cells = |row| standings.row(shown, row, |points| points.to_string());
        // The first rows stand for all.
        let samples = Vec::from_iter((0..count.min(40)).map(cells));
        let names = samples.iter().map(|row| &row[NAME_COLUMN]).chain([&scene
            .app
            .workspace
            .list
            .overview
            .longest_name]);
        let longest_name =
            names.max_by_key(|name| name.chars().count()).cloned().unwrap_or_default();
        let headings = Vec::from_iter(words.iter().enumerate().map(|(column, words)| {
            let texts = samples.iter().map(|row| &row[column]).chain([words]);
            let width = texts.map(|text| text.chars().count()).max().unwrap_or(0).min(14) as f32
                * 7.5
                + 20.0;
            match column {
                NAME_COLUMN => Heading::for_names(ui, words, 150.0, &longest_name),
                _ => Heading::plain(words, Rangef::new(width, width + space::L)),
            }
        }));
        table::show(ui, &mut self.scroller, &headings, count, |ui, row| {
            let cells = cells(row.index);
            let response =
                row.respond(ui, Id::unique(("standing", row.index)), false, || cells.join(", "));
            let player =
                standings.players.get(row.index).filter(|_| shown != StandingsTable::Teams);
            for (column, text) in cells.iter().enumerate() {
                match player {
                    Some(player) if column == NAME_COLUMN => {
                        paint_player(ui, row.cell(column), &player.title, &player.name)
                    }
                    _ if column == standings.points_column(shown) => {
                        row.write(ui, column, text, theme::bold(size::BODY), palette(ui).text)
                    }
                    _ => row.write(ui, column, text, theme::plain(size::BODY), palette(ui).text),
                }
            }
            if let Some(player) = player.filter(|_| response.double_clicked()) {
                scene.send(SurveyCommand::ListPlayer(player.name.clone(), None));
            }
        });
    }
}

fn name_of(table: StandingsTable) -> &'static str {
    match table {
        StandingsTable::Crosstable => tr!("Crosstable"),
        StandingsTable::Rounds => tr!("By round"),
        StandingsTable::Teams => tr!("Teams"),
    }
}

fn choose_event(ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView, now: &str) {
    fn shown(event: &str) -> &str {
        if event.is_empty() { tr!("Games without an event") } else { event }
    }
    let all = view.survey.iter().flat_map(|survey| &survey.events).map(|(event, _)| event.as_str());
    let mut events = Vec::from_iter(all.take(MOST_EVENTS));
    if !events.contains(&now) {
        events.insert(0, now);
    }
    let width = (ui.available_width() - CONTROL - space::L).min(340.0);
    ui.allocate_ui(vec2(width, CONTROL), |ui| {
        if events.len() > 1 {
            let options = Vec::from_iter(events.iter().map(|&event| (event, shown(event))));
            scene.send_all(
                chooser(ui, tr!("Event"), width, now, &options)
                    .map(|event| SurveyCommand::ChooseEvent(event.into())),
            );
        } else {
            ui.add(Label::new(strong(shown(now), size::TITLE)).truncate());
        }
    });
    let rename = DialogCommand::ShowRename(NameKind::Event, now.into());
    command_button(ui, scene, rename, IconButton::new(Icon::Pencil, tr!("Rename the event")))
        .on_hover_text(tr!("Rename the event"));
}

/// One list for each tie-break, and one more to add another.
fn choose_tie_breaks(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    view: &GamesView,
    event: &str,
    order: &TieBreaks,
) {
    const WIDTH: f32 = 168.0;
    // A second change must start from the order that the first has made.
    let is_settled = !view.is_working() && scene.app.busy().is_none();
    let places = Vec::from_iter(0..(order.0.len() + 1).min(TieBreak::ALL.len()));
    ui.horizontal_top(|ui| {
        let label = Label::new(quiet(ui, tr!("Tie-breaks")));
        ui.allocate_ui_with_layout(
            vec2(0.0, CONTROL),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| ui.add(label),
        );
        let in_a_row =
            (ui.available_width() / (WIDTH + ui.spacing().item_spacing.x)).max(1.0) as usize;
        ui.vertical(|ui| {
            for row in places.chunks(in_a_row) {
                ui.horizontal(|ui| {
                    for &place in row {
                        let now = order.0.get(place).copied();
                        let none = if now.is_some() {
                            tr!("Remove this one")
                        } else {
                            tr!("Add a tie-break")
                        };
                        let others = TieBreak::ALL
                            .into_iter()
                            .filter(|it| now.is_some() || !order.0.contains(it));
                        let options = Vec::from_iter(
                            others.map(|it| (Some(it), it.name())).chain([(None, none)]),
                        );
                        let name = tr!("Tie-break {number}", number = place + 1);
                        if let Some(new) = chooser(ui, &name, WIDTH, now, &options)
                            .filter(|&new| is_settled && new != now)
                        {
                            scene.send(BulkCommand::SetTieBreaks(
                                event.into(),
                                order.with(place, new),
                            ));
                        }
                    }
                });
            }
        });
    });
}
