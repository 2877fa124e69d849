use super::*;
use crate::draw::page::Item;

pub(super) fn pages(games: &[&str], options: Options) -> Vec<Page> {
    job(games, options).pages().unwrap().0
}

pub(super) fn texts(page: &Page) -> Vec<&str> {
    let texts = page.items.iter().filter_map(|item| match item {
        Item::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

fn has_run(page: &Page, run: &[&str]) -> bool {
    texts(page).windows(run.len()).any(|window| window == run)
}

#[test]
fn a_sheet_has_the_details_and_the_moves_in_the_chosen_style() {
    let text = "[White \"Dvořák, A\"][Date \"2026.12.25\"] f3 e5 (d5) g4 Qh4# 0-1";
    let (sheets, _) = Job { spelling: Style::Long.into(), ..job(&[text], a4()) }.pages().unwrap();
    assert_eq!(sheets.len(), 1);
    for run in [
        &["WHITE", "Dvořák, A"][..],
        &["DATE", "25 Dec 2026"],
        &["1", "f2-f3", "e7-e5", "2", "g2-g4", "Qd8-h4#", "3", "4"],
        &["After 2… Qd8-h4#, checkmate"],
    ] {
        assert!(has_run(&sheets[0], run), "{run:?}");
    }
}

#[test]
fn a_long_game_goes_on_to_further_sheets() {
    let sixty_moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(30);
    for (grid, count) in [(Grid::ThreeColumns, 1), (Grid::TwoColumns, 1), (Grid::Large, 2)] {
        assert_eq!(pages(&[&sixty_moves], Options { grid, ..a4() }).len(), count);
    }
    let sheets = pages(&[&(sixty_moves + "e4")], a4());
    assert!(has_run(&sheets[1], &["61", "e4", "62"]) && has_run(&sheets[1], &["Sheet 2 of 2"]));
}

#[test]
fn a_sheet_shows_what_an_arbiter_needs() {
    for (text, want) in [
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 27\"] Kd7 O-O Qd1", "27 Kd7 28 O-O [Qd1] 29"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 27\"] Kd7", "Start, Black to move"),
        ("e4 {(=) [%clk 1:29:00]} e5", "e4 (=) 1:29:00 e5"),
        ("[Result \"+/-\"]", "White wins by forfeit."),
        ("[Result \"0-0\"]", "Both players forfeit."),
        (
            "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1",
            "Black can claim a draw by threefold repetition with 5… Ng8: the position stood after 1… e5, 3… Ng8.",
        ),
    ] {
        let shown = texts(&pages(&[text], Options { clock_columns: true, ..a4() })[0]).join(" ");
        assert!(shown.contains(want), "{shown}");
    }
}

#[test]
fn blank_sheets_have_the_header_and_nothing_of_the_game() {
    let options = Options { blank: true, two_up: true, copies: 2, ..a4() };
    let round = pages(&["[White \"A\"] e4 1-0", "[White \"B\"] *"], options);
    assert_eq!((round.len(), round[0].width > round[0].height), (2, true));
    assert_eq!(texts(&round[1]).iter().filter(|&&text| text == "B").count(), 2);
    assert!(
        !texts(&round[0]).contains(&"e4")
            && !round[0].items.iter().any(|item| matches!(
                item,
                Item::Piece { .. } | Item::Shape { .. } | Item::Runs { .. }
            ))
    );
}

#[test]
fn no_text_overlaps_or_leaves_the_margins_in_any_layout() {
    let name = "Wolfeschlegel-Steinhausen-Bergerdorff y Fernández de Córdoba, Hubert Blaine María";
    let text = format!(
        "[Black \"{name}\"][Event \"{}\"][FEN \"r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 7\"] {} Kd8 $201 {{{name}}} (O-O {{x}}) Qa9",
        "Ж".repeat(150),
        "Rb8 {[%clk 1:29:00]} Rb1 Ra8 Ra1 ".repeat(9)
    );
    for paper in [Paper::A4, Paper::A5, Paper::Letter, Paper::HalfLetter] {
        let sheets = [Grid::ThreeColumns, Grid::TwoColumns, Grid::Large].map(|grid| Options {
            paper,
            grid,
            clock_columns: true,
            two_up: grid == Grid::Large,
            ..a4()
        });
        let books = [
            (PageLayout::Booklet, Exercises::Six),
            (PageLayout::Bulletin, Exercises::Six),
            (PageLayout::Worksheet, Exercises::Four),
            (PageLayout::Worksheet, Exercises::Twelve),
        ]
        .map(|(layout, exercises)| Options { paper, layout, exercises, ..a4() });
        for (options, page) in sheets.into_iter().chain(books).flat_map(|options| {
            pages(&[&text, &text], options).into_iter().map(move |page| (options, page))
        }) {
            let boxes = Vec::from_iter(page.items.iter().filter_map(|item| match item {
                Item::Text { x, baseline, text, lettering } => Some((
                    text,
                    [
                        *x,
                        baseline - lettering.size * 0.73,
                        x + lettering.face.width(text, lettering.size),
                        *baseline,
                    ],
                )),
                _ => None,
            }));
            for (index, (text, [left, top, right, bottom])) in boxes.iter().enumerate() {
                assert!(
                    left.min(*top) > 17.0
                        && *right < page.width - 17.0
                        && *bottom < page.height - 17.0,
                    "{text} {options:?}"
                );
                let clash = boxes[..index].iter().find(|(_, other)| {
                    other[0] < *right && *left < other[2] && other[1] < *bottom && *top < other[3]
                });
                assert_eq!(clash, None, "{text} {options:?}");
            }
        }
    }
    assert!(texts(&pages(&[&text], a4())[0]).join(" ").contains(name));
}

#[test]
fn what_cannot_be_printed_is_reported() {
    let warning = |text: &str| {
        job(&[text], Options { paper: Paper::A5, ..a4() }).pages().unwrap().1.in_words()
    };
    assert_eq!(warning("[White \"Петрова\"] e4"), None);
    // No font has a noncharacter.
    assert!(warning("[White \"\u{fdd0}\"] *").unwrap().contains("prints as boxes"));
    assert!(warning(&"Nf3 Nf6 Ng1 Ng8 ".repeat(50)).unwrap().contains("QR code is left out"));
}

#[test]
fn the_qr_code_on_a_rendered_page_gives_the_game_back() {
    let text = "[White \"Dvořák\"] 1. e4 {best} e5 2. Nf3 (2. f4) Nc6 1-0";
    let picture = image::DynamicImage::from(pages(&[text], a4())[0].pixels(1100).unwrap())
        .crop_imm(520, 830, 257, 270)
        .into_luma8();
    let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(257, 270, |x, y| {
        picture[(x as u32, y as u32)].0[0]
    });
    assert_eq!(
        game(&prepared.detect_grids()[0].decode().unwrap().1),
        game("[White \"Dvořák\"] e4 e5 Nf3 Nc6 1-0")
    );
}

#[test]
fn a_booklet_has_contents_bookmarks_diagrams_and_a_bold_main_line() {
    let games = [
        "[White \"A\"][Black \"B\"] e4! {Best} e5 $201 (c5 {sharp}) Nf3 Nc6 1-0",
        "[White \"C\"] d4 *",
    ];
    let book = pages(&games, Options { layout: PageLayout::Booklet, diagram_every: 2, ..a4() });
    let [page] = &book[..] else { panic!("the contents take a page of their own") };
    assert!(has_run(page, &["Games", "1. A – B", "1-0", "2. C – ?"]));
    assert_eq!(
        Vec::from_iter(page.bookmarks.iter().map(|(title, _)| title.as_str())),
        ["Games", "1. A – B", "2. C – ?"]
    );
    for run in [
        &["C44 King's Knight Opening: Normal Variation", "1. e4!", "Best", "1… e5", "After 1… e5"]
            [..],
        &["1… c5", "sharp", "2. Nf3 Nc6", "After 2… Nc6"],
    ] {
        assert!(has_run(page, run), "{:?}", texts(page));
    }
    assert!(page.items.iter().any(|item| matches!(item, Item::Text { text, lettering, .. } if text == "1. e4!" && lettering.face == draw::fonts::Face::BookBold)));
}

#[test]
fn the_contents_name_the_page_of_each_game() {
    let games = Vec::from_iter((1..=70).map(|number| format!("[White \"P{number}\"] e4 e5 1-0")));
    let book = pages(
        &Vec::from_iter(games.iter().map(String::as_str)),
        Options { layout: PageLayout::Booklet, ..a4() },
    );
    let has_the_last = |page: &Page| page.bookmarks.iter().any(|(title, _)| title == "70. P70 – ?");
    let last = (book.iter().position(has_the_last).unwrap() + 1).to_string();
    assert!(texts(&book[1]).contains(&"1. P1 – Unknown"));
    assert_eq!(texts(&book[1]).iter().rev().nth(1), Some(&last.as_str()));
}

#[test]
fn a_bulletin_has_the_standings_and_then_each_round() {
    let mut job =
        job(&WEEKEND, Options { layout: PageLayout::Bulletin, ..a4() }).with_their_own_standings();
    job.front = FrontMatter { title: "Report".into(), introduction: "Welcome.".into() };
    let text = texts(&job.pages().unwrap().0[0]).join("|");
    assert_in_order(
        &text,
        &[
            "Report|Welcome.|Open|Standings after round 2",
            "1|Ann|",
            "Round 1|Ann|Bo|1-0|Cy|Di|½-½|",
            "Ann – Bo",
            "Round 2|Ann|Cy|1F-0F|Bo|Di|0-1|",
            "Bo – Di",
        ],
    );
    assert!(!text.contains("Ann – Cy"));
}

#[test]
fn a_task_stands_with_its_diagram_and_the_solutions_can_be_left_out() {
    let task = "[FEN \"7k/8/5K2/8/8/8/8/R7 w - - 0 1\"] {Mate in two.} Kg6 {Opposition.} Kg8 Ra8#";
    for (exercises, count) in [(Exercises::Four, 3), (Exercises::Six, 2), (Exercises::Twelve, 1)] {
        let options =
            Options { layout: PageLayout::Worksheet, exercises, solutions: false, ..a4() };
        let sheets = pages(&[task; 12], options);
        assert_eq!(sheets.len(), count);
        assert!(texts(&sheets[0]).contains(&"Mate in two."));
    }
    let solution =
        texts(&pages(&[task], Options { layout: PageLayout::Worksheet, ..a4() })[1]).concat();
    assert!(solution.contains("Opposition.") && !solution.contains("Mate in two."));
}

#[test]
fn a_draw_offer_stays_beside_its_move_and_a_bye_gets_no_sheet() {
    let options = Options { paper: Paper::A5, clock_columns: true, ..a4() };
    let sheets = pages(&["e4 d5 Nc3 dxe4 Nxe4 {(=)}", "[White \"A\"][Black \"Bye\"] 1-0"], options);
    assert_eq!((sheets.len(), texts(&sheets[0]).contains(&"Nxe4 (=)")), (1, true));
}

#[test]
fn a_worksheet_keeps_its_solutions_at_the_back() {
    let options = Options { layout: PageLayout::Worksheet, ..a4() };
    let sheet = pages(
        &["[FEN \"7k/8/5K2/8/8/8/8/R7 w - - 0 1\"] Kg6 Kg8 Ra8#", "f3 e5 g4 $201 Qh4#"],
        options,
    );
    assert!(
        has_run(&sheet[0], &["2. Black to move"]) && !texts(&sheet[0]).concat().contains("Kg6")
    );
    assert!(has_run(&sheet[1], &["Solution 2", "2… Qh4# 0-1"]));
    assert_eq!(job(&["e4"], options).pages().err(), Some(PublishError::NoPositions));
}

#[test]
fn a_diagram_shows_its_arrows_from_either_side() {
    let game = game("e4 {[%cal Ra3h3]}");
    let diagram = |bottom, in_colour| {
        Diagram {
            bottom,
            in_colour,
            ..Diagram::of(&game, game.line_end(scorebook_chess::game::NodeId::ROOT))
        }
        .page("")
        .pixels(360)
        .unwrap()
    };
    let is_red = |[red, green, ..]: [u8; 4]| red > green.saturating_add(70);
    let (white, black) =
        (diagram(shakmaty::Color::White, true), diagram(shakmaty::Color::Black, true));
    assert_eq!(
        [&white, &black].map(|picture| [239, 113].map(|y| is_red(picture[(180, y)].0))),
        [[true, false], [false, true]]
    );
    assert!(
        diagram(shakmaty::Color::White, false)
            .pixels()
            .all(|pixel| pixel.0[0].abs_diff(pixel.0[2]) < 32)
    );
}

#[test]
fn the_paper_follows_the_locale_and_a_job_can_be_called_off() {
    assert_eq!(
        ["en_US.UTF-8", "es-MX", "en_GB", "C"].map(Paper::used_in),
        [Paper::Letter, Paper::Letter, Paper::A4, Paper::A4]
    );
    assert_eq!(job(&["e4"], a4()).pdf(&|_, _| false).err(), Some(PublishError::Cancelled));
}

#[test]
fn a_move_list_reads_like_a_scoresheet() {
    let game = game("[White \"A\"] e4! {Best [%clk 1:00:00]} (d4 d5 (Nf6) c4) e5 Nf3 Nc6 1/2-1/2");
    let want = "A – ?\n\n1. e4!\n    {Best}\n    (1. d4 d5)\n        (1… Nf6)\n    (2. c4)\n1... e5\n2. Nf3 Nc6\n½-½\n";
    assert_eq!(move_list(&game, Style::Short.into()), want);
}

#[test]
fn a_caption_stands_under_its_diagram() {
    let game = game("e4");
    let picture = |caption| {
        let page = Diagram::of(&game, scorebook_chess::game::NodeId::ROOT).page(caption);
        page.pixels(page.area().height as u32).unwrap()
    };
    let (plain, captioned) = (picture(" "), picture("<b>White</b> & Black"));
    assert_eq!((plain.dimensions(), captioned.dimensions()), ((360, 360), (360, 396)));
    assert!(captioned.rows().skip(362).flatten().any(|pixel| pixel.0[0] < 100));
}

#[test]
fn the_solution_is_never_the_move_that_is_marked_as_bad() {
    let rook = "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]";
    for (text, want) in [
        ("e4 e5 Qh5 Nc6 Bc4 $201 Nf6?? (g6 Qf3) Qxf7#", "3… g6 4. Qf3"),
        ("e4 e5 Qh5 Nc6 Bc4 $201 Nf6?? (d6?) (Qe7) (g6 $142) Qxf7#", "3… g6"),
        ("e4 e5 Qh5 $201 Nc6 Bc4 Nf6?? Qxf7#", "2… Nc6 3. Bc4"),
        (
            "e4 e5 Qh5 Nc6 Bc4 $201 Nf6?? Qxf7#",
            "The game went on 3… Nf6, which is marked as bad. No better move is given.",
        ),
        (&format!("{rook} Rh1+? (Ra8#) Kg8 1/2-1/2"), "1. Ra8#"),
    ] {
        let back = &pages(&[text], Options { layout: PageLayout::Worksheet, ..a4() })[1];
        let solution = texts(back)[1..].join(" ").replace('\u{a0}', " ");
        assert!(solution.starts_with(want) && !solution.contains("Qxf7"), "{text}: {solution}");
    }
}
