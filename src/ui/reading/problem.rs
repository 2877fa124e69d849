//! A problem as a card at its move: what is wrong, and a button for each way out.

use egui::{Rect, vec2};
use scorebook_app::{Command, Correction, EditCommand, InputCommand, StepCommand, ViewCommand};
use scorebook_chess::game::{Game, NodeId, Pending, Prospect, UNKNOWN_MOVE, Written};
use scorebook_chess::notation::{
    self, Exact, Language, Refusal, Spelling, excerpt, move_number, role_name, side_name,
};
use scorebook_chess::pgn::{Remark, Severity, Subject};
use scorebook_text::sentence;
use shakmaty::Position;

use super::flow::Flow;
use super::item::{Item, Look};
use crate::ui::theme::space;

fn card(flow: &mut Flow<'_>, is_a_problem: bool, fill: impl FnOnce(&mut Flow<'_>)) {
    flow.end_line(2.0);
    let (outer, top, index) = (flow.bounds, flow.bottom(), flow.items.len());
    flow.bounds = outer.shrink(space::S);
    flow.end_line(space::XS);
    fill(flow);
    flow.bounds = outer;
    flow.end_line(space::XS);
    let rect = Rect::from_x_y_ranges(outer, top..=flow.bottom()).expand2(vec2(0.0, 1.0));
    flow.items.insert(index, Item::new(Look::Card(is_a_problem), "").at(rect));
}

fn add_button(flow: &mut Flow<'_>, label: impl Into<String>, command: impl Into<Command>) {
    flow.add_whole(Item::new(Look::Action, label).sending(command));
}

fn repairing(game: &Game) -> ViewCommand {
    ViewCommand::OpenSheetAt(game.line_after(NodeId::ROOT).count())
}

/// The node after which a remark of the reader's is shown.
pub fn place_of(remark: &Remark, game: &Game) -> NodeId {
    match remark.subject {
        Subject::MoveAfter(id) | Subject::GapAfter(id) if game.contains(id) => id,
        Subject::Result(_) => game.line_end(NodeId::ROOT),
        _ => NodeId::ROOT,
    }
}

pub fn add_remarks(flow: &mut Flow<'_>, game: &Game, id: NodeId, remarks: &[Remark]) {
    let explains_itself = |&child: &NodeId| {
        reason(game, child, &game.prospect(child, Language::ENGLISH), Language::ENGLISH).is_some()
    };
    let is_told_twice = |remark: &Remark| {
        (remark.subject, remark.severity) == (Subject::MoveAfter(id), Severity::Problem)
            && game[id].children.iter().any(explains_itself)
    };
    for remark in
        remarks.iter().filter(|remark| place_of(remark, game) == id && !is_told_twice(remark))
    {
        let is_a_problem = remark.severity != Severity::Note;
        card(flow, is_a_problem, |flow| {
            let look = if is_a_problem { Look::Reason } else { Look::Quiet };
            flow.add_words(Item::new(look, sentence(&remark.message)));
            flow.end_line(0.0);
            match remark.subject {
                Subject::GapAfter(_) if let Some(next) = game.continuations(id).next() => {
                    let insert = Item::new(Look::Action, tr!("Insert the missing moves"));
                    flow.add_whole(
                        insert.sending(StepCommand::GoTo(next)).sending(Correction::Insert),
                    );
                    add_button(flow, tr!("Repair…"), repairing(game));
                }
                Subject::Result(written) => add_button(
                    flow,
                    tr!("Make the result {result}", result = written.shown()),
                    EditCommand::SetResult(written),
                ),
                _ => {}
            }
        });
    }
}

