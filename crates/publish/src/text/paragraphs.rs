//! Games as flowing paragraphs, to paste into a document or an e-mail.

use scorebook_chess::game::fen_of;

use super::escaped;
use crate::job::OnProgress;
use crate::outline::{Kind, Outline, Paragraph, Role};
use crate::{Job, PublishError};

/// The same words twice. The program that they are pasted into takes the form that it can show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RichText {
    pub html: String,
    pub plain: String,
}

impl Job {
    pub fn rich_text(&self, on_progress: OnProgress<'_>) -> Result<RichText, PublishError> {
        // Without it, some programs take the clipboard's HTML for Latin-1.
        let mut all = RichText { html: "<meta charset=\"utf-8\">".into(), plain: String::new() };
        self.set_each(
            on_progress,
            |_, own| game(&Outline::of(own, self.spelling, None).with_plain_marks()),
            |RichText { html, plain }| {
                all.html += &html;
                all.plain.extend([if all.plain.is_empty() { "" } else { "\n" }, &plain]);
                Ok(())
            },
        )?;
        Ok(all)
    }
}

fn game(outline: &Outline<'_>) -> RichText {
    let (game, mut text) = (outline.game, RichText::default());
    let start = game
        .is_set_up()
        .then(|| tr!("The game starts from this position: {fen}", fen = fen_of(game.start())));
    let players = game.tags().pairing().map(|_| ("b", &outline.players));
    let heading = Vec::from_iter(
        players.into_iter().chain(outline.details.iter().chain(&start).map(|line| ("i", line))),
    );
    if !heading.is_empty() {
        let lines = heading.iter().map(|(tag, line)| format!("<{tag}>{}</{tag}>", escaped(line)));
        text.html = format!("<p>{}</p>", Vec::from_iter(lines).join("<br>"));
        text.plain = heading.iter().flat_map(|(_, line)| [line, "\n"]).collect();
    }
    for paragraph in outline.paragraphs() {
        let words = Vec::from_iter(paragraph.spans.iter().map(|span| span.text.as_str())).join(" ");
        let gap = if text.plain.is_empty() { "" } else { "\n" };
        text.plain += &format!("{gap}{}{words}\n", "    ".repeat(paragraph.indent));
        text.html += &in_html(paragraph);
    }
    text
}

/// E-mail programs drop style sheets, so each paragraph carries its own look.
fn in_html(paragraph: &Paragraph) -> String {
    let spans = paragraph.spans.iter().map(|span| {
        let text = escaped(&span.unbreakable_text());
        match (paragraph.role, span.kind) {
            (_, Kind::Aside) | (Role::Note, _) => format!("<i>{text}</i>"),
            (_, Kind::Label) | (Role::MainLine, _) => format!("<b>{text}</b>"),
            (Role::Comment | Role::Variation, _) => text,
        }
    });
    let text = Vec::from_iter(spans).join(" ").replace("</b> <b>", " ");
    match paragraph.indent {
        0 => format!("<p>{text}</p>"),
        indent => format!("<p style=\"margin-left:{}pt\">{text}</p>", 18 * indent),
    }
}
