//! The PGN that goes out unseen: a PDF's attachment, a QR code, a web page's download and the live file.
//!
//! Nobody reads it before handing it out. So it has only the moves, comments and tags that its page shows,
//! and the tags that are public by nature.

use scorebook_chess::game::{Comment, Game, NodeId, Tags};
use scorebook_chess::notation::{Nag, Ply};

/// Those that every page shows, and those that are public by nature.
const PUBLIC_TAGS: [&str; 16] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "Result",
    "Board",
    "ECO",
    "TimeControl",
    "FEN",
    "SetUp",
    "Variant",
    "InvalidFEN",
    Tags::CONTINUED_AT,
    "ContinuedAfter",
    "White",
    "Black",
];
/// Each stands behind `White` or `Black`.
const PUBLIC_PLAYER_TAGS: [&str; 9] =
    ["Elo", "Rating", "USCF", "DWZ", "Title", "FideId", "Id", "Team", "Club"];
/// Any other text in a Termination tag is somebody's remark.
const PUBLIC_ENDINGS: [&str; 3] = ["normal", "time forfeit", "forfeit"];
const ARROWS: [&str; 2] = ["cal", "csl"];

/// What the receiver gets to see of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// The main line with its pending moves and draw offers.
    Scoresheet { clock_times: bool },
    /// All moves, marks and words, and the arrows of the marked diagrams.
    Book,
    /// As a book, with all arrows.
    WebPage,
    /// The legal main line with its clock times.
    Broadcast,
}

pub fn hidden_copy(game: &Game, shown: Shown) -> Game {
    let mut copy = match shown {
        Shown::Scoresheet { clock_times } => as_on_a_scoresheet(game, clock_times),
        Shown::Book => as_in_a_book(game, |id| game[id].wants_a_diagram() || is_set_up(game, id)),
        Shown::WebPage => as_in_a_book(game, |_| true),
        Shown::Broadcast => as_broadcast(game),
    };
    copy.set_tags(public_tags(game.tags(), matches!(shown, Shown::Book | Shown::WebPage)));
    copy
}

fn public_tags(tags: &Tags, shows_the_opening: bool) -> Tags {
    let is_among = |all: &[&str], text: &str| all.iter().any(|it| it.eq_ignore_ascii_case(text));
    let is_public = |&(name, value): &(&str, &str)| match name {
        "Termination" => is_among(&PUBLIC_ENDINGS, value),
        "Opening" | "Variation" => shows_the_opening && tags.get("Opening").is_some(),
        _ if is_among(&PUBLIC_TAGS, name) => true,
        _ => (name.strip_prefix("White").or(name.strip_prefix("Black")))
            .is_some_and(|detail| is_among(&PUBLIC_PLAYER_TAGS, detail)),
    };
    let mut public = Tags::default();
    if tags.is_forfeit() {
        public.set("Termination", "forfeit");
    }
    for (name, value) in tags.iter().filter(is_public) {
        public.set(name, value);
    }
    public
}

fn as_on_a_scoresheet(game: &Game, clock_times: bool) -> Game {
    let mut copy = game.main_line_with(|comment| {
        let mut kept = time_and_doubt(comment, clock_times);
        if comment.offers_a_draw() {
            kept.append(&Comment::of_a_draw_offer());
        }
        kept
    });
    let pending = game.pending_after(game.line_end(NodeId::ROOT));
    if let Some(moves) = pending.and_then(|(_, pending)| pending.only_its_moves()) {
        copy.add_pending(copy.line_end(NodeId::ROOT), moves);
    }
    copy
}

fn as_broadcast(game: &Game) -> Game {
    let mut copy = game.main_line_with(|comment| time_and_doubt(comment, true));
    let pass = copy.line_after(NodeId::ROOT).find(|&id| copy[id].ply() == Some(Ply::Null));
    if let Some(pass) = pass {
        copy.delete_from(pass);
    }
    copy
}

fn as_in_a_book(game: &Game, shows_arrows: impl Fn(NodeId) -> bool) -> Game {
    let mut copy = game.with_comments(|id, comment| {
        comment.keeping_commands(if shows_arrows(id) { &ARROWS } else { &[] })
    });
    let is_shown = |nag: &Nag| nag.is_for_the_reader() || *nag == Nag::DIAGRAM;
    for id in game.node_ids().filter(|&id| !game[id].nags.iter().all(is_shown)) {
        copy.set_marks(id, &Vec::from_iter(game[id].nags.iter().copied().filter(is_shown)));
    }
    copy
}

/// A book draws the position that a game starts from.
fn is_set_up(game: &Game, id: NodeId) -> bool {
    id == NodeId::ROOT && game.is_set_up()
}

fn time_and_doubt(comment: &Comment, with_the_time: bool) -> Comment {
    let time = comment.clock().filter(|_| with_the_time);
    let mut kept = time.map(Comment::of_clock).unwrap_or_default();
    kept.append(&comment.doubt());
    kept
}
