//! The table of games. It leaves out the columns that say nothing in this file.

use egui::{Id, Ui, vec2};
use scorebook_app::{GamesView, ListCommand, ViewCommand};
use scorebook_chess::game::Tags;
use scorebook_chess::pgn::Column;
use scorebook_store::{GameId, Order, Overview, SortKey};
use scorebook_text::translated;
use shakmaty::Color;

use super::marks::{Mark, mark_of};
use crate::ui::game_list::gestures::{ListScroller, pick_by_click};
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::table;
use crate::ui::widgets::table::{Heading, Row, Sorting, paint_player};

/// Each with its heading, and its least and greatest width. Names take what they need.
const COLUMNS: [(SortKey, &str, f32, f32); 11] = [
    (SortKey::Tag(Column::Round), tr_later!("Round"), 56.0, 76.0),
    (SortKey::Tag(Column::Board), tr_later!("Board"), 54.0, 64.0),
    (SortKey::Tag(Column::White), tr_later!("White"), 124.0, 124.0),
    (SortKey::Tag(Column::WhiteElo), tr_later!("Rating"), 56.0, 64.0),
    (SortKey::Tag(Column::Result), tr_later!("Result"), 56.0, 68.0),
    (SortKey::Tag(Column::Black), tr_later!("Black"), 124.0, 124.0),
    (SortKey::Tag(Column::BlackElo), tr_later!("Rating"), 56.0, 64.0),
    (SortKey::Moves, tr_later!("Moves"), 58.0, 66.0),
    (SortKey::Tag(Column::Eco), tr_later!("Opening"), 72.0, 72.0),
    (SortKey::Tag(Column::Date), tr_later!("Date"), 108.0, 112.0),
    (SortKey::Tag(Column::Event), tr_later!("Event"), 100.0, 100.0),
];

fn says_something(key: SortKey, overview: &Overview) -> bool {
    match key {
        SortKey::Tag(Column::WhiteElo | Column::BlackElo) => {
            overview.has(Column::WhiteElo) || overview.has(Column::BlackElo)
        }
        SortKey::Tag(Column::Eco) => overview.has(Column::Eco) || overview.has(Column::Opening),
        SortKey::Tag(column @ (Column::Round | Column::Board | Column::Date | Column::Event)) => {
            overview.varies(column)
        }
        SortKey::Tag(_) | SortKey::Moves | SortKey::PlaceInTheFile => true,
    }
}

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView, scroller: &mut ListScroller) {
    let (app, list) = (scene.app, &scene.app.workspace.list);
    let (mut keys, mut headings) = (Vec::new(), Vec::new());
    for (key, words, least, most) in COLUMNS {
        let sorting = match (list.order.key == key, list.order.descending) {
            (false, _) if !says_something(key, &list.overview) => continue,
            (false, _) => Sorting::Possible,
            (true, false) => Sorting::Ascending,
            (true, true) => Sorting::Descending,
        };
        let (words, overview) = (translated(words), &list.overview);
        let heading = match key {
            SortKey::Tag(Column::White | Column::Black) => {
                Heading::for_names(ui, words, least, &overview.longest_name)
            }
            SortKey::Tag(Column::Eco) if overview.has(Column::Opening) => {
                Heading::plain(words, least..=400.0)
            }
            SortKey::Tag(Column::Event) => Heading {
                goes_first: false,
                ..Heading::for_names(ui, words, least, &overview.longest_event)
            },
            _ => Heading::plain(words, least..=most),
        };
        keys.push(key);
        headings.push(Heading { sorting, ..heading });
    }
    // In a file without faults, the names come first, and a rare mark covers the end of its row.
    let has_faults = view.survey.as_ref().is_some_and(|it| !it.checkup.found.is_empty());
    headings.push(Heading::plain("", if has_faults { Mark::WIDTH } else { 0.0 }..=Mark::WIDTH));
    if app.rows().count() == 0 {
        super::instead_of_rows(ui, ui.available_rect_before_wrap(), tr!("No game matches."));
    }
    let scroller = scroller.refresh(app, table::visible_rows(ui));
    let clicked = table::show(ui, scroller, &headings, app.rows().count(), |ui, row| {
        if let Some(id) = app.rows().game_in(row.index) {
            game(ui, scene, view, &row, &keys, id);
        }
    });
    // A third click brings the order of the file back.
    scene.send_all(clicked.map(|column| {
        ListCommand::SortBy(match headings[column].sorting {
            Sorting::Descending => Order::default(),
            sorting => Order { key: keys[column], descending: sorting == Sorting::Ascending },
        })
    }));
}

fn game(
    ui: &Ui,
    scene: &mut Scene<'_>,
    view: &GamesView,
    row: &Row<'_>,
    keys: &[SortKey],
    id: GameId,
) {
    let (document, palette) = (scene.app.editor().document(), palette(ui));
    let (tags, digest) = (document.listed_tags(id), document.digest(id).unwrap_or_default());
    let mark = mark_of(&tags, digest, view.survey.as_ref().map(|survey| survey.faults_of(id)));
    let response =
        row.respond(ui, Id::unique(("game", id)), scene.app.rows().is_selected(id), || {
            let parts = [
                tags.pairing(),
                tags.round().map(|round| tr!("Round {round}", round)),
                mark.as_ref().map(|mark| mark.words.clone()),
            ];
            Vec::from_iter(parts.into_iter().flatten()).join(", ")
        });
    // At the edge of what is in sight, so that scrolling sideways never hides it.
    let pill = mark.map(|mark| mark.paint(ui, row.rect.right_center() - vec2(space::M, 0.0)));
    let row = &row.ending_at(pill.map_or(f32::INFINITY, |pill| pill.left() - space::XS));
    for (place, &key) in keys.iter().enumerate() {
        let quietly =
            |text: &str| row.write(ui, place, text, theme::plain(size::BODY), palette.quiet_text);
        let plainly = |text: Option<&str>| {
            row.write(ui, place, text.unwrap_or_default(), theme::plain(size::BODY), palette.text)
        };
        let player = |side| {
            paint_player(
                ui,
                row.cell(place),
                tags.title(side).unwrap_or_default(),
                tags.player(side).unwrap_or("?"),
            )
        };
        match key {
            SortKey::Tag(Column::Round) => plainly(tags.round()),
            SortKey::Tag(Column::Board) => plainly(tags.board()),
            SortKey::Tag(Column::White) => player(Color::White),
            SortKey::Tag(Column::Black) => player(Color::Black),
            SortKey::Tag(Column::Result) => {
                row.write(ui, place, tags.shown_result(), theme::bold(size::BODY), palette.text)
            }
            SortKey::Tag(Column::Eco) => quietly(&opening(&tags)),
            SortKey::Tag(Column::Date) => quietly(&tags.shown_date().unwrap_or_default()),
            SortKey::Tag(column) => quietly(tags.get(column.tag()).unwrap_or_default()),
            SortKey::Moves if digest.plies > 0 => quietly(&digest.move_count().to_string()),
            SortKey::Moves | SortKey::PlaceInTheFile => {}
        }
    }
    pick_by_click(scene, &response, id);
    if response.double_clicked()
        && id == scene.app.editor().id()
        && ui.input(|input| input.modifiers.is_none())
    {
        scene.send(ViewCommand::SwitchGames);
    }
}

/// Without the variation, for which there is rarely room.
fn opening(tags: &Tags) -> String {
    let name = tags.get("Opening").and_then(|name| name.split(':').next());
    Vec::from_iter(tags.get("ECO").into_iter().chain(name)).join(" ")
}
