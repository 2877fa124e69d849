//! A job that panics leaves nobody waiting for it.

use super::*;
use crate::core::effects::PANICS;

impl App {
    /// What still shows that it is at work, if anything.
    pub(super) fn waiting_owner(&self) -> Option<&'static str> {
        let Self { workspace, dialog, .. } = self;
        let all = [
            ("the status line", self.busy().is_some()),
            ("the list", workspace.list.is_sorting() || workspace.list.index_job.is_some()),
            ("the pictures", workspace.scans.is_working()),
            ("the broadcast", workspace.broadcast.as_ref().is_some_and(Broadcast::is_writing)),
            ("the explorer", self.board().is_some_and(|it| it.explorer.progress().is_some())),
            ("the review", self.reviews.is_running()),
            ("the reference", self.reference.is_working()),
            ("the mistakes", self.mistakes().is_some_and(MistakesView::is_working)),
            ("the sheet", self.sheet().is_some_and(SheetView::is_searching)),
            ("the preview", matches!(dialog, Some(Dialog::Publish(it)) if it.is_working())),
            ("the copies", matches!(dialog, Some(Dialog::Copies(it)) if it.found.is_none())),
        ];
        all.into_iter().find_map(|(owner, waits)| waits.then_some(owner))
    }
}

#[test]
fn the_owner_of_a_job_learns_that_it_has_panicked() {
    let home = Home::holding_jobs();
    let file = home.file("a.pgn", "[White \"A\"] 1. e4 Ka5 *\n\n[White \"B\"] 1. d4 *");
    fs::create_dir(home.path("live")).unwrap();
    let commands: [Command; _] = [
        ListCommand::SetQuery("a".into()).into(),
        BoardCommand::ShowTab(Tab::Position).into(),
        ViewCommand::SwitchSheet.into(),
        ViewCommand::PractiseMistakes.into(),
        ReferenceCommand::Use(file.clone()).into(),
        DialogCommand::Show(DialogKind::PRINT).into(),
        DialogCommand::Show(DialogKind::COPIES).into(),
        BroadcastCommand::Start(home.path("live")).into(),
        ScanCommand::Open(vec![crate::testing::sheet("short.jpg")], Destination::Queue).into(),
    ];
    for command in commands {
        fs::remove_dir_all(home.path("data")).ok();
        let mut app = home.app(Some(&file));
        home.finish_jobs(&mut app);
        app.run(command.clone());
        if app.busy().is_some() {
            let listing = home.held_jobs().remove(0);
            listing();
            app.tick(0.0);
        }
        assert!(app.waiting_owner().is_some(), "{command:?}");
        while !home.held_jobs().is_empty() {
            PANICS.set(true);
            let job = home.held_jobs().remove(0);
            job();
            app.tick(0.0);
        }
        assert_eq!(app.waiting_owner(), None, "{command:?}");
        assert!(app.notices().iter().any(|it| it.text.contains("a fault in Scorebook")));
    }
}
