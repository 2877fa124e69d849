//! What goes to the clipboard.

pub mod commands;

use std::sync::Arc;

use scorebook_chess::game::{Game, NodeId, fen_of};
use scorebook_chess::notation::Spelling;
use scorebook_chess::pgn;
use scorebook_publish::{Job, Options};
use scorebook_store::{GameId, ReadError};
use scorebook_tournament::results_table;
use shakmaty::{Color, Position};

use crate::core::commands::{CopyCommand, FileCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, GamesEvent, Notice, Request, Wait};
use crate::features::game_list::Rows;
use crate::features::publishing::Clip;

/// Other programs choke on a larger paste.
const MOST_GAMES: usize = 10_000;

pub fn update(command: CopyCommand, editor: &Editor, rows: Rows<'_>, cx: &mut Context<'_>) {
    match command {
        CopyCommand::Pgn | CopyCommand::Text if rows.selected() != [editor.id()] => {
            gather_games(command == CopyCommand::Pgn, editor, rows.selected(), cx)
        }
        _ => copy_the_game(command, editor, cx),
    }
}

/// Whatever is selected in the list.
pub fn copy_the_game(command: CopyCommand, editor: &Editor, cx: &mut Context<'_>) {
    let (game, spelling) = (editor.game(), cx.settings.spelling());
    let (told, text) = match command {
        CopyCommand::Pgn => (tr!("Copied the game as PGN."), pgn::write(game)),
        CopyCommand::Text => {
            cx.copy(as_text(vec![game.clone()], cx.settings.printing, spelling));
            return cx.tell(Notice::passing(tr!("Copied the game as text.")));
        }
        CopyCommand::Line => (tr!("Copied the moves."), line_as_text(editor, spelling)),
        CopyCommand::Fen => (tr!("Copied the position as FEN."), fen_of(editor.position())),
        CopyCommand::Results => return gather_results(editor, cx),
    };
    cx.request(Request::CopyText(text));
    cx.tell(Notice::passing(told));
}

fn gather_games(as_pgn: bool, editor: &Editor, ids: Vec<GameId>, cx: &mut Context<'_>) {
    if ids.len() > MOST_GAMES {
        let refusal = Notice::refusal(tr!("At most 10,000 games are copied at once."));
        return cx.tell(refusal.offering(tr!("Export them…"), FileCommand::ExportSelection));
    }
    let (document, options, spelling) =
        (editor.document().clone(), cx.settings.printing, cx.settings.spelling());
    cx.wait_for(tr!("Copying the games…"), Wait::Cancellable, move |progress| {
        let games = ids.iter().enumerate().map(|(done, &id)| {
            progress.step(done, ids.len())?;
            Ok(document.game(id)?.0)
        });
        let clip = if as_pgn {
            let texts: Result<Vec<String>, ReadError> =
                games.map(|game| game.map(|game| pgn::write(&game))).collect();
            texts.map(|texts| Clip::Text(texts.join("\n")))
        } else {
            games.collect::<Result<_, _>>().map(|games| as_text(games, options, spelling))
        };
        let told = tr!("Copied {n} game." | "Copied {n} games." % ids.len());
        GamesEvent::Gathered(clip.map(|clip| (clip, told)))
    });
}

fn as_text(games: Vec<Arc<Game>>, options: Options, spelling: Spelling) -> Clip {
    let job = Job::new(games, options, spelling);
    // It fails only when it is called off.
    Clip::RichText(job.rich_text(&|_, _| true).unwrap_or_default())
}

fn gather_results(editor: &Editor, cx: &mut Context<'_>) {
    let (document, tags) = (editor.document().clone(), editor.game().tags().clone());
    cx.wait_for(tr!("Gathering the results…"), Wait::Cancellable, move |_| {
        let games =
            Vec::from_iter(document.round_of(&tags).into_iter().map(|id| document.listed_tags(id)));
        let (table, count) = results_table(&games);
        let told = tr!("Copied the results of {n} game as a table."
            | "Copied the results of {n} games as a table." % count);
        GamesEvent::Gathered(Ok((Clip::Text(table), told)))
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
