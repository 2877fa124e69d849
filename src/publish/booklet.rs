//! Games set like a chess book.

use shakmaty::{Color, Position};

use super::columns::{Columns, Word, type_area, words};
use super::diagram::Diagram;
use super::draw::fonts::Face;
use super::draw::page::{Align, Area, Lettering, Page};
use super::{Options, Paper};
use crate::game::{Block, DIAGRAM_SIGN, Game, NodeId, Paragraph, Span, Tags, Verdict, outline};
use crate::notation::{Nag, Spelling, move_number, side_name};

const DEEPEST_INDENT: usize = 4;

pub struct Booklet {
    columns: Columns,
    options: Options,
    spelling: Spelling,
    /// Each game's title and tags, and the index of its first page.
    contents: Vec<(String, Tags, usize)>,
}

impl Booklet {
    pub fn new(options: Options, spelling: Spelling) -> Self {
        Self { columns: Columns::new(options.paper), options, spelling, contents: Vec::new() }
    }

    pub fn add(&mut self, game: &Game, number: Option<usize>) {
        let (tags, size) = (game.tags(), self.columns.size);
        let player = |side| {
            tags.player(side).unwrap_or("?").to_owned()
                + &tags.rating(side).map(|rating| format!(" ({rating})")).unwrap_or_default()
        };
        let players = tags.pairing().map_or("Game".into(), |_| {
            format!("{} – {}", player(Color::White), player(Color::Black))
        });
        let numbered =
            |text: String| number.map(|number| format!("{number}. ")).unwrap_or_default() + &text;
        self.heading(
            &numbered(players),
            numbered(tags.pairing().unwrap_or_else(|| "Game".into())),
            tags,
        );
        let facts = [
            tags.occasion(),
            tags.get("Site").map(str::to_owned),
            tags.shown_date(),
            tags.get("ECO").map(str::to_owned),
        ];
        self.columns.paragraph(
            words(&Vec::from_iter(facts.into_iter().flatten()).join(" · "), Face::BookItalic),
            size * 0.9,
            0.0,
        );
        if game.is_set_up() {
            self.diagram(game, NodeId::ROOT);
        }
        self.moves(game, true);
    }

    /// Starts a part that gets a bookmark.
    pub fn heading(&mut self, text: &str, bookmark: String, tags: &Tags) {
        let size = self.columns.size;
        self.columns.skip(size * 1.2);
        self.columns.keep_together(size * 8.0);
        let (page, area) = self.columns.take(size * 0.4);
        page.rule_under(Area { height: 0.0, ..area }, 0.8);
        page.bookmarks.push((bookmark.clone(), (area.x, area.y)));
        self.contents.push((bookmark, tags.clone(), self.columns.pages.len() - 1));
        self.columns.paragraph(words(text, Face::BookBold), size * 1.12, 0.0);
    }

    pub fn moves(&mut self, game: &Game, with_diagrams: bool) {
        let (size, every) = (self.columns.size, u32::from(self.options.diagram_every));
        let mut line: Vec<Word> = Vec::new();
        for block in outline(game, self.spelling.style) {
            match block {
                Block::Row { white, black, .. } => {
                    for id in white.into_iter().chain(black) {
                        let position = game.position_before(id);
                        let span = Span::Move {
                            id,
                            numbered: position.turn().is_white() || line.is_empty(),
                        };
                        line.extend(self.words_of(game, span, Face::BookBold));
                        let is_due = position.turn().is_black()
                            && position.fullmoves().get().is_multiple_of(every);
                        if with_diagrams && (is_due || game[id].wants_a_diagram()) {
                            self.columns.paragraph(line.drain(..), size, 0.0);
                            self.diagram(game, id);
                        }
                    }
                }
                Block::Aside(paragraphs) => {
                    self.columns.paragraph(line.drain(..), size, 0.0);
                    paragraphs
                        .iter()
                        .for_each(|paragraph| self.aside(game, paragraph, with_diagrams));
                }
            }
        }
        let tags = game.tags();
        line.extend(
            (tags.verdict() != Some(Verdict::Open))
                .then(|| Word { text: tags.shown_result().into(), face: Face::BookBold }),
        );
        line.extend(tags.is_forfeit().then(|| Word { text: "(forfeit)".into(), face: Face::Book }));
        self.columns.paragraph(line, size, 0.0);
    }

    pub fn into_pages(self, with_contents: bool) -> Vec<Page> {
        let mut pages = if with_contents {
            contents(&self.contents, self.options.paper, self.columns.size)
        } else {
            Vec::new()
        };
        pages.extend(self.columns.pages);
        pages
    }

