//! The network that reads one cell. `training/handwriting/` makes its weights.

use std::sync::LazyLock;

use scorebook_vision::Network;

pub const WIDTH: usize = 160;
pub const HEIGHT: usize = 48;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("../../../../assets/handwriting.bin"))
        .expect("the weights are built in, and the tests read them")
});

/// For each of a picture's columns, from left to right, a score for each character.
pub fn scores(picture: Vec<f32>) -> Vec<Vec<f32>> {
    NETWORK.scores(picture, WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handwriting::decoding::ALPHABET;

    #[test]
    fn the_weights_fit_the_picture_and_the_alphabet() {
        let scores = scores(vec![0.0; WIDTH * HEIGHT]);
        assert_eq!((scores.len(), scores[0].len()), (40, ALPHABET.chars().count()));
    }
}
