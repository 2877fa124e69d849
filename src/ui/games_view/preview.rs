//! Beside the table: the current game on a small board, and the top of the standings.

use egui::{Align2, Context, Frame, Key, Label, Modifiers, Stroke, Ui, vec2};
use scorebook_app::{App, GamesView};
use scorebook_chess::game::NodeId;
use scorebook_chess::notation::Ply;
use scorebook_store::GameId;
use scorebook_tournament::Standings;
use shakmaty::{Color, Position};

use super::{faults, keys};
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::board::{Board, Setting};
use crate::ui::widgets::table::paint_player;
use crate::ui::widgets::{Scroller, board, one_line, paint_line, quiet, strong};

#[derive(Default)]
pub struct Preview {
    board: Board,
    /// A game, and how many half-moves before its end the board shows.
    stepped: Option<(GameId, usize)>,
    standings: Scroller,
}

impl Preview {
    pub fn take_keys(&mut self, ctx: &Context, app: &App) {
        if keys::is_nothing_edited(ctx) {
            let [back, on] = [Key::ArrowLeft, Key::ArrowRight]
                .map(|key| keys::presses(ctx, Modifiers::NONE, key));
            self.stepped =
                Some((app.editor().id(), (self.steps_back(app) + back).saturating_sub(on)));
        }
    }

    fn steps_back(&self, app: &App) -> usize {
        let own = self.stepped.filter(|&(id, _)| id == app.editor().id());
        own.map_or(0, |(_, steps)| steps.min(app.editor().game().line_after(NodeId::ROOT).count()))
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
        let (app, game) = (scene.app, scene.app.editor().game());
        ui.painter().rect_filled(ui.max_rect(), 0, palette(ui).backdrop);
        let played = game.line_after(NodeId::ROOT).filter(|&id| game[id].ply().is_some());
        let line = Vec::from_iter([NodeId::ROOT].into_iter().chain(played));
        let shown = line[(line.len() - 1).saturating_sub(self.steps_back(app))];
        Frame::new().inner_margin(space::L).show(ui, |ui| {
            let side = ui.available_width().min(ui.available_height() * 0.55);
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
            let position = game[shown].situation().position;
            let setting = Setting {
                last_move: game[shown].ply().and_then(Ply::path),
                check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
                shows_coordinates: false,
                ..Setting::still(position.board(), Color::from_white(!app.workspace.flipped))
            };
            self.board.show_still(ui, board::largest_in(ui, room), &setting);
            ui.spacing_mut().item_spacing.y = 2.0;
            let names = game
                .tags()
                .pairing()
                .unwrap_or_else(|| tr!("Game {number}", number = app.editor().number()));
            ui.add(Label::new(strong(names, size::BODY)).truncate());
            if let Some(last) = game.numbered(shown, app.settings().brief_spelling()) {
                ui.add(Label::new(quiet(ui, tr!("This is after {last}.", last))).wrap());
            }
            ui.add(Label::new(quiet(ui, tr!("Step with ← and →. Enter opens the game."))).wrap());
            ui.spacing_mut().item_spacing.y = space::XS;
            ui.add_space(space::S);
            faults::remedies(ui, scene, view);
            if let (Some((event, standings)), Some(survey)) = (&view.standings, &view.survey)
                && standings.players.len() > 2
                && survey.tournaments.has(event)
            {
                self.standings(ui, standings);
            }
        });
    }

    fn standings(&mut self, ui: &mut Ui, standings: &Standings) {
        const ROW_HEIGHT: f32 = 28.0;
        if ui.available_height() < 3.0 * ROW_HEIGHT {
            return;
        }
        ui.add_space(space::XS);
        let title = standings
            .last_round
            .as_deref()
            .map_or(tr!("Standings").into(), |round| tr!("Standings after round {round}", round));
        ui.add(Label::new(strong(title, size::BODY)).wrap());
        let area = ui.available_rect_before_wrap();
        let area = area.with_max_x(area.right() + space::M);
        self.standings.show(ui, area, standings.players.len(), ROW_HEIGHT, |ui, index, row| {
            let (player, palette, row) =
                (&standings.players[index], palette(ui), row.with_max_x(row.right() - space::M));
            ui.painter().hline(row.x_range(), row.top() + 0.5, Stroke::new(1.0, palette.line));
            let rank = one_line(
                ui,
                &player.rank.to_string(),
                theme::plain(size::BODY),
                palette.quiet_text,
                48.0,
            );
            let rank = paint_line(ui, row.left_center(), Align2::LEFT_CENTER, rank);
            let points = one_line(
                ui,
                &player.points.to_string(),
                theme::bold(size::BODY),
                palette.text,
                64.0,
            );
            let points = paint_line(ui, row.right_center(), Align2::RIGHT_CENTER, points);
            let name = row
                .with_min_x((rank.right() + space::XS).max(row.left() + space::XL))
                .with_max_x(points.left() - space::XS);
            paint_player(ui, name, &player.title, &player.name);
        });
    }
}