    fn aside(&mut self, game: &Game, paragraph: &Paragraph, with_diagrams: bool) {
        let size = self.columns.size * if paragraph.depth == 0 { 1.0 } else { 0.93 };
        let (mut line, indent) = (Vec::new(), size * paragraph.depth.min(DEEPEST_INDENT) as f32);
        for &span in &paragraph.spans {
            line.extend(self.words_of(game, span, Face::Book));
            if let Span::Comment { id, slot } = span {
                let face = if paragraph.depth > 0 { Face::BookItalic } else { Face::Book };
                let text = game.comment(id, slot).paragraphs().replace(DIAGRAM_SIGN, "");
                for (index, text) in text.lines().enumerate() {
                    if index > 0 {
                        self.columns.paragraph(line.drain(..), size, indent);
                    }
                    line.extend(words(text, face));
                }
            }
            if let Span::Move { id, .. } = span
                && with_diagrams
                && game[id].wants_a_diagram()
            {
                self.columns.paragraph(line.drain(..), size, indent);
                self.diagram(game, id);
            }
        }
        self.columns.paragraph(line, size, indent);
    }

    fn words_of(&self, game: &Game, span: Span, face: Face) -> Vec<Word> {
        const LONGEST_WHOLE: usize = 24;
        match span {
            Span::Move { id, numbered } => {
                let (nags, number) = (&game[id].nags, move_number(game.position_before(id)) + " ");
                let (lead, verdicts) = (Nag::lead(nags), Nag::verdicts(nags));
                let shown = game.shown_move(id, self.spelling).unwrap_or_default();
                let text = if numbered || lead.is_some() { number + &shown } else { shown };
                let text = text.replace(&format!(" {}", Nag::DIAGRAM), "");
                let mut all = Vec::from_iter(words(&lead.unwrap_or_default(), Face::BookItalic));
                if text.chars().count() <= LONGEST_WHOLE {
                    all.push(Word { text, face });
                } else {
                    all.extend(words(&text, face));
                }
                all.extend(words(&verdicts.unwrap_or_default(), Face::BookItalic));
                all
            }
            Span::Pending(id) => {
                let moves = Vec::from_iter(
                    game[id].pending().into_iter().flat_map(|pending| pending.moves()),
                )
                .join(" ");
                words(
                    &format!(
                        "[As written, not played: {} {moves}]",
                        move_number(&game[id].position)
                    ),
                    Face::BookItalic,
                )
                .collect()
            }
            // Its paragraphs are set one by one.
            Span::Comment { .. } => Vec::new(),
        }
    }

    fn diagram(&mut self, game: &Game, id: NodeId) {
        let (size, side) = (self.columns.size, self.columns.width() * 0.76);
        let caption = game.numbered(id, self.spelling).map_or_else(
            || format!("{} to move", side_name(game.start().turn())),
            |text| format!("After {text}"),
        );
        let (page, mut area) = self.columns.take(side + size * 2.3);
        page.text(
            area.take_bottom(size * 2.0).inset(0.0, 0.0, 0.0, size * 0.6),
            &caption,
            Lettering::plain(size * 0.85).in_face(Face::BookItalic).aligned(Align::Centre),
        );
        Diagram::of(game, id).draw(
            page,
            Area {
                x: area.x + (area.width - side) / 2.0,
                y: area.bottom() - side,
                width: side,
                height: side,
            },
        );
    }
}

fn contents(games: &[(String, Tags, usize)], paper: Paper, size: f32) -> Vec<Page> {
    let (title_height, row_height) = (size * 5.0, size * 1.7);
    let parts = games.chunks(((type_area(paper).height - title_height) / row_height) as usize);
    let (count, book) = (parts.len(), Lettering::plain(size).in_face(Face::Book));
    let event = games
        .first()
        .and_then(|(_, tags, _)| tags.get("Event"))
        .filter(|&event| games.iter().all(|(_, tags, _)| tags.get("Event") == Some(event)));
    let page = |(index, games): (usize, &[(String, Tags, usize)])| {
        let (mut page, mut area) = (Page::new(paper.size()), type_area(paper));
        page.bookmarks.extend((index == 0).then(|| ("Contents".into(), (0.0, 0.0))));
        page.text(
            area.take_top(title_height).inset(0.0, 0.0, 0.0, size * 1.5),
            event.filter(|_| index == 0).unwrap_or("Contents"),
            Lettering::plain(size * 1.9).in_face(Face::BookBold),
        );
        for (title, tags, first_page) in games {
            let mut row = area.take_top(row_height);
            page.rule_under(row, 0.1);
            page.text(row.take_left(area.width * 0.56).inset(0.0, 0.0, size, 0.0), title, book);
            let occasion = if event.is_some() {
                tags.get("Round").map(|round| format!("Round {round}"))
            } else {
                tags.occasion()
            };
            page.text(
                row.take_left(area.width * 0.29),
                &occasion.unwrap_or_default(),
                Lettering { size: size * 0.85, ..book.in_face(Face::BookItalic) },
            );
            page.text(
                row.take_left(area.width * 0.08),
                tags.shown_result().trim_matches('*'),
                book.aligned(Align::Centre),
            );
            page.text(row, &(count + first_page + 1).to_string(), book.aligned(Align::Right));
        }
        page
    };
    parts.enumerate().map(page).collect()
}
