//! Sets up a position on the big board: one to start a game from, or the one after an illegal move.

use egui::{CentralPanel, DragValue, Frame, Id, Label, Panel, RichText, Ui, vec2};
use scorebook_app::{DialogCommand, GamesCommand, SetUpForm};
use scorebook_chess::game::Arrangement;
use scorebook_chess::notation::side_label;
use shakmaty::{CastlingSide, Chess, Color};

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{CONTROL, palette, space};
use crate::ui::widgets::board::Arranger;
use crate::ui::widgets::{
    button_row, chip, focus_by_default, plain_button, primary_button, quiet, switch, take_enter,
    take_escape, text_field, tick_box,
};

impl DrawDialog for SetUpForm {
    type Widgets = Arranger;

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, form: &mut Self, arranger: &mut Arranger) {
        let before = form.arrangement.clone();
        let width = f32::clamp(ui.available_width() * 0.33, 360.0, 480.0).round();
        let frame = Frame::new().fill(palette(ui).panel).inner_margin(space::L);
        Panel::right("set-up").exact_size(width).resizable(false).frame(frame).show(ui, |ui| {
        let title = if form.illegal.is_some() { tr!("Illegal move that stood") } else { tr!("Set up a position") };
        let keys = (take_enter(ui.ctx()), take_escape(ui.ctx()));
        ui.label(RichText::new(title).heading());
        let advice = tr!("Drag pieces on and off the board. A click picks a spare piece, and a right-click clears a square.");
        ui.add(Label::new(quiet(ui, advice)).wrap());
        start(ui, form);
        rights(ui, &mut form.arrangement);
        if form.arrangement != before {
            form.write_the_fen();
        }
        fen_field(ui, form);
        result(ui, scene, form, keys);
    });
        let before = form.arrangement.clone();
        CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop)).show(ui, |ui| {
            let bottom = Color::from_white(!scene.app.workspace.flipped);
            arranger.show(
                ui,
                ui.max_rect().shrink2(vec2(space::L, space::XS)),
                &mut form.arrangement,
                bottom,
            );
        });
        if form.arrangement != before {
            form.write_the_fen();
            ui.ctx().request_repaint();
        }
    }
}

/// What is wrong with the position, and the buttons that leave.
fn result(ui: &mut Ui, scene: &mut Scene<'_>, form: &SetUpForm, (entered, escaped): (bool, bool)) {
    let position = form.position();
    let result = match (&position, form.arrangement.oddity()) {
        (Err(reason), _) => RichText::new(reason).color(palette(ui).alarm),
        (Ok(_), Some(oddity)) => quiet(ui, tr!("No game could reach this: {oddity}.", oddity)),
        (Ok(_), None) => RichText::default(),
    };
    ui.add(Label::new(result).wrap());
    ui.add_space((ui.available_height() - CONTROL).max(0.0));
    button_row(ui, |ui| {
        let button = primary_button(
            ui,
            if form.illegal.is_some() { tr!("Go On from Here") } else { tr!("Start from Here") },
        );
        if (ui.add_enabled(position.is_ok(), button).clicked() || entered)
            && let Ok(position) = position
        {
            scene.send(command(form, position));
        }
        if ui.add(plain_button(tr!("Cancel"))).clicked() || escaped {
            scene.send(DialogCommand::Close);
        }
    });
}

fn command(form: &SetUpForm, position: Chess) -> GamesCommand {
    match &form.illegal {
        Some(text) => GamesCommand::BreakOff(text.clone(), position.into()),
        None => GamesCommand::SetUp(position.into()),
    }
}

