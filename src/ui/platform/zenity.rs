//! Zenity's file dialog with a title. rfd starts zenity too, but gives it none.

use std::process::Command;

use scorebook_app::{FileChoice, FileKind, FileRequest};

/// Without a session bus there is no portal, and zenity is all that rfd could try.
pub fn is_the_only_dialog() -> bool {
    let has_a_bus = match std::env::var("DBUS_SESSION_BUS_ADDRESS") {
        Ok(address) => !address.starts_with("disabled"),
        Err(_) => std::env::var_os("XDG_RUNTIME_DIR").is_some(),
    };
    cfg!(target_os = "linux") && !has_a_bus
}

pub fn command(request: &FileRequest, filters: &[(&str, &[&str])]) -> Command {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", request.title]);
    for (name, extensions) in filters {
        let patterns =
            extensions.iter().map(|extension| format!(" *.{extension}").replace("*.*", "*"));
        command.arg(format!("--file-filter={name} |{}", String::from_iter(patterns)));
    }
    if let Some(name) = &request.name {
        command.args(["--save", "--confirm-overwrite", "--filename", name]);
    }
    if request.kind == FileKind::Folder {
        command.arg("--directory");
    }
    if request.takes_several {
        command.args(["--multiple", "--separator=\n"]);
    }
    if let Some(folder) = &request.folder {
        command.current_dir(folder);
    }
    command
}

/// Waits for the user.
pub fn answer(mut command: Command, takes_several: bool) -> FileChoice {
    let Ok(output) = command.output() else { return FileChoice::NoDialog };
    match (output.status.code(), String::from_utf8(output.stdout)) {
        (Some(0), Ok(paths)) if takes_several => {
            FileChoice::Paths(paths.lines().map(Into::into).collect())
        }
        (Some(0), Ok(path)) => FileChoice::Path(path.strip_suffix('\n').unwrap_or(&path).into()),
        (Some(1), _) => FileChoice::Cancelled,
        _ => FileChoice::NoDialog,
    }
}
