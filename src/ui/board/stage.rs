//! The middle of the window: the board between its two players.

use std::sync::{Arc, Weak};

use egui::{Event, MouseWheelUnit, Rect, Ui, pos2, vec2};
use scorebook_app::{App, EditCommand, Field, InputCommand, StepCommand};
use scorebook_chess::game::{Gap, Shape};
use scorebook_chess::notation::{Nag, Ply};
use scorebook_live::Phase;
use shakmaty::{Color, Position};

use super::evaluation_bar;
use crate::ui::panels::player;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::space;
use crate::ui::widgets::board;
use crate::ui::widgets::board::{Action, Arrow, Board, Offer, Setting, offers, plain_offers};

const PLAYER_HEIGHT: f32 = 46.0;
const SIDE_MARGIN: f32 = 22.0;

/// How wide the largest board is, with its margins, that fits a height.
pub fn width_for(height: f32) -> f32 {
    ((height - 2.0 * PLAYER_HEIGHT) / 8.0).floor() * 8.0 + 2.0 * SIDE_MARGIN + space::S
}

#[derive(Default)]
pub struct Stage {
    board: Board,
    /// Those that are possible behind an unknown move.
    drags: (Weak<Gap>, Vec<Offer>),
    /// Wheel movement that has not yet added up to a step.
    wheel: f32,
    last_notch: Option<f64>,
}

impl Stage {
    /// Returns how far to the right a notice may reach without hiding a clock.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) -> f32 {
        let (app, room) = (scene.app, ui.max_rect());
        let margin = if app.recording().is_some() {
            vec2(0.0, 0.0)
        } else {
            vec2(SIDE_MARGIN, PLAYER_HEIGHT)
        };
        let rect = board::largest_in(ui, room.shrink2(margin));
        let side = rect.width();
        let bottom = if app.workspace.flipped { Color::Black } else { Color::White };
        let strip = |top| Rect::from_min_size(pos2(rect.left(), top), vec2(side, PLAYER_HEIGHT));
        if app.recording().is_none() {
            player::show(ui, scene, strip(rect.top() - PLAYER_HEIGHT), !bottom);
            player::show(ui, scene, strip(rect.bottom()), bottom);
        }

        evaluation_bar::show(
            ui,
            app,
            Rect::from_x_y_ranges(rect.left() - 16.0..=rect.left() - 5.0, rect.y_range()),
            bottom,
        );