fn start(ui: &mut Ui, form: &mut SetUpForm) {
    if let Some(text) = &mut form.illegal {
        ui.add(Label::new(tr!("Put the pieces as they stood after it. The game goes on from there as a second, linked game.")).wrap());
        let label = ui.label(quiet(ui, tr!("The move as it was played")));
        focus_by_default(ui.ctx(), Id::unique("illegal move"));
        ui.add(text_field(text).id(Id::unique("illegal move")).hint_text("?"))
            .labelled_by(label.id);
        return;
    }
    ui.horizontal(|ui| {
        if ui.add(plain_button(tr!("Empty Board"))).clicked() {
            form.arrangement = Arrangement::empty();
        }
        if ui.add(plain_button(tr!("Usual Start"))).clicked() {
            form.arrangement = Arrangement::of(&Chess::new());
        }
    });
    ui.horizontal(|ui| {
        let mut on = form.arrangement.chess960;
        if ui.add(tick_box(&mut on, "Chess960")).changed() {
            form.arrangement.set_chess960(on);
        }
        let number = DragValue::new(&mut form.start_number)
            .range(0..=Arrangement::CHESS960_STARTS - 1)
            .prefix(tr!("start number").to_owned() + " ");
        if ui.add_enabled(on, number).accessible_name(tr!("Chess960 start number")).changed() {
            form.arrangement =
                Arrangement::chess960_start(form.start_number).unwrap_or_else(Arrangement::empty);
        }
    });
}

fn rights(ui: &mut Ui, arrangement: &mut Arrangement) {
    ui.add_space(space::XS);
    ui.label(quiet(ui, tr!("To move")));
    ui.horizontal(|ui| {
        let sides = [Color::White, Color::Black]
            .map(|side| (side, side_label(side), arrangement.turn() == side));
        switch(ui, &sides, vec2(72.0, 28.0))
            .into_iter()
            .for_each(|side| arrangement.set_turn(side));
        let mut number = arrangement.move_number();
        if ui
            .add(
                DragValue::new(&mut number)
                    .range(1..=9999)
                    .prefix(tr!("before its number" => "move").to_owned() + " "),
            )
            .accessible_name(tr!("Move number"))
            .changed()
        {
            arrangement.set_move_number(number);
        }
    });
    ui.add_space(space::XS);
    ui.label(quiet(ui, tr!("May still castle")));
    for side in [Color::White, Color::Black] {
        ui.horizontal(|ui| {
            for (wing, name) in
                [(CastlingSide::KingSide, "O-O"), (CastlingSide::QueenSide, "O-O-O")]
            {
                let right = arrangement.may_castle(side, wing);
                let mut allowed = right == Some(true);
                if ui
                    .add_enabled(
                        right.is_some(),
                        tick_box(&mut allowed, format!("{} {name}", side_label(side))),
                    )
                    .changed()
                {
                    arrangement.set_castling(side, wing, allowed);
                }
            }
        });
    }
    ui.add_space(space::XS);
    ui.horizontal(|ui| {
        let squares = arrangement.en_passant_squares();
        ui.label(quiet(
            ui,
            if squares.is_empty() {
                tr!("No pawn could be taken en passant.")
            } else {
                tr!("May take en passant on")
            },
        ));
        for square in squares {
            let chosen = arrangement.en_passant() == Some(square);
            if chip(ui, &square.to_string(), chosen).clicked() {
                arrangement.set_en_passant(Some(square).filter(|_| !chosen));
            }
        }
    });
}

fn fen_field(ui: &mut Ui, form: &mut SetUpForm) {
    let label = ui.label(quiet(ui, tr!("FEN, to type or paste")));
    // A pasted position takes the place of the old one, wherever the caret is.
    let is_a_position = |event: &egui::Event| matches!(event, egui::Event::Paste(text) if text.matches('/').count() == 7);
    let pasted = ui.input_mut(|input| {
        input.events.iter().position(is_a_position).map(|index| input.events.remove(index))
    });
    if let Some(egui::Event::Paste(text)) = &pasted {
        form.fen = text.trim().into();
    }
    let field = egui::TextEdit::multiline(&mut form.fen)
        .desired_rows(2)
        .return_key(None)
        .margin(vec2(8.0, 6.0))
        .desired_width(f32::INFINITY)
        .char_limit(120);
    if ui.add(field).labelled_by(label.id).changed() || pasted.is_some() {
        form.read_the_fen();
    }
}
