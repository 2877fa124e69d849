//! What may and may not change from one step of the random test to the next.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_chess::game::Game;
use scorebook_store::{Document, GameId, Source};
use scorebook_text::{Locale, translated};

use super::inventory::{Inventory, Item};
use crate::core::storage::Draft;
use crate::*;

/// In any language, since the user may have changed it since the words were chosen.
pub fn means(words: &str, english: &str) -> bool {
    Locale::all().any(|locale| locale.speak(|| translated(english)) == words)
}

/// All that the window holds at one time.
pub struct State {
    pub source: Arc<Source>,
    pub path: Option<PathBuf>,
    pub games: BTreeMap<GameId, Arc<Game>>,
    pub current: GameId,
    /// Unfinished input, which belongs to the current game.
    input: Inventory,
    typed_a_result: bool,
    offered_back: Inventory,
    offers_a_result_back: bool,
    is_in_the_sheet: bool,
    waits_for_a_replacement: bool,
    replaces_pending_moves: bool,
    /// The moves that an electronic board could not place, and which it rewrites as it sees more.
    unplaced_by_the_board: Option<(GameId, Inventory)>,
    filmed: Vec<GameId>,
    /// What has been entered in the open dialog.
    form: Option<Form>,
}

/// What a step has brought in, and what the user has let go with it.
#[derive(Default)]
pub struct Change {
    entered: Inventory,
    /// So many moves of the current game may go.
    moves: usize,
    /// Its comments may go with them.
    words: bool,
    input: bool,
    /// The step may take anything back, or delete any part of the document.
    anything: bool,
    /// Moves from elsewhere may become the game.
    main_line: bool,
    /// The comments of any game may go.
    strips: bool,
    /// A game may go into another, or take another's moves.
    merges: bool,
    /// The user has not touched the open dialog, so it must stay as it is.
    keeps_the_form: bool,
    /// Of the current game's tags, only those with made-up words may change.
    keeps_the_other_tags: bool,
}

impl State {
    pub fn of(app: &App) -> Self {
        let document = app.editor().document();
        let text = match app.workspace.input.field() {
            Field::Pending { text, .. } => text,
            _ => app.workspace.input.typed(),
        };
        let (mut offered_back, mut offers_a_result_back) = (Inventory::default(), false);
        for offer in app.notices().iter().filter_map(|notice| notice.offer.as_ref()) {
            offered_back.extend(brought_back_by(&offer.command));
            offers_a_result_back |= matches!(&offer.command,
                Command::Input(InputCommand::Restore(_, text)) if text.contains("1-0"));
        }
        Self {
            source: document.source().clone(),
            path: document.path().map(Path::to_owned),
            games: games_of(document),
            current: app.editor().id(),
            input: Inventory::of_text(text),
            typed_a_result: text.contains("1-0"),
            offered_back,
            offers_a_result_back,
            is_in_the_sheet: app.sheet().is_some(),
            waits_for_a_replacement: Locale::ENGLISH
                .speak(|| app.correction_prompt())
                .is_some_and(|text| text.contains("in the place of")),
            replaces_pending_moves: replaces_pending_moves(app),
            unplaced_by_the_board: app.workspace.live.as_ref().and_then(|board| {
                let moves = Vec::from_iter(board.session.board()?.unplaced()?.moves());
                Some((board.session.id, Inventory::of_text(&moves.join(" "))))
            }),
            filmed: app
                .workspace
                .live
                .iter()
                .flat_map(|live| live.session.filmed())
                .map(|it| it.0)
                .collect(),
            form: app.dialog.as_ref().filter(|dialog| !dialog.is_working()).map(Dialog::form),
        }
    }

    /// Each game with the input that belongs to it.
    pub fn inventories(&self) -> Vec<Inventory> {
        self.games.keys().map(|&id| self.inventory(id)).collect()
    }

    fn inventory(&self, id: GameId) -> Inventory {
        let mut all = self.games.get(&id).map(|game| Inventory::of_game(game)).unwrap_or_default();
        if id == self.current {
            all.extend(self.input.clone());
        }
        all
    }

