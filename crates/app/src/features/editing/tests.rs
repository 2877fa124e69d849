use scorebook_chess::game::{Brush, GameResult, Shape, Tags};
use scorebook_chess::notation::Nag;
use shakmaty::Square;

use crate::tests::*;

#[test]
fn only_a_step_back_over_fresh_moves_replaces_them() {
    let cases: [(&[Command], _, _); 6] = [
        (&[StepCommand::Back.into()], "d6 ", "1. e4 e5 2. Nf3 d6 *"),
        (&[StepCommand::Back.into(), StepCommand::Back.into()], "f4 ", "1. e4 e5 2. f4 *"),
        (
            &[StepCommand::Back.into(), StepCommand::Back.into(), StepCommand::Back.into()],
            "c5 ",
            "1. e4 e5 ( 1... c5 ) 2. Nf3 Nc6 *",
        ),
        (
            &[StepCommand::Start.into(), StepCommand::End.into(), StepCommand::Back.into()],
            "d6 ",
            "1. e4 e5 2. Nf3 Nc6 ( 2... d6 ) *",
        ),
        (
            &[EditCommand::Mark(Nag(1)).into(), StepCommand::Back.into()],
            "d6 ",
            "1. e4 e5 2. Nf3 Nc6 $1 ( 2... d6 ) *",
        ),
        (&[StepCommand::Back.into()], "Nc6 ", "1. e4 e5 2. Nf3 Nc6 *"),
    ];
    for (steps, typed, want) in cases {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys("e4 e5 Nf3 Nc6 ");
        steps.iter().for_each(|step| app.run(step.clone()));
        app.keys(typed);
        assert_eq!(app.moves(), want);
    }
}

#[test]
fn a_replaced_slip_can_be_brought_back() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 e5 Nf3 ");
    run!(app, StepCommand::Back, StepCommand::Back);
    app.keys("c5 ");
    assert_eq!(app.told(), "Replaced 1… e5 2. Nf3.");
    app.accept_offer();
    assert_eq!(app.moves(), "1. e4 e5 ( 1... c5 ) 2. Nf3 *");
}

#[test]
fn the_moves_of_a_file_are_never_taken_for_a_slip() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 *")));
    run!(app, StepCommand::End, StepCommand::Back);
    app.keys("c5 ");
    run!(app, FileCommand::Save, StepCommand::Back);
    app.keys("e6 ");
    assert_eq!(app.moves(), "1. e4 e5 ( 1... c5 ) ( 1... e6 ) *");
}

#[test]
fn every_edit_is_undone_and_redone() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 (1... c5) (1... e6) *")));
    run!(app, StepCommand::Forward, InputCommand::Choose(-1), StepCommand::Forward);
    let mut tags = Tags::default();
    tags.set("White", "A");
    let edits: [Command; _] = [
        EditCommand::Promote.into(),
        EditCommand::MakeMainLine.into(),
        EditCommand::Mark(Nag(3)).into(),
        EditCommand::Draw(Shape { brush: Brush::Green, from: Square::A1, to: Square::A8 }).into(),
        EditCommand::OfferDraw.into(),
        EditCommand::SetResult(GameResult::Draw).into(),
        EditCommand::ChangeTags(
            app.editor().anchor(NodeId::ROOT),
            Tags::default().changes_to(&tags),
        )
        .into(),
        InputCommand::Play(Ply::Null).into(),
        EditCommand::DeleteFromHere.into(),
        GamesCommand::Add.into(),
    ];
    let state = |app: &App| (app.editor().game().clone(), app.editor().document().game_count());
    let mut states = vec![state(&app)];
    for edit in edits {
        app.run(edit);
        assert_ne!(Some(&state(&app)), states.last());
        states.push(state(&app));
    }
    for earlier in states.iter().rev().skip(1) {
        app.run(EditCommand::Undo);
        assert_eq!(state(&app), *earlier);
    }
    assert!(!app.editor().document().has_unsaved_edits());
    for later in &states[1..] {
        app.run(EditCommand::Redo);
        assert_eq!(state(&app), *later);
    }
}

