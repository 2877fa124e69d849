//! Which side is at the bottom of the board: the user's in their own games, and else the one that they chose.

use scorebook_store::GameId;
use scorebook_tournament::PlayerNames;
use shakmaty::Color;

use crate::core::editor::Editor;

#[derive(Default)]
pub struct OwnSide {
    /// The game that was last looked at, and the user's side in it.
    seen: Option<(GameId, Option<Color>)>,
    /// How the board stood in the last game of other players.
    were_others_flipped: bool,
}

impl OwnSide {
    /// Turns the board only when another game or another name comes, so that a flip by hand lasts.
    pub(crate) fn turn(&mut self, flipped: &mut bool, editor: &Editor, own_name: &str) {
        let own = PlayerNames::new(own_name).side_in(editor.game().tags());
        match self.seen.replace((editor.id(), own)) {
            Some(seen) if seen == (editor.id(), own) => {}
            None => *flipped |= own == Some(Color::Black),
            Some((_, before)) => {
                if before.is_none() {
                    self.were_others_flipped = *flipped;
                }
                *flipped = own.map_or(self.were_others_flipped, Color::is_black);
            }
        }
    }
}
