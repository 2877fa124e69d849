//! Edits to the cells of a sheet. Each is an edit to the game, and only a game past a limit refuses one.

use scorebook_chess::game::{Comment, GameResult, Limit, NodeId, Pending, UNKNOWN_MOVE, Written};
use scorebook_chess::notation::{Ply, Situation, excerpt, is_afterword};
use scorebook_chess::pgn;
use scorebook_sheet::{Cell, Sheet};
use shakmaty::{Move, Position};

use super::SheetView;
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice};
use crate::features::editing::take_result;
use crate::features::input::Input;

impl SheetView {
    /// Each word that a space has ended goes into its cell.
    pub(super) fn type_text(
        &mut self,
        text: &str,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let mut rest = text;
        let mut outcome = Ok(());
        while let Some((word, behind)) = rest.split_once(char::is_whitespace) {
            outcome = self.write_word(word, editor, cx);
            if outcome.is_err() {
                break;
            }
            rest = behind;
        }
        input.set_typed(rest);
        outcome
    }

    /// Writes what is being typed into its cell. If that fails, the text stays.
    pub(crate) fn end_cell(
        &mut self,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        if !input.typed().is_empty() {
            self.write_word(input.typed().trim(), editor, cx)?;
            input.set_typed("");
        }
        Ok(())
    }

    pub(super) fn insert_cells(
        &mut self,
        count: usize,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        self.edit_cells(tr_later!("Insert Cell"), editor, cx, |cells, at| {
            cells.splice(*at..*at, vec![Cell::of(UNKNOWN_MOVE); count]);
        })
    }

    /// What was said about a cell moves to the one before. Its variations have no place there.
    pub(super) fn delete_cells(
        &mut self,
        count: usize,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let mut had_a_variation = false;
        self.edit_cells(tr_later!("Delete Cell"), editor, cx, |cells, at| {
            let deleted = Vec::from_iter(cells.drain(*at..cells.len().min(*at + count)));
            had_a_variation =
                deleted.iter().any(|cell| cell.remarks.contains(&Written::OpenVariation));
            for remark in deleted.iter().flat_map(|cell| {
                cell.remarks.iter().take_while(|&remark| *remark != Written::OpenVariation)
            }) {
                if let (Written::Comment(comment), Some(before)) =
                    (remark, cells.get_mut(at.saturating_sub(1)))
                {
                    before.add_comment(&comment.prose());
                }
            }
        })?;
        if had_a_variation {
            cx.tell(
                Notice::passing(tr!("The cell’s variations were deleted with it."))
                    .offering_undo(editor),
            );
        }
        Ok(())
    }

    pub(super) fn accept(
        &mut self,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let Some(repaired) = self.suggestion().map(|found| found.applied(&self.sheet)) else {
            return Ok(());
        };
        self.side = 0;
        self.edit_sheet(tr_later!("Repair"), editor, cx, |sheet, at| {
            *at = repaired.cells[0].len();
            *sheet = repaired;
        })?;
        cx.tell(Notice::passing(tr!(
            "Repaired. A small mark shows where the sheet said something else."
        )));
        Ok(())
    }

    /// It stands in for what was being typed. The board then shows the position after it.
    pub(super) fn write_move(
        &mut self,
        played: Move,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let Some(cell) = self.cell_after_the_board() else { return Ok(()) };
        let text = self.sheet.spelled(Ply::Move(played), Situation::of(self.shown_position().0));
        self.cell = cell;
        self.write_text(&text, true, editor, cx)?;
        input.set_typed("");
        if self.cell < self.cells().len() {
            self.cell = cell;
        }
        Ok(())
    }

    fn write_word(
        &mut self,
        word: &str,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let start = editor.game().start();
        let row = (self.cell + start.turn().fold_wb(0, 1)) / 2 + start.fullmoves().get() as usize;
        // A bare number that is not the row's is all that could be read of a move.
        let is_a_remnant = word.len() == 1 && word.parse().is_ok_and(|digit: usize| digit != row);
        self.write_text(
            &if is_a_remnant { format!("?{word}") } else { word.into() },
            true,
            editor,
            cx,
        )
    }

