//! What goes to the clipboard.

use shakmaty::{Color, Position};

use crate::app::commands::CopyCommand;
use crate::app::editor::Editor;
use crate::app::effects::{Context, GamesEvent, Notice, Request, Wait};
use crate::game::{NodeId, fen_of};
use crate::notation::Spelling;
use crate::tournament::results_table;
use crate::{pgn, publish};

pub fn update(command: CopyCommand, editor: &Editor, cx: &mut Context<'_>) {
    let (game, spelling) = (editor.game(), cx.settings.spelling());
    let (told, text) = match command {
        CopyCommand::Pgn => ("Copied the game as PGN.", pgn::write(game)),
        CopyCommand::Text => ("Copied the game as text.", publish::move_list(game, spelling)),
        CopyCommand::Line => ("Copied the moves.", line_as_text(editor, spelling)),
        CopyCommand::Fen => ("Copied the position as FEN.", fen_of(editor.position())),
        CopyCommand::Results => return gather_results(editor, cx),
    };
    cx.request(Request::CopyText(text));
    cx.tell(Notice::passing(told));
}

fn gather_results(editor: &Editor, cx: &mut Context<'_>) {
    let (document, tags) = (editor.document().clone(), editor.game().tags().clone());
    cx.wait_for("Gathering the results…", Wait::Cancellable, move |progress| {
        let games = document.round_of(&tags, progress);
        let (table, count) = results_table(games.iter().map(|game| game.tags()));
        GamesEvent::ResultsGathered(table, count)
    });
}

fn line_as_text(editor: &Editor, spelling: Spelling) -> String {
    let game = editor.game();
    let mut line: Vec<NodeId> = game.ancestry(editor.cursor()).collect();
    line.pop();
    let spelled = |(index, &id): (usize, &NodeId)| match game.position_before(id).turn() {
        Color::Black if index > 0 => game.move_text(id, spelling),
        _ => game.numbered(id, spelling),
    };
    Vec::from_iter(line.iter().rev().enumerate().filter_map(spelled)).join(" ")
}
