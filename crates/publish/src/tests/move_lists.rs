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
