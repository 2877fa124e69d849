//! A line of FIDE's tournament report, whose fields have fixed places that real files often miss.

use std::ops::RangeInclusive;

/// Each round has ten places on a player's line: the opponent, the colour and the result.
pub const FIRST_ROUND_AT: usize = 92;
/// A name that is padded by bytes, or is too long, moves the rest by no more than this.
const MOST_SHIFT: isize = 33;

pub struct Line(Vec<char>);

/// What a player's line says about one round.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry {
    /// 0 for none.
    pub opponent: u16,
    pub colour: char,
    pub result: char,
}

impl Line {
    pub fn new(text: &str) -> Self {
        Self(text.trim_end().chars().collect())
    }

    /// The name, and the line with all that follows the name in its proper place.
    /// `merit` says how well a line fits its format, with `usize::MAX` for a perfect fit.
    pub fn realigned(
        text: &str,
        name: RangeInclusive<usize>,
        merit: impl Fn(&Self) -> usize,
    ) -> (String, Self) {
        let (whole, end) = (Self::new(text), *name.end());
        let by_bytes = text[..text.floor_char_boundary(end)].chars().count() as isize
            - end.min(text.len()) as isize;
        let shifts = [0, by_bytes].into_iter().chain((1..=MOST_SHIFT).flat_map(|by| [-by, by]));
        let mut best: Option<(usize, usize, Self)> = None;
        for real_end in
            shifts.filter_map(|shift| end.checked_add_signed(shift)).filter(|it| it >= name.start())
        {
            let head = (0..end).map(|at| if at < real_end { whole.at(at + 1) } else { ' ' });
            let line = Self(head.chain(whole.0.iter().copied().skip(real_end)).collect());
            let merit = merit(&line);
            if best.as_ref().is_none_or(|(most, ..)| merit > *most) {
                best = Some((merit, real_end, line));
            }
            if merit == usize::MAX {
                break;
            }
        }
        let (_, real_end, line) = best.unwrap_or((0, end, Self::new(text)));
        (whole.field(*name.start()..=real_end), line)
    }

    /// The format counts places from 1.
    fn at(&self, place: usize) -> char {
        self.0.get(place - 1).copied().unwrap_or(' ')
    }

    pub fn field(&self, places: RangeInclusive<usize>) -> String {
        String::from_iter(self.0.iter().take(*places.end()).skip(places.start() - 1)).trim().into()
    }

    pub fn rounds(&self) -> usize {
        (self.0.len() + 10).saturating_sub(FIRST_ROUND_AT) / 10
    }

    /// From round 1. The error is the text that stands there instead.
    pub fn entry(&self, round: usize) -> Result<Entry, String> {
        let at = FIRST_ROUND_AT + 10 * (round - 1);
        let (opponent, [colour, result]) =
            (self.field(at..=at + 3), [5, 7].map(|by| self.at(at + by).to_ascii_lowercase()));
        let is_in_place = [4, 6, 8, 9].iter().all(|by| self.at(at + by) == ' ')
            && (opponent.is_empty() || self.at(at + 3) != ' ');
        let opponent =
            if opponent.trim_matches('-').is_empty() { Some(0) } else { opponent.parse().ok() };
        let fits = is_in_place && "wb- ".contains(colour) && "10=+-wdlhfuz*? ".contains(result);
        opponent
            .filter(|_| fits)
            .map(|opponent| Entry { opponent, colour, result })
            .ok_or_else(|| self.field(at..=at + 9))
    }

    /// For [`Self::realigned`].
    pub fn merit_as_a_player(&self) -> usize {
        let is_a_figure = |places: RangeInclusive<usize>| {
            self.at(*places.end()).is_ascii_digit()
                && self.at(places.end() + 1) == ' '
                && self.field(places).replace(',', ".").parse::<f32>().is_ok()
        };
        let has_points = is_a_figure(81..=84)
            && !self.field(85..=91).contains(char::is_alphabetic)
            && self.field(90..=91).is_empty();
        let has_its_rating =
            self.at(48) == ' ' && (is_a_figure(49..=52) || self.field(48..=53).is_empty());
        let entries = || (1..=self.rounds()).map(|round| self.entry(round));
        if has_points && has_its_rating && entries().all(|entry| entry.is_ok()) {
            return usize::MAX;
        }
        let games =
            entries().flatten().filter(|entry| entry.opponent > 0 && entry.colour != ' ').count();
        2 * games + usize::from(has_points) + usize::from(has_its_rating)
    }

    /// The numbers of a team's players, five places apart from `first` on, if they stand there.
    pub fn members(&self, first: usize) -> Option<Vec<u16>> {
        let number = |at: usize| {
            self.field(at..=at + 3)
                .parse()
                .ok()
                .filter(|_| self.at(at + 3) != ' ' && self.at(at + 4) == ' ')
        };
        let places = (first..=self.0.len()).step_by(5);
        places.filter(|&at| !self.field(at..=at + 4).is_empty()).map(number).collect()
    }
}
