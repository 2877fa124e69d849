//! Games as one web page that needs nothing else. It reads as a book, and its script adds a board.

mod board;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use scorebook_chess::game::{Game, NodeId};
use scorebook_text::Locale;

use super::job::OnProgress;
use super::outline::{self, Block, Kind, Outline, Paragraph, Role, Table};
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
            <title>{}</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n{}{}</style>\n{}\n<header>\n",
            escaped(&self.title()),
            marks_font(),
            include_str!("page.css"),
            board::definitions(),
        );
        page.extend(self.shown_title().map(|title| format!("<h1>{}</h1>\n", escaped(&title))));
        page.extend(self.front.paragraphs().map(|text| format!("<p>{}</p>\n", escaped(text))));
        page.extend(self.tables().iter().map(table));
        page.extend(are_several.then(|| self.list_of(&games)));
        page += "</header>\n<main>\n";
        let set = |index, game: &Game| {
            article(index + 1, &self.outline(game), are_several.then_some(games.len()))
        };
        self.set_each(on_progress, set, |article| {
            page += &article;
            Ok(())
        })?;
        page += &format!(
            "</main>\n<footer><a download=\"games.pgn\" href=\"data:application/x-chess-pgn;base64,{}\">{}</a></footer>\n\
            {}<script>\n{}</script>\n</html>\n",
            STANDARD.encode(Self::hidden_pgn(&games, Shown::WebPage)),
            escaped(tr!("Download the PGN")),
            viewer(),
            include_str!("viewer.js"),
        );
        Ok(page)
    }

    /// Every game with its result. Those that the page has are links.
    fn list_of(&self, on_the_page: &[&Game]) -> String {
        let (mut list, mut last_occasion) = (
            format!("<h2 id=\"games\">{}</h2>\n<table class=\"games\">\n", escaped(tr!("Games"))),
            None,
        );
        let (mut linked, are_mixed) =
            (on_the_page.iter().zip(1..).peekable(), self.shared_event().is_none());
        for game in &self.games {
            let tags = game.tags();
            let parts = [
                tags.get("Event").filter(|_| are_mixed).map(String::from),
                tags.round().map(|round| tr!("Round {round}", round)),
            ];
            let occasion =
                parts.into_iter().flatten().reduce(|event, round| format!("{event} · {round}"));
            if occasion != last_occasion {
                list += &format!(
                    "<tr><th colspan=\"2\">{}\n",
                    escaped(occasion.as_deref().unwrap_or(tr!("Other games")))
                );
                last_occasion = occasion;
            }
            let mut players = escaped(tags.pairing().as_deref().unwrap_or(tr!("Game")));
            if let Some((_, number)) = linked.next_if(|(next, _)| std::ptr::eq(**next, &**game)) {
                players = format!("<a href=\"#game-{number}\">{players}</a>");
            }
            list += &format!("<tr><td>{players}<td>{}\n", escaped(&outline::result(tags)));
        }
        list + "</table>\n"
    }
}
/// The board and its buttons, which the script puts beside a game.
fn viewer() -> String {
    format!(
        include_str!("viewer.html"),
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

/// The points follow the name, so that a phone shows them without scrolling.
fn table(table: &Table) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cell = |(column, text): (usize, &String)| match column == table.points {
            true => format!("<{tag} class=\"points\">{}", escaped(text)),
            false => format!("<{tag}>{}", escaped(text)),
        };
        let mut cells = Vec::from_iter(cells.iter().enumerate().map(cell));
        cells[Table::NAMES + 1..=table.points].rotate_right(1);
        format!("<tr>{}\n", cells.concat())
    };
    format!(
        "<h2>{}</h2>\n<div class=\"wide\" tabindex=\"0\"><table class=\"standings\">\n{}{}</table></div>\n<p class=\"note\">{}</p>\n",
        escaped(&table.heading),
        row("th", &table.columns),
        String::from_iter(table.rows.iter().map(|cells| row("td", cells))),
        escaped(&table.notes),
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
                    "<figure>{}<figcaption>{}</figcaption></figure>\n",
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
