//! The board and the question about the current move, with the ways to answer it and to accept the sheet.

use egui::{
    Align, Align2, Button, Frame, Key, Label, Layout, Modifiers, Panel, Popup, Role, ScrollArea,
    Sense, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use scorebook_app::{DialogCommand, DialogKind, ListCommand, ScanCommand, ScanReading, Scans};
use scorebook_chess::game::GameResult;
use scorebook_chess::notation::{Ply, side_name};
use shakmaty::{Color, Position};

use crate::ui::input::move_box;
use crate::ui::panels::bars::menu_bar::prepare_menu;
use crate::ui::panels::game_header;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{CONTROL, RADIUS, palette, size, space};
use crate::ui::widgets::board::{Action, Arrow, Board, Setting, offers};
use crate::ui::widgets::{
    IconButton, announce, board, command_button, fitted_line, paint_line, plain_button,
    primary_button, put_caret_at_end, quiet, strong, take_enter, text_field, text_width,
};

/// What the question, three moves and the field need under the board.
const ROOM_FOR_ANSWERS: f32 = 228.0;

pub fn show(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    scans: &Scans,
    board: &mut Board,
    takes_keys: bool,
) {
    if scans.target(scene.app.editor()).is_some() {
        game_header::title(ui, scene);
    } else {
        ui.horizontal(|ui| {
            ui.label(strong(tr!("A new game"), size::TITLE));
            if ui.add(IconButton::fitting(ui, Icon::Pencil, tr!("Add details…"), 0.0)).clicked() {
                scene.send(DialogCommand::Show(DialogKind::NEXT_BOARD));
            }
        });
        if scene.app.editor().game().has_moves() {
            ui.add(Label::new(quiet(ui, tr!("The game that is open keeps its moves."))).wrap());
        }
    }
    Panel::bottom("scan foot")
        .frame(Frame::NONE)
        .show_separator_line(false)
        .show(ui, |ui| foot(ui, scene, scans));
    let Some(reading) = scans
        .reading
        .as_ref()
        .filter(|reading| reading.length() > 0 || super::trouble(scans).is_none())
    else {
        return;
    };
    if takes_keys {
        take_keys(ui, scene);
    }
    show_board(ui, scene, scans, reading, board);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = space::XS;
        let asks_for_the_result = scans.kept.ply == reading.length()
            && reading.transcript.is_whole(&reading.scanned.sheet)
            && scans.asks_for_the_result(scene.app.editor());
        question(ui, scans, reading, asks_for_the_result);
        if reading.transcript.moves.get(scans.kept.ply).is_some_and(|read| read.follows_a_stray) {
            ui.add(
                Label::new(
                    quiet(ui, tr!("Some writing before this move was skipped."))
                        .color(palette(ui).hint),
                )
                .wrap(),
            );
        }
        field(ui, scene, scans);
        if asks_for_the_result && !scans.is_working() {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = space::XS;
                for result in GameResult::ALL {
                    let words = if result == GameResult::Open { tr!("Unknown") } else { result.shown() };
                    command_button(ui, scene, ScanCommand::SetResult(result), plain_button(words));
                }
            });
        }
        if scans.kept.ply < reading.transcript.moves.len() && !scans.is_working() {
            for (rank, text) in
                reading.transcript.texts(scans.kept.ply, &reading.scanned.sheet).iter().enumerate()
            {
                if offer(ui, text, rank, scans) {
                    scene.send(ScanCommand::Pick(rank));
                }
            }
        }
        if scene.app.can(&ScanCommand::EndHere.into()) {
            let button = IconButton::with_words(Icon::Flag, tr!("The Game Ends Here"));
            command_button(ui, scene, ScanCommand::EndHere, button)
                .on_hover_text(tr!("The game ends in the position on the board. What is written after that is left out."));
        }
    });
}

