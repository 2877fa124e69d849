//! Clean PGN, text, web pages, Word files, animations and links.

use std::io::{Cursor, Read};

use quick_xml::events::Event;
use scorebook_chess::game::NodeId;
use shakmaty::Color;
use test_support::move_text;

use super::*;

const MARKUP: &str = "</script><b a=\"&amp;]]>";
const NOTED: &str = "1. e4 {Best. Written: e5 Other sheet: e5} e5 $201 (1... c5 {Sharp [#]}) (1... e6 $199) 2. Nf3 {Uncertain: or Nh3.} Ka5 1-0";

#[test]
fn cleaning_takes_out_the_notes_and_nothing_of_the_users() {
    for (text, want) in [
        ("e4 {Written: e5 Other sheet: e?} e5 {Not on the sheet.}", "1. e4 e5 *"),
        (
            "e4 {[%clk 1:00:00] Bold. [%par 1] Written: Nf} e5 {(=) Also written: blot}",
            "1. e4 { [%clk 1:00:00] Bold. } 1... e5 { (=) } *",
        ),
        ("{[%sheet 1 de e4] [%othersheet 1 de e4] A fine day} e4", "{ A fine day } 1. e4 *"),
        ("e4 {Written: by my coach [%cal Ge2e4]}", "1. e4 { Written: by my coach [%cal Ge2e4] } *"),
        ("e4 Ka5 {Written: Ka6} d4", "1. e4 { Rest of the score: Ka5 d4 } *"),
    ] {
        let game = game(text);
        let clean = Cleaning::Clean.apply(&game).unwrap();
        assert_eq!(move_text(&clean), want);
        assert!(
            scorebook_chess::pgn::reads_back(&scorebook_chess::pgn::write(&clean), &clean),
            "{text}"
        );
    }
}

#[test]
fn what_cleaning_leaves_out_is_counted() {
    let counts = |cleaning: Cleaning, text| {
        let (game, LeftOut { without_moves, pending_moves, doubts }) =
            (game(text), cleaning.leaves_out_of(&game(text)));
        (
            cleaning.apply(&game).map(|game| move_text(&game)),
            [without_moves, pending_moves, doubts.len()],
        )
    };
    assert_eq!(counts(Cleaning::Bare, NOTED), (Some("1. e4 e5 2. Nf3 1-0".into()), [0, 1, 1]));
    assert_eq!(counts(Cleaning::Clean, NOTED).1, [0; 3]);
    assert_eq!(
        counts(Cleaning::Clean, "[Black \"Bye\"] {Half a point} 1/2-1/2"),
        (None, [1, 0, 0])
    );
    assert_eq!(counts(Cleaning::Clean, WEEKEND[0]), (None, [1, 0, 0]));
    assert_eq!(counts(Cleaning::AsItIs, WEEKEND[0]), (Some("1-0".into()), [0; 3]));
    assert_eq!(
        counts(Cleaning::Bare, "[FEN \"7k/8/5K2/8/8/8/8/R7 w - - 0 1\"] *"),
        (Some("*".into()), [0; 3])
    );
}

#[test]
fn text_flows_with_labels_and_without_braces_or_placeholders() {
    let text = |with_notes| {
        job(
            &[&format!("[White \"A\"][WhiteTitle \"FM\"][Opening \"Open Game\"] {NOTED}")],
            Options { with_notes, ..a4() },
        )
        .rich_text(&|_, _| true)
        .unwrap()
    };
    let want = "FM A – Unknown\nOpen Game\n\n1. e4\n\nBest.\n\n1… e5\n\n    A) 1… c5 Sharp\n\n    B) 1… e6\n\n2. Nf3\n\n\
        This move is uncertain. It may have been: Nh3.\n\n\
        These moves are as written, and could not be played: 2… Ka5\n\n1-0\n";
    assert_eq!(text(false).plain, want);
    assert!(text(false).html.contains("<p><b>1.\u{a0}e4</b></p><p>Best.</p>"));
    assert_in_order(
        &text(true).plain,
        &["Best.", "The sheet says “e5”.", "1… e5", "This move is uncertain."],
    );
}

#[test]
fn pending_moves_are_published_with_their_comments_and_variations() {
    let text = job(&["1. e4 Ka5? {Odd} (1... e5 2. Nf3) 2. d4 *"], a4()).rich_text(&|_, _| true);
    assert_in_order(&text.unwrap().plain, &["1… Ka5? [Odd] (e5 Nf3) d4"]);
}

#[test]
fn only_tournaments_get_standings() {
    let one_players = (1..=4).map(|round| {
        format!("[Event \"Open\"][Round \"{round}\"][White \"Me\"][Black \"P{round}\"] e4 1-0")
    });
    let one_players = Vec::from_iter(one_players);
    let without_rounds = ["[White \"A\"][Black \"B\"] e4 1-0", "[White \"C\"][Black \"D\"] e4 1-0"];
    for (games, count) in [
        (&WEEKEND[..], 1),
        (&WEEKEND[1..3], 1),
        (&WEEKEND[..1], 0),
        (&Vec::from_iter(one_players.iter().map(String::as_str)), 0),
        (&without_rounds, 0),
    ] {
        assert_eq!(job(games, a4()).with_their_own_standings().standings.len(), count, "{games:?}");
    }
}

/// With markup wherever the user can write.
fn hostile_job() -> Job {
    let tag = MARKUP.replace('"', "\\\"");
    let games = WEEKEND.map(|game| {
        game.replace("Ann", &tag)
            .replace("Open", &tag)
            .replace("e5", &format!("e5 $201 {{{MARKUP}}} (e6 {{{MARKUP}}})"))
    });
    let mut job = job(&games.each_ref().map(String::as_str), a4()).with_their_own_standings();
    job.front =
        FrontMatter { title: MARKUP.into(), introduction: format!("{MARKUP}\u{b}\u{ffff}") };
    job
}

