//! Feeds any bytes to the splitter and the readers. See docs/contributing.md for the command.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| scorebook::unstable::cross_check_readers(bytes));
