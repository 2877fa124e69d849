//! The strip that shows an electronic board, a camera and a broadcast, for as long as each is on.

use egui::Ui;
use lucide_icons::Icon;
use scorebook_app::{
    Broadcast, BroadcastCommand, CameraCommand, Command, DialogCommand, DialogKind, LiveCommand,
    LiveSession,
};
use scorebook_live::Phase;
use scorebook_live::camera::{Camera, Pace};
use scorebook_store::file_name;
use scorebook_text::sentence;

use crate::ui::camera;
use crate::ui::scene::Scene;
use crate::ui::widgets::strip::Strip;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let workspace = &scene.app.workspace;
    if let Some(board) = &workspace.live {
        let buttons = [
            (LiveCommand::Disconnect.into(), tr!("Disconnect")),
            (LiveCommand::RecordHere.into(), tr!("Record this game instead")),
            (LiveCommand::ShowItsGame.into(), tr!("Go to its game")),
        ];
        let number = workspace.editor.document().place_of(board.session.id).unwrap_or(0) + 1;
        match board.camera() {
            Some(camera) => camera_strip(ui, scene, board, camera, number),
            None => Strip {
                id: "electronic board",
                icon: Icon::Cable,
                state: board_state(board, number),
                progress: None,
            }
            .show(ui, scene, &buttons),
        }
    }
    if let Some(broadcast) = &workspace.broadcast {
        Strip {
            id: "broadcast",
            icon: Icon::Radio,
            state: broadcast_state(broadcast),
            progress: None,
        }
        .show(ui, scene, &[(BroadcastCommand::Stop.into(), tr!("Stop"))]);
    }
}

fn camera_strip(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    live: &LiveSession,
    camera: &Camera,
    number: usize,
) {
    let check = tr!("Check {n} move" | "Check {n} moves" % live.doubts().count());
    let mut buttons: Vec<(Command, &str)> = match live.is_on() {
        true => vec![
            (CameraCommand::SwitchOff.into(), tr!("Stop")),
            (DialogCommand::Show(DialogKind::CAMERA).into(), tr!("Show the picture")),
        ],
        false => vec![(LiveCommand::Disconnect.into(), tr!("Close"))],
    };
    buttons.extend([
        (CameraCommand::SwitchOn.into(), tr!("Switch the camera on")),
        (CameraCommand::SetPace(Pace::Fastest).into(), tr!("Read the rest now")),
        (LiveCommand::RecordHere.into(), tr!("Record this game instead")),
        (LiveCommand::ShowItsGame.into(), tr!("Go to the camera’s game")),
        (CameraCommand::Check.into(), &check),
    ]);
    if live.is_on() {
        // Its progress and its advice wake nobody.
        ui.ctx().request_repaint_after_secs(1.0);
    }
    let icon = if live.is_on() { Icon::Video } else { Icon::VideoOff };
    Strip { id: "camera", icon, state: camera::state::of(live, camera, number), progress: None }
        .show(ui, scene, &buttons);
}

fn board_state(board: &LiveSession, number: usize) -> Result<String, String> {
    Ok(match (&board.session.line, board.session.phase()) {
        (None, _) => {
            tr!("Scorebook is looking for the board on {port}.", port = board.session.source)
        }
        (Some(Err(error)), _) => {
            return Err(tr!("{reason} Scorebook keeps trying.", reason = sentence(error)));
        }
        (_, Phase::SettingUp) => {
            tr!("The board is connected. Game {number} starts when the pieces stand.", number)
        }
        (_, Phase::Playing) => tr!("The board is recording game {number}.", number),
        (_, Phase::Over) => {
            tr!("Game {number} is over. Setting the pieces up again starts the next one.", number)
        }
    })
}

fn broadcast_state(broadcast: &Broadcast) -> Result<String, String> {
    let folder = file_name(&broadcast.folder);
    match (&broadcast.state, broadcast.left_out(), broadcast.round.round()) {
        (Some(Err(error)), ..) => Err(tr!(
            "The broadcast is held up. {reason} Scorebook keeps trying.",
            reason = sentence(error)
        )),
        (_, more @ 1.., _) => Err(tr!("A broadcast holds 100 games, so {n} is left out."
            | "A broadcast holds 100 games, so {n} are left out." % more)),
        (Some(Ok(0)), ..) => {
            Err(tr!("The broadcast is empty, since no game is in its round any more.").into())
        }
        (.., Some(round)) => {
            Ok(tr!("Round {round} is being broadcast through the folder {folder}.", round, folder))
        }
        (.., None) => Ok(tr!("The games are being broadcast through the folder {folder}.", folder)),
    }
}
