//! A game's main line as a sheet, and back.
//!
//! The game itself holds the sheet: as moves as far as they play, and then as pending moves.
//! What those cannot hold is in [`stored`], until the sheet is put away.

use std::collections::HashSet;

use scorebook_chess::game::{BuildError, Builder, ClockTime, Game, Limit, NodeId, Written};
use scorebook_chess::notation::{Exact, Language, Ply, Situation, exact_text};

use super::{Cell, Sheet, spelled, stored};

impl Sheet {
    /// Moves that were not typed into a sheet are spelled in the given language.
    pub fn of_game(game: &Game, language: Language) -> Self {
        let line: Vec<NodeId> = game.line_after(NodeId::ROOT).collect();
        let [first, second] = [0, 1].map(|side| stored::read(game, side));
        let letters =
            first.as_ref().or(second.as_ref()).map_or(language, |(language, _)| *language);
        let pending = game.pending_after(game.line_end(NodeId::ROOT)).map(|(_, pending)| pending);
        let language = pending.map_or(letters, |pending| pending.in_letters(letters).language());
        let main: HashSet<NodeId> = line.iter().copied().collect();
        let spell = |id, ply| {
            if main.contains(&id) {
                spelled(ply, game.situation_before(id), language)
            } else {
                exact_text(ply, game.position_before(id))
            }
        };
        let (lead, cells) = Cell::all_in(game.as_written(&game[NodeId::ROOT].children, spell).0);
        let mut cells = Vec::from_iter(cells.into_iter().map(|(_, cell)| cell));
        if pending.is_some_and(|pending| pending.language() != language) {
            cells.iter_mut().skip(line.len()).for_each(|cell| translate(cell, language));
        }
        let mut sheet =
            Self { cells: [cells, second.map(|(_, cells)| cells).unwrap_or_default()], language };
        if let Some(first) = sheet.cells[0].first_mut() {
            first.remarks.splice(..0, lead);
        }
        // The game may have been edited elsewhere since.
        let stored = first
            .map(|(_, cells)| cells)
            .filter(|cells| cells.len() == sheet.cells[0].len())
            .unwrap_or_default();
        let as_stored = Self { cells: [stored, Vec::new()], language };
        let agreeing = as_stored
            .plies(game[NodeId::ROOT].situation())
            .into_iter()
            .zip(&line)
            .take_while(|&(ply, &id)| game[id].ply() == Some(ply))
            .count();
        for (index, (cell, stored)) in
            sheet.cells[0].iter_mut().zip(&as_stored.cells[0]).enumerate()
        {
            (cell.pinned, cell.starts_page) = (stored.pinned, stored.starts_page);
            if index < agreeing {
                cell.text.clone_from(&stored.text);
            }
        }
        sheet
    }

    /// Puts the sheet in the place of all moves of a game.
    pub fn write_into(&self, game: &mut Game) -> Result<(), Limit> {
        let start = game[NodeId::ROOT].situation();
        let plies = self.plies(start);
        let mut builder = Builder::starting_in(start);
        builder.set_dialect(self.dialect());
        builder.hold_to_exact_moves();
        let pending = game.pending_after(game.line_end(NodeId::ROOT));
        let were_played = plies.len() < game.line_after(NodeId::ROOT).count();
        builder.set_fixed_sides(
            were_played || pending.is_some_and(|(_, pending)| pending.has_fixed_sides()),
        );
        let (mut times, mut is_plain) = (Vec::new(), true);
        for (index, cell) in self.cells[0].iter().enumerate() {
            // A move that a correction has left pending must not turn into another.
            let ply = plies.get(index).copied().filter(|&ply| {
                !builder.is_stalled() && is_as_fixed(cell, ply, builder.situation(), self.language)
            });
            is_plain &= !cell.pinned
                && !cell.starts_page
                && ply.is_none_or(|ply| {
                    cell.text == spelled(ply, builder.situation(), self.language)
                });
            match ply {
                Some(ply) => builder.play(ply)?,
                None => builder.leave_pending(cell.text.clone()),
            }
            for remark in &cell.remarks {
                match remark {
                    Written::Comment(time)
                        if ply.is_some()
                            && builder.depth() == 0
                            && ClockTime::is_written(time.as_str()) =>
                    {
                        times.push((index, time.as_str()))
                    }
                    _ if let Err(BuildError::Limit(limit)) = builder.push(remark.clone()) => {
                        return Err(limit);
                    }
                    _ => {}
                }
            }
        }
        game.replace_moves(builder.finish());
        if self.language != Language::ENGLISH {
            game.put_pending_back_in_english();
        }
        let line: Vec<NodeId> = game.line_after(NodeId::ROOT).collect();
        for (id, time) in times.into_iter().map(|(index, time)| (line[index], time)) {
            game.set_clock(id, game.clock_readings(id, time).first().copied());
        }
        let is_needed = [
            !is_plain || (self.language != Language::ENGLISH && !line.is_empty()),
            !self.cells[1].is_empty(),
        ];
        for (side, is_needed) in is_needed.into_iter().enumerate() {
            if is_needed {
                stored::write(game, side, self.language, &self.cells[side]);
            } else {
                stored::remove(game, side);
            }
        }
        Ok(())
    }
}

/// Forgets how the moves were spelled on the sheet, if they all play.
pub fn put_away(game: &mut Game) {
    if game.pending_after(game.line_end(NodeId::ROOT)).is_none() && stored::read(game, 0).is_some()
    {
        forget_spelling(game);
    }
}

/// Removes the record of how the first sheet's cells were written.
pub fn forget_spelling(game: &mut Game) {
    stored::remove(game, 0);
}

/// From English. The exact moves of variations stay, since they are read as English in any sheet.
fn translate(cell: &mut Cell, letters: Language) {
    cell.text = Language::ENGLISH.translated(&cell.text, letters);
    for remark in &mut cell.remarks {
        if let Written::Move(text) = remark
            && Exact::parse(text).is_none()
        {
            *text = Language::ENGLISH.translated(text, letters);
        }
    }
}

fn is_as_fixed(cell: &Cell, ply: Ply, at: Situation<'_>, language: Language) -> bool {
    let english = language.translated(&cell.text, Language::ENGLISH);
    Exact::parse(if language == Language::ENGLISH { &cell.text } else { &english })
        .is_none_or(|exact| exact.same_move(at.position) == Some(ply))
}
