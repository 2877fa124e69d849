//! The window: where each widget goes, and the way from input to commands to the next picture.

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Margin, Panel, ThemePreference, Ui, ViewportCommand};

use super::comment_editor::CommentEditor;
use super::details::Details;
use super::game_list::{GameList, find_field_id};
use super::messages::PromptDialog;
use super::move_list::MoveList;
use super::pacing::Pacing;
use super::pending_editor::PendingEditor;
use super::stage::Stage;
use super::theme::{self, palette};
use super::{
    Scene, game_header, help, keys, menu_bar, messages, move_box, navigation, notation_form,
    status_bar, widgets,
};
use crate::app::{App, Command, Desktop, Form, Start};
use crate::store::Theme;

pub struct Window {
    pub(super) app: App,
    parts: Parts,
    title: String,
}

/// The widgets that remember something from frame to frame.
#[derive(Default)]
struct Parts {
    stage: Stage,
    game_list: GameList,
    move_list: MoveList,
    form: Option<(Form, OpenForm)>,
    prompt: PromptDialog,
}

enum OpenForm {
    Details(Box<Details>),
    Comment(CommentEditor),
    Pending(PendingEditor),
    Notation,
    Help,
}

impl Window {
    pub fn new(ctx: &Context, start: Start, desktop: Arc<dyn Desktop>) -> Self {
        theme::install(ctx);
        ctx.add_plugin(Pacing::default());
        let waker = ctx.clone();
        let app = App::new(start, desktop, Arc::new(move || waker.request_repaint()));
        Self { app, parts: Parts::default(), title: String::new() }
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::AskForPaste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Find if self.app.can(&command) => {
                ctx.memory_mut(|memory| memory.request_focus(find_field_id()))
            }
            command => self.app.run(command),
        }
        ctx.request_repaint();
    }

    fn follow_the_window(&mut self, ctx: &Context) {
        let maximized = ctx.input(|input| input.viewport().maximized == Some(true));
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let size = (!maximized).then_some([size.x.round() as u16, size.y.round() as u16]);
        let settings = &self.app.settings;
        if maximized != settings.maximized || size.is_some_and(|size| size != settings.window_size)
        {
            self.app.run(Command::WindowResized { size, maximized });
        }
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(path) = dropped {
            self.run(ctx, Command::OpenFile(path));
        }
    }

    fn tell_the_window(&mut self, ctx: &Context) {
        if let Some(text) = self.app.copied.take() {
            ctx.copy_text(text);
        }
        let title = self.app.title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Window {
    /// Also runs while the window is hidden, when closing it must still be guarded.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.app.may_close {
            self.run(ctx, Command::Quit);
            if !self.app.may_close {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        if let Some(seconds) = self.app.tick(ctx.input(|input| input.time)) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if self.app.may_close {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        ctx.set_theme(match self.app.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    /// Shows in the hairline gaps between panels at a fractional scale.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.window_stroke.color.to_normalized_gamma_f32()
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.follow_the_window(ctx);
        let mut scene = Scene { app: &self.app, commands: Vec::new() };
        self.parts.show(ui, &mut scene);
        let dialog_before = (self.app.form, self.app.prompt.is_some());
        for command in scene.commands {
            self.run(ctx, command);
        }
        if dialog_before != (self.app.form, self.app.prompt.is_some()) {
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.with_plugin(Pacing::skip_a_frame);
        }
        self.tell_the_window(ctx);
    }
}

impl Parts {
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let (app, ctx) = (scene.app, &ui.ctx().clone());
        self.follow_the_form(ctx, app);
        let modal = app.prompt.is_some()
            || matches!(app.form, Some(Form::Details | Form::Notation | Form::Help));
        if !modal {
            keys::handle(ctx, scene);
        }
        let panel = Frame::new().fill(palette(ui).panel);
        let bar = |x, y| panel.inner_margin(Margin::symmetric(x, y));
        Panel::top("menu bar").frame(bar(8, 4)).show(ui, |ui| menu_bar::show(ui, scene));
        Panel::bottom("status bar").frame(bar(14, 0)).show(ui, |ui| status_bar::show(ui, scene));
        let width = ui.available_width();
        if app.shows_game_list() {
            let side = Panel::left("games").exact_size((width * 0.183).clamp(190.0, 300.0).round());
            side.resizable(false).frame(panel).show(ui, |ui| self.game_list.show(ui, scene));
        }
        let side = Panel::right("moves").exact_size((width * 0.331).clamp(310.0, 520.0).round());
        side.resizable(false).frame(panel).show(ui, |ui| self.moves_panel(ui, scene, modal));
        CentralPanel::default()
            .frame(panel.fill(palette(ui).backdrop))
            .show(ui, |ui| self.stage.show(ui, scene));
        match (&app.prompt, &mut self.form) {
            (Some(prompt), _) => self.prompt.show(ctx, scene, prompt),
            (None, Some((_, OpenForm::Details(details)))) => details.show(ctx, scene),
            (None, Some((_, OpenForm::Notation))) => notation_form::show(ctx, scene),
            (None, Some((_, OpenForm::Help))) => help::show(ctx, scene),
            (None, _) => {}
        }
    }

    fn moves_panel(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, modal: bool) {
        let padded =
            |top, bottom| Frame::new().inner_margin(Margin { left: 14, right: 14, top, bottom });
        Panel::top("game header").frame(padded(11, 9)).show(ui, |ui| game_header::show(ui, scene));
        Panel::bottom("entry").frame(padded(12, 14)).show(ui, |ui| {
            match &mut self.form {
                Some((_, OpenForm::Comment(editor))) if !modal => editor.show(ui, scene),
                Some((_, OpenForm::Pending(editor))) if !modal => editor.show(ui, scene),
                _ => move_box::show(ui, scene, !modal),
            }
            ui.add_space(8.0);
            navigation::buttons(ui, scene);
        });
        Panel::bottom("captions").show_separator_line(false).frame(padded(6, 6)).show(ui, |ui| {
            messages::notice(ui, scene);
            navigation::fork(ui, scene);
            move_box::caption(ui, scene);
        });
        messages::remarks(ui, scene);
        self.move_list.show(ui, scene);
    }

    fn follow_the_form(&mut self, ctx: &Context, app: &App) {
        if self.form.as_ref().map(|(form, _)| *form) == app.form {
            return;
        }
        widgets::put_caret_at_end(ctx, widgets::text_area_id());
        let game = app.editor.game();
        let opened = |form| match form {
            Form::Details => OpenForm::Details(Box::new(Details::new(game.tags()))),
            Form::Comment(id, slot) => OpenForm::Comment(CommentEditor::new(game, id, slot)),
            Form::Pending(id) => OpenForm::Pending(PendingEditor::new(game, id)),
            Form::Notation => OpenForm::Notation,
            Form::Help => OpenForm::Help,
        };
        self.form = app.form.map(|form| (form, opened(form)));
    }
}
