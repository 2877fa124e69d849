//! What the list beside the board and the table of games have in common: clicks and scrolling.

use egui::{Response, Ui};
use scorebook_app::{
    App, BulkCommand, Command, CopyCommand, DialogCommand, DialogKind, FileCommand, GamesCommand,
    IndexStage, ListCommand, Picking, ReviewCommand, Search,
};
use scorebook_store::GameId;

use crate::ui::panels::bars::menu_bar;
use crate::ui::scene::Scene;
use crate::ui::widgets::Scroller;

/// Keeps the current game in sight.
#[derive(Default)]
pub struct ListScroller {
    scroller: Scroller,
    /// The game and the search for which the list was last scrolled.
    shown: Option<(GameId, Search)>,
}

impl ListScroller {
    pub fn refresh(&mut self, app: &App, visible_rows: f32) -> &mut Scroller {
        let (list, id) = (&app.workspace.list, app.rows().leading_game());
        // An added game moves down the list for as long as the file is being indexed.
        if matches!(id, GameId::Added(_)) && list.index_stage() == Some(IndexStage::Indexing) {
            self.shown = None;
        }
        if let Some(search) = list.shown_search()
            && self.shown.as_ref().is_none_or(|(game, old)| *game != id || old != search)
        {
            let is_relisted = self.shown.as_ref().is_some_and(|(_, old)| old != search);
            let row = app.rows().row_of(id).filter(|_| !is_relisted || search.is_plain());
            self.scroller.reveal(row.unwrap_or(0), visible_rows);
            self.shown = Some((id, search.clone()));
        }
        &mut self.scroller
    }
}

/// A click picks the game of a row, and a right click opens its menu.
pub fn pick_by_click(scene: &mut Scene<'_>, row: &Response, id: GameId) {
    let picking = match row.ctx.input(|input| input.modifiers) {
        keys if keys.command => Picking::Toggle,
        keys if keys.shift => Picking::Range,
        _ => Picking::Only,
    };
    if row.clicked() || (row.secondary_clicked() && !scene.app.rows().is_selected(id)) {
        scene.send(ListCommand::Pick(id, picking));
    }
    row.context_menu(|ui| selection_menu(ui, scene));
}

pub fn selection_menu(ui: &mut Ui, scene: &mut Scene<'_>) {
    menu_bar::prepare_menu(ui);
    let commands: [Command; _] = [
        ListCommand::SelectAll.into(),
        DialogCommand::Show(DialogKind::DETAILS).into(),
        CopyCommand::Pgn.into(),
        DialogCommand::Show(DialogKind::SHARE).into(),
        FileCommand::ExportSelection.into(),
        FileCommand::AddSelectionToAFile.into(),
        ReviewCommand::SelectedGames.into(),
        BulkCommand::MergeIntoATree.into(),
        BulkCommand::FillInOpenings.into(),
        BulkCommand::StripComments.into(),
    ];
    for command in commands {
        menu_bar::item(ui, scene, command);
    }
    if scene.app.rows().is_only_the_current_game_selected() {
        menu_bar::item(ui, scene, GamesCommand::Duplicate);
    }
    menu_bar::item(ui, scene, GamesCommand::DeleteSelected);
}
