//! The clocks that run with a game, and the times that are recorded with its moves.

pub mod commands;
pub mod dialog;

use scorebook_chess::game::{
    ClockTime, Clocks, Finish, Game, GameResult, Limit, NodeId, Pending, TimeControl,
};
use scorebook_chess::notation::{plies_before, side_name};
use scorebook_store::{Document, GameId};
use shakmaty::{ByColor, Chess, Color, Position};

use crate::core::commands::{ClockCommand, DialogCommand, DialogKind, EditCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice};
use crate::core::storage::KeptClocks;

/// One game at a time has clocks.
pub struct GameClocks(Option<Set>);

struct Set {
    game: GameId,
    clocks: Clocks,
    /// Whether the user has been told that a side's flag is down.
    flagged: ByColor<bool>,
}

impl GameClocks {
    pub(crate) fn restored(kept: Option<KeptClocks>, document: &Document) -> Self {
        Self(kept.and_then(|KeptClocks { game, clocks, .. }| {
            Some(Set { game: document.id_at(game)?, clocks, flagged: ByColor::default() })
        }))
    }

    pub(crate) fn kept(&self, editor: &Editor) -> Option<KeptClocks> {
        let Set { game, clocks, .. } = self.0.as_ref()?;
        Some(KeptClocks {
            game: editor.document().place_of(*game)?,
            of_the_current_game: *game == editor.id(),
            clocks: clocks.clone(),
        })
    }

    pub fn are_running(&self) -> bool {
        self.0.as_ref().is_some_and(|set| set.clocks.are_running())
    }

    /// The clocks, if they are the current game's.
    pub fn of(&self, editor: &Editor) -> Option<&Clocks> {
        self.0.as_ref().filter(|set| set.game == editor.id()).map(|set| &set.clocks)
    }

    /// What the clocks show now or, without any, what they would be set to.
    pub fn time_left(&self, editor: &Editor, side: Color, now: i64) -> Option<ClockTime> {
        let game = editor.game();
        match self.of(editor) {
            Some(clocks) => Some(clocks.left(side, now)),
            None => game.last_clock(game.line_end(NodeId::ROOT), side),
        }
    }

    pub(crate) fn allows(command: &ClockCommand, editor: &Editor) -> bool {
        match command {
            ClockCommand::Record(anchor, _) => editor.finds(anchor),
            ClockCommand::Set { .. } | ClockCommand::StartOrPause | ClockCommand::Remove => true,
        }
    }

    pub(crate) fn update(
        &mut self,
        command: ClockCommand,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        match command {
            ClockCommand::Record(anchor, time) => {
                if cx.report(record_time(editor, anchor.node, time)) {
                    cx.tell(time_notice(editor, anchor.node, time));
                }
            }
            ClockCommand::Set { times, control, running } => {
                self.set(times, control, running, editor, cx)
            }
            ClockCommand::StartOrPause => match self.own(editor) {
                Some(set) => set.clocks.set_running(!set.clocks.are_running(), cx.now()),
                None => cx.then(DialogCommand::Show(DialogKind::CLOCKS)),
            },
            ClockCommand::Remove => self.0 = None,
        }
    }

    /// For a move about to be played at the cursor, in this position. Returns the time to store with it.
    pub(crate) fn press(
        &mut self,
        editor: &Editor,
        position: &Chess,
        now: i64,
    ) -> Option<ClockTime> {
        let game = editor.game();
        let set = self.own(editor).filter(|_| editor.cursor() == game.line_end(NodeId::ROOT))?;
        set.clocks.press(position, game.tags().time_control().as_ref(), now)
    }

