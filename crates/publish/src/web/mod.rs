//! Games as one web page that needs nothing else. It reads as a book, and its script adds a board.

mod board;
mod lists;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use scorebook_chess::game::{Game, NodeId};
use scorebook_text::Locale;

use super::job::OnProgress;
use super::outline::{Block, Kind, Outline, Paragraph, Role};
use super::text::escaped;
use super::{Job, MARKS_FONT, PublishError, Shown};

/// The browser itself then refuses to load anything from elsewhere.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; font-src data:";

impl Job {
    pub fn html(&self, on_progress: OnProgress<'_>) -> Result<String, PublishError> {
        let (games, are_several) = (self.games_to_set(), self.games.len() > 1);
        let language = Locale::current().code().replace('_', "-");
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
            <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
            <title>{}</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n{}{}</style>\n{}\n{}<script>\n{}</script>\n<header>\n",
            escaped(&self.title()),
            marks_font(),
            include_str!("page.css"),
            board::definitions(),
            // They come first, so that a long page shows the right screen while it loads.
            viewer(are_several),
            include_str!("viewer.js"),
        );
        page.extend(self.shown_title().map(|title| format!("<h1>{}</h1>\n", escaped(&title))));
        page.extend(self.front.paragraphs().map(|text| format!("<p>{}</p>\n", escaped(text))));
        page += &self.lists(are_several.then_some(&games));
        page += "</header>\n<main>\n";
        let set = |index, game: &Game| {
            article(index + 1, &self.outline(game), are_several.then_some(games.len()))
        };
        self.set_each(on_progress, set, |article| {
            page += &article;
            Ok(())
        })?;
        page += &format!(
            "</main>\n<footer><a download=\"games.pgn\" href=\"data:application/x-chess-pgn;base64,{}\">{}</a></footer>\n</html>\n",
            STANDARD.encode(Self::hidden_pgn(&games, Shown::WebPage)),
            escaped(tr!("Download the PGN")),
        );
        Ok(page)
    }
}

/// The board and its buttons, which the script puts beside a game.
fn viewer(has_a_list: bool) -> String {
    format!(
        include_str!("viewer.html"),
        has_a_list = has_a_list,
        loading = escaped(tr!("The page is loading.")),
        no_such_game = escaped(tr!("This page has no such game.")),
        games_of = escaped(&tr!("The games of {name}", name = "%")),
        all_games = escaped(tr!("All games")),
        start = escaped(tr!("Go to the start")),
        back = escaped(tr!("Go back")),
        forward = escaped(tr!("Go forward")),
        end = escaped(tr!("Go to the end")),
        flip = escaped(tr!("Flip the board")),
        at_the_start = escaped(tr!("The board at the start")),
        after = escaped(&tr!("The board after {played}", played = "%")),
    )
}

/// Few devices have a font with ⩲ and ⩱.
fn marks_font() -> String {
    let data = STANDARD.encode(MARKS_FONT);
    format!(
        "@font-face {{ font-family: marks; unicode-range: U+2A71-2A72; src: url(data:font/ttf;base64,{data}); }}\n"
    )
}

/// `count` is the number of games on a page that has a list of them.
fn article(number: usize, outline: &Outline<'_>, count: Option<usize>) -> String {
    let game = outline.game;
    let mut html = format!(
        "<article id=\"game-{number}\"{}>\n<hgroup>",
        board::attributes(game, NodeId::ROOT)
    );
    if let Some(count) = count {
        html += &format!("<nav><a href=\"#games\">{}</a>", escaped(tr!("All games")));
        html.extend((number > 1).then(|| {
            format!(" <a href=\"#game-{}\">{}</a>", number - 1, escaped(tr!("game" => "Previous")))
        }));
        html.extend((number < count).then(|| {
            format!(" <a href=\"#game-{}\">{}</a>", number + 1, escaped(tr!("game" => "Next")))
        }));
        html += "</nav>";
    }
    html += &format!("<h2>{}</h2>", escaped(&outline.players));
    html.extend(outline.details.iter().map(|line| format!("<p>{}</p>", escaped(line))));
    html += "</hgroup>\n<div class=\"text\">\n";
    let mut moves = vec![NodeId::ROOT];
    for block in &outline.blocks {
        html += &match block {
            Block::Paragraph(own) => paragraph(game, own, &mut moves),
            Block::Diagram(id, caption) => {
                format!(
                    "<figure{}>{}<figcaption>{}</figcaption></figure>\n",
                    if *id == NodeId::ROOT { " class=\"start\"" } else { "" },
                    board::diagram(game, *id),
                    escaped(caption)
                )
            }
        };
    }
    html + "</div></article>\n"
}

/// `moves` holds the start and the moves that the article has so far. The script counts them alike.
fn paragraph(game: &Game, paragraph: &Paragraph, moves: &mut Vec<NodeId>) -> String {
    let spans = paragraph.spans.iter().map(|span| {
        let text = escaped(&span.unbreakable_text());
        match span.kind {
            Kind::Move(id) => {
                let parent = game.ancestry(id).nth(1);
                let place = moves.iter().rposition(|&earlier| Some(earlier) == parent);
                let after = place
                    .filter(|place| place + 1 < moves.len())
                    .map(|place| format!(" data-after=\"{place}\""));
                moves.push(id);
                format!("<b{}{}>{text}</b>", board::attributes(game, id), after.unwrap_or_default())
            }
            Kind::Label => format!("<strong>{text}</strong>"),
            Kind::Aside => format!("<i>{text}</i>"),
            Kind::Plain => text,
        }
    });
    let class = match paragraph.role {
        Role::MainLine => "main",
        Role::Comment => "comment",
        Role::Variation => "variation",
        Role::Note => "note",
    };
    let indent =
        if paragraph.indent > 0 { format!(" in{}", paragraph.indent) } else { String::new() };
    format!("<p class=\"{class}{indent}\">{}</p>\n", Vec::from_iter(spans).join(" "))
}
