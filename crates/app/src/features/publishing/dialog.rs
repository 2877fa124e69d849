//! The dialogs for printing, for a diagram and for sharing: the choices, their preview, and the way to a
//! viewer, a file or the clipboard.

use scorebook_chess::game::NodeId;
use scorebook_chess::notation::Spelling;
use scorebook_publish::{Format, Options, PageLayout};
use scorebook_store::{Document, ReadError};
use scorebook_text::sentence;
use shakmaty::Color;

use super::{
    Clip, Product, PublishOrder, PublishOrderError, PublishPreview, PublishScope, Published,
};
use crate::core::commands::{
    DialogCommand, DialogKind, FileCommand, FilePurpose, Prepare, PublishCommand, Rules, Views,
};
use crate::core::dialogs::{DialogEvent, DialogHost, DialogState};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Event, JobHandle, Notice, Wait};
use crate::core::storage::Settings;
use crate::core::workspace::Workspace;

impl DialogKind {
    pub const PRINT: Self = Self::new(
        "print",
        || Rules::new(Views::WithGame, Prepare::Leave).when_idle(),
        |host, _| PublishDialog::new(Task::Print, &host).into(),
    );

    pub const DIAGRAM: Self = Self::new(
        "diagram",
        || Rules::new(Views::WithGame, Prepare::Leave).when_idle(),
        |host, _| PublishDialog::new(Task::Diagram, &host).into(),
    );

    pub const SHARE: Self = Self::new(
        "share",
        || Rules::new(Views::WithGame, Prepare::Leave).when_idle(),
        |host, _| PublishDialog::new(Task::Share, &host).into(),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Print,
    Diagram,
    Share,
}

pub struct PublishDialog {
    task: Task,
    /// Positions for a worksheet, in the place of the open games.
    pub exercises: Option<Document>,
    pub caption: String,
    pub bottom: Color,
    pub takes_the_main_line: bool,
    pub page: usize,
    /// The last that was drawn, which stays until the next is ready.
    pub preview: Option<Result<PublishPreview, PublishOrderError>>,
    scope: PublishScope,
    /// What the preview was last asked for. Any command of the dialog's own clears it.
    asked: Option<Choices>,
    drawing: Option<JobHandle>,
}

/// The choices that are kept in the settings, and the games that they allow.
#[derive(Clone, Copy, PartialEq)]
struct Choices {
    product: Product,
    scope: PublishScope,
    options: Options,
    spelling: Spelling,
}

impl PublishDialog {
    fn new(task: Task, host: &DialogHost<'_>) -> Self {
        let scope = if host.list.rows(host.editor).selected_count() > 1 {
            PublishScope::Selection
        } else if host.is_in_the_table && task == Task::Share {
            host.editor.game().tags().round().map_or(PublishScope::File, |_| PublishScope::Round)
        } else {
            PublishScope::Game
        };
        Self {
            task,
            exercises: None,
            caption: String::new(),
            bottom: Color::from_white(!host.flipped),
            takes_the_main_line: false,
            page: 0,
            preview: None,
            scope,
            asked: None,
            drawing: None,
        }
    }

    pub(crate) fn of_exercises(games: Document, host: &DialogHost<'_>) -> Self {
        Self { exercises: Some(games), scope: PublishScope::File, ..Self::new(Task::Print, host) }
    }

    pub fn product(&self, settings: &Settings) -> Product {
        match self.task {
            Task::Diagram => Product::Diagram(settings.diagram),
            Task::Share => Product::Shared(settings.sharing),
            Task::Print => Product::Pages,
        }
    }

    /// The games, as far as the other choices allow.
    pub fn scope(&self, settings: &Settings) -> PublishScope {
        match (self.product(settings), self.scope) {
            (Product::Diagram(_), _) => PublishScope::Game,
            (Product::Shared(options), _) if options.format.is_for_one_game() => PublishScope::Game,
            (Product::Shared(options), PublishScope::Game)
                if options.format == Format::Bulletin =>
            {
                PublishScope::File
            }
            (Product::Pages, scope) if settings.printing.is_blank() => scope,
            (_, PublishScope::Nothing) => PublishScope::Game,
            (_, scope) => scope,
        }
    }

    /// Whether blank sheets are for the boards of a round, where both players need one.
    pub fn is_for_several_boards(&self, settings: &Settings) -> bool {
        !matches!(self.scope(settings), PublishScope::Game | PublishScope::Nothing)
    }

    pub(crate) fn allows(&self, command: &PublishCommand, settings: &Settings) -> bool {
        let product = self.product(settings);
        match command {
            PublishCommand::ToViewer => product.can_be_viewed(),
            PublishCommand::ToFile => product.file_kind().is_some(),
            PublishCommand::ToClipboard => product.can_be_copied(),
            PublishCommand::SetCaption(_)
            | PublishCommand::SetFrontMatter(_)
            | PublishCommand::SetScope(_)
            | PublishCommand::SetBottom(_)
            | PublishCommand::TakeTheMainLine(_)
            | PublishCommand::ShowPage(_) => true,
        }
    }