    /// Moves go into cells, a result to the game, and anything else to the cell before.
    pub(super) fn write_text(
        &mut self,
        text: &str,
        overwrites: bool,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let mut items = pgn::pending_from_text(text, Default::default())
            .map(|pending| pending.items().to_vec())
            .unwrap_or_default();
        let result_in = |item: &Written| {
            if let Written::Move(word) = item { GameResult::parse(word) } else { None }
        };
        let result = items.iter().find_map(result_in);
        items.retain(|item| result_in(item).is_none());
        let (mut lead, new) = Cell::all_in(items);
        let mut replaced = None;
        self.edit_cells(tr_later!("Sheet"), editor, cx, |cells, at| {
            if let Some(before) = cells[..*at].last_mut() {
                before.remarks.append(&mut lead);
            }
            for cell in new.into_iter().map(|(_, cell)| cell.with_blank_as_unknown()) {
                match cells.get_mut(*at).filter(|_| overwrites) {
                    _ if *at > 0 && is_afterword(&cell.text) => {
                        cells[*at - 1].text += &cell.text;
                        continue;
                    }
                    Some(old) => {
                        old.remarks.extend(cell.remarks);
                        replaced = (old.text != cell.text && old.text != UNKNOWN_MOVE)
                            .then(|| (old.text.clone(), cell.text.clone()));
                        old.text = cell.text;
                    }
                    None => cells.insert(*at, cell),
                }
                *at += 1;
            }
        })?;
        // With no cell before it, a remark is on the game.
        if let Some(remarks) = Pending::new(lead, Default::default()) {
            let words = pgn::pending_to_text(&remarks).replace(['{', '}'], "");
            editor.edit(tr_later!("Comment"), |game, _| {
                game.add_comment(NodeId::ROOT, &Comment::new(&words))
            })?;
        }
        if let Some(result) = result {
            self.write_result(result, editor, cx)?;
        }
        self.refresh(editor, cx);
        if let Some((old, new)) = replaced {
            cx.tell(Notice::passing(tr!(
                "Replaced {old} with {new}.",
                old = excerpt(&old),
                new = excerpt(&new)
            )));
        }
        Ok(())
    }

    /// The other player's sheet does not overrule the first.
    fn write_result(
        &self,
        game_result: GameResult,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let first = editor.game().tags().result();
        let Some(first) = first
            .filter(|&first| self.side == 1 && first != GameResult::Open && first != game_result)
        else {
            return take_result(game_result, editor, cx);
        };
        let comment = Comment::new(&format!("Result on the other sheet: {}", game_result.in_pgn()));
        editor.edit(tr_later!("Result"), |game, _| game.add_comment(NodeId::ROOT, &comment))?;
        cx.tell(Notice::warning(tr!(
            "The sheets differ: this one says {other}. The result stays {result}.",
            other = game_result.shown(),
            result = first.shown()
        )));
        Ok(())
    }

    pub(super) fn edit_cells(
        &mut self,
        name: &'static str,
        editor: &mut Editor,
        cx: &mut Context<'_>,
        edit: impl FnOnce(&mut Vec<Cell>, &mut usize),
    ) -> Result<(), Limit> {
        let side = self.side;
        self.edit_sheet(name, editor, cx, |sheet, at| edit(&mut sheet.cells[side], at))
    }

    /// The edit is given the current cell's index, and may move it.
    pub(super) fn edit_sheet(
        &mut self,
        name: &'static str,
        editor: &mut Editor,
        cx: &mut Context<'_>,
        edit: impl FnOnce(&mut Sheet, &mut usize),
    ) -> Result<(), Limit> {
        let (mut sheet, mut at) = (self.sheet.clone(), self.cell);
        edit(&mut sheet, &mut at);
        if sheet != self.sheet {
            if !self.language_is_chosen {
                // Twenty cells tell a language better than the settings do.
                let in_use = if self.sheet.cells[0].len() > 20 {
                    self.sheet.language
                } else {
                    cx.settings.language
                };
                sheet.detect_language(editor.game()[NodeId::ROOT].situation(), in_use);
            }
            let mut outcome = Ok(());
            editor.edit_and_move(name, |game, _| {
                outcome = sheet.write_into(game);
                Some(NodeId::ROOT)
            })?;
            outcome?;
        }
        if self.sheet.cells[0].is_empty() {
            self.sheet.language = sheet.language;
        }
        self.read_again(sheet.language, editor, cx);
        self.go_to(self.side, at);
        Ok(())
    }
}
