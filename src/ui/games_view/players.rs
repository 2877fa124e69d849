//! The Players tab: everyone in the file with their score, and the names that look alike.

use std::sync::{Arc, Weak};

use egui::{Button, Context, Id, Key, Label, Modifiers, Panel, Rangef, RichText, Ui};
use lucide_icons::Icon;
use scorebook_app::{BulkCommand, Command, DialogCommand, GamesView, SurveyCommand};
use scorebook_chess::pgn::Column;
use scorebook_store::Survey;
use scorebook_tournament::{LookAlike, NameKind, Score};
use shakmaty::Color;

use super::{instead_of_rows, keys, padded};
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::table::{Heading, paint_player};
use crate::ui::widgets::{
    IconButton, Scroller, button_row, command_button, from_the_left, quiet, search_field, strong,
    table, take_enter, take_typing, warning_frame,
};

/// The next pair comes up as one is settled.
const MOST_LOOK_ALIKES: usize = 2;

#[derive(Default)]
pub struct PlayersTab {
    /// The places of the players that were found, with the survey and the text that they are for.
    found: (Vec<usize>, Weak<Survey>, String),
    /// Among those found.
    chosen: usize,
    has_moved: bool,
    scroller: Scroller,
}

fn field_id() -> Id {
    Id::unique("find a player")
}

impl PlayersTab {
    pub fn take_keys(&mut self, ctx: &Context, scene: &mut Scene<'_>, view: &GamesView) {
        let moved = keys::rows_moved(ctx, Modifiers::NONE);
        self.chosen = self.chosen.saturating_add_signed(moved);
        self.has_moved |= moved != 0;
        if let Some(name) =
            view.survey.as_ref().and_then(|survey| self.chosen_name(survey, &view.player_search))
        {
            if keys::presses(ctx, Modifiers::NONE, Key::F2) > 0 {
                scene.send(DialogCommand::ShowRename(NameKind::Player, name.into()));
            } else if ctx.input(|input| input.modifiers.is_none()) && take_enter(ctx) {
                scene.send(SurveyCommand::ListPlayer(name.into(), None));
            }
        }
        take_typing(ctx, field_id());
    }

