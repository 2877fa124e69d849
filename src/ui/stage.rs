//! The middle of the window: the board between its two players.

use egui::emath::GuiRounding;
use egui::{Align2, Event, MouseWheelUnit, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use shakmaty::{Color, Position};

use super::board::{Action, Arrow, Board, Setting, offers};
use super::theme::{self, palette};
use super::widgets::{one_line, paint_line};
use super::{Scene, game_header};
use crate::app::{App, Command};
use crate::game::Shape;
use crate::notation::{Ply, side_name};

const PLAYER_HEIGHT: f32 = 46.0;
const SIDE_MARGIN: f32 = 14.0;

#[derive(Default)]
pub struct Stage {
    board: Board,
    /// Wheel movement that has not yet added up to a step.
    wheel: f32,
    last_notch: Option<f64>,
}

impl Stage {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (app, room) = (scene.app, ui.max_rect());
        // Whole pixels for each square keep every edge and piece sharp.
        let scale = ui.pixels_per_point();
        let side = (room.width() - 2.0 * SIDE_MARGIN).min(room.height() - 2.0 * PLAYER_HEIGHT);
        let side = (side * scale / 8.0).floor().max(1.0) * 8.0 / scale;
        let corner = (room.center() - vec2(side, side) / 2.0).round_to_pixels(scale);
        let rect = Rect::from_min_size(corner, vec2(side, side));
        let bottom = if app.flipped { Color::Black } else { Color::White };
        let strip = |top| Rect::from_min_size(pos2(rect.left(), top), vec2(side, PLAYER_HEIGHT));
        player(ui, scene, strip(rect.top() - PLAYER_HEIGHT), !bottom);
        player(ui, scene, strip(rect.bottom()), bottom);

        let (node, position) = (&app.editor.game()[app.editor.cursor()], app.editor.position());
        let setting = Setting {
            pieces: position.board(),
            bottom,
            mover: position.turn(),
            offers: offers(position),
            last_move: node.ply().and_then(Ply::path),
            check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
            arrows: arrows(app),
            promotions: app.preview().promotions.into_iter().filter_map(Ply::as_move).collect(),
        };
        match self.board.show(ui, rect, &setting) {
            Some(Action::Play(played)) => scene.send(Command::Play(Ply::Move(played))),
            Some(Action::Draw(shape)) => scene.send(Command::Draw(shape)),
            Some(Action::DeclinePromotion) => scene.send(Command::ClearEntry),
            None => {}
        }
        if ui.rect_contains_pointer(room) {
            self.turn_wheel(ui, scene);
        }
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
            scene.send(if self.wheel > 0.0 { Command::Back } else { Command::Forward });
        }
        self.wheel = self.wheel.fract();
    }
}

/// The drawn shapes, and the moves on offer: those that fit the typed text, or else those at a fork.
fn arrows(app: &App) -> Vec<Arrow> {
    const MOST_TYPED: usize = 6;
    let (editor, game) = (&app.editor, app.editor.game());
    let mut arrows: Vec<Arrow> =
        Shape::all_in(&game[editor.cursor()].after).map(Arrow::from).collect();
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
    arrows
}

fn player(ui: &mut Ui, scene: &mut Scene<'_>, strip: Rect, side: Color) {
    let (tags, palette) = (scene.app.editor.game().tags(), palette(ui));
    let at = |x: f32| pos2(x, strip.center().y);
    let fill = side.fold_wb(theme::WHITE_SIDE, theme::BLACK_SIDE);
    let rim = if ui.visuals().dark_mode { palette.quiet_text } else { theme::BLACK_SIDE };
    ui.painter().circle(at(strip.left() + 8.0), 7.0, fill, Stroke::new(1.0, rim));
    let name = tags.player(side).unwrap_or(side_name(side));
    let ink = if tags.player(side).is_some() { palette.text } else { palette.quiet_text };
    let rating = one_line(
        ui,
        tags.rating(side).unwrap_or_default(),
        theme::plain(12.5),
        palette.quiet_text,
        60.0,
    );
    let name_line =
        one_line(ui, name, theme::bold(15.0), ink, strip.width() - 34.0 - rating.size().x);
    let name_rect = paint_line(ui, at(strip.left() + 24.0), Align2::LEFT_CENTER, name_line);
    paint_line(ui, at(name_rect.right() + 10.0) + vec2(0.0, 1.0), Align2::LEFT_CENTER, rating);
    let response = ui.interact(name_rect.expand(4.0), ui.scope_id().with(side), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, format!("{} player: {name}", side_name(side)))
    });
    game_header::opens_details(response, scene);
}
