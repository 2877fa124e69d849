//! A game as a live broadcast takes it.

use crate::game::{Game, NodeId, Tags};
use crate::notation::Ply;

/// A broadcast tells its games apart by these, and takes a game in which one changes for a new one.
const IDENTIFYING_TAGS: [&str; 6] = ["Event", "Site", "Round", "Board", "White", "Black"];

/// The legal main line with its clock times. `known_as` has the tags under which it has gone out before.
pub fn for_a_broadcast(game: &Game, known_as: Option<&Tags>) -> Game {
    let mut live = game.main_line_only();
    let pairs = Vec::from_iter(live.line_after(NodeId::ROOT).zip(game.line_after(NodeId::ROOT)));
    for (id, original) in pairs {
        if live[id].ply() == Some(Ply::Null) {
            live.delete_from(id);
            break;
        }
        live.set_clock(id, game[original].after.clock());
    }
    let mut tags = game.tags().clone();
    tags.remove(Tags::PAIRING_RESULT);
    for (name, first) in IDENTIFYING_TAGS.into_iter().zip(known_as.into_iter().cycle()) {
        tags.remove(name);
        tags.set_if_given(name, first.get(name).unwrap_or_default());
    }
    live.set_tags(tags);
    live
}
