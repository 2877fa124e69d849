//! The features of a move that make a player more or less likely to choose it, each as an index.

use shakmaty::{Bitboard, Board, ByRole, Chess, Color, Move, Position, Role, Square, attacks};

/// How many values each kind of feature has, in the order of [`PositionFacts::each_feature`].
const KINDS: [usize; 16] = [
    4 * 6 * 64,
    4 * 6 * 64,
    6 * 6 * 5,
    6 * 5 * 5,
    6 * 3 * 2 * 8,
    6 * 3 * 2,
    6 * 5 * 2 * 2,
    6 * 7 * 2,
    6 * 7 * 2,
    4 * 6 * 8,
    4 * 6 * 8,
    6 * 15,
    6 * 4 * 4,
    8 * 2 * 4 * 2,
    6 * 7,
    4 * 9,
];
pub const FEATURE_COUNT: usize = {
    let (mut sum, mut kind) = (0, 0);
    while kind < KINDS.len() {
        sum += KINDS[kind];
        kind += 1;
    }
    sum
};

/// The squares that one side attacks.
#[derive(Default)]
struct Attacks {
    once: Bitboard,
    twice: Bitboard,
    /// For each kind of piece: the squares attacked by one that is worth less.
    by_lesser: ByRole<Bitboard>,
}

/// What all the moves of a position have in common.
pub struct PositionFacts<'a> {
    position: &'a Chess,
    recent: [Option<Move>; 2],
    /// Opening, middlegame, late middlegame or ending.
    phase: usize,
    ours: Attacks,
    theirs: Attacks,
    /// Our pieces that could be won.
    threatened: Bitboard,
    /// For each kind of piece, those of theirs that it would win by taking.
    worth_taking: ByRole<Bitboard>,
    /// For each file: 2 if we have a pawn on it, and 1 more if they do.
    pawns_on: [u8; 8],
    kings: [Square; 2],
    /// Our pieces that stand between one of ours and their king.
    may_discover: Bitboard,
}

fn index_of(role: Role) -> usize {
    role as usize - 1
}

impl Attacks {
    fn of(board: &Board, side: Color) -> Self {
        let (mut attacks, mut by_role) = (Self::default(), ByRole::<Bitboard>::default());
        for role in Role::ALL {
            for from in board.by_piece(role.of(side)) {
                let attacked = attacks::attacks(from, role.of(side), board.occupied());
                attacks.twice |= attacks.once & attacked;
                attacks.once |= attacked;
                *by_role.get_mut(role) |= attacked;
            }
        }
        let minor = by_role.pawn | by_role.knight | by_role.bishop;
        attacks.by_lesser = ByRole {
            knight: by_role.pawn,
            bishop: by_role.pawn,
            rook: minor,
            queen: minor | by_role.rook,
            ..ByRole::default()
        };
        attacks
    }

    /// The pieces of the other side that these attacks could win.
    fn prey(&self, board: &Board, side: Color, defended: Bitboard) -> Bitboard {
        let cheaply = Role::ALL.into_iter().fold(Bitboard::EMPTY, |all, role| {
            all | (board.by_role(role) & *self.by_lesser.get(role))
        });
        board.by_color(side) & !board.kings() & (cheaply | (self.once & !defended))
    }
}

impl<'a> PositionFacts<'a> {
    pub fn of(position: &'a Chess, recent: [Option<Move>; 2]) -> Self {
        let (board, us) = (position.board(), position.turn());
        let (ours, theirs) = (Attacks::of(board, us), Attacks::of(board, !us));
        let phase = match (board.occupied() & !board.pawns() & !board.kings()).count()
            + board.queens().count()
        {
            0..=5 => 3,
            6..=10 => 2,
            _ => usize::from(position.fullmoves().get() > 9),
        };
        let kings = [us, !us].map(|side| board.king_of(side).unwrap_or(Square::A1));
        let lined_up = (attacks::rook_attacks(kings[1], Bitboard::EMPTY)
            & board.rooks_and_queens())
            | (attacks::bishop_attacks(kings[1], Bitboard::EMPTY) & board.bishops_and_queens());
        let between = (lined_up & position.us())
            .into_iter()
            .map(|slider| attacks::between(slider, kings[1]) & board.occupied());
        let may_discover = between
            .filter(|pieces| !pieces.more_than_one())
            .fold(Bitboard::EMPTY, |all, piece| all | piece);
        let worth_taking = ByRole::new_with(|role| {
            let dearer = Role::ALL
                .into_iter()
                .filter(|&other| other > role && (role, other) != (Role::Knight, Role::Bishop));
            position.them()
                & !board.kings()
                & dearer.fold(!theirs.once, |all, other| all | board.by_role(other))
        });
        let pawns_on = shakmaty::File::ALL.map(|file| {
            [us, !us].iter().fold(0, |all, side| {
                all * 2 + u8::from(board.by_piece(side.pawn()).intersects(file))
            })
        });
        Self {
            position,
            recent,
            phase,
            worth_taking,
            pawns_on,
            threatened: theirs.prey(board, us, ours.once),
            ours,
            theirs,
            kings,
            may_discover,
        }
    }

    pub fn gives_check(&self, played: Move) -> bool {
        match played {
            Move::Normal { role, from, to, promotion: None, .. }
                if !self.may_discover.contains(from) =>
            {
                self.attacks_after(role, from, to).contains(self.kings[1])
            }
            _ => scorebook_chess::notation::Ply::Move(played).after(self.position).is_check(),
        }
    }

