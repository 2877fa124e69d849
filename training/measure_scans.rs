//! Measures how well pictures of sheets are read, and how many questions it takes to get them right.
//!
//! Each line of standard input is a game: its picture, the other player's or nothing, and its moves in SAN
//! or UCI, parted by tabs. `training/handwriting/forms.py` writes such lines.
//!
//! A data set's labels have slips of their own. With `--mend`, moves that make no legal game are read together with
//! the picture, as another player's sheet is, and that game counts as the true one.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader};
use std::sync::Arc;
use std::time::Instant;

use scorebook_chess::notation::{Language, Ply, Situation};
use scorebook_sheet::Cell;
use scorebook_sheet::handwriting::{Answer, Page, ScannedSheet};
use scorebook_sheet::repair::Transcript;
use scorebook_vision::decoded;
use shakmaty::san::San;
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

/// The user answers for at most this share of all moves.
const BUDGET: f32 = 0.05;

#[derive(Default)]
struct Totals {
    games: usize,
    exact: usize,
    moves: usize,
    read: usize,
    right: usize,
    /// Cells whose likeliest text is the move, before any search.
    cells_right: usize,
    without_a_grid: usize,
    asked: usize,
    wrong_and_not_asked: usize,
    /// For each game whose moves are legal: the moves that are right at first, and after each answer.
    answered: Vec<Vec<usize>>,
    legal_moves: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut totals, start) = (Totals::default(), Instant::now());
    let mends = std::env::args().any(|argument| argument == "--mend");
    for line in io::stdin().lines() {
        let line = line?;
        let [own, other, moves] = Vec::from_iter(line.split('\t'))[..] else {
            return Err("a line needs three fields".into());
        };
        let pages = |path: &str| -> Result<Vec<Arc<Page>>, Box<dyn Error>> {
            if path.is_empty() {
                return Ok(Vec::new());
            }
            let picture = decoded(BufReader::new(File::open(path)?), 0)?;
            Ok(vec![Page::read(picture, None, &|| false).into()])
        };
        let (pages, other_pages) = (pages(own)?, pages(other)?);
        let layout = pages[0].layout.map(|layout| (layout.blocks, layout.rows));
        totals.without_a_grid += usize::from(layout.is_none());
        let scanned = ScannedSheet::of(
            Situation::of(&Chess::new()),
            [&pages, &other_pages],
            None,
            Language::ENGLISH,
        );
        let mut moves = in_san(moves);
        if mends && played(&Vec::from_iter(moves.split(' '))).is_none() {
            let mut both = scanned.clone();
            both.sheet.cells[1] = moves.split(' ').map(Cell::of).collect();
            moves = sans(&transcribe(&both)).join(" ");
        }
        let summary = totals.add(scanned, &Vec::from_iter(moves.split(' ')));
        println!("{own}: grid {layout:?}, {summary}");
    }
    totals.print();
    println!("{:.1?} for a game, with its answers", start.elapsed() / totals.games.max(1) as u32);
    Ok(())
}

impl Totals {
    fn add(&mut self, scanned: ScannedSheet, words: &[&str]) -> String {
        let (transcript, wanted) =
            (transcribe(&scanned), Vec::from_iter(words.iter().map(|word| gist(word))));
        let found = gists(&transcript);
        let (right, cells) = (
            matching(&found, &wanted),
            Vec::from_iter(scanned.sheet.cells[0].iter().map(|cell| gist(&cell.text))),
        );
        let count = |matches: &[bool]| matches.iter().filter(|&&is_right| is_right).count();
        let missed = transcript
            .moves
            .iter()
            .zip(&right)
            .filter(|(read, is_right)| !read.is_in_doubt && !**is_right)
            .count();
        self.games += 1;
        self.exact += usize::from(found == wanted);
        self.moves += found.len().max(wanted.len());
        self.read += found.len();
        self.right += count(&right);
        self.cells_right += count(&matching(&cells, &wanted));
        self.asked += transcript.doubts().count();
        self.wrong_and_not_asked += missed;
        let summary = format!(
            "{} cells, {} of {} right, {} read, {} in doubt, {missed} wrong and not in doubt",
            cells.len(),
            count(&right),
            wanted.len(),
            found.len(),
            transcript.doubts().count(),
        );
        if let Some(game) = played(words) {
            self.legal_moves += game.len();
            self.answered.push(answering(scanned, transcript, &game, |transcript| {
                count(&matching(&gists(transcript), &wanted))
            }));
        }
        summary
    }