        let (node, position) = (&app.shown().game()[app.shown().cursor()], app.shown().position());
        let setting = Setting {
            pieces: position.board(),
            bottom,
            mover: position.turn(),
            offers: offers(position),
            last_move: node.ply().and_then(Ply::path),
            check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
            sideways: app.recording().is_some_and(|view| view.sideways),
            shows_targets: app.recording().is_none(),
            shows_coordinates: true,
            arrows: if app.recording().is_none() { arrows(app) } else { Vec::new() },
            badge: Nag::quality(&node.nags).or(verdict(app).map(|(mark, _)| mark)),
            promotions: app.preview().promotions.into_iter().filter_map(Ply::as_move).collect(),
        };
        let gap = app.gap();
        let pieces = gap.as_ref().map(|gap| gap.pieces());
        let mut setting = match gap.as_ref().zip(pieces.as_ref()) {
            Some((gap, pieces)) => Setting {
                mover: gap.position().turn(),
                offers: self.drags_behind(gap),
                sideways: setting.sideways,
                shows_targets: false,
                arrows: gap.guessed_squares().into_iter().map(Arrow::warning_on).collect(),
                ..Setting::still(pieces, bottom)
            },
            None => setting,
        };
        let question = app.own_live_session().and_then(|board| board.session.question());
        setting.arrows.extend(
            question.into_iter().flat_map(|question| question.squares).map(Arrow::warning_on),
        );
        let session = app.own_live_session().filter(|live| live.is_on()).map(|live| &live.session);
        let session =
            session.filter(|it| it.node() == app.shown().cursor() && it.phase() == Phase::Playing);
        let differing = session.and_then(|it| it.camera()?.differing(&it.game));
        setting.arrows.extend(differing.into_iter().flatten().map(Arrow::warning_on));
        match self.board.show(ui, rect, &setting) {
            Some(Action::Play(drag)) if gap.is_some() => {
                scene.send(InputCommand::PlayBehindTheGap(drag))
            }
            Some(Action::Play(played)) => scene.send(InputCommand::Play(Ply::Move(played))),
            Some(Action::Refused(from, to)) => scene.send(InputCommand::RefuseDrag(from, to)),
            Some(Action::Draw(shape)) => scene.send(EditCommand::Draw(shape)),
            Some(Action::DeclinePromotion) => scene.send(InputCommand::Cancel),
            Some(Action::Touch(_)) | None => {}
        }
        // A step would close the editor, and the rest of the sentence would be taken for moves.
        if ui.rect_contains_pointer(room) && !matches!(app.input().field(), Field::Comment(..)) {
            self.turn_wheel(ui, scene);
        }
        if app.shown_time(bottom).is_some() {
            rect.right() - player::CLOCK_WIDTH
        } else {
            room.right()
        }
    }

    fn drags_behind(&mut self, gap: &Arc<Gap>) -> Vec<Offer> {
        if !self.drags.0.ptr_eq(&Arc::downgrade(gap)) {
            self.drags = (Arc::downgrade(gap), plain_offers(&gap.drags()));
        }
        self.drags.1.clone()
    }

    fn turn_wheel(&mut self, ui: &Ui, scene: &mut Scene<'_>) {
        const POINTS_PER_STEP: f32 = 40.0;
        /// X11 reports the notch of a wheel without smooth scrolling twice, on press and on release.
        const SAME_NOTCH_SECONDS: f64 = 0.045;
        let (now, events) = ui.input(|input| (input.time, input.events.clone()));
        for event in events {
            self.wheel += match event {
                Event::MouseWheel { modifiers, .. } if modifiers.command => 0.0,
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                    delta.y / POINTS_PER_STEP
                }
                Event::MouseWheel { delta, .. } if delta.y.abs() < 1.0 => delta.y,
                Event::MouseWheel { delta, .. }
                    if self.last_notch.is_none_or(|last| now - last > SAME_NOTCH_SECONDS) =>
                {
                    self.last_notch = Some(now);
                    delta.y.signum()
                }
                _ => 0.0,
            };
        }
        for _ in 0..self.wheel.abs() as usize {
            scene.send(if self.wheel > 0.0 { StepCommand::Back } else { StepCommand::Forward });
        }
        self.wheel = self.wheel.fract();
    }
}

/// The review's mark on the last move, and the move that was better.
fn verdict(app: &App) -> Option<(Nag, Ply)> {
    app.review()?.verdict_on(app.shown().cursor())
}

/// The drawn shapes, and the moves on offer: those that fit the typed text, or else those at a fork.
fn arrows(app: &App) -> Vec<Arrow> {
    const MOST_TYPED: usize = 6;
    let (editor, game) = (app.shown(), app.shown().game());
    let mut arrows: Vec<Arrow> = Vec::new();
    let best = app.engine().and_then(|engine| engine.lines.first()?.moves.first().copied());
    arrows.extend(best.and_then(|best| Arrow::of(Ply::Move(best), theme::ENGINE_ARROW)));
    arrows.extend(verdict(app).and_then(|(_, better)| Arrow::of(better, theme::BETTER_ARROW)));
    let preview = app.preview();
    let (options, chosen, colour) = match preview.meant {
        _ if preview.fitting.is_empty() => {
            let fork = editor.fork().into_iter().filter_map(|id| game[id].ply()).collect();
            (fork, editor.next_move().and_then(|id| game[id].ply()), theme::FORK_ARROW)
        }
        meant if preview.fitting.len() > MOST_TYPED => {
            (Vec::from_iter(meant), meant, theme::TYPED_ARROW)
        }
        meant => (preview.fitting, meant, theme::TYPED_ARROW),
    };
    for ply in options {
        let Some((from, to)) = ply.path().filter(|(from, to)| from != to) else { continue };
        let colour = if chosen.is_none_or(|chosen| chosen.path() == ply.path()) {
            colour
        } else {
            colour.gamma_multiply(0.45)
        };
        let arrow = Arrow { from, to, colour, slim: true };
        if !arrows.contains(&arrow) {
            arrows.push(arrow);
        }
    }
    // The user's own lie on top.
    arrows.extend(Shape::all_in(&game[editor.cursor()].after).map(Arrow::from));
    arrows
}
