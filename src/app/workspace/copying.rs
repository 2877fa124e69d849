//! What goes to the clipboard.

use shakmaty::{Color, Position};

use super::game_list::Rows;
use crate::app::commands::{CopyCommand, FileCommand};
use crate::app::editor::Editor;
use crate::app::effects::{Context, GamesEvent, Notice, Request, Wait};
use crate::game::{NodeId, fen_of};
use crate::notation::Spelling;
use crate::store::GameId;
use crate::text::by_count;
use crate::tournament::results_table;
use crate::{pgn, publish};

/// Other programs choke on a larger paste.
const MOST_GAMES: usize = 10_000;

pub fn update(command: CopyCommand, editor: &Editor, rows: Rows<'_>, cx: &mut Context<'_>) {
    let (game, spelling) = (editor.game(), cx.settings.spelling());
    let (told, text) = match command {
        CopyCommand::Pgn | CopyCommand::Text if rows.selected() != [editor.id()] => {
            return gather_games(command == CopyCommand::Pgn, editor, rows.selected(), cx);
        }
        CopyCommand::Pgn => ("Copied the game as PGN.", pgn::write(game)),
        CopyCommand::Text => ("Copied the game as text.", publish::move_list(game, spelling)),
        CopyCommand::Line => ("Copied the moves.", line_as_text(editor, spelling)),
        CopyCommand::Fen => ("Copied the position as FEN.", fen_of(editor.position())),
        CopyCommand::Results => return gather_results(editor, cx),
    };
    cx.request(Request::CopyText(text));
    cx.tell(Notice::passing(told));
}

fn gather_games(as_pgn: bool, editor: &Editor, ids: Vec<GameId>, cx: &mut Context<'_>) {
    if ids.len() > MOST_GAMES {
        let refusal = Notice::refusal("At most 10,000 games are copied at once.");
        return cx.tell(refusal.offering("Export them…", FileCommand::ExportSelection));
    }
    let (document, spelling) = (editor.document().clone(), cx.settings.spelling());
    cx.wait_for("Copying the games…", Wait::Cancellable, move |progress| {
        let written = |(done, &id)| {
            progress.step(done, ids.len())?;
            let (game, _) = document.game(id)?;
            Ok(if as_pgn { pgn::write(&game) } else { publish::move_list(&game, spelling) })
        };
        let texts: Result<Vec<String>, _> = ids.iter().enumerate().map(written).collect();
        let told = by_count(ids.len(), "Copied 1 game.", "Copied # games.");
        GamesEvent::Gathered(texts.map(|texts| (texts.join("\n"), told)))
    });
}

fn gather_results(editor: &Editor, cx: &mut Context<'_>) {
    let (document, tags) = (editor.document().clone(), editor.game().tags().clone());
    cx.wait_for("Gathering the results…", Wait::Cancellable, move |_| {
        let games =
            Vec::from_iter(document.round_of(&tags).into_iter().map(|id| document.listed_tags(id)));
        let (table, count) = results_table(&games);
        let told = by_count(
            count,
            "Copied the results of 1 game as a table.",
            "Copied the results of # games as a table.",
        );
        GamesEvent::Gathered(Ok((table, told)))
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