    /// Compares with a later state of the same document. Returns what is wrong, if anything.
    pub fn check(&self, change: &Change, later: &Self) -> Result<(), String> {
        if change.keeps_the_form && self.form.is_some() && self.form != later.form {
            return Err(format!("{:?} has become {:?}", self.form, later.form));
        }
        if change.keeps_the_other_tags {
            let [old, new] = [self, later].map(|state| state.games[&self.current].tags());
            let mut changes = old.changes_to(new).0.into_iter();
            if let Some((name, _)) =
                changes.find(|(_, value)| !value.iter().any(|it| it.contains("zz")))
            {
                return Err(format!("the dialog has written {name}, which the user did not touch"));
            }
        }
        if change.anything {
            return Ok(());
        }
        if change.merges {
            return find_all(&self.inventories(), &later.inventories());
        }
        let is_in_the_sheet = self.is_in_the_sheet || later.is_in_the_sheet;
        for (&id, game) in &self.games {
            let (mut had, mut has) = (Inventory::of_game(game), later.inventory(id));
            let is_current = id == self.current;
            if is_current {
                had.extend(change.entered.clone());
                if !change.input {
                    had.extend(self.input.clone());
                }
                has.extend(later.offered_back.clone());
            }
            if let Some((_, moves)) = self.unplaced_by_the_board.as_ref().filter(|it| it.0 == id) {
                has.extend(moves.clone());
            }
            let (mut moves, mut words) =
                (change.moves + usize::from(self.waits_for_a_replacement), change.words);
            // Each move that is entered there takes the place of one pending text, whatever that says.
            if self.replaces_pending_moves {
                (moves, words) = (moves + change.entered.0.len() + self.input.0.len(), true);
            }
            // Cells shift from side to side, and what is typed into one replaces its text.
            if is_in_the_sheet {
                had = had.without_sides();
                moves += self.input.0.len() + usize::from(self.typed_a_result);
                words |= moves > 0;
            }
            let mut lost = had.missing_from(&has);
            // A typed move that is in the game already is listed with and without its side.
            lost.dedup_by(
                |a, b| matches!((a, b), (Item::Move(a, _), Item::Move(b, None)) if a == b),
            );
            // A camera revises its guesses. What the user has said about them stays.
            let is_filmed = self.filmed.contains(&id);
            lost.retain(|item| !(is_filmed && matches!(item, Item::Move(..))));
            let lost_moves = lost.iter().filter(|item| matches!(item, Item::Move(..))).count();
            let is_allowed =
                (is_current && lost_moves <= moves && (words || lost_moves == lost.len()))
                    || (change.strips && lost_moves == 0);
            if !lost.is_empty() && !is_allowed {
                return Err(format!("{id:?} has lost {lost:?}"));
            }
            let Some(later_game) = later.games.get(&id) else {
                return Err(format!("{id:?} is gone"));
            };
            let mut candidates = Inventory::of_main_line(game, true);
            candidates.extend(self.input.clone());
            candidates.extend(change.entered.clone());
            let intruders = Inventory::of_main_line(later_game, false).missing_from(&candidates);
            if !(intruders.is_empty() || change.main_line || is_in_the_sheet || is_filmed) {
                return Err(format!("{intruders:?} have become the game {id:?}"));
            }
            let keeps_the_result = later.typed_a_result
                || later.offers_a_result_back
                || scorebook_chess::pgn::write(later_game).contains("1-0");
            let may_lose_it = change.input
                || change.main_line
                || change.moves > 0
                || later_game.forced_result().is_some();
            if is_current && self.typed_a_result && !keeps_the_result && !may_lose_it {
                return Err("the typed result is lost".into());
            }
        }
        Ok(())
    }
}

