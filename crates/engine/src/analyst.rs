//! An engine at work on a thread. A new order takes the place of the one before.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use scorebook_chess::game::Evaluation;

use super::child::EndOnDrop;
use super::error::EngineError;
use super::process::{Process, TIMEOUT};
use super::{Line, Question};

const LINES: usize = 3;
/// After this it rests, so that a window left open does not drain the battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(20);

#[derive(Debug, PartialEq)]
pub enum News {
    Ready(String),
    Lines(Vec<Line>),
    /// The engine is of no further use.
    Failed(EngineError),
}

pub struct Analyst {
    orders: Sender<(u64, Question)>,
    /// With the number of the order that it answers, if it answers one.
    news: Receiver<(Option<u64>, News)>,
    last_order: u64,
    _engine: EndOnDrop,
}

impl Analyst {
    /// `wake` is called whenever there is news.
    pub fn start(program: &Path, wake: impl Fn() + Send + 'static) -> std::io::Result<Self> {
        Self::with_timeout(program, TIMEOUT, wake)
    }

    pub(super) fn with_timeout(
        program: &Path,
        timeout: Duration,
        wake: impl Fn() + Send + 'static,
    ) -> std::io::Result<Self> {
        let (process, child) = Process::spawn(program, timeout)?;
        let ((orders, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let tell =
                |order, news| outbox.send((order, news)).map(|()| wake()).unwrap_or_default();
            if let Err(fault) = work(process, &inbox, &tell) {
                tell(None, News::Failed(fault));
            }
        });
        Ok(Self { orders, news, last_order: 0, _engine: child })
    }

    pub fn analyse(&mut self, question: Question) {
        self.last_order += 1;
        // A thread that has ended has said why.
        self.orders.send((self.last_order, question)).ok();
    }

    /// Answers to earlier orders are left out.
    pub fn news(&self) -> Vec<News> {
        self.news
            .try_iter()
            .filter(|(order, _)| order.is_none_or(|order| order == self.last_order))
            .map(|(_, news)| news)
            .collect()
    }
}

fn work(
    mut process: Process,
    inbox: &Receiver<(u64, Question)>,
    tell: &impl Fn(Option<u64>, News),
) -> Result<(), EngineError> {
    tell(None, News::Ready(process.greet()?));
    let mut next = None;
    while let Some((number, question)) =
        inbox.try_iter().last().or(next.take()).or_else(|| inbox.recv().ok())
    {
        let mut is_wanted = || match inbox.try_recv() {
            Ok(newer) => {
                next = Some(newer);
                false
            }
            Err(error) => error == TryRecvError::Empty && next.is_none(),
        };
        if Evaluation::at_the_end(&question.position).is_none() {
            process.think(&question, LINES, ANALYSIS_TIME, |lines| {
                if let Some(lines) = lines {
                    tell(Some(number), News::Lines(lines.to_vec()));
                }
                is_wanted()
            })?;
        }
    }
    Ok(())
}