#[test]
fn the_arrow_keys_choose_at_a_fork_and_between_alternatives() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 (1... c5 2. Nf3) (1... e6) *")));
    for (command, want) in [
        (Command::from(StepCommand::Forward), "1. e4"),
        (Command::from(InputCommand::Choose(1)), "1. e4"),
        (Command::from(StepCommand::End), "2. Nf3"),
        (Command::from(StepCommand::Back), "1… c5"),
        (Command::from(InputCommand::Choose(1)), "1… e6"),
        (Command::from(StepCommand::Back), "1. e4"),
        (Command::from(StepCommand::Forward), "1… e5"),
    ] {
        app.run(command);
        assert_eq!(app.at(), want);
    }
}

#[test]
fn autoplay_stops_at_the_end_and_at_any_step() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 2. Nf3 *")));
    app.wait_until(|app| app.workspace.list.index_job.is_none());
    app.run(BoardCommand::Autoplay);
    for (now, want, goes_on) in
        [(0.0, "1. e4", true), (0.5, "1. e4", true), (1.3, "1… e5", true), (2.6, "2. Nf3", false)]
    {
        assert_eq!((app.tick(now).is_some(), app.at().as_str()), (goes_on, want));
    }
    app.run(BoardCommand::Autoplay);
    app.tick(3.0);
    app.run(StepCommand::Back);
    assert_eq!((app.tick(9.0), app.at().as_str()), (None, ""));
}

#[test]
fn the_status_line_describes_the_position() {
    for (keys, want) in [
        ("", "White to move"),
        ("e4 f5 Qh5 ", "Black to move, in check"),
        ("Nf3 Nf6 Ng1 Ng8 ", "White to move|This position is on the board for the second time"),
        ("f3 e5 g4 Qh4 ", "Checkmate, Black wins"),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys(keys);
        assert_eq!(app.editor().position_status(Style::Short.into()).facts.join("|"), want);
    }
}

#[test]
fn details_change_only_what_was_touched_and_is_right() {
    let original =
        test_support::game("[Date \"spring 1924\"][Round \"-\"][Result \"0-0\"][ECO \"B20\"] *");
    let mut text = DetailsText::new(original.tags());
    assert_eq!(text.tags(), (original.tags().clone(), vec![]));
    *text.field("WhiteElo").unwrap() = "strong".into();
    *text.field("Date").unwrap() = "16.3.1924".into();
    text.other_tags = vec![("Team".into(), "A".into()), ("white".into(), "B".into())];
    let (tags, faults) = text.tags();
    let values = ["WhiteElo", "Date", "ECO", "Team", "White"].map(|name| tags.get(name));
    assert_eq!((values, faults.len()), ([None, Some("1924.03.16"), None, Some("A"), None], 2));
}

#[test]
fn moves_that_a_correction_leaves_pending_are_edited_in_the_users_letters() {
    for (typed, want) in [
        ("Cc6 Re2 Cg8-f6", "1. e4 e5 2. d3 Nc6 3. Ke2 Nf6 *"),
        ("Cc6 re2 Cg8-f6", "1. e4 e5 2. d3 Nc6 3. Ke2 Nf6 *"),
        ("Cc6 Af1-b5 Re8-e7", "1. e4 e5 2. d3 Nc6 { Rest of the score: 3. Bf1-b5 Ke8-e7 } *"),
    ] {
        let home = Home::new();
        let file = home.file("a.pgn", "1. e4 e5 2. d3 { Rest of the score: 2... Nc6-d4 Rh1-g1 } *");
        let mut app = home.app(Some(&file));
        let spanish = scorebook_chess::notation::Language::from_code("es").unwrap();
        let spelling =
            scorebook_chess::notation::Spelling { language: spanish, ..app.settings().spelling() };
        let pending = app.editor().game().first_pending().unwrap();
        run!(app, SettingsCommand::Spelling(spelling), InputCommand::EditPending(pending));
        assert!(
            matches!(app.input().field(), Field::Pending { text, .. } if text == "Cc6-d4 Th1-g1")
        );
        run!(app, InputCommand::TypePending(typed.into()), InputCommand::ApplyPending);
        assert_eq!(app.moves(), want);
    }
}
