//! A PGN file or a database as it was when it was opened, and where its games lie.
//!
//! The index grows a batch at a time, driven by whichever thread needs more of it.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};

use rayon::prelude::*;
use scorebook_chess::game::Limit;
use scorebook_chess::pgn::{
    Batch, Charset, CodePage, Commentary, Extent, FileType, Indexer, Lines, NotChess, RawGame,
    Reading,
};
use scorebook_database::{Database, DatabaseError, Detail, LeftOut};
use scorebook_text::cause;

use super::backing::{Backing, Fingerprint, Opening, Stale, Stream};
use super::index::IndexedBatch;
use crate::Progress;
use crate::formats::archive::ArchiveError;
use crate::formats::database::{open_database, text_of};
use crate::formats::pdf::PdfError;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{}", cause(.0))]
    Io(io::Error),
    #[error("{}", tr!("another program has changed the file"))]
    Changed,
    #[error(transparent)]
    NotChess(#[from] NotChess),
    #[error(transparent)]
    Pdf(#[from] PdfError),
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Database(DatabaseError),
    #[error("{}", tr!("a game would not read back as it is now"))]
    WouldNotReadBack,
    /// The job has panicked.
    #[error("{}", tr!("Scorebook has a fault"))]
    Fault,
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        if error.get_ref().is_some_and(|cause| cause.is::<Stale>()) {
            Self::Changed
        } else {
            Self::Io(error)
        }
    }
}

impl From<DatabaseError> for ReadError {
    fn from(error: DatabaseError) -> Self {
        if let DatabaseError::Io(error) = error { error.into() } else { Self::Database(error) }
    }
}

pub struct Source {
    content: Content,
    pub(super) file_type: FileType,
    /// Whether it came out of an archive or a database.
    pub(super) is_packed: bool,
    chosen: Option<CodePage>,
    index: RwLock<Index>,
}

enum Content {
    Text(Arc<Backing>, Box<Mutex<Indexer<Stream>>>),
    /// With a lock that is held while it is listed, and with all of it as PGN once that was needed.
    Database(Arc<Database>, Mutex<()>, OnceLock<Arc<Source>>),
}

#[derive(Default)]
struct Index {
    batches: Vec<Arc<IndexedBatch>>,
    complete: bool,
}

impl std::fmt::Debug for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Source of {} games", self.game_count())
    }
}

impl Source {
    pub(super) fn empty() -> Self {
        let source = Self::over(Backing::Copy(Vec::new()), FileType::Bytes, None);
        source.write_index().complete = true;
        source
    }

    /// Indexes only the first games. A code page, if given, overrides the guess.
    pub(crate) fn open(
        path: &Path,
        chosen: Option<CodePage>,
        progress: &Progress,
    ) -> Result<(Self, Fingerprint), ReadError> {
        if let Some(database) = open_database(path, chosen, progress)? {
            let content = Content::Database(database.into(), Mutex::default(), OnceLock::new());
            let source = Self {
                content,
                file_type: FileType::Bytes,
                is_packed: true,
                chosen,
                index: RwLock::default(),
            };
            source.index_up_to(0)?;
            return Ok((source, Fingerprint::of_file(path)?));
        }
        let Opening { backing, file_type, fingerprint, is_packed } = Backing::open(path, progress)?;
        let source = Self { is_packed, ..Self::over(backing, file_type, chosen) };
        source.index_up_to(0)?;
        let has_prose = matches!(&source.content, Content::Text(_, it) if locked(it).first_prose_line().is_some());
        if source.game_count() == 0 && has_prose {
            return Err(NotChess::NoGame.into());
        }
        Ok((source, fingerprint))
    }

    /// Over text of Scorebook's own, with all its games found.
    pub(crate) fn indexed(
        backing: Backing,
        chosen: Option<CodePage>,
    ) -> Result<Arc<Self>, ReadError> {
        let source = Self::over(backing, FileType::Bytes, chosen);
        source.index_all(&Progress::default())?;
        Ok(Arc::new(source))
    }

    fn over(backing: Backing, file_type: FileType, chosen: Option<CodePage>) -> Self {
        let backing = Arc::new(backing);
        let indexer = Indexer::new(
            Stream::new(backing.clone()),
            chosen.map(Charset::Chosen).unwrap_or_default(),
        );
        let content = Content::Text(backing, Mutex::new(indexer).into());
        Self { content, file_type, is_packed: false, chosen, index: RwLock::default() }
    }

