//! A game as a QR code.

use qrcode::bits::Bits;
use qrcode::canvas::{Canvas, MaskPattern};
use qrcode::{EcLevel, Version};
use scorebook_chess::game::Game;
use scorebook_chess::pgn;

use crate::draw::page::{Area, Item};
use crate::{Shown, hidden_copy};

/// In points. A phone does not resolve smaller squares from a home printer.
const SMALLEST_MODULE: f32 = 1.0;
const UTF_8: u32 = 26;

/// With its caption. The sheet's clock times are left out if they make it too dense to scan.
pub fn of_game(game: &Game, clock_times: bool, area: Area) -> Option<(Item, &'static str)> {
    let with =
        |clock_times| code(&compact(&hidden_copy(game, Shown::Scoresheet { clock_times })), area);
    let without_times = || Some((clock_times.then(|| with(false))??, tr!("The moves as PGN")));
    with(clock_times).map(|code| (code, tr!("The game as PGN"))).or_else(without_times)
}

/// Without what an importing program does not need.
fn compact(game: &Game) -> String {
    let text = pgn::write(game);
    let (tags, moves) = text.split_once("\n\n").unwrap_or_default();
    let known =
        tags.lines().filter(|tag| !tag.ends_with(" \"?\"]") && !tag.ends_with(" \"????.??.??\"]"));
    let moves = if moves.contains('{') { moves.into() } else { moves.replace(". ", ".") };
    format!("{}\n\n{}", Vec::from_iter(known).join("\n"), moves.trim_end())
}

fn code(text: &str, area: Area) -> Option<Item> {
    let encoded = |version: Version| {
        let mut bits = Bits::new(version);
        if !text.is_ascii() {
            bits.push_eci_designator(UTF_8).ok()?;
        }
        bits.push_byte_data(text.as_bytes())
            .and_then(|()| bits.push_terminator(EcLevel::L))
            .ok()?;
        Some((version, bits.into_bytes()))
    };
    let roomy = |&version: &Version| {
        Bits::new(version).max_len(EcLevel::L).is_ok_and(|bits| bits >= 8 * text.len())
    };
    let legible = (1..=40)
        .map(Version::Normal)
        .take_while(|version| area.width / f32::from(version.width()) >= SMALLEST_MODULE);
    let (version, bytes) = legible.filter(roomy).find_map(encoded)?;
    let (data, correction) = qrcode::ec::construct_codewords(&bytes, version, EcLevel::L).ok()?;
    let mut canvas = Canvas::new(version, EcLevel::L);
    canvas.draw_all_functional_patterns();
    canvas.draw_data(&data, &correction);
    // Any mask does for text, and trying all eight would take longer than the rest of the sheet.
    canvas.apply_mask(MaskPattern::Checkerboard);

    let (side, mut runs) = (version.width().unsigned_abs(), Vec::new());
    for (row, modules) in (0..).zip(canvas.into_colors().chunks(side.into())) {
        let mut start = 0;
        for run in modules.chunk_by(PartialEq::eq) {
            let end = start + run.len() as u16;
            runs.extend((run[0] == qrcode::Color::Dark).then_some([row, start, end]));
            start = end;
        }
    }
    Some(Item::Runs { area, side, runs })
}
