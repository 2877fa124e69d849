//! A large file of games to look positions up in. Its index is built once, and kept in a file.

mod index_file;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

use rayon::prelude::*;
use scorebook_chess::game::{Game, Tags};
use scorebook_chess::pgn::{Batch, CodePage, Column, MainLines, MoveCode, Trail};
use scorebook_tournament::{ListedGame, Score};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color};

use self::index_file::Header;
use crate::document::index::IndexedBatch;
use crate::{Continuation, Explored, FileStamp, GameId, Progress, ReadError, Source, main_file_of};

const GAMES_NAMED: usize = 8;

pub struct Reference {
    path: PathBuf,
    stamp: FileStamp,
    source: Source,
    code_page: Option<CodePage>,
    parts: Vec<Part>,
    /// Why the index will have to be built again at the next start.
    pub index_failure: Option<io::Error>,
}

/// A batch of games.
#[derive(Serialize, Deserialize)]
struct Part {
    /// The number of its first game, from 0.
    first: usize,
    games: Vec<Entry>,
    lines: MainLines,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// Where its text lies.
    start: u64,
    length: u32,
    /// The sum of both players'.
    ratings: u16,
    /// White's.
    half_points: Option<u8>,
}

/// What the reference has in a position.
pub struct LookedUp {
    pub explored: Explored,
    /// Those of the strongest players, or else the last in the file, each with its number.
    pub games: Vec<(usize, Tags)>,
}

#[derive(Default)]
struct Tally {
    games: usize,
    /// With the last game that has the move.
    moves: BTreeMap<MoveCode, (usize, Score, usize)>,
    /// Ratings and numbers, the highest first.
    strongest: Vec<(u16, usize)>,
}

impl Reference {
    /// Reads the index or, if that is missing, damaged or for another file, builds it anew.
    pub fn open(
        path: &Path,
        chosen: Option<CodePage>,
        index: &Path,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let path = main_file_of(path);
        let stamp = FileStamp::of(&path)?;
        let (source, fingerprint) = Source::open(&path, chosen, progress)?;
        let (code_page, parts, index_failure) = match index_file::read(index, fingerprint) {
            Some((header, parts)) => (header.code_page, parts, None),
            None => {
                let parts = source.map_batches(progress, Part::of)?;
                let header = Header::new(fingerprint, source.code_page(), parts.len());
                let failure = index_file::write(index, &header, &parts).err();
                (header.code_page, parts, failure)
            }
        };
        Ok(Self { path, stamp, source, code_page: chosen.or(code_page), parts, index_failure })
    }

    pub fn delete_index(index: &Path) {
        // One that stays is checked before it is used.
        fs::remove_file(index).ok();
    }

    pub fn game_count(&self) -> usize {
        self.parts.last().map_or(0, |last| last.first + last.games.len())
    }

    pub fn look_up(&self, position: Chess) -> Result<LookedUp, ReadError> {
        if FileStamp::of(&self.path)? != self.stamp {
            return Err(ReadError::Changed);
        }
        let tally = self
            .parts
            .par_iter()
            .map(|part| part.tally(&position))
            .reduce(Tally::default, Tally::with);
        // Positions that look the same may differ in castling and en passant.
        let legal = tally.moves.into_iter().filter_map(|(code, (games, score, last))| {
            Some(Continuation {
                ply: code.ply_in(&position)?,
                games,
                score,
                example: GameId::Original(last),
            })
        });
        let mut moves = Vec::from_iter(legal);
        moves.sort_by_key(|next| (Reverse(next.games), next.example));
        let named = |&(_, number): &(u16, usize)| {
            Ok((number, self.fetch(number)?.game(0).listed_tags().to_tags()))
        };
        let games = tally.strongest.iter().map(named).collect::<io::Result<_>>()?;
        Ok(LookedUp { explored: Explored { position, games: tally.games, moves }, games })
    }

    /// The index of the last of a game's positions that the reference has.
    pub fn last_shared<'a>(&self, positions: impl IntoIterator<Item = &'a Chess>) -> Option<usize> {
        // One more than the index, so that 0 is none.
        let (trail, known) = (Trail::of(positions), AtomicUsize::new(0));
        self.parts.par_iter().for_each(|part| {
            let last = part.lines.last_shared(&trail, known.load(Relaxed).checked_sub(1));
            known.fetch_max(last.map_or(0, |last| last + 1), Relaxed);
        });
        known.into_inner().checked_sub(1)
    }

    pub fn game(&self, number: usize) -> Result<Game, ReadError> {
        Ok(self.fetch(number)?.game(0).read(None)?.game)
    }

    fn fetch(&self, number: usize) -> io::Result<Batch> {
        let part =
            self.parts.get(self.parts.partition_point(|it| it.first + it.games.len() <= number));
        let entry = part.and_then(|part| part.games.get(number - part.first));
        let entry =
            entry.ok_or_else(|| io::Error::other(tr_later!("the file has no such game")))?;
        self.source.fetch_at(
            number,
            entry.start..entry.start + u64::from(entry.length),
            self.code_page,
        )
    }
}

impl Part {
    fn of(indexed: &IndexedBatch, batch: &Batch) -> Self {
        let mut lines = MainLines::default();
        let entry = |(row, extent): (usize, &scorebook_chess::pgn::Extent)| {
            let listed = ListedGame { table: &indexed.tags, row, digest: Default::default() };
            lines.push(row, batch.game(row), listed.result());
            let rating =
                |side| listed.get(Column::rating(side)).parse::<u16>().unwrap_or(0).min(4_000);
            Entry {
                start: extent.range.start,
                length: (extent.range.end - extent.range.start).try_into().unwrap_or(u32::MAX),
                ratings: rating(Color::White) + rating(Color::Black),
                half_points: listed.half_points(Color::White).map(|points| points as u8),
            }
        };
        let games = indexed.extents.iter().enumerate().map(entry).collect();
        lines.shrink_to_fit();
        Self { first: indexed.first, games, lines }
    }

    /// A game counts once for the position and once for each move, however many of its lines have them.
    fn tally(&self, position: &Chess) -> Tally {
        let (mut tally, mut last_row) = (Tally::default(), None);
        self.lines.reaching(position, |row, next| {
            let (entry, number) = (&self.games[row], self.first + row);
            if last_row.replace(row) != Some(row) {
                tally.games += 1;
                tally.name((entry.ratings, number));
            }
            let Some(next) = next else { return };
            let (games, score, last) = tally.moves.entry(next).or_default();
            if *games == 0 || *last != number {
                (*games, *last) = (*games + 1, number);
                if let Some(half_points) = entry.half_points {
                    score.add(half_points.into());
                }
            }
        });
        tally
    }
}

impl Tally {
    fn name(&mut self, game: (u16, usize)) {
        if self.strongest.get(GAMES_NAMED - 1).is_none_or(|&weakest| game > weakest) {
            self.strongest.truncate(GAMES_NAMED - 1);
            self.strongest.insert(self.strongest.partition_point(|&other| other > game), game);
        }
    }

    fn with(mut self, other: Self) -> Self {
        self.games += other.games;
        for game in other.strongest {
            self.name(game);
        }
        for (code, (games, Score { wins, draws, losses }, last)) in other.moves {
            let (count, score, own_last) = self.moves.entry(code).or_default();
            (*count, *own_last) = (*count + games, last.max(*own_last));
            *score = Score {
                wins: score.wins + wins,
                draws: score.draws + draws,
                losses: score.losses + losses,
            };
        }
        self
    }
}