    fn print(&self) {
        let percent = |part: usize, whole: usize| {
            format!("{:.1}% ({part} of {whole})", 100.0 * part as f32 / whole.max(1) as f32)
        };
        println!("no grid found: {} of {}", self.without_a_grid, self.games);
        println!("cells right by themselves: {}", percent(self.cells_right, self.moves));
        println!("moves right: {}", percent(self.right, self.moves));
        println!("games exact: {}", percent(self.exact, self.games));
        let wrong = self.read - self.right;
        println!("wrong moves in doubt: {}", percent(wrong - self.wrong_and_not_asked, wrong));
        let needless = self.asked - (wrong - self.wrong_and_not_asked);
        println!("right moves in doubt: {}", percent(needless, self.right));
        // Every sheet gets its first answer, then its second, until the budget is spent.
        let (mut given, mut left) =
            (vec![0; self.answered.len()], (BUDGET * self.legal_moves as f32) as usize);
        for round in 1..self.answered.iter().map(Vec::len).max().unwrap_or(0) {
            for (given, _) in given
                .iter_mut()
                .zip(&self.answered)
                .filter(|(_, rights)| round < rights.len())
                .take(left)
            {
                *given += 1;
                left -= 1;
            }
        }
        let right = given.iter().zip(&self.answered).map(|(&given, rights)| rights[given]).sum();
        println!("answers given: {}", percent(given.iter().sum(), self.legal_moves));
        println!("moves right after them: {}", percent(right, self.legal_moves));
    }
}

/// Answers the first question with the true move, again and again. Returns the score before and after each.
fn answering(
    mut scanned: ScannedSheet,
    mut transcript: Transcript,
    game: &[Move],
    score: impl Fn(&Transcript) -> usize,
) -> Vec<usize> {
    let mut scores = vec![score(&transcript)];
    while scores.len() <= game.len() / 5 {
        let stop = (!transcript.is_whole(&scanned.sheet)).then_some(transcript.moves.len());
        let Some(ply) = transcript.doubts().chain(stop).next() else { break };
        let (picks, at) = (
            transcript.moves.get(ply).map_or(&[][..], |read| &read.picks),
            transcript.situation(ply),
        );
        let offered =
            picks.iter().find(|pick| Some(&pick.played) == game.get(ply)).or(picks.first());
        let (cell, is_inserted) =
            offered.map_or((transcript.read[0], false), |pick| (pick.cell, pick.is_inserted));
        scanned.take(&match game.get(ply) {
            None => Answer::Nothing { cell },
            Some(&played) if at.position.is_legal(played) => Answer::Move {
                cell,
                is_inserted,
                text: scanned.sheet.spelled(Ply::Move(played), at),
            },
            Some(&played) => {
                let before = game[..ply]
                    .iter()
                    .try_fold(Chess::new(), |position, &earlier| position.play(earlier).ok());
                Answer::Text {
                    cell,
                    is_inserted,
                    text: San::from_move(&before.unwrap_or_default(), played).to_string(),
                }
            }
        });
        transcript = transcribe(&scanned);
        scores.push(score(&transcript));
    }
    scores
}

fn transcribe(scanned: &ScannedSheet) -> Transcript {
    Transcript::of(Situation::of(&Chess::new()), &scanned.sheet, &|| false)
}

fn in_san(moves: &str) -> String {
    let mut position = Chess::new();
    let spelled = |word: &str| {
        let played = word.parse::<UciMove>().ok()?.to_move(&position).ok()?;
        let text = San::from_move(&position, played).to_string();
        position.play_unchecked(played);
        Some(text)
    };
    moves
        .split(' ')
        .map(spelled)
        .collect::<Option<Vec<_>>>()
        .map_or(moves.into(), |words| words.join(" "))
}

fn played(words: &[&str]) -> Option<Vec<Move>> {
    let mut position = Chess::new();
    let play = |word: &&str| {
        let played =
            word.trim_end_matches(['+', '#']).parse::<San>().ok()?.to_move(&position).ok()?;
        position.play_unchecked(played);
        Some(played)
    };
    words.iter().map(play).collect()
}

fn gists(transcript: &Transcript) -> Vec<String> {
    sans(transcript).iter().map(|text| gist(text)).collect()
}

fn sans(transcript: &Transcript) -> Vec<String> {
    let text =
        |(ply, played)| San::from_move(transcript.situation(ply).position, played).to_string();
    transcript.moves.iter().map(|read| read.played()).enumerate().map(text).collect()
}

/// The piece and its square, which is all that writers agree on.
fn gist(text: &str) -> String {
    let square =
        text.as_bytes().windows(2).rfind(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let piece = text.chars().next().filter(char::is_ascii_uppercase).unwrap_or('P');
    square.map_or_else(
        || text.replace(['-', '+', '#'], ""),
        |square| format!("{piece}{}", String::from_utf8_lossy(square)),
    )
}

/// For each found word, whether it is in the longest series that both have in common.
fn matching(found: &[String], wanted: &[String]) -> Vec<bool> {
    let mut longest = vec![vec![0; wanted.len() + 1]; found.len() + 1];
    for (row, column) in (0..found.len())
        .rev()
        .flat_map(|row| (0..wanted.len()).rev().map(move |column| (row, column)))
    {
        let both = if found[row] == wanted[column] { 1 + longest[row + 1][column + 1] } else { 0 };
        longest[row][column] = both.max(longest[row + 1][column]).max(longest[row][column + 1]);
    }
    let (mut matches, mut row, mut column) = (vec![false; found.len()], 0, 0);
    while row < found.len() && column < wanted.len() {
        if found[row] == wanted[column] {
            matches[row] = true;
            (row, column) = (row + 1, column + 1);
        } else if longest[row + 1][column] >= longest[row][column + 1] {
            row += 1;
        } else {
            column += 1;
        }
    }
    matches
}
