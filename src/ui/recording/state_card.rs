//! Says why the board is not at the end of the game, and has the ways back there.

use egui::{Frame, Label, Margin, Panel, Stroke, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{App, Command, Correction, RecordingState, StepCommand, ViewCommand};
use scorebook_chess::game::{NodeId, UNKNOWN_MOVE};
use scorebook_chess::notation::{excerpt, move_number, side_name};
use shakmaty::Position;

use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{RADIUS, palette, size, space};
use crate::ui::widgets::{announce, command_row, primary_button, strong};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let Some((state, words)) = scene.app.recording_state().zip(words(scene.app)) else { return };
    let frame = Frame::new()
        .fill(palette(ui).hint_tint)
        .stroke(Stroke::new(1.5, theme::DOUBTFUL_CELL))
        .corner_radius(RADIUS)
        .inner_margin(space::S)
        .outer_margin(Margin { left: 14, right: 14, top: 4, bottom: 0 });
    Panel::bottom("recording state").show_separator_line(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        announce(&ui.add(Label::new(strong(words, size::BODY)).wrap()));
        buttons(ui, scene, state);
    });
}

fn words(app: &App) -> Option<String> {
    let (editor, game) = (app.editor(), app.editor().game());
    Some(match app.recording_state()? {
        RecordingState::AtTheEnd => return None,
        RecordingState::Mending => app.correction_prompt()?,
        RecordingState::LookingBack if app.input().pending_move_looked_at(editor).is_some() => {
            tr!("You are looking back at a move that is still pending.").into()
        }
        RecordingState::LookingBack => {
            match game.numbered(editor.cursor(), app.settings().brief_spelling()) {
                Some(played) => tr!("You are looking back at {played}.", played),
                None => tr!("You are looking back at the start.").into(),
            }
        }
        RecordingState::Stuck => {
            let pending = game.unplaced_moves()?.1.in_letters(app.settings().language);
            let position = editor.position();
            match pending.moves().next().unwrap_or_default() {
                UNKNOWN_MOVE => tr!(
                    "The later moves cannot be followed. Fill in {side}’s move {number}, which you missed, or correct a wrong move.",
                    side = side_name(position.turn()),
                    number = position.fullmoves()
                ),
                text => tr!(
                    "{played} does not fit here. Correct it, or an earlier move that is wrong.",
                    played = format!("{} {}", move_number(position), excerpt(text))
                ),
            }
        }
    })
}

fn buttons(ui: &mut Ui, scene: &mut Scene<'_>, state: RecordingState) {
    let way_back: Command = match state {
        RecordingState::AtTheEnd => return,
        RecordingState::Stuck => {
            let played = scene.app.editor().game().line_after(NodeId::ROOT).count();
            let buttons = [
                (Correction::Pending(0).into(), Icon::Pencil, tr!("Correct this move")),
                (ViewCommand::OpenSheetAt(played).into(), Icon::ClipboardPen, tr!("Repair…")),
            ];
            return command_row(ui, scene, buttons);
        }
        RecordingState::LookingBack => {
            let buttons = [
                (Correction::Replace.into(), Icon::Pencil, tr!("Correct this move")),
                (Correction::Insert.into(), Icon::BetweenHorizontalStart, tr!("Insert before it")),
            ];
            command_row(ui, scene, buttons);
            StepCommand::End.into()
        }
        RecordingState::Mending => {
            if scene.app.input().mends_a_known_move() {
                let unknown = Correction::Unknown.into();
                command_row(
                    ui,
                    scene,
                    [(unknown, Icon::CircleQuestionMark, tr!("I don’t know it"))],
                );
            }
            Correction::Cancel.into()
        }
    };
    let button =
        primary_button(ui, tr!("Back to the game")).min_size(vec2(ui.available_width(), 34.0));
    if ui.add(button).clicked() {
        scene.send(way_back);
    }
}