    pub(crate) fn update(
        &mut self,
        command: PublishCommand,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) {
        match command {
            PublishCommand::SetCaption(caption) => self.caption = caption,
            // The workspace has taken it, since it outlasts the dialog.
            PublishCommand::SetFrontMatter(_) => {}
            PublishCommand::SetScope(scope) => (self.scope, self.page) = (scope, 0),
            PublishCommand::SetBottom(side) => self.bottom = side,
            PublishCommand::TakeTheMainLine(takes_it) => self.takes_the_main_line = takes_it,
            PublishCommand::ShowPage(page) => self.page = page,
            PublishCommand::ToViewer => {
                cx.then(FileCommand::SendToViewer(self.order(workspace, cx.settings).into()));
                // Printing ends there. What is shared is only looked at, and still has to be saved.
                if self.task == Task::Print {
                    cx.then(DialogCommand::Close);
                }
                return;
            }
            PublishCommand::ToFile => cx.then(FileCommand::Choose(FilePurpose::Publish(
                self.order(workspace, cx.settings).into(),
            ))),
            PublishCommand::ToClipboard => {
                let order = self.order(workspace, cx.settings);
                cx.wait_for(tr!("Copying…"), Wait::Cancellable, move |progress| {
                    Event::ClipMade(order.clip(progress).into())
                });
                return cx.then(DialogCommand::Close);
            }
        }
        self.asked = None;
    }

    fn choices(&self, settings: &Settings) -> Choices {
        let (product, mut options) = (self.product(settings), settings.printing);
        match product.format() {
            // Also for the formats that have no pages, so that no choice for printing affects them.
            Some(_) => options.layout = PageLayout::Bulletin,
            None if self.exercises.is_some() => options.layout = PageLayout::Worksheet,
            None if self.is_for_several_boards(settings) => {
                options.copies = options.copies_for_a_board
            }
            None => {}
        }
        Choices { product, scope: self.scope(settings), options, spelling: settings.spelling() }
    }

    fn order(&self, workspace: &Workspace, settings: &Settings) -> PublishOrder {
        let (Choices { product, scope, options, spelling }, editor) =
            (self.choices(settings), &workspace.editor);
        let is_from_the_start =
            self.takes_the_main_line && product.format() == Some(Format::Animation);
        PublishOrder {
            product,
            document: self.exercises.as_ref().unwrap_or(editor.document()).clone(),
            game: editor.game().clone(),
            cursor: if is_from_the_start { NodeId::ROOT } else { editor.cursor() },
            bottom: self.bottom,
            selection: if scope == PublishScope::Selection {
                workspace.rows().selected()
            } else {
                vec![editor.id()]
            },
            told_apart: workspace.told_apart.clone(),
            scope,
            options,
            spelling,
            front: workspace.front_matter.clone(),
            caption: self.caption.clone(),
        }
    }
}

impl DialogState for PublishDialog {
    /// Each of its choices is a command.
    type Form = ();
    type Event = Result<PublishPreview, PublishOrderError>;

    fn form(&self) {}

    fn take_event(&mut self, preview: Self::Event, _: &Editor, _: &mut Context<'_>) {
        (self.preview, self.drawing) = (Some(preview), None);
    }

    fn is_working(&self) -> bool {
        self.drawing.is_some()
    }

    /// Draws the preview anew if a choice has changed.
    fn refresh(&mut self, workspace: &Workspace, cx: &mut Context<'_>) {
        let choices = self.choices(cx.settings);
        let old = self.asked.replace(choices);
        if old.is_some_and(|old| {
            (old.product.format(), old.options) != (choices.product.format(), choices.options)
        }) {
            self.page = 0;
        }
        if old.is_some_and(|old| old.product.format() != choices.product.format()) {
            self.preview = None;
        }
        if old != Some(choices) {
            let (order, page) = (self.order(workspace, cx.settings), self.page);
            self.drawing = Some(cx.start(
                Some(DialogEvent::Publish(Err(ReadError::Fault.into()))),
                move |progress| DialogEvent::Publish(order.preview(page, progress)),
            ));
        }
    }
}

/// Puts on the clipboard what [`PublishOrder::clip`] has made.
pub(crate) fn take_clip(made: MadeClip, cx: &mut Context<'_>) {
    match made {
        Ok((clip, told, published)) => {
            cx.copy(clip);
            cx.tell(Notice::of_publishing(told.into(), published));
        }
        Err(error) => {
            cx.tell(Notice::refusal(tr!("Nothing was copied. {reason}", reason = sentence(error))))
        }
    }
}

pub type MadeClip = Result<(Clip, &'static str, Published), PublishOrderError>;
