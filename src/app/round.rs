//! A round of games: its pairings, the step from board to board, and its results.

use std::path::PathBuf;

use super::leaving::could_not_open;
use super::{App, Command, Form, Notice};
use crate::game::{Game, NodeId, Tags, Verdict};
use crate::store::{GameId, file_name};
use crate::text::counted;
use crate::tournament::Pairings;

/// No round has more boards, and an archive is not searched to its end.
const MOST_BOARDS: usize = 500;

impl App {
    pub(super) fn next_board(&mut self) {
        self.close_form();
        let game = self.editor.game();
        let is_unfinished = !game.tags().is_continued()
            && game.pending_after(game.line_end(NodeId::ROOT)).is_some();
        let number = self.editor.number();
        match self.next_waiting_game() {
            Some(id) => self.open_game(id),
            None => self.add_next_board(),
        }
        if is_unfinished {
            self.notice = Some(Notice::passing(format!("Game {number} still has pending moves.")));
        }
    }

    fn add_next_board(&mut self) {
        self.show_all_games();
        let tags = self.editor.game().tags().of_the_next_board();
        self.editor.add_games("Next Game", vec![Game::from_the_usual_start(tags)], false);
        self.show(Form::Details);
    }

    /// Below the current game or, once that has its moves, a game of its round further up that has no result yet.
    fn next_waiting_game(&self) -> Option<GameId> {
        let (document, current, number) =
            (self.editor.document(), self.editor.game(), self.editor.number());
        let waits = |&id: &GameId| {
            document.game(id).is_ok_and(|(game, _)| !game.has_moves() && !game.tags().is_forfeit())
        };
        let is_of_the_round =
            |&id: &GameId| document.listed_tags(id).is_of_the_same_round(current.tags());
        let is_open = |&id: &GameId| document.listed_tags(id).verdict() == Some(Verdict::Open);
        let below = (number..)
            .take(MOST_BOARDS)
            .map_while(|place| document.id_at(place))
            .filter(|id| is_open(id) || is_of_the_round(id));
        let above = (number.saturating_sub(MOST_BOARDS)..number)
            .filter_map(|place| document.id_at(place))
            .filter(|id| current.has_moves() && is_open(id) && is_of_the_round(id));
        below.chain(above).find(waits)
    }

    pub(super) fn gather_roster(&mut self) {
        let (document, id) = (self.editor.document().clone(), self.editor.id());
        self.jobs.start_aside(
            move || document.roster(id),
            move |app, roster| {
                if app.form == Some(Form::Details) && app.editor.id() == id {
                    app.roster = Some(roster);
                }
            },
        );
    }

    pub(super) fn import_pairings(&mut self, path: PathBuf) {
        let name = file_name(&path);
        self.settings.remember_folder_of(&path);
        self.jobs.start(
            format!("Reading {name}…"),
            true,
            move |_| Pairings::open(&path),
            move |app, outcome| match outcome {
                Ok(pairings) => app.preview_pairings(pairings),
                Err(cause) => app.prompt = Some(could_not_open(&name, &cause.to_string())),
            },
        );
    }

    pub(super) fn preview_pairings(&mut self, pairings: Pairings) {
        self.pairings = Some(pairings);
        self.show(Form::Pairings);
    }

    pub(super) fn add_pairings(&mut self, games: Vec<Tags>) {
        self.close_form();
        self.show_all_games();
        let added =
            format!("Added {}. Next Game goes from one to the next.", counted(games.len(), "game"));
        let replaces = self.is_on_a_blank_game();
        self.editor.add_games(
            "Import Pairings",
            games.into_iter().map(Game::from_the_usual_start).collect(),
            replaces,
        );
        self.notice = Some(Notice::passing(added).offering("Undo", Command::Undo));
    }

    pub(super) fn copy_results(&mut self) {
        let (document, tags) = (self.editor.document().clone(), self.editor.game().tags().clone());
        self.jobs.start(
            "Gathering the results…".into(),
            true,
            move |progress| {
                crate::tournament::results_table(
                    document.round_of(&tags, progress).iter().map(|game| game.tags()),
                )
            },
            |app, (table, count)| {
                app.copy(&format!("the results of {} as a table", counted(count, "game")), table);
            },
        );
    }
}
