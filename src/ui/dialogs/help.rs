//! The sheet of keys and gestures, by the job that they are for.

use egui::{Align2, Context, Key, Label, Modifiers, Rect, ScrollArea, Ui, vec2};

use crate::app::{
    Command, DialogCommand, FileCommand, InputCommand, Listing, Menu, TABLE, ViewCommand,
};
use crate::ui::scene::Scene;
use crate::ui::theme::{self, palette, size, space};
use crate::ui::widgets::{
    button_row, command_button, dialog, one_line, paint_line, plain_button, primary_button,
    shortcuts, strong, take_enter, take_escape,
};

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Reading,
    Annotating,
    Recording,
    Correcting,
    Sheet,
    Files,
    Games,
    Window,
}

const COLUMNS: [&[(Job, &str)]; 3] = [
    &[
        (Job::Reading, "Reading a game"),
        (Job::Annotating, "Annotating"),
        (Job::Sheet, "Typing in a scoresheet"),
    ],
    &[(Job::Recording, "Recording a game"), (Job::Correcting, "Correcting moves")],
    &[
        (Job::Files, "Files and printing"),
        (Job::Games, "Finding and copying games"),
        (Job::Window, "The window"),
    ],
];

const GESTURES: [(Job, &str, &str); 9] = [
    (Job::Games, "Select several", "Shift+click or Ctrl+click"),
    (Job::Recording, "Move", "Drag, or type and press Space"),
    (Job::Recording, "Castle", "Drag the king onto the rook"),
    (Job::Recording, "Time or result", "Type 1:29 or 1-0"),
    (Job::Reading, "Step", "Turn the wheel over the board"),
    (Job::Annotating, "New paragraph", "Shift+Enter"),
    (Job::Annotating, "Mark", "Type ! or ? after the move"),
    (Job::Annotating, "Arrow or circle", "Right-drag or right-click"),
    (Job::Correcting, "A move’s menu", "Right-click the move"),
];

fn job_of(listing: &Listing) -> Job {
    match (&listing.command, listing.place) {
        (Command::Sheet(_) | Command::View(ViewCommand::SwitchSheet), _) => Job::Sheet,
        (Command::View(ViewCommand::SwitchGames), _) => Job::Games,
        (Command::View(ViewCommand::SwitchRecording | ViewCommand::TurnBoard), _) => Job::Recording,
        (Command::Input(InputCommand::EditCurrentComment), _)
        | (_, Some((Menu::Moves, 3) | (Menu::Study, _))) => Job::Annotating,
        (Command::Step(_) | Command::Fold(_) | Command::Input(_) | Command::View(_), _)
        | (_, Some((Menu::View, 1))) => Job::Reading,
        (Command::List(_), _) | (_, Some((Menu::Edit, 1 | 2))) => Job::Games,
        (_, Some((Menu::Moves, 0 | 1) | (Menu::Edit, 0 | 3))) => Job::Correcting,
        (_, Some((Menu::Moves | Menu::Game, _))) => Job::Recording,
        (_, Some((Menu::File, _))) => Job::Files,
        (_, Some((Menu::View, 2))) => Job::Reading,
        _ => Job::Window,
    }
}

pub fn show(ctx: &Context, scene: &mut Scene<'_>) {
    let room = ctx.content_rect().size();
    dialog(ctx, "Keys and mouse", (room.x - 70.0).min(960.0), |ui| {
        let closed = take_enter(ctx) || take_escape(ctx);
        let height = room.y - 160.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (key, distance) in [
                (Key::ArrowDown, -40.0),
                (Key::ArrowUp, 40.0),
                (Key::PageDown, -height),
                (Key::PageUp, height),
            ] {
                if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                    ui.scroll_with_delta(vec2(0.0, distance));
                }
            }
            // The scroll bar floats over the right edge.
            ui.set_max_width(ui.available_width() - space::M);
            ui.spacing_mut().item_spacing = vec2(space::XL, 0.0);
            ui.columns(COLUMNS.len(), |columns| {
                for (ui, jobs) in columns.iter_mut().zip(COLUMNS) {
                    for &(job, title) in jobs {
                        group(ui, job, title);
                    }
                }
            });
        });
        button_row(ui, |ui| {
            if ui.add(primary_button(ui, "Close")).clicked() || closed {
                scene.send(DialogCommand::Close);
            }
            command_button(ui, scene, FileCommand::ShowManual, plain_button("Open the Manual"));
        });
    });
}

fn group(ui: &mut Ui, job: Job, title: &str) {
    ui.add(Label::new(strong(title, size::BODY)));
    ui.add_space(space::XS);
    for (_, what, how) in GESTURES.into_iter().filter(|&(own, ..)| own == job) {
        row(ui, what, how);
    }
    for listing in
        TABLE.iter().filter(|listing| !listing.shortcuts.is_empty() && job_of(listing) == job)
    {
        row(ui, listing.label.trim_end_matches('…'), &shortcuts::spelled(ui.ctx(), listing));
    }
    ui.add_space(space::M);
}

fn row(ui: &mut Ui, what: &str, how: &str) {
    let (rect, response): (Rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), 18.0), egui::Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{what}: {how}"))
    });
    let line = |text, ink, width| one_line(ui, text, theme::plain(size::SMALL), ink, width);
    let keys = paint_line(
        ui,
        rect.right_center(),
        Align2::RIGHT_CENTER,
        line(how, palette(ui).quiet_text, rect.width()),
    );
    paint_line(
        ui,
        rect.left_center(),
        Align2::LEFT_CENTER,
        line(what, palette(ui).text, keys.left() - rect.left() - space::XS),
    );
}
