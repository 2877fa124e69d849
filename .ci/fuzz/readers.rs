//! Feeds any bytes to the splitter, the readers of games and the reader of pairings.
//! See docs/contributing.md for the command.

#![no_main]

use scorebook::unstable::{Pairings, cross_check_readers};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    cross_check_readers(bytes);
    if let Ok(list) = Pairings::read(bytes, "list".as_ref()) {
        list.games(list.titles());
        list.unread_cells();
    }
});
