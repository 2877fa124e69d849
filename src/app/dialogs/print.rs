//! The dialogs for pages and for a diagram: what to print, its preview, and the way to the viewer, a file or the clipboard.

use shakmaty::Color;

use crate::app::commands::{
    DialogCommand, FileCommand, PagePreview, PrintCommand, PrintOrder, PrintOrderError, PrintScope,
    Purpose,
};
use crate::app::desktop::FileKind;
use crate::app::effects::{Context, DialogEvent, Notice, Request, Ticket, Wait};
use crate::app::workspace::{Rows, Workspace};
use crate::notation::Spelling;
use crate::publish::{DiagramOptions, Options};
use crate::store::Settings;

pub struct PrintDialog {
    pub is_for_a_diagram: bool,
    pub caption: String,
    pub page: usize,
    /// The last that was drawn, which stays until the next is ready.
    pub preview: Option<Result<PagePreview, PrintOrderError>>,
    scope: PrintScope,
    /// What the preview was last asked for, with its page.
    asked: Option<(Choices, usize)>,
    drawing: Option<Ticket>,
}

/// All that the user can change while the dialog is open.
#[derive(Clone, Copy, PartialEq)]
struct Choices {
    scope: PrintScope,
    options: Options,
    spelling: Spelling,
    diagram: Option<DiagramOptions>,
}

impl PrintDialog {
    pub(super) fn new(is_for_a_diagram: bool, rows: Rows<'_>) -> Self {
        let scope =
            if rows.selected_count() > 1 { PrintScope::Selection } else { PrintScope::Game };
        Self {
            is_for_a_diagram,
            caption: String::new(),
            page: 0,
            preview: None,
            scope,
            asked: None,
            drawing: None,
        }
    }

    pub fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }

    /// What is printed, as far as the choices allow.
    pub fn scope(&self, settings: &Settings) -> PrintScope {
        match self.scope {
            PrintScope::Nothing if !settings.printing.is_blank() => PrintScope::Game,
            scope => scope,
        }
    }

    pub(super) fn update(
        &mut self,
        command: PrintCommand,
        workspace: &Workspace,
        cx: &mut Context<'_>,
    ) {
        let order =
            |dialog: &Self, cx: &Context<'_>| Box::new(dialog.order(workspace, cx.settings));
        match command {
            PrintCommand::SetCaption(caption) => (self.caption, self.asked) = (caption, None),
            PrintCommand::SetScope(scope) => self.scope = scope,
            PrintCommand::ShowPage(page) => self.page = page,
            PrintCommand::ToViewer => cx.then(FileCommand::SendToViewer(
                PrintOrder { diagram: None, ..*order(self, cx) }.into(),
            )),
            PrintCommand::ToFile => cx.then(FileCommand::Choose(Purpose::Print(order(self, cx)))),
            PrintCommand::ToClipboard => {
                copy_diagram(&order(self, cx), cx);
                cx.then(DialogCommand::Close);
            }
        }
    }

    /// Draws the preview anew if a choice has changed.
    pub(super) fn follow(&mut self, workspace: &Workspace, cx: &mut Context<'_>) {
        let choices = self.choices(cx.settings);
        if self
            .asked
            .is_some_and(|(old, _)| (old.scope, old.options) != (choices.scope, choices.options))
        {
            self.page = 0;
        }
        if self.asked.replace((choices, self.page)) != Some((choices, self.page)) {
            let (order, page) = (self.order(workspace, cx.settings), self.page);
            self.drawing =
                Some(cx.start(move |progress| {
                    DialogEvent::PreviewDrawn(order.preview(page, progress))
                }));
        }
    }

    pub(super) fn show_preview(&mut self, preview: Result<PagePreview, PrintOrderError>) {
        self.preview = Some(preview);
        self.drawing = None;
    }

    fn choices(&self, settings: &Settings) -> Choices {
        Choices {
            scope: self.scope(settings),
            options: settings.printing,
            spelling: settings.spelling(),
            diagram: self.is_for_a_diagram.then_some(settings.diagram),
        }
    }

    fn order(&self, workspace: &Workspace, settings: &Settings) -> PrintOrder {
        let (Choices { scope, options, spelling, diagram }, editor) =
            (self.choices(settings), &workspace.editor);
        PrintOrder {
            document: editor.document().clone(),
            game: editor.game().clone(),
            cursor: editor.cursor(),
            bottom: Color::from_white(!workspace.flipped),
            selection: if scope == PrintScope::Selection {
                workspace.rows().selected()
            } else {
                vec![editor.id()]
            },
            told_apart: workspace.told_apart.clone(),
            scope,
            options,
            spelling,
            diagram,
            caption: self.caption.clone(),
        }
    }
}

fn copy_diagram(order: &PrintOrder, cx: &mut Context<'_>) {
    let (page, pixels) = (order.diagram_page(), order.diagram_pixels());
    if order.kind() == FileKind::Svg {
        cx.request(Request::CopyText(order.diagram_svg()));
        cx.tell(Notice::passing("Copied the diagram as SVG."));
    } else {
        let draw = move |_: &_| DialogEvent::DiagramDrawn(page.pixels(pixels));
        cx.wait_for("Drawing the diagram…", Wait::Cancellable, draw);
    }
}
