//! Skips the moves of a game quickly. For runs as short as those in tags, a plain loop is faster.

/// The place of the first byte that passes. A test without branches is done on sixteen bytes at once.
#[inline(always)]
pub fn first_where(bytes: &[u8], test: impl Fn(u8) -> bool) -> Option<usize> {
    let (chunks, rest) = bytes.as_chunks::<16>();
    for (number, chunk) in chunks.iter().enumerate() {
        let mut passes = [0; 16];
        for (pass, &byte) in passes.iter_mut().zip(chunk) {
            *pass = u8::from(test(byte));
        }
        let passes = u128::from_le_bytes(passes);
        if passes != 0 {
            return Some(16 * number + passes.trailing_zeros() as usize / 8);
        }
    }
    Some(16 * chunks.len() + rest.iter().position(|&byte| test(byte))?)
}

/// As `u8::is_ascii_alphanumeric`, without branches.
#[inline(always)]
pub fn is_letter_or_digit(byte: u8) -> bool {
    ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte.wrapping_sub(b'0') < 10)
}

#[test]
fn it_finds_what_a_plain_search_finds() {
    for (length, at, byte) in (0..40)
        .flat_map(|length| (0..length).map(move |at| (length, at, (7 * at + 41 * length) as u8)))
    {
        let mut bytes = vec![b'x'; length];
        bytes[at] = byte;
        let want = bytes.iter().position(|byte| !byte.is_ascii_alphanumeric());
        assert_eq!(first_where(&bytes, |byte| !is_letter_or_digit(byte)), want);
    }
    assert!((0..=255).all(|byte| is_letter_or_digit(byte) == byte.is_ascii_alphanumeric()));
}