    /// The same games as text, with its bytes. A database is converted for that, once.
    pub(crate) fn as_text(&self, progress: &Progress) -> Result<(&Self, &Arc<Backing>), ReadError> {
        match &self.content {
            Content::Text(backing, _) => Ok((self, backing)),
            Content::Database(_, _, text) if let Some(text) = text.get() => text.as_text(progress),
            Content::Database(database, _, text) => {
                let converted = Self::indexed(
                    Backing::spooled(text_of(database.clone(), progress.clone()))?,
                    None,
                )?;
                if converted.game_count() != database.game_count() {
                    return Err(ReadError::WouldNotReadBack);
                }
                text.get_or_init(|| converted).as_text(progress)
            }
        }
    }

    /// If it is a database.
    pub fn left_out(&self) -> Option<&LeftOut> {
        if let Content::Database(database, ..) = &self.content {
            Some(&database.left_out)
        } else {
            None
        }
    }

    /// The games found so far.
    pub fn game_count(&self) -> usize {
        self.read_index().batches.last().map_or(0, |indexed| indexed.end())
    }

    pub fn is_indexed(&self) -> bool {
        self.read_index().complete
    }

    pub fn chosen_code_page(&self) -> Option<CodePage> {
        self.chosen
    }

    /// The code page of the text that is not UTF-8, if there is any so far.
    pub fn code_page(&self) -> Option<CodePage> {
        match &self.content {
            Content::Text(..) => self.read_index().batches.last()?.charset.code_page(),
            Content::Database(database, ..) => database.code_page(),
        }
    }

    /// Goes on to the end of the file, unless it is called off.
    pub fn index_all(&self, progress: &Progress) -> Result<(), ReadError> {
        self.index_towards(usize::MAX, progress)
    }

    /// The same up to the game with this number.
    pub fn index_towards(&self, number: usize, progress: &Progress) -> Result<(), ReadError> {
        while !self.is_indexed() && self.game_count() <= number && !progress.is_cancelled() {
            self.index_one_batch()?;
            self.show(self.read_index().batches.last().map(Arc::as_ref), progress);
        }
        Ok(())
    }

    /// How far into the file a batch reaches.
    fn show(&self, batch: Option<&IndexedBatch>, progress: &Progress) {
        let Some((batch, last)) = batch.and_then(|it| Some((it, it.extents.last()?))) else {
            return;
        };
        match &self.content {
            Content::Text(backing, _) => progress.set(last.range.end, backing.len()),
            Content::Database(all, ..) => progress.set(batch.end() as u64, all.game_count() as u64),
        }
    }

    /// Works through the whole file on all cores, in one pass. The results are in its order.
    pub(crate) fn map_batches<T: Send>(
        &self,
        progress: &Progress,
        work: impl Fn(&IndexedBatch, &Batch) -> T + Sync,
    ) -> Result<Vec<T>, ReadError> {
        let (mut results, mut next) = (Vec::new(), 0);
        // A few at a time, so that other jobs get their turn on the cores.
        loop {
            let mut some = Vec::new();
            while some.len() < 4 * rayon::current_num_threads() {
                self.index_up_to(next)?;
                let Some(indexed) = self.batch_of(next) else { break };
                next = indexed.end();
                some.push(indexed);
            }
            let Some(last) = some.last() else { return Ok(results) };
            progress.check()?;
            let each = |it: &Arc<IndexedBatch>| Ok(work(it, &self.fetch(it, it.first..it.end())?));
            results.extend(some.par_iter().map(each).collect::<io::Result<Vec<_>>>()?);
            self.show(Some(last), progress);
        }
    }

    /// Goes on until the game with this number is found, or the file ends.
    pub(crate) fn index_up_to(&self, number: usize) -> Result<(), ReadError> {
        self.index_towards(number, &Progress::default())
    }

    fn index_one_batch(&self) -> io::Result<()> {
        let add = |batch: Option<Batch>, is_finished: bool| {
            let indexed = batch.map(|batch| Arc::new(IndexedBatch::of(&batch, self.game_count())));
            let mut index = self.write_index();
            index.complete = indexed.is_none() || is_finished;
            index.batches.extend(indexed);
        };
        match &self.content {
            Content::Text(_, indexer) => {
                let mut indexer = locked(indexer);
                add(indexer.next_batch()?, indexer.is_finished());
            }
            Content::Database(database, turn, _) => {
                let (_turn, first) = (locked(turn), self.game_count());
                let end = database.game_count().min(first + Database::BATCH);
                let listed =
                    (first < end).then(|| database.decode(first..end, Detail::Tags)).transpose()?;
                add(listed.map(|it| it.batch), end == database.game_count());
            }
        }
        Ok(())
    }

    /// Plays through the games found so far, to mark those with problems.
    pub fn check_all(&self, progress: &Progress) -> Result<(), ReadError> {
        let batches = self.batches();
        for (done, indexed) in
            batches.iter().enumerate().filter(|(_, indexed)| indexed.digests.get().is_none())
        {
            if progress.is_cancelled() {
                break;
            }
            progress.set(done as u64, batches.len() as u64);
            self.digest_all(indexed)?;
        }
        Ok(())
    }