#[test]
fn the_users_text_stays_text_in_html() {
    let job = hostile_job();
    let (page, clip) = (job.html(&|_, _| true).unwrap(), job.rich_text(&|_, _| true).unwrap().html);
    assert_eq!(
        (page.matches("</script>").count(), page.contains("<b a="), clip.contains("<b a=")),
        (1, false, false)
    );
    assert!(page.contains("<h1>&lt;/script&gt;&lt;b a=&quot;&amp;amp;]]&gt;</h1>"));
}

#[test]
fn a_web_page_tells_its_script_what_each_move_changes() {
    let text = "[FEN \"4k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1\"] O-O (exd6 {[%cal Gb7b8][%csl Re8]}) (b8=Q+) Kd7";
    let page = job(&[text], a4()).html(&|_, _| true).unwrap();
    assert_in_order(
        &page,
        &[
            r#"data-set="e1Kh1Rd5pe5Pb7Pe8k">"#,
            r#"<b data-set="e1-g1Kf1Rh1-">"#,
            r#"<b data-set="e5-d6Pd5-" data-shapes="Re8e8 Gb7b8" data-after="0">"#,
            r#"<b data-set="b7-b8Q" data-after="0">"#,
            r#"<b data-set="e8-d7k" data-after="1">"#,
        ],
    );
}

#[test]
fn a_word_file_is_sound_xml_with_known_styles_and_its_pictures() {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(hostile_job().docx(&|_, _| true).unwrap())).unwrap();
    let mut part = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let [document, styles, links, core] = [
        "word/document.xml",
        "word/styles.xml",
        "word/_rels/document.xml.rels",
        "docProps/core.xml",
    ]
    .map(&mut part);
    for xml in [&document, &styles, &links, &core] {
        let mut reader = quick_xml::Reader::from_str(xml);
        while reader.read_event().unwrap() != Event::Eof {}
        assert!(!xml.contains(['\u{b}', '\u{ffff}']) && !xml.contains("<b a="));
    }
    let values = |attribute| {
        Vec::from_iter(
            document.split(attribute).skip(1).map(|rest| rest.split('"').next().unwrap()),
        )
    };
    for style in values("Style w:val=\"") {
        assert!(styles.contains(&format!("w:styleId=\"{style}\"")), "{style}");
    }
    assert_eq!(values("r:embed=\"").len(), 2);
    for name in values("r:embed=\"") {
        assert!(
            links.contains(&format!("Id=\"{name}\""))
                && part(&format!("word/media/{name}.png")).contains("PNG")
        );
    }
}

#[test]
fn the_frames_of_a_gif_add_up_to_its_last_position() {
    let game = game("[White \"A\"] e4 {[%cal Gg1f3]} e5 Nf3 Nc6 1-0");
    let line = game.line_through(NodeId::ROOT);
    let animation = Animation {
        game: &game,
        line,
        bottom: Color::Black,
        in_colour: true,
        spelling: Style::Short.into(),
        pace: Pace::Fast,
    };
    let bytes = animation.gif(&|_, _| true).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut delays) = (options.read_info(&bytes[..]).unwrap(), Vec::new());
    let mut shown = image::RgbaImage::new(decoder.width().into(), decoder.height().into());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let patch = image::RgbaImage::from_raw(
            frame.width.into(),
            frame.height.into(),
            frame.buffer.to_vec(),
        );
        image::imageops::overlay(&mut shown, &patch.unwrap(), frame.left.into(), frame.top.into());
        delays.push(frame.delay);
    }
    let wanted = animation.frame(4).pixels(shown.height()).unwrap();
    let worst = shown.iter().zip(wanted.iter()).map(|(a, b)| a.abs_diff(*b)).max();
    assert!(worst < Some(48), "{worst:?}");
    assert_eq!(
        (delays, bytes.len() < 5 * 8_000),
        (vec![50, 50, 50, 50, 400], true),
        "{}",
        bytes.len()
    );
    assert_eq!(animation.gif(&|_, _| false), Err(PublishError::Cancelled));
}

#[test]
fn a_link_has_the_line_and_none_of_the_users_words() {
    let link = |text: &str, path: &[usize]| {
        let game = game(text);
        link_to_the_line(&game, game.node_at(path), Color::Black)
            .map(|link| link.replace("https://lichess.org/analysis/", ""))
    };
    for (text, path, want) in [
        ("[White \"A\"] f3! {Oh} e5 g4 Qh4#", &[0][..], "pgn/f3_e5_g4_Qh4?color=black#1"),
        ("e4 e5 (c5 Nf3 Ka5) Nf3", &[0, 1], "pgn/e4_c5_Nf3?color=black#2"),
        (
            "[FEN \"8/P6k/8/8/8/8/8/K7 w - - 0 9\"] a8=Q",
            &[0],
            "pgn/%5BFEN_%228%2FP6k%2F8%2F8%2F8%2F8%2F8%2FK7_w_-_-_0_9%22%5D_a8%3DQ?color=black#17",
        ),
        (
            "[FEN \"8/P6k/8/8/8/8/8/K7 w - - 0 9\"] *",
            &[],
            "standard/8/P6k/8/8/8/8/8/K7_w_-_-_0_9?color=black",
        ),
    ] {
        assert_eq!(link(text, path).as_deref(), Ok(want));
    }
    assert_eq!(link("e4 -- d4", &[]), Err(PublishError::NullMoveInALink));
    assert_eq!(link(&"Nf3 Nf6 Ng1 Ng8 ".repeat(320), &[]), Err(PublishError::LinkTooLong));
}
