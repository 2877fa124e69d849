//! Lays out the tinted band that holds comments, variations and pending moves.

use egui::{Rect, Ui, pos2};

use super::flow::{Flow, WordWidths};
use super::item::{Item, Look};
use crate::app::{Command, EditCommand, InputCommand, StepCommand, ViewCommand};
use crate::game::{Game, NodeId, Paragraph, Span, UNKNOWN_MOVE, Written};
use crate::notation::{self, Exact, Spelling, excerpt, move_number};
use crate::text::counted;

const MARGIN: f32 = 14.0;
const INDENT: f32 = 13.0;
/// Deeper variations would leave no room for their text.
const DEEPEST_INDENT: usize = 8;

/// Measured from the band's top left corner. The first item is the tint, and has the band's size.
pub fn band(
    ui: &Ui,
    widths: &mut WordWidths,
    game: &Game,
    spelling: Spelling,
    paragraphs: &[Paragraph],
    width: f32,
) -> Vec<Item> {
    let (mut items, mut top) = (vec![Item::new(Rect::NOTHING, Look::Band, "")], 4.0);
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let depth = paragraph.depth.min(DEEPEST_INDENT);
        let left = MARGIN - Look::Prose.padding() + INDENT * depth as f32;
        let mut flow = Flow::new(ui, widths, &mut items, pos2(left, top), width - MARGIN);
        for &span in &paragraph.spans {
            let text = span.text(game, spelling);
            match span {
                Span::Move { id, .. } => {
                    flow.add_whole(&text, Look::SideMove, Some(StepCommand::GoTo(id).into()))
                }
                Span::Comment { id, slot } => flow.add_words(
                    &text,
                    Look::Prose,
                    Some(InputCommand::EditComment(id, slot).into()),
                ),
                Span::Pending(id) => add_pending(&mut flow, game, id, spelling),
            }
        }
        let bottom = flow.bottom() + 2.0;
        let unbroken = paragraphs.get(index + 1).map_or(0, |next| next.shared_depth);
        for level in 0..depth {
            let x = MARGIN + 2.0 + INDENT * level as f32;
            let end = if level < unbroken { bottom + 2.0 } else { bottom - 3.0 };
            items.push(Item::new(
                Rect::from_x_y_ranges(x..=x + 2.0, top + 2.0..=end),
                Look::Rule,
                "",
            ));
        }
        top = bottom;
    }
    items[0].rect = Rect::from_x_y_ranges(0.0..=width, 0.0..=top + 2.0);
    items
}

/// The moves in grey, why the first does not play, and what can be done about it.
fn add_pending(flow: &mut Flow<'_>, game: &Game, id: NodeId, spelling: Spelling) {
    const MOST_SHOWN: usize = 2_000;
    let Some(pending) = game[id].pending() else {
        return;
    };
    let shown = |item: &Written| match item {
        Written::Move(text) => excerpt(text),
        Written::Nag(nag) => nag.to_string(),
        Written::Comment(comment) if comment.prose().is_empty() => String::new(),
        Written::Comment(comment) => format!("{{{}}}", comment.prose()),
        Written::OpenVariation => "(".into(),
        Written::CloseVariation => ")".into(),
    };
    let mut words = vec![format!("Pending: {}", move_number(&game[id].position))];
    words.extend(pending.items().iter().take(MOST_SHOWN).map(shown));
    words.extend((pending.items().len() > MOST_SHOWN).then(|| "…".into()));
    let edit = Command::from(InputCommand::EditPending(id));
    flow.add_words(&words.join(" "), Look::Pending, Some(edit.clone()));
    flow.end_line();
    let is_main_line = game.variation_start(id).is_none();
    // An illegal move that stood is no fault of the record.
    if is_main_line && game.tags().is_continued() {
        return;
    }
    let prospect = game.prospect(id);
    // In the wrong language, the reason would only mislead.
    let reason = match pending.moves().next() {
        Some(UNKNOWN_MOVE) => Some("A move is missing here. Play it when you know it.".into()),
        Some(first) if !prospect.instead.is_empty() && Exact::parse(first).is_some() => {
            Some(format!("{first} would now be another move."))
        }
        _ => prospect
            .refusal
            .as_ref()
            .filter(|_| prospect.languages.is_empty())
            .map(ToString::to_string),
    };
    if let Some(reason) = reason {
        flow.add_words(&reason, Look::Refusal, None);
        flow.end_line();
    }
    let moves = |count| counted(count, "move");
    if is_main_line {
        flow.add_whole("Repair…", Look::Action, Some(ViewCommand::SwitchSheet.into()));
    }
    flow.add_whole("Correct…", Look::Action, Some(edit));
    for &ply in &prospect.instead {
        let label = format!("Play {}", notation::write(ply, game[id].situation(), spelling));
        flow.add_whole(&label, Look::Action, Some(EditCommand::RejoinAs(id, ply).into()));
    }
    if prospect.playable > 0 {
        flow.add_whole(
            &format!("Play {}", moves(prospect.playable)),
            Look::Action,
            Some(EditCommand::Rejoin(id, pending.language()).into()),
        );
    }
    for &(language, count) in &prospect.languages {
        let label = format!("Play {} as {}", moves(count), language.name());
        flow.add_whole(&label, Look::Action, Some(EditCommand::Rejoin(id, language).into()));
    }
    if let Some((first, count)) = &prospect.without_first {
        let label = format!("Drop {}, play {}", excerpt(first), moves(*count));
        flow.add_whole(&label, Look::Action, Some(EditCommand::RejoinWithoutFirst(id).into()));
    }
}
