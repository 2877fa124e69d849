//! The sound of a move: a short wooden knock, as a WAV file.

use std::f32::consts::TAU;

const SAMPLES_PER_SECOND: u32 = 22_050;

pub fn knock() -> Vec<u8> {
    let sample = |index: u32| {
        let seconds = index as f32 / SAMPLES_PER_SECOND as f32;
        let tone =
            |hertz: f32, decay: f32| (TAU * hertz * seconds).sin() * (-decay * seconds).exp();
        ((tone(310.0, 55.0) + 0.6 * tone(740.0, 90.0) + 0.3 * tone(1900.0, 200.0)) * 11_000.0)
            as i16
    };
    let samples: Vec<u8> =
        (0..SAMPLES_PER_SECOND / 8).flat_map(|index| sample(index).to_le_bytes()).collect();
    let length = samples.len() as u32;
    // Plain samples, one channel, two bytes each.
    let format = [
        [1, 0, 1, 0],
        SAMPLES_PER_SECOND.to_le_bytes(),
        (2 * SAMPLES_PER_SECOND).to_le_bytes(),
        [2, 0, 16, 0],
    ]
    .concat();
    [
        b"RIFF",
        &(length + 36).to_le_bytes()[..],
        b"WAVEfmt ",
        &16_u32.to_le_bytes(),
        &format,
        b"data",
        &length.to_le_bytes(),
        &samples,
    ]
    .concat()
}