    pub fn each_feature(&self, played: Move, checks: bool, mut found: impl FnMut(usize)) {
        let (board, us, phase) = (self.position.board(), self.position.turn(), self.phase);
        let (role, from, to) = (played.role(), played.from().unwrap_or(played.to()), played.to());
        let (piece, takes) = (index_of(role), usize::from(played.is_capture()));
        let (before, after) = (
            attacks::attacks(from, role.of(us), board.occupied()),
            self.attacks_after(role, from, to),
        );
        // A pawn does not defend the square in front of it, and any other piece the one it goes to.
        let backing =
            if role == Role::Pawn && takes == 0 { self.ours.once } else { self.ours.twice };
        let (danger_at_home, danger) =
            (self.danger(role, from, self.ours.once), self.danger(role, to, backing));
        let is_safe = usize::from(danger < 3);
        let relative = |square: Square| us.fold_wb(square, square.flip_vertical()).to_usize();
        let greatest = |pieces: Bitboard| {
            if pieces.is_empty() {
                0
            } else {
                Role::ALL
                    .iter()
                    .rposition(|&role| pieces.intersects(board.by_role(role)))
                    .map_or(0, |index| index + 1)
            }
        };
        let (file, rank) = (to.to_usize() % 8, to.to_usize() / 8);
        let distance = |square: Square| {
            (square.to_usize() % 8).abs_diff(file).max((square.to_usize() / 8).abs_diff(rank))
        };

        let answer = self.recent[0].map_or(0, |last| {
            (if last.is_capture() { 16 } else { 32 }) + takes * 8 + distance(last.to())
        });
        let again = self.recent[1]
            .filter(|own| own.to() == from)
            .map_or(0, |own| 1 + usize::from(own.from() == Some(to)));
        let threatens = greatest(after & !before & *self.worth_taking.get(role));
        let defends = greatest(after & self.threatened.without(from));
        let abandons = greatest(
            before
                & !after
                & self.position.us().without(to)
                & self.theirs.once
                & !self.ours.twice
                & !board.kings(),
        );
        let freedom = |squares: Bitboard| (squares & !self.position.us()).count() as isize;
        let pawns_on = |square: Square| usize::from(self.pawns_on[square.file().to_usize()]);
        let special = match (played.castling_side(), played.promotion()) {
            (Some(side), _) => 1 + usize::from(side.is_king_side()),
            (_, Some(role)) => 3 + usize::from(role == Role::Queen),
            _ if role == Role::King && self.position.castles().has_color(us) => 5,
            _ if self.position.castles().castling_rights().contains(from) => 6,
            _ if played.is_en_passant() => 7,
            _ => 8 * usize::from(self.may_discover.contains(from)),
        };
        let features = [
            (phase * 6 + piece) * 64 + relative(to),
            (phase * 6 + piece) * 64 + relative(from),
            (piece * 6 + played.capture().map_or(0, |victim| victim as usize).min(5)) * 5 + danger,
            (piece * 5 + danger_at_home) * 5 + danger,
            piece * 48 + answer,
            (piece * 3 + again) * 2 + usize::from(danger_at_home >= 3),
            ((piece * 5 + danger) * 2 + takes) * 2 + usize::from(checks),
            (piece * 7 + threatens) * 2 + is_safe,
            (piece * 7 + defends) * 2 + is_safe,
            (phase * 6 + piece) * 8 + distance(self.kings[1]),
            (phase * 6 + piece) * 8 + distance(self.kings[0]),
            piece * 15 + ((freedom(after) - freedom(before)).clamp(-7, 7) + 7) as usize,
            (piece * 4 + pawns_on(from)) * 4 + pawns_on(to),
            if role == Role::Pawn { self.pawn_trait(from, to) } else { 0 },
            piece * 7 + abandons,
            phase * 9 + special,
        ];
        let mut offset = 0;
        for (index, count) in features.into_iter().zip(KINDS) {
            found(offset + index);
            offset += count;
        }
    }

    fn attacks_after(&self, role: Role, from: Square, to: Square) -> Bitboard {
        attacks::attacks(
            to,
            role.of(self.position.turn()),
            self.position.board().occupied().without(from),
        )
    }

    /// From 0, not attacked, by way of held and outnumbered, to 3 and 4, undefended or attacked by a lesser piece.
    fn danger(&self, role: Role, square: Square, defended: Bitboard) -> usize {
        match () {
            () if !self.theirs.once.contains(square) => 0,
            () if self.theirs.by_lesser.get(role).contains(square) => 4,
            () if !defended.contains(square) => 3,
            () => 1 + usize::from(self.theirs.twice.contains(square)),
        }
    }

    /// How far a pawn gets, whether it is passed, and how it stands to the other pawns.
    fn pawn_trait(&self, from: Square, to: Square) -> usize {
        let (board, us) = (self.position.board(), self.position.turn());
        let (ours, theirs) = (board.by_piece(us.pawn()), board.by_piece((!us).pawn()));
        let is_ahead = |pawn: Square| {
            pawn.file().distance(to.file()) <= 1
                && us.relative_rank(pawn.rank()) > us.relative_rank(to.rank())
        };
        let is_passed = !theirs.into_iter().any(is_ahead);
        let contact = usize::from(attacks::pawn_attacks(us, to).intersects(theirs)) * 2
            + usize::from(attacks::pawn_attacks(!us, to).intersects(ours.without(from)));
        ((us.relative_rank(to.rank()).to_usize() * 2 + usize::from(is_passed)) * 4 + contact) * 2
            + usize::from(from.distance(to) == 2)
    }
}
