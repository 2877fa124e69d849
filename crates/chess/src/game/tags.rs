//! The details of a game: players, event, result and any other tag.

use std::collections::BTreeMap;

use shakmaty::Color;

use super::{Date, GameResult, TimeControl};
use crate::notation::side_name;

/// The seven tags that every game has, in their order, with the values that mean "unknown".
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Further tags that Scorebook looks at, and so must find in any letter case.
const UNDERSTOOD: [&str; 9] = [
    "FEN",
    "SetUp",
    "Variant",
    "WhiteElo",
    "BlackElo",
    "Board",
    "TimeControl",
    "ECO",
    "Termination",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tags(BTreeMap<String, String>);

/// The tags that an edit has touched, each with its new value unless it was removed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TagChanges(pub Vec<(String, Option<String>)>);

impl Default for Tags {
    fn default() -> Self {
        Self(ROSTER.iter().map(|&(name, unknown)| (name.into(), unknown.into())).collect())
    }
}

impl Tags {
    /// The tags that fix the first position and the rules.
    pub const OF_THE_START: [&str; 3] = ["FEN", "SetUp", "Variant"];

    /// Stands for the opponent of a player who has none.
    pub const BYE: &str = "Bye";

    /// In the first part of a game in two parts: the FEN of the second.
    pub const CONTINUED_AT: &str = "ContinuedAt";

    /// The result that a list of pairings gave, to hold the game's own against.
    pub const PAIRING_RESULT: &str = "PairingResult";

    /// The photos that the game was read from, which lie beside its file.
    pub const SHEET_PHOTOS: &str = "SheetPhotos";

    /// An event's tie-breaks in their order, and its points for a win, a draw and a loss.
    pub const TIE_BREAKS: &str = "TieBreaks";
    pub const SCORING: &str = "Scoring";

    /// The results by which an arbiter gives half a point to one side and none to the other.
    pub const HALF_TO_NIL: &str = "1/2-0";
    pub const NIL_TO_HALF: &str = "0-1/2";

    pub fn dated(date: Date) -> Self {
        let mut tags = Self::default();
        tags.set("Date", &date.in_pgn());
        tags
    }

    /// For another game on the same board, of which nothing more is known.
    pub fn of_the_next_game(&self) -> Self {
        let mut next = Self::dated(Date::today());
        for name in ["Event", "Site", "Board", "TimeControl"] {
            next.set_if_given(name, self.get(name).unwrap_or_default());
        }
        next
    }

    /// For the next board of the same round.
    pub fn of_the_next_board(&self) -> Self {
        let mut next = Self::default();
        for name in ["Event", "Site", "Date", "Round", "TimeControl"] {
            next.set_if_given(name, self.raw(name).unwrap_or_default());
        }
        let after = |board: &str| Some((u32::from(board.parse::<u16>().ok()?) + 1).to_string());
        if let Some(board) = self.get("Board").and_then(after) {
            next.set("Board", &board);
        }
        if let Some((round, board)) =
            self.numbered_round().and_then(|(round, board)| Some((round, after(board)?)))
        {
            next.set("Round", &format!("{round}.{board}"));
        }
        next
    }

    /// Without the board, which tournament files write behind it: 7 for `7.2`.
    pub fn round(&self) -> Option<&str> {
        self.numbered_round().map(|(round, _)| round).or(self.get("Round"))
    }

    pub fn board(&self) -> Option<&str> {
        self.get("Board").or(self.numbered_round().map(|(_, board)| board))
    }

    /// The round and the board in a Round tag that has both.
    pub fn round_and_board(tag: &str) -> Option<(&str, &str)> {
        tag.split_once('.').filter(|(_, board)| board.parse::<u16>().is_ok())
    }

    /// Takes values that are given to many games alike. An empty one removes its tag, and a board
    /// that is written behind the round stays.
    pub fn set_for_many(&mut self, values: &[(String, String)]) {
        for (name, value) in values {
            match self.numbered_round().filter(|_| name == "Round" && !value.contains('.')) {
                _ if value.is_empty() => self.remove(name),
                Some((_, board)) => self.set(name, &format!("{value}.{board}")),
                None => self.set(name, value),
            }
        }
    }

    /// Each tag of White's becomes Black's, and the other way round.
    pub fn with_colours_swapped(&self) -> Self {
        let swapped = |name: &String| match (name.strip_prefix("White"), name.strip_prefix("Black"))
        {
            (Some(detail), _) => format!("Black{detail}"),
            (_, Some(detail)) => format!("White{detail}"),
            (None, None) => name.clone(),
        };
        Self(self.0.iter().map(|(name, value)| (swapped(name), value.clone())).collect())
    }

    pub fn changes_to(&self, later: &Self) -> TagChanges {
        let new = later.0.iter().filter(|&(name, value)| self.0.get(name) != Some(value));
        let gone = self.0.keys().filter(|&name| !later.0.contains_key(name));
        let new = new.map(|(name, value)| (name.clone(), Some(value.clone())));
        TagChanges(new.chain(gone.map(|name| (name.clone(), None))).collect())
    }

    pub fn apply(&mut self, changes: &TagChanges) {
        for (name, value) in &changes.0 {
            match value {
                Some(value) => self.set(name, value),
                None => self.remove(name),
            }
        }
    }

    /// Takes what the other tags say and these do not, except where the game starts.
    pub fn fill_in_from(&mut self, other: &Self) {
        let is_open = self.result() == Some(GameResult::Open);
        // How a game ended belongs to its result.
        let ends_alike = is_open || self.get("Result") == other.get("Result");
        for (name, value) in other.iter().filter(|(name, _)| !Self::OF_THE_START.contains(name)) {
            let is_missing = match name {
                "Result" => is_open,
                "Termination" if !ends_alike => false,
                "Board" => self.board().is_none(),
                "Date" => self.get(name).is_none_or(|own| {
                    own.contains('?')
                        && value.starts_with(own.trim_end_matches(['?', '.']))
                        && value.matches('?').count() < own.matches('?').count()
                }),
                _ => self.get(name).is_none(),
            };
            if is_missing && Self::known(value).is_some() {
                self.set(name, value);
            }
        }
    }

    pub fn is_of_the_same_round(&self, other: &Self) -> bool {
        (self.get("Event"), self.round()) == (other.get("Event"), other.round())
    }

    fn numbered_round(&self) -> Option<(&str, &str)> {
        Self::round_and_board(self.get("Round")?)
    }

    /// The name of the tag with a side's rating.
    pub fn rating_tag(side: Color) -> &'static str {
        side.fold_wb("WhiteElo", "BlackElo")
    }

    pub fn set_if_given(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.set(name, value.trim());
        }
    }

    pub fn is_name(name: &str) -> bool {
        name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    }

    /// The usual spelling of a tag's name: `FEN` for `fen`.
    pub fn canonical(name: &str) -> &str {
        Self::understood(name).unwrap_or(name)
    }

    pub fn is_understood(name: &str) -> bool {
        Self::understood(name).is_some()
    }

    fn understood(name: &str) -> Option<&'static str> {
        let mut known = ROSTER.iter().map(|&(name, _)| name).chain(UNDERSTOOD);
        known.find(|known| known.eq_ignore_ascii_case(name))
    }

    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The value, unless it only says "unknown" or "does not apply".
    pub fn get(&self, name: &str) -> Option<&str> {
        Self::known(self.raw(name)?)
    }

    pub fn known(value: &str) -> Option<&str> {
        Some(value.trim()).filter(|value| !matches!(*value, "" | "?" | "-" | "????.??.??"))
    }

    /// Does nothing if PGN does not allow the name.
    pub fn set(&mut self, name: &str, value: &str) {
        if !Self::is_name(name) {
            return;
        }
        let name = Self::canonical(name);
        let value = value.replace(|c: char| c.is_ascii_control(), " ");
        let value = match GameResult::parse(value.trim()) {
            Some(game_result) if name == "Result" => game_result.in_pgn().into(),
            None if name == "Result"
                && let Some(result) =
                    super::forfeit(&value).or_else(|| super::uneven_result(&value)) =>
            {
                result.into()
            }
            _ => value,
        };
        self.0.insert(name.into(), value);
    }

    /// A tag of the roster goes back to "unknown".
    pub fn remove(&mut self, name: &str) {
        match ROSTER.iter().find(|&&(roster, _)| roster == name) {
            Some((_, unknown)) => self.set(name, unknown),
            None => drop(self.0.remove(name)),
        }
    }

    /// In export order: the roster, then the rest by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let roster =
            ROSTER.iter().map(|&(name, unknown)| (name, self.raw(name).unwrap_or(unknown)));
        let all = self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        roster.chain(all.filter(|(name, _)| ROSTER.iter().all(|(roster, _)| roster != name)))
    }

    /// `None` for a result that PGN has no sign for, such as the `0-0` of a double forfeit.
    pub fn result(&self) -> Option<GameResult> {
        self.get("Result").map_or(Some(GameResult::Open), GameResult::parse)
    }

    pub fn set_result(&mut self, result: GameResult) {
        self.set("Result", result.in_pgn());
    }

    pub fn shown_result(&self) -> &str {
        match self.result() {
            Some(result) => result.shown(),
            None => match self.get("Result").unwrap_or_default() {
                Self::HALF_TO_NIL => "½-0",
                Self::NIL_TO_HALF => "0-½",
                other => other,
            },
        }
    }

    pub fn player(&self, side: Color) -> Option<&str> {
        self.get(side_name(side))
    }

    pub fn is_a_bye(&self) -> bool {
        [Color::White, Color::Black]
            .into_iter()
            .filter_map(|side| self.player(side))
            .any(Self::means_a_bye)
    }

    pub fn means_a_bye(player: &str) -> bool {
        player.eq_ignore_ascii_case(Self::BYE)
    }

    pub fn rating(&self, side: Color) -> Option<&str> {
        self.get(Self::rating_tag(side))
    }

    pub fn title(&self, side: Color) -> Option<&str> {
        self.get(side.fold_wb("WhiteTitle", "BlackTitle"))
    }

    pub fn fide_id(&self, side: Color) -> Option<&str> {
        self.get(side.fold_wb("WhiteFideId", "BlackFideId")).filter(|&id| id != "0")
    }

    /// The club or the team.
    pub fn team(&self, side: Color) -> Option<&str> {
        self.get(side.fold_wb("WhiteTeam", "BlackTeam"))
    }

    /// "Player A – Player B", if either is known.
    pub fn pairing(&self) -> Option<String> {
        let [white, black] = [Color::White, Color::Black].map(|side| self.player(side));
        white.or(black)?;
        Some(format!("{} – {}", white.unwrap_or("?"), black.unwrap_or("?")))
    }

    /// The pairing without first names.
    pub fn short_pairing(&self) -> Option<String> {
        let surname = |side| self.player(side).map(|name| name.split(',').next().unwrap_or(name));
        let [white, black] = [Color::White, Color::Black].map(surname);
        if white == black {
            self.pairing()
        } else {
            Some(format!("{} – {}", white.unwrap_or("?"), black.unwrap_or("?")))
        }
    }

    /// "Club Championship, round 2"
    pub fn occasion(&self) -> Option<String> {
        match (self.get("Event"), self.get("Round")) {
            (Some(event), Some(round)) => Some(tr!("{event}, round {round}", event, round)),
            (None, Some(round)) => Some(tr!("Round {round}", round)),
            (event, None) => event.map(str::to_owned),
        }
    }

    /// "25 Dec 2026", or the tag as it is if it holds no date.
    pub fn shown_date(&self) -> Option<String> {
        let text = self.get("Date").filter(|text| text.contains(char::is_alphanumeric))?;
        Some(Date::parse(text).map_or_else(|| text.into(), |date| date.to_string()))
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        TimeControl::parse(self.get("TimeControl")?)
    }

    /// "5 min + 3 s", or the tag as it is if it is not in PGN's form.
    pub fn shown_time_control(&self) -> Option<String> {
        let text = self.get("TimeControl")?;
        Some(self.time_control().map_or_else(|| text.into(), |control| control.to_string()))
    }
}
