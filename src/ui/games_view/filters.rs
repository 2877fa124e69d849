//! Above the table of games: the search field and the choices that narrow it.

use egui::{Button, Id, Label, Popup, PopupCloseBehavior, RichText, Ui, vec2};
use scorebook_app::ListCommand;
use scorebook_chess::game::{Date, GameResult};
use scorebook_chess::pgn::Column;
use scorebook_store::ResultFilter;
use shakmaty::Color;

use crate::ui::game_list::search_field;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::{button_row, chooser, from_the_left, quiet, text_field};

#[derive(Default)]
pub struct Filters {
    /// The first and the last day, as typed.
    dates: [String; 2],
}

impl Filters {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let list = &scene.app.workspace.list;
        let mut filter = list.filter.clone();
        button_row(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.spacing_mut().button_padding = vec2(space::S, 6.0);
            if list.overview.varies(Column::Date) || filter.dates != [None; 2] {
                self.choose_dates(ui, &mut filter.dates);
            }
            let result = |result| Some(ResultFilter::Is(result));
            let results = [
                (None, tr!("Any result")),
                (result(GameResult::WhiteWins), tr!("White won")),
                (result(GameResult::Draw), tr!("Drawn")),
                (result(GameResult::BlackWins), tr!("Black won")),
                (result(GameResult::Open), tr!("No result")),
                (Some(ResultFilter::Forfeit), tr!("Forfeited")),
            ];
            filter.result =
                chooser(ui, tr!("Result"), 106.0, filter.result, &results).unwrap_or(filter.result);
            if list.overview.varies(Column::Round) || filter.round.is_some() {
                choose_round(ui, &list.overview.rounds, &mut filter.round);
            }
            let sides = [
                (None, tr!("Either colour")),
                (Some(Color::White), tr!("As White")),
                (Some(Color::Black), tr!("As Black")),
            ];
            filter.side =
                chooser(ui, tr!("Colour"), 124.0, filter.side, &sides).unwrap_or(filter.side);
            if filter != list.filter {
                scene.send(ListCommand::SetFilter(filter));
            }
            search_field::field(ui, scene, tr!("Player, event, round, comment…"));
        });
    }

    fn choose_dates(&mut self, ui: &mut Ui, dates: &mut [Option<Date>; 2]) {
        let words = match *dates {
            [None, None] => tr!("Any date").into(),
            [Some(first), None] => tr!("From {date}", date = first),
            [None, Some(last)] => tr!("Until {date}", date = last),
            [Some(first), Some(last)] if first == last => first.to_string(),
            [Some(first), Some(last)] => format!("{first} – {last}"),
        };
        let button = ui.button(words);
        if button.clicked() {
            self.dates = dates.map(|date| date.map(|date| date.to_string()).unwrap_or_default());
            ui.memory_mut(|memory| memory.request_focus(Id::unique(tr!("From"))));
        }
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(210.0);
            for ((text, date), label) in
                self.dates.iter_mut().zip(dates).zip([tr!("From"), tr!("Until")])
            {
                let name = ui.label(quiet(ui, label));
                let field =
                    text_field(text).id(Id::unique(label)).hint_text(tr!("2026, or 25 Dec 2026"));
                if ui.add(field).labelled_by(name.id).changed() {
                    *date = Date::parse(text);
                }
                if date.is_none() && !text.trim().is_empty() {
                    ui.label(quiet(ui, tr!("That is not a date yet.")).color(palette(ui).alarm));
                }
            }
            if ui.input(|input| input.key_pressed(egui::Key::Enter)) {
                ui.close();
            }
        });
    }
}

fn choose_round(ui: &mut Ui, rounds: &[String], round: &mut Option<String>) {
    let mut all = Vec::from_iter(rounds.iter().cloned());
    all.extend(round.clone().filter(|round| !rounds.contains(round)));
    let labels = Vec::from_iter(all.iter().map(|round| tr!("Round {round}", round)));
    let named =
        all.iter().zip(&labels).map(|(round, label)| (Some(round.as_str()), label.as_str()));
    let options = Vec::from_iter([(None, tr!("Any round"))].into_iter().chain(named));
    if let Some(chosen) = chooser(ui, tr!("Round"), 108.0, round.as_deref(), &options) {
        *round = chosen.map(String::from);
    }
}

/// Says why games are left out, where the row of filters cannot.
pub fn narrowing(ui: &mut Ui, scene: &mut Scene<'_>) {
    let list = &scene.app.workspace.list;
    let mut way_out = (tr!("Show all games"), ListCommand::ShowAll);
    let sentence: &str = match &list.filter.subset {
        Some(subset) => &subset.description,
        None if list.follows_the_board => {
            tr!("These are the games with the position on the board.")
        }
        None if list.filter.side.is_some() && list.filter.text.trim().is_empty() => {
            tr!("Type a player’s name to see their games with that colour.")
        }
        None if list.found_by_comments > 0 => {
            way_out = (tr!("Leave them out"), ListCommand::LeaveOutComments);
            &tr!("{n} game is listed for its comments."
                | "{n} games are listed for their comments." % list.found_by_comments)
        }
        None => return,
    };
    button_row(ui, |ui| {
        if ui.add(Button::new(way_out.0)).clicked() {
            scene.send(way_out.1);
        }
        from_the_left(ui, |ui| {
            _ = ui.add(Label::new(RichText::new(sentence).color(palette(ui).accent)).truncate())
        });
    });
}
