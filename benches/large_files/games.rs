//! Games to measure on, the same on every run.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, Write as _};
use std::ops::Range;
use std::path::Path;

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Position, Role};

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// The surname spells the number out in syllables.
    fn name(&mut self, number: u64) -> String {
        let syllable = |digit: usize| {
            [b"bdfghklmnprstvwz"[digit % 16], b"aeio"[digit / 16 % 4]].map(char::from)
        };
        let mixed = number.wrapping_mul(0x2545_F491) as usize;
        let surname = (0..5).flat_map(|place| syllable(mixed >> (6 * place)));
        let first_name = (0..2).flat_map(|_| syllable(self.below(64)));
        format!("O{}, A{}", String::from_iter(surname), String::from_iter(first_name))
    }

    /// Never ends the game. Without `captures`, the pieces last for as long as they can.
    fn play(&mut self, position: &mut Chess, captures: bool) -> Option<SanPlus> {
        let mut moves = position.legal_moves();
        moves.retain(|&mut candidate| {
            position.clone().play(candidate).is_ok_and(|next| !next.legal_moves().is_empty())
        });
        let mut quiet = moves.clone();
        quiet.retain(|candidate| {
            captures || !(candidate.is_capture() || candidate.role() == Role::Pawn)
        });
        let moves = if quiet.is_empty() { moves } else { quiet };
        let chosen = *moves.get(self.below(moves.len().max(1)))?;
        Some(SanPlus::from_move_and_play_unchecked(position, chosen))
    }
}

/// 6,000 games with the tags and the length of tournament games.
pub fn random_file() -> String {
    let (mut dice, mut text) = (Dice(1), String::new());
    for number in 0..6_000 {
        let (white, black) = (dice.below(3_000), dice.below(3_000));
        _ = write!(
            text,
            "[Event \"Open {}\"]\n[Site \"Town Hall\"]\n[Date \"2026.06.{}\"]\n[Round \"{}.{}\"]\n[White \"Player {white}\"]\n\
             [Black \"Player {black}\"]\n[Result \"1-0\"]\n[WhiteElo \"2{white:03}\"]\n[BlackElo \"2{black:03}\"]\n[ECO \"B{:02}\"]\n\
             [Opening \"Irregular opening\"]\n[WhiteFideId \"{white:08}\"]\n[BlackFideId \"{black:08}\"]\n[EventDate \"2026.06.10\"]\n\n",
            number / 200,
            10 + number % 9,
            1 + number % 9,
            1 + number % 22,
            number % 100,
        );
        let mut position = Chess::new();
        for ply in 0..88 {
            let Some(san) = dice.play(&mut position, true) else { break };
            let number = if ply % 2 == 0 { format!("{}. ", ply / 2 + 1) } else { String::new() };
            _ = write!(text, "{number}{san}{}", if ply % 14 == 13 { '\n' } else { ' ' });
        }
        text += "1-0\n\n";
    }
    text
}

/// A club's archive, in which no two games share a name. The same number always gives the same game.
pub fn write_archive(path: &Path, numbers: Range<u64>) -> io::Result<()> {
    let mut file = io::BufWriter::new(File::create(path)?);
    for number in numbers {
        let mut dice = Dice(number.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let [white, black] = [0, 1].map(|side| dice.name(2 * number + side));
        let result = ["1-0", "1/2-1/2", "0-1"][dice.below(3)];
        write!(
            file,
            "[Event \"Club Games\"]\n[Site \"Town Hall\"]\n[Date \"{}.06.{}\"]\n[Round \"{}\"]\n[White \"{white}\"]\n\
             [Black \"{black}\"]\n[Result \"{result}\"]\n[WhiteElo \"{}\"]\n[BlackElo \"{}\"]\n\n",
            1990 + dice.below(36),
            10 + dice.below(20),
            1 + dice.below(9),
            1200 + dice.below(1200),
            1200 + dice.below(1200),
        )?;
        let mut position = Chess::new();
        for ply in 0..80 {
            // Real games share their openings, so the first moves have few choices.
            let moves = position.legal_moves();
            let choices = moves.len().clamp(1, if ply < 8 { 3 } else { usize::MAX });
            let Some(&chosen) = moves.get(dice.below(choices)) else { break };
            if ply % 2 == 0 {
                write!(file, "{}. ", ply / 2 + 1)?;
            }
            let san = SanPlus::from_move_and_play_unchecked(&mut position, chosen);
            write!(file, "{san}{}", if ply % 14 == 13 { '\n' } else { ' ' })?;
        }
        write!(file, "{result}\n\n")?;
    }
    file.into_inner()?.sync_all()
}

/// 4,000 half-moves, each with a clock time and a comment, and every tenth with a variation.
pub fn long_game() -> String {
    let (mut dice, mut position, mut text) = (Dice(2), Chess::new(), String::new());
    for ply in 0..4_000 {
        let alternative = dice.play(&mut position.clone(), true).filter(|_| ply % 10 == 0);
        let Some(san) = dice.play(&mut position, false) else { break };
        _ = write!(
            text,
            "{san} $1 {{ [%clk 1:00:00] Remark number {ply}, on what the move is for. }} "
        );
        text.extend(alternative.map(|san| format!("( {san} ) ")));
    }
    // The benchmark goes on with null moves, which a side in check cannot play.
    assert!(!position.is_check());
    text + "*"
}

/// Writes whole copies of the sample until the file has this size. Returns the size reached.
pub fn repeat_into(path: &Path, sample: &[u8], at_least: usize) -> io::Result<usize> {
    let (mut file, copies) = (File::create(path)?, at_least.div_ceil(sample.len() + 1));
    for _ in 0..copies {
        file.write_all(sample)?;
        file.write_all(b"\n")?;
    }
    file.sync_all()?;
    Ok(copies * (sample.len() + 1))
}