/// Why the first of the pending moves does not play.
fn reason(game: &Game, id: NodeId, prospect: &Prospect, letters: Language) -> Option<String> {
    let (position, pending) = (&game[id].position, game[id].pending()?);
    let first = pending.moves().next()?;
    let (number, side) = (position.fullmoves(), side_name(position.turn()));
    if first == UNKNOWN_MOVE {
        return Some(tr!(
            "{side}’s move {number} is missing. Play it when you know it.",
            side,
            number
        ));
    } else if !prospect.instead.is_empty() && Exact::parse(first).is_some() {
        return Some(tr!(
            "Move {number}: after your change, {first} would be another move.",
            number,
            first = pending.in_letters(letters).moves().next()?
        ));
    }
    // In the wrong language, the reason would only mislead.
    let refusal = prospect.refusal.as_ref().filter(|_| prospect.languages.is_empty())?;
    let mut goals = Vec::from_iter(
        refusal
            .candidates()
            .iter()
            .filter_map(|ply| ply.as_move())
            .map(|played| (played.role(), played.to())),
    );
    goals.dedup();
    Some(match (refusal, &goals[..]) {
        (Refusal::Ambiguous { .. }, &[(role, to)]) => {
            tr!("Move {number}: which {piece} went to {to}?", number, piece = role_name(role), to)
        }
        _ => sentence(tr!("Move {number}: {refusal}", number, refusal)),
    })
}

pub fn add_pending(flow: &mut Flow<'_>, game: &Game, id: NodeId, spelling: Spelling) {
    let Some(pending) = game[id].pending() else { return };
    let written =
        Item::new(Look::Quiet, as_written(game, id, &pending.in_letters(spelling.language)))
            .sending(InputCommand::EditPending(id));
    let is_main_line = game.variation_start(id).is_none();
    // An illegal move that stood is no fault of the record.
    if is_main_line && game.tags().is_continued() {
        return card(flow, false, |flow| flow.add_words(written));
    }
    let prospect = game.prospect(id, spelling.language);
    card(flow, true, |flow| {
        let reason = reason(game, id, &prospect, spelling.language).unwrap_or_default();
        flow.add_words(Item::new(Look::Reason, reason));
        flow.end_line(0.0);
        add_ways_out(flow, game, id, pending, &prospect, spelling);
        add_button(flow, tr!("Correct…"), InputCommand::EditPending(id));
        if is_main_line {
            add_button(flow, tr!("Repair…"), repairing(game));
        }
        // Most often it is half a move that was left in the box.
        if pending.items().len() == 1 && !pending.is_only_a_gap() {
            let discard =
                Item::new(Look::Action, tr!("Discard")).sending(InputCommand::EditPending(id));
            flow.add_whole(
                discard
                    .sending(InputCommand::TypePending(String::new()))
                    .sending(InputCommand::ApplyPending),
            );
        }
        flow.end_line(0.0);
        flow.add_words(written);
    });
}

fn add_ways_out(
    flow: &mut Flow<'_>,
    game: &Game,
    id: NodeId,
    pending: &Pending,
    prospect: &Prospect,
    spelling: Spelling,
) {
    for &ply in &prospect.instead {
        let label =
            tr!("Play {played}", played = notation::write(ply, game[id].situation(), spelling));
        add_button(flow, label, EditCommand::RejoinAs(id, ply));
    }
    if prospect.playable > 0 {
        add_button(
            flow,
            tr!("Play {n} move" | "Play {n} moves" % prospect.playable),
            EditCommand::Rejoin(id, pending.language()),
        );
    }
    for &(language, count) in &prospect.languages {
        add_button(
            flow,
            tr!(
                "Play {n} move as {language}" | "Play {n} moves as {language}" % count,
                language = language.name()
            ),
            EditCommand::Rejoin(id, language),
        );
    }
    if let Some((first, count)) = &prospect.without_first {
        add_button(
            flow,
            tr!(
                "Leave out {text} and play {n} move"
                    | "Leave out {text} and play {n} moves" % *count,
                text = excerpt(first)
            ),
            EditCommand::RejoinWithoutFirst(id),
        );
    }
}

fn as_written(game: &Game, id: NodeId, pending: &Pending) -> String {
    const MOST_SHOWN: usize = 2_000;
    let shown = |item: &Written| match item {
        Written::Move(text) => excerpt(text),
        Written::Nag(nag) => nag.label(),
        Written::Comment(comment) if comment.prose().is_empty() => String::new(),
        Written::Comment(comment) => format!("{{{}}}", comment.prose()),
        Written::OpenVariation => "(".into(),
        Written::CloseVariation => ")".into(),
    };
    let mut words = vec![tr!("Pending: {number}", number = move_number(&game[id].position))];
    words.extend(pending.items().iter().take(MOST_SHOWN).map(shown));
    words.extend((pending.items().len() > MOST_SHOWN).then(|| "…".into()));
    words.join(" ")
}
