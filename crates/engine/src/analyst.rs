//! An engine at work on a thread. A new order takes the place of the one before.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use scorebook_chess::game::Evaluation;
use shakmaty::Position;

use super::child::EndOnDrop;
use super::error::EngineError;
use super::process::Process;
use super::{Line, Question};

const LINES: usize = 3;
/// After this it rests, so that a window left open does not drain the battery.
const ANALYSIS_TIME: Duration = Duration::from_secs(20);
const REVIEW_TIME: Duration = Duration::from_millis(300);
/// In moves.
const LONGEST_BOOK: u32 = 25;
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, PartialEq)]
pub enum News {
    Ready(String),
    Lines(Vec<Line>),
    /// The best line for the next position of a review. A move from a book comes without one.
    Reviewed(Option<Line>),
    /// The engine is of no further use.
    Failed(EngineError),
}

enum Order {
    Analyse(Question),
    Review(Vec<Question>),
}

pub struct Analyst {
    orders: Sender<(u64, Order)>,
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
        self.order(Order::Analyse(question));
    }

    pub fn review(&mut self, questions: Vec<Question>) {
        self.order(Order::Review(questions));
    }

    /// Answers to earlier orders are left out.
    pub fn news(&self) -> Vec<News> {
        self.news
            .try_iter()
            .filter(|(order, _)| order.is_none_or(|order| order == self.last_order))
            .map(|(_, news)| news)
            .collect()
    }

    fn order(&mut self, order: Order) {
        self.last_order += 1;
        // A thread that has ended has said why.
        self.orders.send((self.last_order, order)).ok();
    }
}

fn work(
    mut process: Process,
    inbox: &Receiver<(u64, Order)>,
    tell: &impl Fn(Option<u64>, News),
) -> Result<(), EngineError> {
    tell(None, News::Ready(process.greet()?));
    let mut next = None;
    while let Some((number, order)) =
        inbox.try_iter().last().or(next.take()).or_else(|| inbox.recv().ok())
    {
        let mut is_wanted = || match inbox.try_recv() {
            Ok(newer) => {
                next = Some(newer);
                false
            }
            Err(error) => error == TryRecvError::Empty && next.is_none(),
        };
        match order {
            Order::Analyse(question) if Evaluation::at_the_end(&question.position).is_some() => {}
            Order::Analyse(question) => {
                process.think(&question, LINES, ANALYSIS_TIME, |lines| {
                    lines
                        .into_iter()
                        .for_each(|lines| tell(Some(number), News::Lines(lines.to_vec())));
                    is_wanted()
                })?;
            }
            Order::Review(questions) => {
                for question in questions {
                    let best = match Evaluation::at_the_end(&question.position) {
                        Some(evaluation) => Some(Line { evaluation, depth: 0, moves: Vec::new() }),
                        None => process.think(&question, 1, REVIEW_TIME, |_| is_wanted())?.pop(),
                    };
                    if !is_wanted() {
                        break;
                    }

                    if best.is_none() && question.position.fullmoves().get() > LONGEST_BOOK {
                        return Err(EngineError::NoEvaluation);
                    }
                    tell(Some(number), News::Reviewed(best));
                }
            }
        }
    }
    Ok(())
}
