//! Edits to the cells of a sheet. Each is an edit to the game, and none is ever refused.

use shakmaty::Position;

use super::SheetCommand;
use crate::app::{App, Command, Entry, Notice};
use crate::game::{Comment, NodeId, UNKNOWN_MOVE, Verdict, Written};
use crate::notation::{excerpt, is_afterword};
use crate::pgn;
use crate::sheet::{Cell, Sheet};

impl App {
    pub(super) fn write_in_sheet(&mut self, command: SheetCommand) {
        use SheetCommand as S;
        match command {
            S::Type(text) => {
                let (whole, rest) = text.rsplit_once(char::is_whitespace).unwrap_or(("", &text));
                whole.split_whitespace().for_each(|word| self.write_word(word));
                self.entry = Entry::with_text(rest.into());
            }
            S::Enter if self.entry.text().is_empty() => self.in_sheet(S::Step(1)),
            S::Enter => self.end_cell(),
            S::InsertText(text) => self.write_text(&text, false),
            S::Insert(count) => self.edit_cells("Insert Cell", |cells, at| {
                drop(cells.splice(*at..*at, vec![Cell::of(UNKNOWN_MOVE); count]))
            }),
            S::Delete(count) => self.delete_cells(count),
            S::Pin => self.edit_cells("Pin", |cells, at| {
                cells.get_mut(*at).into_iter().for_each(|cell| cell.pinned ^= true)
            }),
            S::StartPage => self.edit_cells("New Page", |cells, at| {
                cells.get_mut(*at).into_iter().for_each(|cell| cell.starts_page ^= true)
            }),
            S::SetLanguage(language) => {
                self.sheet.iter_mut().for_each(|view| view.language_is_chosen = true);
                self.edit_sheet("Language", |sheet, _| sheet.language = language);
            }
            S::Settle(pick, text) => {
                self.edit_sheet("Choose Move", |sheet, _| pick.settle(text, sheet))
            }
            S::Accept => {
                let Some(repaired) = self
                    .sheet
                    .as_ref()
                    .and_then(|view| Some(view.suggestion()?.applied(&view.sheet)))
                else {
                    return;
                };
                self.sheet.iter_mut().for_each(|view| view.side = 0);
                self.edit_sheet("Repair", |sheet, at| {
                    (*at, *sheet) = (repaired.cells[0].len(), repaired)
                });
                self.notice =
                    Some(Notice::passing("Repaired. What was written stays as comments."));
            }
            _ => {}
        }
    }

    /// What was said about a cell moves to the one before. Its variations have no place there.
    fn delete_cells(&mut self, count: usize) {
        let mut had_a_variation = false;
        self.edit_cells("Delete Cell", |cells, at| {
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
        });
        if had_a_variation {
            self.notice = Some(
                Notice::passing("The cell’s variations were deleted with it.")
                    .offering("Undo", Command::Undo),
            );
        }
    }

    /// Writes what is being typed into its cell.
    pub(in crate::app) fn end_cell(&mut self) {
        if self.sheet.is_some() && !self.entry.text().is_empty() {
            let typed = std::mem::take(&mut self.entry);
            self.write_word(typed.text().trim());
        }
    }

    fn write_word(&mut self, word: &str) {
        let Some(view) = &self.sheet else { return };
        let start = self.editor.game().start();
        let row = (view.cell + start.turn().fold_wb(0, 1)) / 2 + start.fullmoves().get() as usize;
        // A bare number that is not the row's is all that could be read of a move.
        let is_a_remnant = word.len() == 1 && word.parse().is_ok_and(|digit: usize| digit != row);
        self.write_text(&if is_a_remnant { format!("?{word}") } else { word.into() }, true);
    }

    /// Moves go into cells, a result to the game, and anything else to the cell before.
    fn write_text(&mut self, text: &str, overwrites: bool) {
        let mut items = pgn::pending_from_text(text, Default::default())
            .map(|pending| pending.items().to_vec())
            .unwrap_or_default();
        let verdict_in = |item: &Written| {
            if let Written::Move(word) = item { Verdict::parse(word) } else { None }
        };
        let verdict = items.iter().find_map(verdict_in);
        items.retain(|item| verdict_in(item).is_none());
        let (lead, new) = Cell::all_in(items);
        let mut replaced = None;
        self.edit_cells("Sheet", |cells, at| {
            if let Some(before) = cells[..*at].last_mut() {
                before.remarks.extend(lead);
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
        });
        if let Some(verdict) = verdict {
            self.write_result(verdict);
            self.follow_with_sheet();
        }
        if let Some((old, new)) = replaced {
            self.notice = Some(Notice::passing(format!(
                "Replaced {} with {}.",
                excerpt(&old),
                excerpt(&new)
            )));
        }
    }

    /// The other player's sheet does not overrule the first.
    fn write_result(&mut self, verdict: Verdict) {
        let is_the_other = self.sheet.as_ref().is_some_and(|view| view.side == 1);
        match self
            .editor
            .game()
            .tags()
            .verdict()
            .filter(|&first| is_the_other && first != Verdict::Open && first != verdict)
        {
            None => self.take_result(verdict),
            Some(first) => {
                let comment =
                    Comment::new(&format!("Result on the other sheet: {}", verdict.in_pgn()));
                self.edit("Result", |game, _| game.add_comment(NodeId::ROOT, &comment));
                self.notice = Some(Notice::warning(format!(
                    "The sheets differ: this one says {}. The result stays {}.",
                    verdict.shown(),
                    first.shown()
                )));
            }
        }
    }

    fn edit_cells(&mut self, name: &str, edit: impl FnOnce(&mut Vec<Cell>, &mut usize)) {
        let side = self.sheet.as_ref().map_or(0, |view| view.side);
        self.edit_sheet(name, |sheet, at| edit(&mut sheet.cells[side], at));
    }

    /// The edit is given the current cell's index, and may move it.
    fn edit_sheet(&mut self, name: &str, edit: impl FnOnce(&mut Sheet, &mut usize)) {
        let Some(view) = &self.sheet else { return };
        let (mut sheet, mut at) = (view.sheet.clone(), view.cell);
        edit(&mut sheet, &mut at);
        if sheet != view.sheet {
            if !view.language_is_chosen {
                let in_use = if view.sheet.cells[0].len() > 20 {
                    view.sheet.language
                } else {
                    self.settings.language
                };
                sheet.detect_language(self.editor.game()[NodeId::ROOT].situation(), in_use);
            }
            let mut outcome = Ok(());
            self.edit_and_move(name, |game, _| {
                outcome = sheet.write_into(game);
                Some(NodeId::ROOT)
            });
            self.report_limit(outcome);
        }
        if let Some(view) = self.sheet.as_mut().filter(|view| view.sheet.cells[0].is_empty()) {
            view.sheet.language = sheet.language;
        }
        self.follow_with_sheet();
        self.sheet.iter_mut().for_each(|view| view.cell = at.min(view.cells().len()));
    }
}
