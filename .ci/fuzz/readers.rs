//! Feeds any bytes to the splitter, the readers of games and the reader of pairings.
//! See docs/contributing.md for the command.

#![no_main]

use scorebook_chess::pgn::cross_check;
use scorebook_tournament::Pairings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    cross_check(bytes);
    if let Ok(list) = Pairings::from_bytes(bytes, "list".as_ref()) {
        let reading = list.read();
        reading.games(&reading.titles);
    }
});
