//! The sheet of keys and gestures, by the job that they are for.

use egui::{Align2, Key, Label, Modifiers, ScrollArea, Ui, vec2};
use scorebook_app::{
    Command, DialogCommand, FileCommand, InputCommand, KeysDialog, Listing, Menu, TABLE,
    ViewCommand,
};
use scorebook_text::translated;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{
    button_row, command_button, dialog, paint_line, plain_button, primary_button, shortcuts,
    strong, take_enter, take_escape,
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
        (Job::Reading, tr_later!("Reading a game")),
        (Job::Annotating, tr_later!("Annotating")),
        (Job::Sheet, tr_later!("Typing in a scoresheet")),
    ],
    &[
        (Job::Recording, tr_later!("Recording a game")),
        (Job::Correcting, tr_later!("Correcting moves")),
    ],
    &[
        (Job::Files, tr_later!("Files and printing")),
        (Job::Games, tr_later!("Finding and copying games")),
        (Job::Window, tr_later!("The window")),
    ],
];

const GESTURES: [(Job, &str, &str); 9] = [
    (Job::Games, tr_later!("Select several"), tr_later!("Shift+click or Ctrl+click")),
    (Job::Recording, tr_later!("Move"), tr_later!("Drag, or type and press Space")),
    (Job::Recording, tr_later!("Castle"), tr_later!("Drag the king onto the rook")),
    (Job::Recording, tr_later!("Time or result"), tr_later!("Type 1:29 or 1-0")),
    (Job::Reading, tr_later!("Step"), tr_later!("Turn the wheel over the board")),
    (Job::Annotating, tr_later!("New paragraph"), tr_later!("Shift+Enter")),
    (Job::Annotating, tr_later!("Mark"), tr_later!("Type ! or ? after the move")),
    (Job::Annotating, tr_later!("Arrow or circle"), tr_later!("Right-drag or right-click")),
    (Job::Correcting, tr_later!("A move’s menu"), tr_later!("Right-click the move")),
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
        (Command::Board(_), _) => Job::Reading,
        _ => Job::Window,
    }
}

impl DrawDialog for KeysDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), _: &mut ()) {
        let ctx = &ui.ctx().clone();
        let room = ctx.content_rect().size();
        dialog(ctx, tr!("Keys and mouse"), (room.x - 70.0).min(960.0), |ui| {
            let closed = take_enter(ctx) || take_escape(ctx);
            let height = room.y - 160.0;
            ScrollArea::vertical()
                .auto_shrink([false, true])
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| {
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
                                group(ui, job, translated(title));
                            }
                        }
                    });
                });
            close_or_open_the_manual(ui, scene, closed);
        });
    }
}

pub fn close_or_open_the_manual(ui: &mut Ui, scene: &mut Scene<'_>, closed: bool) {
    button_row(ui, |ui| {
        if ui.add(primary_button(ui, tr!("Close"))).clicked() || closed {
            scene.send(DialogCommand::Close);
        }
        command_button(ui, scene, FileCommand::ShowManual, plain_button(tr!("Open the Manual")));
    });
}

fn group(ui: &mut Ui, job: Job, title: &str) {
    ui.add(Label::new(strong(title, size::BODY)));
    ui.add_space(space::XS);
    for (_, what, how) in GESTURES.into_iter().filter(|&(own, ..)| own == job) {
        row(ui, translated(what), translated(how));
    }
    for listing in
        TABLE.iter().filter(|listing| !listing.shortcuts.is_empty() && job_of(listing) == job)
    {
        row(ui, listing.label().trim_end_matches('…'), &shortcuts::spelled(ui.ctx(), listing));
    }
    ui.add_space(space::M);
}

/// The keys go under the words where both do not fit on one line.
fn row(ui: &mut Ui, what: &str, how: &str) {
    const LINE: f32 = 18.0;
    let width = ui.available_width();
    let set =
        |text: &str, ink| ui.painter().layout(text.into(), theme::plain(size::SMALL), ink, width);
    let (words, keys) = (set(what, palette(ui).text), set(how, palette(ui).quiet_text));
    let height = match words.size().x + space::XS + keys.size().x <= width {
        true => LINE,
        false => words.size().y + keys.size().y + 3.0,
    };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), egui::Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{what}: {how}"))
    });
    let rect = rect.shrink2(vec2(0.0, 1.5));
    paint_line(ui, rect.left_top(), Align2::LEFT_TOP, words);
    paint_line(ui, rect.right_bottom(), Align2::RIGHT_BOTTOM, keys);
}
