//! The manual as web pages, so that it can be read without a network.

use pulldown_cmark::{Event, Options, Parser, Tag, html};

macro_rules! embedded {
    ($include:ident: $($name:literal),*) => {
        &[$(($name, $include!(concat!("../../../docs/", $name)))),*]
    };
}

/// The first is the one to open.
const PAGES: &[(&str, &str)] = embedded!(include_str: "window.md", "reading.md", "recording.md", "clocks.md", "camera.md", "live.md", "tournaments.md",
    "photos.md", "transcribing.md", "notation.md", "files.md", "storage.md", "printing.md", "sharing.md", "study.md", "reference.md", "practice.md",
    "languages.md", "keys.md", "command-line.md", "installing.md", "performance.md");
const PICTURES: &[(&str, &[u8])] = embedded!(include_bytes: "window.png", "reading.png", "recording.png", "photos.png", "pile.png", "transcribing.png", "printing.png", "sharing.png", "camera.png", "camera-check.png", "live.png", "tournaments.png", "study.png", "reference.png");

const STYLE: &str = ":root{color-scheme:light dark}body{font:16px/1.55 system-ui,sans-serif;max-width:52em;\
    margin:auto;padding:1em}nav a{margin-right:1em;display:inline-block}img{max-width:100%}pre{overflow:auto}\
    table{border-collapse:collapse}td,th{border-bottom:1px solid #8885;padding:.3em .6em;text-align:left}";

/// Each file with its name. The first is the page to open.
pub fn manual_files() -> Vec<(String, Vec<u8>)> {
    let link =
        |&(name, text): &(&str, &str)| format!("<a href=\"{}\">{}</a>", as_html(name), title(text));
    let navigation = String::from_iter(PAGES.iter().map(link));
    let page = |&(name, text): &(&str, &str)| {
        let mut page = format!(
            "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>{} – Scorebook</title>\
            <style>{STYLE}</style><nav>{navigation}</nav>",
            title(text)
        );
        let mut events = Vec::from_iter(Parser::new_ext(text, Options::ENABLE_TABLES));
        for index in 1..events.len() {
            match &mut events[index - 1..=index] {
                [Event::Start(Tag::Link { dest_url, .. }), _] => {
                    *dest_url = as_html(dest_url).into()
                }
                [Event::Start(Tag::Heading { id, .. }), Event::Text(heading)] => {
                    *id = Some(heading.to_lowercase().replace(',', "").replace(' ', "-").into())
                }
                _ => {}
            }
        }
        html::push_html(&mut page, events.into_iter());
        (as_html(name), page.into_bytes())
    };
    let pictures = PICTURES.iter().map(|&(name, bytes)| (name.into(), bytes.into()));
    PAGES.iter().map(page).chain(pictures).collect()
}

fn title(page: &str) -> &str {
    page.lines().next().unwrap_or_default().trim_start_matches("# ")
}

fn as_html(link: &str) -> String {
    link.replace(".md", ".html")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_and_picture_in_the_manual_leads_somewhere() {
        let files = manual_files();
        for (name, page) in files.iter().filter(|(name, _)| name.ends_with(".html")) {
            let page = str::from_utf8(page).unwrap();
            for link in ["href=\"", "src=\""].iter().flat_map(|mark| page.split(mark).skip(1)) {
                let link = link.split('"').next().unwrap();
                let (file, part) = link.split_once('#').unwrap_or((link, ""));
                let target = files
                    .iter()
                    .find(|(other, _)| other == if file.is_empty() { name } else { file });
                let has_the_part = |(_, text): &(_, Vec<u8>)| {
                    part.is_empty()
                        || String::from_utf8_lossy(text).contains(&format!("id=\"{part}\""))
                };
                assert!(
                    link.starts_with("https:") || target.is_some_and(has_the_part),
                    "{name}: {link}"
                );
            }
        }
    }
}