fn take_keys(ui: &Ui, scene: &mut Scene<'_>) {
    move_box::take_keys(ui, scene);
    if ui.memory(|memory| memory.has_focus(move_box::id())) && scene.app.typed().is_empty() {
        if take_enter(ui.ctx()) {
            scene.send(ScanCommand::Enter);
        } else if ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Delete)) {
            scene.send(ScanCommand::Remove);
        }
    }
}

/// The position before the move, so that another can be played.
fn show_board(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    scans: &Scans,
    reading: &ScanReading,
    board: &mut Board,
) {
    let (transcript, ply) = (&reading.transcript, scans.kept.ply);
    let side = ui.available_width().min(ui.available_height() - ROOM_FOR_ANSWERS).max(120.0);
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), side));
    let position = transcript.situation(ply).position;
    let path = |played| Ply::Move(played).path();
    let chosen =
        transcript.moves.get(ply).and_then(|read| path(read.picks.get(scans.chosen)?.played));
    let setting = Setting {
        mover: position.turn(),
        offers: if ply <= transcript.moves.len() { offers(position) } else { Vec::new() },
        last_move: transcript.moves[..ply.min(transcript.moves.len())]
            .last()
            .and_then(|read| path(read.played())),
        check: position.board().king_of(position.turn()).filter(|_| position.is_check()),
        arrows: Vec::from_iter(
            chosen.filter(|_| scans.kept.typed.is_empty()).map(|(from, to)| Arrow {
                from,
                to,
                colour: theme::TYPED_ARROW,
                slim: false,
            }),
        ),
        ..Setting::still(position.board(), Color::from_white(!scene.app.workspace.flipped))
    };
    if let Some(Action::Play(played)) = board.show(ui, board::largest_in(ui, room), &setting) {
        scene.send(ScanCommand::Play(played));
    }
}

fn question(ui: &mut Ui, scans: &Scans, reading: &ScanReading, asks_for_the_result: bool) {
    let (transcript, ply) = (&reading.transcript, scans.kept.ply);
    let start = transcript.situation(0).position;
    let count = ply + start.turn().fold_wb(0, 1);
    let (number, side) = (
        start.fullmoves().get() as usize + count / 2,
        side_name(Color::from_white(count.is_multiple_of(2))),
    );
    let rank = reading.questions().position(|asked| asked == ply);
    let words = match transcript.moves.get(ply) {
        _ if scans.is_working() => tr!("Reading the rest again…").into(),
        Some(read) if read.is_in_doubt => tr!("Is {side}’s move {number} right?", side, number),
        Some(_) => tr!("This is {side}’s move {number}.", side, number),
        None if asks_for_the_result => tr!("How did the game end?").into(),
        None if ply == reading.length() && rank.is_none() => tr!("The game ends here.").into(),
        None => tr!("What is {side}’s move {number}?", side, number),
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 24.0),
        Layout::right_to_left(Align::Min),
        |ui| {
            if let Some(rank) = rank.filter(|_| !scans.is_working()) {
                ui.label(quiet(
                    ui,
                    tr!(
                        "{number} of {count}",
                        number = rank + 1,
                        count = reading.questions().count()
                    ),
                ));
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                announce(&ui.add(Label::new(strong(words, size::BODY)).wrap()))
            });
        },
    );
}

fn field(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
    // Enter, pressed during a search, waits in the text as a line end.
    let shown = scans.kept.typed.replace('\n', " ");
    if shown.is_empty() || scans.kept.typed.ends_with('\n') {
        put_caret_at_end(ui.ctx(), move_box::id());
    }
    let mut text = shown.clone();
    let field = text_field(&mut text)
        .id(move_box::id())
        .return_key(None)
        .hint_text(tr!("Type another move, or play it"));
    ui.add(field).accessible_name(tr!("Move"));
    if text != shown {
        let added = text.strip_prefix(&shown).map(|added| scans.kept.typed.clone() + added);
        scene.send(ScanCommand::Type(added.unwrap_or(text)));
    }
}

