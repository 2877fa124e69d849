//! The ways to go on from a position and a place on each sheet.

use scorebook_chess::notation::Situation;

use super::beam::State;
use super::entry::{Entry, Fits};
use super::lattice::{Step, Use};
use super::move_prior::RatedMove;
use super::slip::{self, Cost, Slip};

/// How far one sheet has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Cursor {
    read: u16,
    /// While two entries are read in each other's place: how far apart they are, and how many steps are left.
    swap: (u8, u8),
    /// How many moves in a row the sheet has left out.
    gap: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place([Cursor; 2]);

impl Place {
    pub fn next(self) -> [usize; 2] {
        self.0.map(|cursor| cursor.read.into())
    }

    pub fn entries_read(self) -> usize {
        self.next().iter().sum()
    }

    pub fn is_settled(self) -> bool {
        self.0.iter().all(|cursor| cursor.swap.1 == 0 && cursor.gap == 0)
    }
}

/// One way for a sheet to account for the next move.
#[derive(Default)]
struct Account {
    cursor: Cursor,
    cell: Option<u16>,
    cost: Cost,
    slip: Option<Slip>,
    /// If it reads an entry.
    fits: Fits,
}

impl Account {
    fn of_choice(&self, index: usize) -> Option<(Cost, Use)> {
        let Some(cell) = self.cell else {
            return Some((self.cost, Use { cell: None, slip: self.slip }));
        };
        let fit = self.fits[self.fits.binary_search_by_key(&index, |fit| fit.index).ok()?];
        Some((self.cost + fit.cost, Use { cell: Some(cell), slip: self.slip.or(fit.slip) }))
    }
}

pub struct Stepper<'a> {
    pub sheets: [&'a [Entry]; 2],
}

impl Stepper<'_> {
    /// Offers the steps that cost no more than the budget for their number of entries read.
    pub fn each_step(
        &self,
        state: &State,
        choices: &[RatedMove],
        budgets: [Cost; 3],
        offer: &mut impl FnMut(Cost, Place, Step),
    ) {
        let accounts =
            [0, 1].map(|sheet| self.accounts(sheet, state, choices, budgets[1].max(budgets[2])));
        for (first, second) in accounts[0]
            .iter()
            .flat_map(|first| accounts[1].iter().map(move |second| (first, second)))
        {
            let (place, read) = (
                Place([first.cursor, second.cursor]),
                usize::from(first.cell.is_some()) + usize::from(second.cell.is_some()),
            );
            if first.cost.max(second.cost) > budgets[read]
                || (read == 0 && !self.may_be_on_no_sheet(state.place))
            {
                continue;
            }
            let alike = first.cell.zip(second.cell).is_some_and(|(a, b)| {
                self.sheets[0][usize::from(a)].signs == self.sheets[1][usize::from(b)].signs
            });
            let mut consider = |index: usize| {
                let Some(((a, first), (b, second))) =
                    first.of_choice(index).zip(second.of_choice(index))
                else {
                    return;
                };
                let cost = choices[index].cost
                    + if alike || read == 0 {
                        a.max(b) + a.min(b).min(slip::COPIED)
                    } else {
                        a + b
                    };
                if cost <= budgets[read] {
                    offer(
                        cost,
                        place,
                        Step { played: Some(choices[index].played), uses: [first, second] },
                    );
                }
            };
            match [first, second].into_iter().find(|account| account.cell.is_some()) {
                Some(reading) => reading.fits.iter().for_each(|fit| consider(fit.index)),
                None => (0..choices.len()).for_each(consider),
            }
        }
        let passes = (0..2).filter_map(|sheet| self.passing_over(sheet, state.place));
        passes
            .filter(|&(cost, ..)| cost <= budgets[1])
            .for_each(|(cost, place, step)| offer(cost, place, step));
    }

    /// A move or a row may be, but no more, and only before an entry that can confirm it.
    fn may_be_on_no_sheet(&self, place: Place) -> bool {
        let unfinished = || {
            self.sheets
                .iter()
                .zip(place.0)
                .filter(|(sheet, cursor)| usize::from(cursor.read) < sheet.len())
        };
        unfinished().next().is_some() && unfinished().all(|(_, cursor)| cursor.gap < 2)
    }

    fn accounts(
        &self,
        sheet: usize,
        state: &State,
        choices: &[RatedMove],
        budget: Cost,
    ) -> smallvec::SmallVec<[Account; 4]> {
        let (entries, Cursor { read, swap, gap }) = (self.sheets[sheet], state.place.0[sheet]);
        let mut accounts = smallvec::SmallVec::new();
        if usize::from(read) == entries.len() {
            accounts.push(Account {
                cursor: Cursor { read, ..Cursor::default() },
                ..Account::default()
            });
            return accounts;
        }
        let mut reading = |cell: u16, swap, cost, slip: Option<Slip>| {
            let at = Situation { position: &state.position, wings: state.wings };
            // Entries in the wrong order must otherwise be right.
            let fits = entries[usize::from(cell)].fits(choices, at, budget - cost, slip.is_some());
            accounts.push(Account {
                cursor: Cursor { read: read + 1, swap, gap: 0 },
                cell: Some(cell),
                cost,
                slip,
                fits,
            });
        };
        match swap {
            (apart, 1) => reading(read - u16::from(apart), (0, 0), 0, Some(Slip::Swapped)),
            (apart, 2) => reading(read, (apart, 1), 0, None),
            _ => {
                reading(read, (0, 0), 0, None);
                let is_free =
                    |cell: u16| entries.get(usize::from(cell)).is_some_and(|entry| !entry.pinned);
                for apart in [1, 2].into_iter().filter(|&apart| {
                    slip::SWAPPED <= budget && is_free(read) && is_free(read + u16::from(apart))
                }) {
                    reading(
                        read + u16::from(apart),
                        (apart, apart),
                        slip::SWAPPED,
                        Some(Slip::Swapped),
                    );
                }
                let cost = if gap == 0 { slip::LEFT_OUT } else { slip::ALSO_LEFT_OUT };
                accounts.push(Account {
                    cursor: Cursor { read, swap, gap: (gap + 1).min(2) },
                    cost,
                    slip: Some(Slip::LeftOut),
                    ..Account::default()
                });
            }
        }
        accounts
    }

    fn passing_over(&self, sheet: usize, mut place: Place) -> Option<(Cost, Place, Step)> {
        let (entries, cursor) = (self.sheets[sheet], &mut place.0[sheet]);
        let index = usize::from(cursor.read);
        let entry = entries.get(index).filter(|entry| !entry.pinned && cursor.swap.1 == 0)?;
        let repeats = |back| {
            index.checked_sub(back).is_some_and(|earlier| entries[earlier].signs == entry.signs)
        };
        let (cost, slip) = match () {
            () if entry.is_illegible => (slip::WRITTEN_TWICE, Slip::Stray),
            () if repeats(1) || repeats(2) => (slip::WRITTEN_TWICE, Slip::WrittenTwice),
            () => (slip::STRAY_ENTRY, Slip::Stray),
        };
        let cost = match entry.as_a_blank {
            Some(blank) if entry.is_illegible => blank,
            blank => blank.unwrap_or(cost).min(cost),
        };
        let mut uses = [Use::default(); 2];
        uses[sheet] = Use { cell: Some(cursor.read), slip: Some(slip) };
        *cursor = Cursor { read: cursor.read + 1, ..Cursor::default() };
        Some((cost, place, Step { played: None, uses }))
    }
}