    pub(super) fn digest_all(&self, indexed: &IndexedBatch) -> io::Result<()> {
        if indexed.digests.get().is_none() {
            let batch = self.fetch(indexed, indexed.first..indexed.end())?;
            indexed.digests.get_or_init(|| batch.games().map(RawGame::digest).collect());
            // Most files have few comments, and then no search has to read them again.
            let commentary = commentary_in(&batch);
            if commentary.bytes() < batch.bytes.len() / 10 {
                indexed.commentary.get_or_init(|| commentary);
            }
        }
        Ok(())
    }

    pub(super) fn read_the_comments(&self, indexed: &IndexedBatch) -> io::Result<()> {
        if indexed.commentary.get().is_none() {
            let batch = self.fetch(indexed, indexed.first..indexed.end())?;
            indexed.commentary.get_or_init(|| commentary_in(&batch));
        }
        Ok(())
    }

    pub(super) fn lines_of<'a>(&self, indexed: &'a IndexedBatch) -> io::Result<&'a Lines> {
        if let Some(lines) = indexed.lines.get() {
            return Ok(lines);
        }
        let batch = self.fetch(indexed, indexed.first..indexed.end())?;
        Ok(indexed.lines.get_or_init(|| {
            let mut lines = Lines::default();
            batch.games().for_each(|game| lines.push_raw(game));
            lines.shrink_to_fit();
            lines
        }))
    }

    /// With line feeds for its line ends.
    pub(crate) fn text(&self, number: usize) -> Result<String, ReadError> {
        Ok(self.fetch_game(number)?.game(0).text()?)
    }

    pub(crate) fn read(&self, number: usize) -> Result<Reading, ReadError> {
        Ok(self.fetch_game(number)?.game(0).read(None)?)
    }

    pub(super) fn fetch_game(&self, number: usize) -> io::Result<Batch> {
        let indexed = self
            .batch_of(number)
            .ok_or_else(|| io::Error::other(tr_later!("the file has no such game")))?;
        self.fetch(&indexed, number..number + 1)
    }

    /// A game whose place is known from an earlier pass over the file, so that the index is not needed.
    pub(crate) fn fetch_at(
        &self,
        number: usize,
        range: std::ops::Range<u64>,
        code_page: Option<CodePage>,
    ) -> io::Result<Batch> {
        let is_there = match &self.content {
            Content::Text(backing, _) => range.end <= backing.len(),
            Content::Database(database, ..) => number < database.game_count(),
        };
        if !is_there {
            return Err(io::Error::other(Stale));
        }
        let (extents, charset) = (
            vec![Extent { range, line: 1, indent: 0 }],
            code_page.map(Charset::Chosen).unwrap_or_default(),
        );
        self.fetch(
            &IndexedBatch { first: number, extents, charset, ..IndexedBatch::default() },
            number..number + 1,
        )
    }

    fn fetch(&self, indexed: &IndexedBatch, numbers: std::ops::Range<usize>) -> io::Result<Batch> {
        let backing = match &self.content {
            Content::Text(backing, _) => backing,
            Content::Database(database, ..) => {
                return Ok(database.decode(numbers, Detail::Everything)?.batch);
            }
        };
        let extents =
            indexed.extents[numbers.start - indexed.first..numbers.end - indexed.first].to_vec();
        let (offset, end) = (extents[0].range.start, extents[extents.len() - 1].readable().end);
        Ok(Batch { offset, bytes: backing.read(offset..end)?, extents, charset: indexed.charset })
    }

    pub(super) fn batches(&self) -> Vec<Arc<IndexedBatch>> {
        self.read_index().batches.clone()
    }

    pub(super) fn batch_of(&self, number: usize) -> Option<Arc<IndexedBatch>> {
        let batches = &self.read_index().batches;
        batches.get(batches.partition_point(|indexed| indexed.end() <= number)).cloned()
    }

    /// The first batch with a game that ends after this offset.
    pub(super) fn batch_reaching(&self, offset: u64) -> Option<Arc<IndexedBatch>> {
        let batches = &self.read_index().batches;
        let ends_before = |indexed: &Arc<IndexedBatch>| {
            indexed.extents.last().is_some_and(|last| last.range.end <= offset)
        };
        batches.get(batches.partition_point(ends_before)).cloned()
    }

    fn read_index(&self) -> std::sync::RwLockReadGuard<'_, Index> {
        self.index.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_index(&self) -> std::sync::RwLockWriteGuard<'_, Index> {
        self.index.write().unwrap_or_else(PoisonError::into_inner)
    }
}

fn commentary_in(batch: &Batch) -> Commentary {
    let mut commentary = Commentary::default();
    batch.games().enumerate().for_each(|(row, game)| commentary.push_raw(row, game));
    commentary
}

fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
