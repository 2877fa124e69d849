//! Standings as a table of texts, ready for any format.

use scorebook_tournament::{EventStandings, Points, StandingsTable};

use crate::Job;

pub struct Table {
    pub heading: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The column that decides the order.
    pub points: usize,
    pub notes: String,
}

impl Table {
    /// The only column that is set flush left.
    pub const NAMES: usize = 1;

    /// The teams, if there are any, and the players.
    pub fn all_of(EventStandings { standings, .. }: &EventStandings) -> Vec<Self> {
        let mut kinds = standings.tables();
        kinds.truncate(1 + usize::from(kinds[0] == StandingsTable::Teams));
        let table = |kind| {
            let heading = match (kind, standings.last_round.as_deref()) {
                (StandingsTable::Teams, _) => tr!("Teams").into(),
                (_, Some(round)) => tr!("Standings after round {round}", round),
                (_, None) => tr!("Standings").into(),
            };
            let row = |row| standings.row(kind, row, |points: Points| points.to_string());
            let table = Self {
                heading,
                columns: standings.headings(kind),
                rows: (0..standings.row_count(kind)).map(row).collect(),
                points: standings.points_column(kind),
                notes: standings.notes(kind).join(" "),
            };
            let is_used = Vec::from_iter(
                (0..table.columns.len()).map(|at| table.rows.iter().any(|row| !row[at].is_empty())),
            );
            table.with_columns(|at| is_used[at])
        };
        kinds.into_iter().map(table).collect()
    }

    /// For a page that is too narrow for the single results.
    pub fn without_results(self) -> Self {
        let (first, points) = (2 + usize::from(self.columns[2] == tr!("Rating")), self.points);
        // The number of games stands just before the points.
        self.with_columns(|at| !(first..points - 1).contains(&at))
    }

    fn with_columns(self, stays: impl Fn(usize) -> bool) -> Self {
        let kept = |cells: Vec<String>| {
            (0..).zip(cells).filter(|&(at, _)| stays(at)).map(|(_, cell)| cell).collect()
        };
        Self {
            points: (0..self.points).filter(|&at| stays(at)).count(),
            columns: kept(self.columns),
            rows: self.rows.into_iter().map(kept).collect(),
            ..self
        }
    }
}

impl Job {
    /// Each names its event, unless all games are of one.
    pub(crate) fn tables(&self) -> Vec<Table> {
        let are_mixed = self.shared_event().is_none();
        let named = |standings: &EventStandings| {
            let mut tables = Table::all_of(standings);
            for table in tables.iter_mut().filter(|_| are_mixed && !standings.event.is_empty()) {
                table.heading = format!("{} · {}", standings.event, table.heading);
            }
            tables
        };
        self.standings.iter().flat_map(named).collect()
    }
}
