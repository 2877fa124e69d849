//! The dialog that takes photos from a phone. Scorebook listens on the network only while it is open.

use std::io;

use scorebook_phone::{Inbox, Network};

use crate::core::commands::{DialogKind, Prepare, Rules, Views};
use crate::core::dialogs::{DialogEvent, DialogState};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, ScanEvent};
use crate::core::storage::keep_received;

impl DialogKind {
    pub const PHONE: Self = Self::new(
        "phone",
        || Rules::new(Views::WithGame, Prepare::Nothing),
        |_, cx| PhoneDialog::new(cx).into(),
    );
}

pub struct PhoneDialog {
    /// Once they have been listed.
    pub networks: Option<Vec<Network>>,
    pub inbox: Option<io::Result<Inbox>>,
    chosen: usize,
    _listing: JobHandle,
}

impl PhoneDialog {
    fn new(cx: &mut Context<'_>) -> Self {
        let desktop = cx.desktop();
        let list = move |_: &_| DialogEvent::Phone(desktop.local_networks());
        let _listing = cx.start(Some(DialogEvent::Phone(Vec::new())), list);
        Self { networks: None, inbox: None, chosen: 0, _listing }
    }

    fn listen_on(&mut self, chosen: usize, cx: &mut Context<'_>) {
        let Some(network) = self.networks.iter().flatten().nth(chosen) else { return };
        let (folders, send) = (cx.folders().clone(), cx.sender());
        let keep = move |photo: &[u8], ending: &str| {
            keep_received(photo, ending, &folders).map(|it| send(ScanEvent::Received(it).into()))
        };
        (self.chosen, self.inbox) = (chosen, Some(Inbox::open(network.address, Box::new(keep))));
    }
}

impl DialogState for PhoneDialog {
    /// The network's place in the list.
    type Form = usize;
    type Event = Vec<Network>;

    fn form(&self) -> usize {
        self.chosen
    }

    fn fill(&mut self, chosen: usize, _: &mut Editor, cx: &mut Context<'_>) {
        self.listen_on(chosen, cx);
    }

    fn take_event(&mut self, networks: Vec<Network>, _: &Editor, cx: &mut Context<'_>) {
        self.networks = Some(networks);
        self.listen_on(0, cx);
    }

    fn is_working(&self) -> bool {
        self.networks.is_none()
    }
}

#[cfg(test)]
mod tests;