    fn chosen_name<'a>(&mut self, survey: &'a Arc<Survey>, typed: &str) -> Option<&'a str> {
        let (places, made_from, search) = &mut self.found;
        if search != typed {
            (self.chosen, self.has_moved) = (0, true);
        }
        if search != typed || !made_from.ptr_eq(&Arc::downgrade(survey)) {
            (*places, *made_from, *search) =
                (survey.find_players(typed), Arc::downgrade(survey), typed.into());
        }
        self.chosen = self.chosen.min(places.len().checked_sub(1)?);
        Some(survey.detail_of(places[self.chosen], Column::player))
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
        let Some(survey) = &view.survey else {
            return instead_of_rows(
                ui,
                ui.available_rect_before_wrap(),
                tr!("The players are being gathered."),
            );
        };
        padded(12, 0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space::S;
            let mut typed = view.player_search.clone();
            search_field(ui, &mut typed, field_id(), tr!("Name, club or FIDE ID…"))
                .accessible_name(tr!("Find a player"));
            if typed != view.player_search {
                scene.send(SurveyCommand::FindPlayer(typed));
            }
            let pairs = &survey.checkup.look_alikes;
            ui.add_enabled_ui(!view.is_working(), |ui| {
                pairs.iter().take(MOST_LOOK_ALIKES).for_each(|pair| look_alike(ui, scene, pair));
            });
            if let more @ 1.. = pairs.len().saturating_sub(MOST_LOOK_ALIKES) {
                ui.label(quiet(
                    ui,
                    tr!("{n} more pair of names looks alike."
                        | "{n} more pairs of names look alike." % more),
                ));
            }
        });
        let Some(name) = self.chosen_name(survey, &view.player_search) else {
            let sentence = if survey.players.is_empty() {
                tr!("No game has a player’s name yet.")
            } else {
                tr!("No player matches.")
            };
            return instead_of_rows(ui, ui.available_rect_before_wrap(), sentence);
        };
        Panel::bottom("player").frame(padded(10, 10)).show(ui, |ui| player_bar(ui, scene, name));
        self.table(ui, scene, survey);
    }

    fn table(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, survey: &Survey) {
        let overview = &scene.app.workspace.list.overview;
        let details = [
            (Column::rating as fn(Color) -> Column, tr!("Rating"), Rangef::new(60.0, 76.0)),
            (Column::team, tr!("Club"), Rangef::new(110.0, 220.0)),
            (Column::fide_id, "FIDE ID", Rangef::new(92.0, 110.0)),
        ];
        let details = Vec::from_iter(
            details
                .into_iter()
                .filter(|(column, ..)| Color::ALL.iter().any(|&side| overview.has(column(side)))),
        );
        let mut headings = vec![Heading::for_names(
            ui,
            tr!("Player"),
            170.0,
            &scene.app.workspace.list.overview.longest_name,
        )];
        headings.extend(details.iter().map(|&(_, words, width)| Heading::plain(words, width)));
        headings.push(Heading::plain(tr!("Games"), 60.0..=76.0));
        headings.extend(
            [tr!("With White"), tr!("With Black")]
                .map(|words| Heading::plain(words, 180.0..=230.0)),
        );
        if std::mem::take(&mut self.has_moved) {
            self.scroller.reveal(self.chosen, table::visible_rows(ui));
        }
        let (places, chosen) = (&self.found.0, &mut self.chosen);
        table::show(ui, &mut self.scroller, &headings, places.len(), |ui, row| {
            let (place, palette) = (places[row.index], palette(ui));
            let (record, name) = (&survey.players[place], survey.detail_of(place, Column::player));
            let response =
                row.respond(ui, Id::unique(("player", place)), row.index == *chosen, || {
                    name.into()
                });
            paint_player(ui, row.cell(0), survey.detail_of(place, Column::title), name);
            let known = details
                .iter()
                .map(|&(column, ..)| (survey.detail_of(place, column).into(), palette.quiet_text));
            let played = [
                record.games.to_string(),
                in_words(record.score.white),
                in_words(record.score.black),
            ];
            for (column, (text, ink)) in
                known.chain(played.map(|text| (text, palette.text))).enumerate()
            {
                row.write(ui, column + 1, &text, theme::plain(size::BODY), ink);
            }
            if response.clicked() {
                *chosen = row.index;
                ui.ctx().request_repaint();
            }
            if response.double_clicked() {
                scene.send(SurveyCommand::ListPlayer(name.into(), None));
            }
        });
    }
}

/// Points of games, then wins, draws and losses.
fn in_words(score: Score) -> String {
    let Score { wins, draws, losses } = score;
    match score.games() {
        0 => String::new(),
        games => format!(
            "{}   (+{wins} ={draws} −{losses})",
            tr!("{number} of {count}", number = score.points(), count = games)
        ),
    }
}

fn player_bar(ui: &mut Ui, scene: &mut Scene<'_>, name: &str) {
    button_row(ui, |ui| {
        let games = |side| Command::from(SurveyCommand::ListPlayer(name.into(), side));
        for (command, icon, words) in [
            (
                DialogCommand::ShowRename(NameKind::Player, name.into()).into(),
                Icon::Pencil,
                tr!("Rename or merge"),
            ),
            (games(Some(Color::Black)), Icon::List, tr!("Games with Black")),
            (games(Some(Color::White)), Icon::List, tr!("Games with White")),
            (games(None), Icon::List, tr!("All games")),
        ] {
            command_button(ui, scene, command, IconButton::with_words(icon, words).filled());
        }
        from_the_left(ui, |ui| _ = ui.add(Label::new(strong(name, size::BODY)).truncate()));
    });
}

fn look_alike(ui: &mut Ui, scene: &mut Scene<'_>, pair: &LookAlike) {
    let [(one, _), (other, _)] = &pair.spellings;
    let question = match pair.kind {
        NameKind::Player => tr!("Is this one player? Choose the right name."),
        NameKind::Event => tr!("Is this one event? Choose the right name."),
    };
    warning_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(question).color(palette(ui).hint));
            for ((right, games), wrong) in pair.spellings.iter().zip([other, one]) {
                let button = Button::new(right)
                    .right_text(quiet(ui, tr!("{n} game" | "{n} games" % *games)));
                command_button(
                    ui,
                    scene,
                    BulkCommand::Rename(pair.kind, wrong.clone(), right.clone()),
                    button,
                );
            }
            let apart = Button::new(tr!("They are not the same")).frame_when_inactive(false);
            command_button(ui, scene, SurveyCommand::TellApart(one.clone(), other.clone()), apart);
        });
    });
}