/// Says whether it was clicked.
fn offer(ui: &mut Ui, text: &str, rank: usize, scans: &Scans) -> bool {
    // With text in the field, Enter means that text.
    let is_typing = !scans.kept.typed.is_empty();
    let (palette, is_chosen) = (palette(ui), rank == scans.chosen && !is_typing);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, text));
    let fill = match (is_chosen, response.hovered()) {
        (true, _) => palette.accent_tint,
        (false, true) => palette.button_hovered,
        (false, false) => palette.backdrop,
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let key = match rank.cmp(&scans.chosen) {
        _ if is_typing => "",
        std::cmp::Ordering::Less => "↑",
        std::cmp::Ordering::Equal => tr!("Enter"),
        std::cmp::Ordering::Greater => "↓",
    };
    let note = if rank == 0 { tr!("This Move Is Right") } else { tr!("Less likely") };
    let move_left = text_width(ui, tr!("Enter"), theme::plain(size::SMALL)) + 20.0;
    for (words, left, font, ink) in [
        (key, 10.0, theme::plain(size::SMALL), palette.quiet_text),
        (text, move_left, theme::bold(size::BODY), palette.text),
        (note, move_left + 64.0, theme::plain(size::SMALL), palette.quiet_text),
    ] {
        let line = fitted_line(ui, words, font, ink, rect.width() - left - space::XS);
        paint_line(ui, rect.left_center() + vec2(left, 0.0), Align2::LEFT_CENTER, line);
    }
    response.clicked()
}

fn foot(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
    let (game, reading) = (scans.target(scene.app.editor()), scans.reading.as_ref());
    let result =
        reading.and_then(|it| it.result(&scans.kept.sheet, game)).or(scans.kept.sheet.result);
    let (result, read) =
        (result.unwrap_or(GameResult::Open), reading.and_then(ScanReading::own_result));
    if let Some(read) = read.filter(|&read| read != result && scans.kept.sheet.result.is_none()) {
        let text = tr!("Check the result. The sheet makes it {result}.", result = read.shown());
        ui.add(Label::new(quiet(ui, text).color(palette(ui).alarm)).wrap());
    }
    ui.add_space(space::XS);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            command_button(ui, scene, ScanCommand::Accept, primary_button(ui, tr!("Accept")))
                .on_hover_text(tr!("Ctrl+Enter"));
            if !scans.kept.waiting.is_empty() {
                let name = tr!("Back to the pile");
                command_button(
                    ui,
                    scene,
                    ScanCommand::ShowPile,
                    IconButton::new(Icon::Layers, name),
                )
                .on_hover_text(name);
            }
            let name = tr!("More for this sheet");
            Popup::menu(&ui.add(IconButton::new(Icon::Ellipsis, name)).on_hover_text(name)).show(
                |ui| {
                    prepare_menu(ui);
                    for (command, words) in [
                        (ListCommand::Above, tr!("It belongs to the game above")),
                        (ListCommand::Below, tr!("It belongs to the game below")),
                    ] {
                        command_button(ui, scene, command, Button::new(words));
                    }
                    ui.separator();
                    for (command, words) in [
                        (ScanCommand::Remove, tr!("This cell holds no move")),
                        (ScanCommand::Later, tr!("Check this sheet later")),
                        (ScanCommand::TypeInstead, tr!("Type the moves instead")),
                        (ScanCommand::Skip, tr!("Leave this sheet out")),
                        (ScanCommand::Stop, tr!("Stop reading sheets")),
                    ] {
                        command_button(ui, scene, command, Button::new(words));
                    }
                },
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let result = result.shown();
                let words = tr!("Result: {result}", result);
                let mut button = IconButton::with_words(Icon::Flag, &words);
                if button.width(ui) > ui.available_width() {
                    button = button.showing(result);
                }
                Popup::menu(&ui.add(button.filled())).show(|ui| {
                    prepare_menu(ui);
                    for game_result in GameResult::ALL {
                        let choice =
                            Button::new(game_result.in_words()).right_text(game_result.shown());
                        command_button(ui, scene, ScanCommand::SetResult(game_result), choice);
                    }
                });
            });
        },
    );
}
