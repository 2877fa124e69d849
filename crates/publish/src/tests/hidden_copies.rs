//! What is handed out holds only what it shows, and shows a guess as a guess.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use scorebook_chess::game::NodeId;
use shakmaty::Color;
use test_support::move_text;

use super::paper::{pages, texts};
use super::*;

/// Each word that starts with `zz` stands in one place.
const PRIVATE: &str = r#"[White "A"][WhiteElo "1640"][BlackFideID "12"][WhiteEmail "zzmail"][Annotator "zzcoach"]
[Opening "zzopening"][Termination "zzcried"][PairingResult "0-1"][ECO "C20"]
{zzintro [%sheet 1 en zzcell]} 1. e4! $199 {[%clk 1:00:00] [%eval 0.3] [%cal Gd2d4] zzhurried [%note zzcommand] (=)}
({zzlead} 1. d4 {zzline}) 1... e5 {Written: zz5 Uncertain: or e6.} 2. Ka5 {zzpending [%note zzdeep]} (2. Nf3) 1-0"#;

fn secrets(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    let mut all = Vec::from_iter(words.filter(|word| word.starts_with("zz")));
    all.sort_unstable();
    all.dedup();
    all
}

#[test]
fn an_attachment_has_the_very_words_of_its_pages() {
    let bye = "[White \"B\"][Black \"Bye\"] {zzill} 1-0";
    for layout in [PageLayout::Scoresheet, PageLayout::Booklet, PageLayout::Bulletin] {
        for with_notes in [false, true] {
            let (games, options) = ([PRIVATE, bye], Options { layout, with_notes, ..a4() });
            let shown =
                Vec::from_iter(pages(&games, options).iter().map(|page| texts(page).join(" ")));
            let hidden = job(&games, options).attachment().unwrap();
            assert_eq!(secrets(&hidden), secrets(&shown.join(" ")), "{layout:?} {with_notes}");
        }
    }
}

#[test]
fn a_download_has_the_very_words_of_its_page() {
    let page = job(&[PRIVATE], a4()).html(&|_, _| true).unwrap();
    let (text, rest) = page.split_once("<main>").unwrap().1.split_once("pgn;base64,").unwrap();
    let download = STANDARD.decode(rest.split('"').next().unwrap()).unwrap();
    assert_eq!(secrets(str::from_utf8(&download).unwrap()), secrets(text));
}

#[test]
fn a_hidden_copy_has_the_moves_that_are_shown_and_the_public_tags() {
    let rest = "1... e5 { Uncertain: or e6. }";
    for (shown, want) in [
        (
            Shown::Scoresheet { clock_times: false },
            format!("1. e4 {{ (=) }} {rest} {{ Rest of the score: Ka5 }} 1-0"),
        ),
        (
            Shown::Scoresheet { clock_times: true },
            format!("1. e4 {{ [%clk 1:00:00] (=) }} {rest} {{ Rest of the score: Ka5 }} 1-0"),
        ),
        (Shown::Broadcast, format!("1. e4 {{ [%clk 1:00:00] }} {rest} 1-0")),
    ] {
        let copy = hidden_copy(&game(PRIVATE), shown);
        let others = Vec::from_iter(copy.tags().iter().skip(7).map(|(name, _)| name));
        assert_eq!((move_text(&copy), others), (want, vec!["BlackFideID", "ECO", "WhiteElo"]));
    }
    let [book, web] =
        [Shown::Book, Shown::WebPage].map(|it| move_text(&hidden_copy(&game(PRIVATE), it)));
    assert!(book.contains("1. e4 $1 { zzhurried (=) }"), "{book}");
    assert!(web.contains("1. e4 $1 { [%cal Gd2d4] zzhurried (=) }"), "{web}");
}

#[test]
fn an_uncertain_move_says_so_in_every_format() {
    let text = "1. e4 $201 e5 {Written: e8 Uncertain: or e6.} 2. Nf3 *";
    let guessed = game(text);
    let clean = Cleaning::Clean.apply(&guessed).unwrap();
    assert_eq!(move_text(&clean), "1. e4 $201 1... e5 { Uncertain: or e6. } 2. Nf3 *");
    for layout in
        [PageLayout::Scoresheet, PageLayout::Booklet, PageLayout::Worksheet, PageLayout::Bulletin]
    {
        let all = pages(&[text], Options { layout, ..a4() });
        assert!(all.iter().any(|page| texts(page).concat().contains("uncertain")), "{layout:?}");
    }
    assert!(texts(&pages(&[text], a4())[0]).contains(&"e5*"));
    assert!(job(&[text], a4()).html(&|_, _| true).unwrap().contains("This move is uncertain."));
    let (line, bottom) = (guessed.line_through(NodeId::ROOT), Color::White);
    let (spelling, pace) = (Style::Short.into(), Pace::Fast);
    let animation = Animation { game: &guessed, line, bottom, in_colour: true, spelling, pace };
    assert!(texts(&animation.frame(2)).contains(&"1… e5 is uncertain"));
    assert!(
        link_to_the_line(&guessed, NodeId::ROOT, bottom)
            .unwrap()
            .contains("e5_%7Buncertain%7D_Nf3")
    );
    assert_eq!(Cleaning::Bare.leaves_out_of(&guessed).doubts, ["1… e5"]);
}