    /// Runs the clock of the side to move, and stops both when the game gets its result.
    pub(crate) fn refresh(
        &mut self,
        editor: &Editor,
        behind_a_gap: bool,
        id_before: GameId,
        before: &Game,
        now: i64,
    ) {
        self.0.take_if(|set| editor.document().place_of(set.game).is_none());
        let (Some(set), game) = (self.own(editor), editor.game()) else { return };
        set.clocks.catch_up(
            half_moves_played(editor, behind_a_gap),
            game.tags().time_control().as_ref(),
            now,
        );
        let is_open = |game: &Game| game.tags().result() == Some(GameResult::Open);
        if id_before == set.game && is_open(before) && !is_open(game) {
            set.clocks.set_running(false, now);
        }
    }

    /// Tells of each fall of a flag once. Returns the seconds until the clocks show another time.
    pub(crate) fn tick(&mut self, editor: &Editor, cx: &mut Context<'_>) -> Option<f64> {
        let set = self.own(editor).filter(|set| set.clocks.are_running())?;
        let (side, now) = (set.clocks.turn(), cx.now());
        let were_down = std::mem::replace(
            &mut set.flagged,
            ByColor::new_with(|side| set.clocks.left(side, now) == ClockTime::ZERO),
        );
        if set.flagged[side] && !were_down[side] {
            let notice =
                Notice::refusal(tr!("{side}’s time is up on this clock.", side = side_name(side)));
            cx.tell(
                notice.offering(tr!("Lost on time"), EditCommand::Finish(Finish::LossOnTime(side))),
            );
        }
        set.clocks.next_change(now)
    }

    /// The clocks go on with the second part of a game.
    pub(crate) fn hand_over(&mut self, from: GameId, to: GameId) {
        if let Some(set) = self.0.as_mut().filter(|set| set.game == from) {
            set.game = to;
        }
    }

    fn own(&mut self, editor: &Editor) -> Option<&mut Set> {
        self.0.as_mut().filter(|set| set.game == editor.id())
    }

    fn set(
        &mut self,
        times: [Option<ClockTime>; 2],
        control: Option<TimeControl>,
        running: bool,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        if let Some(new) =
            control.as_ref().filter(|_| control != editor.game().tags().time_control())
        {
            let mut tags = editor.game().tags().clone();
            tags.set("TimeControl", &new.in_pgn());
            cx.report(editor.edit(tr_later!("Time Control"), |game, _| game.set_tags(tags)));
        }
        let time = |side: Color| {
            times[side.fold_wb(0, 1)]
                .or(self.time_left(editor, side, cx.now()))
                .or(control.as_ref().map(TimeControl::starting_time))
                .unwrap_or_default()
        };
        let mut clocks = Clocks::new(
            [Color::White, Color::Black].map(time),
            half_moves_played(editor, true),
            control.as_ref(),
        );
        clocks.set_running(running, cx.now());
        self.0 = Some(Set { game: editor.id(), clocks, flagged: ByColor::default() });
    }
}

/// Moves behind an unknown one, and those that a correction has left pending, have been played too.
/// An unknown one alone counts only if `behind_a_gap`, since taking a move back can leave one.
fn half_moves_played(editor: &Editor, behind_a_gap: bool) -> u64 {
    let (game, end) = (editor.game(), editor.game().line_end(NodeId::ROOT));
    let pending = game.pending_after(end).map(|(_, pending)| pending);
    let counts = |it: &&Pending| it.was_played() && (behind_a_gap || !it.is_only_a_gap());
    let more = pending.filter(counts).map_or(0, |pending| pending.moves().count());
    plies_before(&game[end].position) + more as u64
}

pub(crate) fn record_time(editor: &mut Editor, id: NodeId, time: ClockTime) -> Result<(), Limit> {
    editor.edit(tr_later!("Clock Time"), |game, _| game.set_clock(id, Some(time)))
}

pub(crate) fn time_notice(editor: &Editor, id: NodeId, time: ClockTime) -> Notice {
    let mover = side_name(editor.game().position_before(id).turn());
    Notice::passing(tr!("{side} has {time} left.", side = mover, time = time.in_words()))
}
