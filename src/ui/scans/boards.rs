//! Beside the pile: the boards of the round, and the ways on.

use egui::{
    Align, Align2, Frame, Label, Layout, Panel, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;
use scorebook_app::{Board, FileCommand, PileCommand, ScanCommand, Scans};

use crate::ui::input::move_box;
use crate::ui::scene::Scene;
use crate::ui::theme::{self, CONTROL, RADIUS, palette, size, space};
use crate::ui::widgets::{
    IconButton, command_button, one_line, paint_icon, paint_line, plain_button, primary_button,
    quiet, strong, take_enter, text_field,
};

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans, takes_keys: bool) {
    Panel::bottom("pile foot")
        .frame(Frame::NONE)
        .show_separator_line(false)
        .show(ui, |ui| foot(ui, scene, scans));
    let (pile, has_boards) = (&scans.pile, scans.pile.boards.iter().any(Board::is_free));
    if takes_keys && has_boards {
        move_box::take_keys(ui, scene);
    }
    let has_keys =
        takes_keys && ui.memory(|memory| memory.focused().is_none_or(|id| id == move_box::id()));
    if has_keys && scans.kept.typed.is_empty() && take_enter(ui.ctx()) {
        scene.send(ScanCommand::Pile(scans.next_step()));
    }
    if !has_boards {
        ui.label(strong(tr!("Boards"), size::TITLE));
        ui.add(
            Label::new(tr!("No board waits for its moves, so each sheet becomes a new game."))
                .wrap(),
        );
        let import = IconButton::with_words(Icon::Table, tr!("Import pairings")).filled();
        command_button(ui, scene, FileCommand::ImportPairings, import);
        return;
    }
    let round = pile.boards[0].game.tags().round();
    ui.label(strong(
        round.map_or(tr!("Boards").into(), |round| tr!("Round {round}", round)),
        size::TITLE,
    ));
    ui.add(
        Label::new(quiet(
            ui,
            tr!("Click the board of the selected sheet, or type its number and press Enter."),
        ))
        .wrap(),
    );
    let mut text = scans.kept.typed.clone();
    let field = text_field(&mut text)
        .id(move_box::id())
        .return_key(None)
        .hint_text(tr!("Number of the board"));
    ui.add(field).accessible_name(tr!("Number of the board"));
    if text != scans.kept.typed {
        scene.send(ScanCommand::Type(text));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL + space::XS,
        pile.boards.len(),
        |ui, places| {
            for place in places {
                if row(ui, scans, &pile.boards[place]) {
                    scene.send(ScanCommand::Pile(PileCommand::GiveBoard(place)));
                }
            }
        },
    );
}

/// Says whether it was clicked.
fn row(ui: &mut Ui, scans: &Scans, board: &Board) -> bool {
    let sheet =
        scans.kept.waiting.iter().position(|sheet| sheet.board.as_ref() == Some(&board.kept));
    let (palette, is_free, is_chosen) =
        (palette(ui), board.is_free(), sheet == Some(scans.pile.selected));
    let sense = if is_free { Sense::CLICK } else { Sense::hover() };
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CONTROL + space::XS), sense);
    let name =
        tr!("Board {number}: {players}", number = board.number, players = board.kept.players);
    response.widget_info(|| WidgetInfo::selected(Role::Button, is_free, is_chosen, &name));
    let fill = match () {
        () if !is_free => palette.panel,
        () if is_chosen => palette.accent_tint,
        () if response.hovered() => palette.button_hovered,
        () => palette.backdrop,
    };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let ink = if is_free && sheet.is_none() { palette.text } else { palette.quiet_text };
    for (words, left, font, width) in [
        (&board.number, 10.0, theme::bold(size::BODY), 32.0),
        (&board.kept.players, 44.0, theme::plain(size::BODY), rect.width() - 74.0),
    ] {
        paint_line(
            ui,
            rect.left_center() + vec2(left, 0.0),
            Align2::LEFT_CENTER,
            one_line(ui, words, font, ink, width),
        );
    }
    if sheet.is_some() || board.game.has_moves() {
        paint_icon(
            ui,
            rect.right_center() - vec2(16.0, 0.0),
            Icon::Check,
            size::TITLE,
            palette.accent,
        );
    }
    response.clicked()
}

fn foot(ui: &mut Ui, scene: &mut Scene<'_>, scans: &Scans) {
    ui.add_space(space::XS);
    let words = |command| match command {
        PileCommand::Walk => tr!("Check the Doubts"),
        PileCommand::AcceptAll => tr!("Accept All"),
        _ => tr!("Look at this sheet"),
    };
    let next = scans.next_step();
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), CONTROL),
        Layout::right_to_left(Align::Center).with_main_wrap(true),
        |ui| {
            ui.spacing_mut().item_spacing.x = space::XS;
            command_button(ui, scene, ScanCommand::Pile(next), primary_button(ui, words(next)))
                .on_hover_text(tr!("Enter"));
            if next == PileCommand::Walk {
                let all = PileCommand::AcceptAll;
                command_button(ui, scene, ScanCommand::Pile(all), plain_button(words(all)));
            }
            let name = tr!("Stop reading sheets");
            command_button(ui, scene, ScanCommand::Stop, IconButton::new(Icon::Trash, name))
                .on_hover_text(name);
        },
    );
}
