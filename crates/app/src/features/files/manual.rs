//! Opens the manual in the system's browser.

use std::fs;
use std::path::Path;

use scorebook_publish::manual_files;

use crate::core::effects::{Context, FileEvent, Notice};

pub fn show(cx: &mut Context<'_>) {
    let (folder, desktop) = (cx.folders().manual.clone(), cx.desktop());
    cx.tell(Notice::passing(tr!("The manual opens in your browser.")));
    cx.start_detached(move || {
        let files = manual_files();
        let first = folder.join(&files[0].0);
        let outcome = fs::create_dir_all(&folder)
            .and_then(|()| {
                files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
            })
            .and_then(|()| desktop.view(&first));
        FileEvent::ManualClosed(first, outcome)
    });
}

pub fn failure(first_page: &Path) -> Notice {
    Notice::warning(if first_page.exists() {
        tr!("No browser could be opened. The manual is in {path}", path = first_page.display())
    } else {
        tr!("The manual could not be written to {path}", path = first_page.display())
    })
}
