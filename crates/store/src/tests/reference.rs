use scorebook_chess::game::{Game, NodeId, Tags, looks_the_same};
use scorebook_chess::notation::Ply;
use scorebook_chess::pgn;
use shakmaty::{Chess, Position};

use super::*;

fn reference_of(path: &Path) -> Reference {
    Reference::open(path, None, &path.with_extension("index"), &Progress::default()).unwrap()
}

fn positions(game: &Game) -> Vec<&Chess> {
    game.line_through(NodeId::ROOT).into_iter().map(|id| &game[id].position).collect()
}

/// Each starts like an earlier one, or from a position out of it.
fn random_games(dice: &mut fastrand::Rng, count: usize) -> Vec<Game> {
    let mut games = vec![
        // All pawns leave home, so that only their structure tells its branches apart.
        game("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 e4 d5 exd5 Ne7 dxe6 Bxe6 g4 Kf7 *"),
        game("1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Bg4 5. gxh8=N Qd7 6. Nf3 O-O-O *"),
    ];
    while games.len() < count {
        let earlier = &games[dice.usize(..games.len())];
        let fork = dice.choice(earlier.line_through(NodeId::ROOT)).unwrap();
        let mut game = earlier.clone();
        if dice.u8(..6) == 0 {
            game = Game::starting_from(&earlier[fork].position, Tags::default()).unwrap();
        } else if let Some(next) = earlier.continuations(fork).next() {
            game.delete_from(next);
        }
        for _ in 0..dice.usize(..70) {
            let end = game.line_end(NodeId::ROOT);
            dice.choice(game[end].position.legal_moves()).map(|it| game.play(end, Ply::Move(it)));
        }
        games.push(game);
    }
    games
}

#[test]
fn it_agrees_with_playing_through_every_game() {
    let games = random_games(&mut fastrand::Rng::with_seed(3), 70);
    let (known, others) = games.split_at(50);
    let (_folder, path) =
        file_with(String::from_iter(known.iter().map(|it| pgn::write(it) + "\n")).as_bytes());
    drop(reference_of(&path));
    let (reference, all) = (reference_of(&path), Vec::from_iter(known.iter().map(positions)));
    let count = |wanted: &Chess| {
        all.iter().filter(|it| it.iter().any(|own| looks_the_same(own, wanted))).count()
    };
    for game in known.iter().step_by(5).chain(others) {
        let line = positions(game);
        for &position in line.iter().step_by(3) {
            assert_eq!(
                reference.look_up(position.clone()).unwrap().explored.games,
                count(position)
            );
        }
        assert_eq!(
            reference.last_shared(line.iter().copied()),
            line.iter().rposition(|it| count(it) > 0)
        );
    }
    assert_eq!(reference.game(49).unwrap().last_fen(), known[49].last_fen());
}

#[test]
fn variations_count_only_in_a_repertoire_and_each_game_once() {
    let (_folder, path) = file_with(b"1. e4 (1. d4 d5) (1. c4) e5 (1... c5 2. Nf3 (2. c3)) *\n\n[Result \"1-0\"] 1. e4 (1. b3) e5 1-0");
    let found = reference_of(&path).look_up(Chess::new()).unwrap();
    let moves = Vec::from_iter(found.explored.moves.iter().map(|it| (it.games, it.score.wins)));
    assert_eq!(
        (found.explored.games, moves, found.games.len()),
        (2, vec![(2, 1), (1, 0), (1, 0)], 2)
    );
}

#[test]
fn an_index_that_is_damaged_or_of_another_file_is_built_again() {
    let (_folder, path) = file_with(b"[White \"M\xfcller\"] 1. e4 *\n\n[White \"B\"] 1. d4 *");
    reference_of(&path);
    let whole = fs::read(path.with_extension("index")).unwrap();
    for at in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x55;
        fs::write(path.with_extension("index"), if at % 2 == 0 { &damaged } else { &whole[..at] })
            .unwrap();
        assert_eq!(reference_of(&path).game(0).unwrap().tags().get("White"), Some("Müller"));
    }
    fs::write(&path, "1. c4 *").unwrap();
    assert_eq!(reference_of(&path).game_count(), 1);
}

#[test]
fn a_database_serves_as_well() {
    let folder = TempDir::new().unwrap();
    let games = [game("[White \"A\"] 1. e4 e5 1-0"), game("[White \"B\"] 1. d4 0-1")];
    for (ending, bytes) in
        scorebook_database::testing::chessbase(&games, 3, pgn::CodePage::COMMON[0].0)
    {
        fs::write(folder.path().join("games").with_extension(ending), bytes).unwrap();
    }
    for _ in 0..2 {
        let reference = reference_of(&folder.path().join("games.cbg"));
        assert_eq!(reference.look_up(Chess::new()).unwrap().explored.moves[0].games, 3);
        assert_eq!(move_text(&reference.game(5).unwrap()), "1. d4 0-1");
    }
}
