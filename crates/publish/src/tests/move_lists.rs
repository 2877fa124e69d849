use proptest::prelude::*;
use scorebook_chess::game::NodeId;
use scorebook_chess::notation::{Habits, Language, Ply, Spelling, Style};
use shakmaty::Position;
use test_support::{game, move_text, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_move_list_reads_back_as_its_game(
        picks in prop::collection::vec(any::<usize>(), 60..140),
        style in prop::sample::select(Style::ALL[..6].to_vec()),
        language in prop::sample::select(Vec::from_iter(Language::all())),
        (castling_zeros, equals_sign, en_passant_shown) in any::<(bool, bool, bool)>(),
    ) {
        let (mut played, mut at) = (game("*"), NodeId::ROOT);
        for pick in picks {
            let legal = played[at].position.legal_moves();
            let Some(index) = pick.checked_rem(legal.len()) else { break };
            at = played.play(at, Ply::Move(legal[index])).unwrap();
        }
        let spelling = Spelling { style, language, habits: Habits { castling_zeros, equals_sign, en_passant_shown } };
        let text = crate::move_list(&played, spelling);
        prop_assert_eq!(move_text(&game(&text)), move_text(&played), "{}", text);
    }
}

#[test]
fn a_move_list_keeps_the_order_and_the_comments_of_its_pgn() {
    let pgn = "{A} 1. e4 $70 {B} ({C} 1. d4 $142 d5 (1... f5) (1... Nf6 {D}) 2. c4) \
        1... e5 {(=)} 2. Nf3 {Written: Nf4} Ka5 *";
    let want = [
        "    {A}",
        "1. e4 $70",
        "    {B}",
        "    ({C} 1. d4 ≥ d5)",
        "        (1… f5)",
        "        (1… Nf6 {D})",
        "    (2. c4)",
        "1... e5 (=)",
        "2. Nf3",
        "    {Written: Nf4}",
        "    {Not played: Ka5}",
    ];
    assert_eq!(Vec::from_iter(crate::move_list(&game(pgn), Spelling::default()).lines()), want);
}
