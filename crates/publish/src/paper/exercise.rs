//! The exercises that a game gives for a worksheet, each with its task and its solution.

use scorebook_chess::game::{Comment, Game, NodeId, Slot, Tags};
use scorebook_chess::notation::{Nag, Spelling};
use shakmaty::{Color, Position};

/// How far the solution goes for a position from the middle of a game.
const SOLUTION_PLIES: usize = 5;
/// A longer comment would be too small to read under a diagram, so it stays with the solution.
const LONGEST_TASK: usize = 180;

pub struct Exercise {
    pub task: String,
    /// A game that starts from the position.
    pub solution: Game,
}

/// A set-up game, and each marked position of any game. The comment on the position is the task.
pub fn exercises(game: &Game, spelling: Spelling) -> Vec<Exercise> {
    let from_the_middle = |id| {
        let solution = line_from(game, id, spelling)?;
        Some(Exercise { task: task_at(game, id).unwrap_or_default(), solution })
    };
    let marked = game.node_ids().filter(|&id| game[id].wants_a_diagram());
    let from_the_start = game.is_set_up().then(|| whole_game(game, spelling));
    from_the_start.into_iter().chain(marked.filter_map(from_the_middle)).collect()
}

fn task_at(game: &Game, id: NodeId) -> Option<String> {
    Some(game.words_to_read(id, Slot::After).join(" "))
        .filter(|task| task.chars().count() <= LONGEST_TASK)
}

/// With its comments and variations. A bad move gives way to the better one, and becomes its variation.
fn whole_game(game: &Game, spelling: Spelling) -> Exercise {
    let (task, mut solution) = (task_at(game, NodeId::ROOT), game.clone());
    if task.is_some() {
        solution.set_comment(NodeId::ROOT, Slot::After, "");
    }
    let end = best_line(game, NodeId::ROOT).last().unwrap_or(NodeId::ROOT);
    solution.make_main_line(end);
    if let Some(bad) = game.continuations(end).next() {
        game.continuations(end).for_each(|id| solution.delete_from(id));
        solution.add_comment(end, &no_better_move(game, bad, spelling));
    }
    // The result belongs to the moves that were played.
    if end != game.line_end(NodeId::ROOT) {
        solution.set_tags(Tags::default());
    }
    Exercise { task: task.unwrap_or_default(), solution }
}

fn line_from(game: &Game, start: NodeId, spelling: Spelling) -> Option<Game> {
    let mut solution = Game::starting_from(&game[start].position, Tags::default()).ok()?;
    let mut at = NodeId::ROOT;
    for id in best_line(game, start).take(SOLUTION_PLIES) {
        at = solution.play(at, game[id].ply()?)?;
        solution.set_marks(at, Nag::quality(&game[id].nags).as_slice());
        solution.add_comment(at, &game[id].after.doubt());
    }
    if let Some(bad) = game.continuations(start).next().filter(|_| at == NodeId::ROOT) {
        solution.add_comment(at, &no_better_move(game, bad, spelling));
    }
    Some(solution)
}

/// It ends before a bad move of the solver's for which the game has no better one.
fn best_line(game: &Game, start: NodeId) -> impl Iterator<Item = NodeId> {
    let solver = game[start].position.turn();
    std::iter::successors(Some(start), move |&at| best_move(game, at, solver)).skip(1)
}

fn best_move(game: &Game, at: NodeId, solver: Color) -> Option<NodeId> {
    let is_bad = |id: NodeId| {
        game[id].nags.iter().any(|nag| [Nag::DUBIOUS, Nag::MISTAKE, Nag::BLUNDER].contains(nag))
    };
    let played = game.continuations(at).next()?;
    if game[at].position.turn() != solver || !is_bad(played) {
        return Some(played);
    }
    let others =
        game.continuations(at).filter(|&id| !is_bad(id) && game[id].ply() != game[played].ply());
    others.min_by_key(|&id| !game[id].nags.contains(&Nag::BETTER_IS))
}

fn no_better_move(game: &Game, bad: NodeId, spelling: Spelling) -> Comment {
    let played = game.numbered(bad, spelling).unwrap_or_default();
    Comment::new(&tr!(
        "The game went on {played}, which is marked as bad. No better move is given.",
        played
    ))
}
