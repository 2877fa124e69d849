//! The words that the user searches for, and where in a game's tags they are found.

use scorebook_chess::game::{Date, Game, GameResult, NodeId, Slot, Tags};
use scorebook_chess::pgn::{Column, Commentary, ListedTags};
use scorebook_text::{folded, folded_in_full};
use shakmaty::Color;

/// Fewer digits than this are more likely a year than the start of a FIDE id.
const ID_DIGITS: usize = 5;

/// Words that must each occur in one of a game's listed tags, or be its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    terms: Vec<Term>,
    is_wide: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Term {
    /// With ü as u, and as ue.
    Text([String; 2]),
    Result(GameResult),
    Round(String),
}

impl Query {
    /// As `list --find` has it: in the players, the event, the date and the ECO code.
    pub fn new(text: &str) -> Self {
        Self::parse(text, false)
    }

    /// Also in clubs, titles, FIDE ids and openings, with `round 2` for a round and `mueller` for Müller.
    pub fn wide(text: &str) -> Self {
        Self::parse(text, true)
    }

    fn parse(text: &str, is_wide: bool) -> Self {
        let words = text.split([' ', ',', '\t']);
        let mut words =
            words.filter(|word| !word.chars().all(scorebook_chess::notation::is_dash)).peekable();
        let mut terms = Vec::new();
        while let Some(word) = words.next() {
            if is_wide
                && ["round", tr!("typed in a search" => "round")]
                    .contains(&word.to_lowercase().as_str())
            {
                let number = words.next_if(|next| next.starts_with(|c: char| c.is_ascii_digit()));
                terms.extend(number.map(|number| Term::Round(number.into())));
                continue;
            }
            let text = || [folded(word), if is_wide { folded_in_full(word) } else { folded(word) }];
            terms.push(GameResult::parse(word).map_or_else(|| Term::Text(text()), Term::Result));
        }
        terms.truncate(u32::BITS as usize - 1);
        Self { terms, is_wide }
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    pub fn matches(&self, tags: &ListedTags<'_>) -> bool {
        self.is_met(None, "", |column| self.found_in(column, tags.get(column)))
    }

    /// `found` gives [`Self::found_in`] for a game's columns. With a side, the first word that
    /// fits a player must fit that side's. For `comments`, see [`Commentary::searchable`].
    pub(super) fn is_met(
        &self,
        side: Option<Color>,
        comments: &str,
        mut found: impl FnMut(Column) -> u32,
    ) -> bool {
        if self.is_empty() {
            return true;
        }
        let columns = if self.is_wide { &Column::ALL[..] } else { &Column::MAIN[..] };
        let anywhere =
            columns.iter().fold(self.found_among(comments), |all, &column| all | found(column));
        let mut with = |side| {
            let own = [Column::player, Column::fide_id, Column::team, Column::title];
            own.into_iter().fold(0, |all, column| all | found(column(side)))
        };
        anywhere == (1 << self.terms.len()) - 1
            && side.is_none_or(|side| with(side).trailing_zeros() <= with(!side).trailing_zeros())
    }

    /// The first move with a comment that has one of the words which the tags lack.
    pub fn comment_in(&self, game: &Game) -> Option<NodeId> {
        let tags = ListedTags::of(game.tags());
        let in_the_tags =
            Column::ALL.iter().fold(0, |all, &it| all | self.found_in(it, tags.get(it)));
        let has_one = |id, slot| {
            self.found_among(&Commentary::searchable(&game.comment(id, slot).prose()))
                & !in_the_tags
                != 0
        };
        let mut nodes = [NodeId::ROOT].into_iter().chain(game.node_ids());
        nodes
            .find(|&id| !self.is_empty() && (has_one(id, Slot::Before) || has_one(id, Slot::After)))
    }

    fn found_among(&self, words: &str) -> u32 {
        let has = |term: &Term| matches!(term, Term::Text(spellings) if !words.is_empty() && spellings.iter().any(|it| words.contains(it)));
        self.terms.iter().rev().fold(0, |found, term| found << 1 | u32::from(has(term)))
    }

    /// One bit for each term that the value has.
    pub(super) fn found_in(&self, column: Column, value: &str) -> u32 {
        use Column as C;
        let text = match column {
            C::White | C::Black | C::Event | C::Eco | C::Opening | C::WhiteTeam | C::BlackTeam => {
                if self.is_wide && !value.is_ascii() {
                    folded(value) + " " + &folded_in_full(value)
                } else {
                    folded(value)
                }
            }
            C::Date => {
                let shown = Date::parse(value)
                    .map(|date| format!("{} {date}", date.in_pgn().replace('.', "-")));
                folded(&format!("{value} {}", shown.unwrap_or_default()))
            }
            _ => String::new(),
        };
        let has = |term: &Term| match (term, column) {
            (Term::Text([word, _]), C::WhiteFideId | C::BlackFideId) => {
                word.len() >= ID_DIGITS && value.starts_with(word)
            }
            (Term::Text([word, _]), C::WhiteTitle | C::BlackTitle) => {
                value.eq_ignore_ascii_case(word)
            }
            (Term::Text(spellings), _) => spellings.iter().any(|word| text.contains(word)),
            (Term::Result(result), _) => column == C::Result && value == result.in_pgn(),
            (Term::Round(number), C::Round) => {
                let round = Tags::round_and_board(value).map_or(value, |(round, _)| round);
                value == number || round.trim_start_matches('0') == number
            }
            (Term::Round(number), C::Event) => {
                format!("{text} ").contains(&format!("round {number} "))
            }
            (Term::Round(_), _) => false,
        };
        self.terms.iter().rev().fold(0, |found, term| found << 1 | u32::from(has(term)))
    }
}
