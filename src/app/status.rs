//! The state of the window in words.

use shakmaty::{Chess, Position, Role};

use super::App;
use crate::notation::{self, Dialect, Situation, Spelling, Style, in_words, side_name};
use crate::store::file_name;

impl App {
    /// "White to move", "after 9… Qe8", "2 half-moves since a capture or pawn move"
    pub fn position_status(&self) -> Vec<String> {
        let position = self.editor.position();
        let mover = side_name(position.turn());
        let state = match (position.legal_moves().is_empty(), position.is_check()) {
            (true, true) => format!("Checkmate, {} wins", side_name(!position.turn())),
            (true, false) => format!("Stalemate, {mover} cannot move"),
            (false, true) => format!("{mover} to move, in check"),
            (false, false) => format!("{mover} to move"),
        };
        let last_move =
            self.editor.game().numbered(self.editor.cursor(), self.settings.brief_spelling());
        let quiet = match position.halfmoves() {
            1 => "1 half-move".into(),
            count => format!("{count} half-moves"),
        };
        vec![
            state,
            last_move.map_or("at the start".into(), |text| format!("after {text}")),
            format!("{quiet} since a capture or pawn move"),
        ]
    }

    pub fn saving_status(&self) -> String {
        let document = self.editor.document();
        match (&self.draft_failure, document.has_unsaved_edits(), document.path().map(file_name)) {
            (Some(cause), true, _) => format!("Not saved, and no draft: {cause}"),
            (_, true, Some(name)) => format!("Draft kept, not yet saved to {name}"),
            (_, true, None) => "Draft kept, not yet saved".into(),
            (_, false, Some(name)) => format!("Saved in {name}"),
            (_, false, None) => String::new(),
        }
    }

    /// "Queen from d8 to e8"
    pub fn move_in_words(&self) -> Option<String> {
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        Some(in_words(game[cursor].ply()?, game.position_before(cursor)))
    }

    pub fn typing_hint(&self) -> String {
        if self.editor.position().legal_moves().is_empty() {
            return "The game is over".into();
        }
        format!("Type a move, such as {}f3", self.settings.language.letter(Role::Knight))
    }

    pub fn document_name(&self) -> String {
        self.editor.document().path().map_or("Untitled".into(), file_name)
    }

    pub fn title(&self) -> String {
        let mark = if self.editor.document().has_unsaved_edits() { "• " } else { "" };
        format!("{mark}{} – Scorebook", self.document_name())
    }
}

/// The start of a game, to show what a spelling looks like.
pub fn notation_sample(spelling: Spelling) -> String {
    let moves = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6", "dxc6", "O-O"];
    let mut position = Chess::new();
    let spelled = |text| {
        let at = Situation::of(&position);
        let ply = notation::read(text, at, Dialect::default()).ok()?;
        let number = position.turn().is_white().then(|| notation::move_number(&position) + " ");
        let text = number.unwrap_or_default() + &notation::write(ply, at, spelling);
        position = ply.after(&position);
        Some(text)
    };
    Vec::from_iter(moves.into_iter().map_while(spelled)).join(if spelling.style == Style::Words {
        ";  "
    } else {
        "  "
    })
}