impl Change {
    /// Call it before the command runs.
    pub fn by(command: &Command, app: &App) -> Self {
        use EditCommand as E;
        use InputCommand as I;
        use SheetCommand as S;
        let is_heard = app.can(command) && !app.is_in_a_file_dialog();
        let offer = |id| app.notices().iter().find(|notice| Some(notice.id) == id)?.offer.as_ref();
        let accepting = |id| match offer(id) {
            Some(offer) => Self::by(&offer.command, app),
            None => Self::by(&S::Accept.into(), app),
        };
        let entering = |text: &str| Self { entered: Inventory::of_text(text), ..Self::default() };
        let playing = |ply| {
            entering(&scorebook_chess::notation::write(
                ply,
                app.editor().situation(),
                Default::default(),
            ))
        };
        let removing = |moves| Self { moves, ..Self::default() };
        let (anything, rearranging) = (
            Self { anything: true, ..Self::default() },
            Self { main_line: true, ..Self::default() },
        );
        let in_sheet = app.sheet().is_some();
        let has_unplaced_moves = app.editor().game().unplaced_moves().is_some();
        let goes_behind_a_gap =
            app.gap().is_some() || (app.recording().is_some() && has_unplaced_moves);
        match command {
            _ if !is_heard || (app.prompt().is_some() && !matches!(command, Command::File(_))) => {
                Self::default()
            }
            // The side board changes no game, and kept moves may fill an empty one.
            _ if app.side_board().is_some_and(|side| side.allows(command).is_some()) => {
                Self::default()
            }
            Command::Side(_) => {
                Self { main_line: !app.editor().game().has_moves(), ..Self::default() }
            }
            _ if let Some(own) = app.for_the_scans(command) => Self::by(&own.into(), app),
            // What is typed about a picture is in no game until the sheet is accepted.
            Command::Input(I::Type(_)) | Command::Games(GamesCommand::Paste(_))
                if app.scans().is_some() =>
            {
                rearranging
            }
            Command::Scan(ScanCommand::Undo(_) | ScanCommand::Redo) => anything,
            Command::Scan(ScanCommand::Pile(PileCommand::AcceptAll)) => rearranging,
            Command::Scan(ScanCommand::Accept) => {
                let answers = app
                    .workspace
                    .scans
                    .reading
                    .iter()
                    .flat_map(|reading| &reading.scanned.sheet.cells[0]);
                let certain = Vec::from_iter(
                    answers.filter(|cell| cell.pinned).map(|cell| cell.text.as_str()),
                );
                let fills = app.workspace.scans.target(app.editor()).is_some();
                Self {
                    main_line: true,
                    ..entering(&if fills { certain.join(" ") } else { String::new() })
                }
            }
            Command::Message(MessageCommand::Accept(id)) => accepting(Some(*id)),
            Command::Message(MessageCommand::AcceptOffer) => accepting(app.preferred_offer()),

            Command::Edit(E::Undo | E::UndoStep(_) | E::Redo | E::DeleteFromHere)
            | Command::Games(GamesCommand::DeleteSelected)
            | Command::Dialog(DialogCommand::Cancel)
            | Command::Sheet(S::Accept | S::Settle(..) | S::Delete(_)) => anything,
            Command::Correct(Correction::Remove | Correction::RemovePair) if in_sheet => anything,
            Command::Input(I::Cancel) => Self { input: true, ..Self::default() },

            // A move on the board is written over its cell.
            Command::Correct(Correction::Remove) | Command::Sheet(S::Play(_)) => removing(1),
            Command::Correct(Correction::RemovePair) => removing(2),
            // "I don't know it" stands in for the pending move.
            Command::Correct(Correction::Unknown) if replaces_pending_moves(app) => {
                Self { words: true, ..removing(1) }
            }
            Command::Correct(Correction::Unknown)
                if has_unplaced_moves || !app.input().typed().is_empty() =>
            {
                rearranging
            }
            // A move that was worked out from it goes too.
            Command::Edit(E::TakeBack) if app.input().has_deductions() => {
                Self { words: true, ..removing(3) }
            }
            Command::Edit(E::TakeBack | E::RejoinWithoutFirst(_)) => {
                Self { words: true, ..removing(1) }
            }
            // A field that was filled in again gets the text that was cancelled.
            Command::Edit(E::ChangeTags(..)) => Self { words: true, ..Self::default() },
            Command::Correct(Correction::Instead(_)) => Self { main_line: true, ..removing(1) },
            Command::Edit(E::KeepBoth(_)) => {
                Self { entered: brought_back_by(command), ..rearranging }
            }
            Command::Edit(
                E::Promote | E::MakeMainLine | E::RejoinAs(..) | E::Finish(_) | E::SetResult(_),
            )
            | Command::Games(GamesCommand::Paste(_) | GamesCommand::AddSample)
            | Command::Board(BoardCommand::AddLine(_)) => rearranging,
            Command::Live(LiveCommand::Join(_)) => Self { merges: true, ..rearranging },
            Command::Live(_) | Command::Input(I::PlayBehindTheGap(_)) => rearranging,
            // What is typed in a sheet takes the place of its cells.
            Command::Input(I::Type(text)) if in_sheet => Self {
                moves: text.split_whitespace().count(),
                main_line: app.gap().is_some(),
                ..entering(text)
            },
            // A move behind an unknown one may give that away.
            Command::Input(I::Type(text)) if goes_behind_a_gap => Self {
                moves: if replaces_pending_moves(app) {
                    text.split_whitespace().count()
                } else {
                    0
                },
                main_line: true,
                ..entering(text)
            },
            Command::Input(I::TypeComment(text)) => entering(&format!("{{{text}}}")),
            Command::Input(I::Type(text) | I::TypePending(text) | I::Restore(_, text))
            | Command::Sheet(S::InsertText(text)) => entering(text),
            // The move stands in for the first word of the box.
            Command::Input(I::Pick(ply)) if !app.input().typed().is_empty() => {
                Self { words: true, main_line: true, ..Self { moves: 1, ..playing(*ply) } }
            }
            // The board refuses it, and says why.
            Command::Input(I::Play(_) | I::Pick(_))
                if matches!(
                    app.recording_state(),
                    Some(RecordingState::LookingBack | RecordingState::Stuck)
                ) =>
            {
                Self::default()
            }
            Command::Input(I::Play(ply)) => {
                Self { moves: usize::from(replaces_pending_moves(app)), ..playing(*ply) }
            }
            Command::Dialog(DialogCommand::Fill(Form::Details(form)))
                if form.chosen_result.is_some() =>
            {
                Self::default()
            }
            Command::Dialog(DialogCommand::Fill(Form::Details(form))) => {
                let tags = form.text.tags().0;
                let values = Vec::from_iter(
                    tags.iter().map(|(_, value)| value).filter(|it| it.contains("zz")),
                );
                Self { keeps_the_other_tags: true, ..entering(&values.join(" ")) }
            }
            Command::Dialog(DialogCommand::Fill(_) | DialogCommand::Close) => {
                Self { keeps_the_other_tags: true, ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    pub fn and_the_board(self) -> Self {
        Self { main_line: true, ..self }
    }

    /// For a job that ends. Pasted games may fill an empty one.
    pub fn by_a_job(app: &App) -> Self {
        let is = |english| app.busy().is_some_and(|busy| means(&busy.label, english));
        Self {
            main_line: !app.editor().game().has_moves(),
            // A job that the user waits for may end in another view or dialog.
            keeps_the_form: app.busy().is_none(),
            strips: is("Removing the comments…"),
            merges: is("Merging the copies…")
                || is("Adding the games…")
                || is("Adding the pairings…"),
            ..Self::default()
        }
    }
}

fn brought_back_by(command: &Command) -> Inventory {
    match command {
        Command::Edit(EditCommand::KeepBoth(slip)) => {
            Inventory::of_main_line(&slip.replaced.game, false)
        }
        Command::Input(InputCommand::Restore(_, text)) => Inventory::of_text(text),
        _ => Inventory::default(),
    }
}

fn games_of(document: &Document) -> BTreeMap<GameId, Arc<Game>> {
    let ids = (0..).map_while(|place| document.id_at(place));
    ids.map(|id| (id, document.game(id).unwrap().0)).collect()
}

pub fn games_in_file(path: &Path) -> Vec<Inventory> {
    let games = Document::open(path, None).map(|document| games_of(&document)).unwrap_or_default();
    games.values().map(|game| Inventory::of_game(game)).collect()
}

/// The games of the drafts that no window holds, as resuming them would show them.
/// Unless `with_saved_games`, those that the draft only takes from its file are left out.
pub fn games_in_drafts(drafts: &Path, with_saved_games: bool) -> Vec<Inventory> {
    let mut all = Vec::new();
    for draft in Draft::unclaimed(drafts).iter().filter(|draft| draft.has_unsaved_games()) {
        let (rescued, bookmark) = draft.restore().unwrap();
        let mut on_disk = rescued.document.clone();
        on_disk.discard_unsaved_edits();
        let on_disk = games_of(&on_disk);
        for (id, game) in games_of(&rescued.document) {
            let typed = if Some(id) == rescued.current { bookmark.typed.as_str() } else { "" };
            if with_saved_games || !typed.is_empty() || on_disk.get(&id) != Some(&game) {
                let mut inventory = Inventory::of_game(&game);
                inventory.extend(Inventory::of_text(typed));
                all.push(inventory);
            }
        }
    }
    all
}

/// Each wanted game must be whole in one of those found.
pub fn find_all(wanted: &[Inventory], found: &[Inventory]) -> Result<(), String> {
    let is_found = |game: &&Inventory| {
        game.0.is_empty() || found.iter().any(|other| game.missing_from(other).is_empty())
    };
    wanted
        .iter()
        .find(|game| !is_found(game))
        .map_or(Ok(()), |game| Err(format!("no one game holds {game:?}")))
}

/// Whether a move that is entered now takes the place of a pending one.
fn replaces_pending_moves(app: &App) -> bool {
    let (game, cursor) = (app.editor().game(), app.editor().cursor());
    app.correction_prompt().is_some() && game.pending_after(cursor).is_some()
}
