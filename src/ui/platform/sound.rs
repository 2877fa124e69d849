//! Plays a WAV file with what the system has. A sound library would have to be there to build Scorebook, and to start it.

use std::io;
use std::path::Path;

#[cfg(windows)]
#[allow(unsafe_code, reason = "the only safe way is to start PowerShell for every move")]
pub fn play(path: &Path) -> io::Result<()> {
    use std::os::windows::ffi::OsStrExt;

    use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_FILENAME, SND_NODEFAULT};

    let name = Vec::from_iter(path.as_os_str().encode_wide().chain([0]));
    // SAFETY: the name ends in a zero, and the call returns only when it has done with it.
    let has_played =
        unsafe { PlaySoundW(name.as_ptr(), std::ptr::null_mut(), SND_FILENAME | SND_NODEFAULT) }
            != 0;
    has_played.then_some(()).ok_or_else(|| io::Error::other(tr_later!("Windows could not play it")))
}

#[cfg(not(windows))]
pub fn play(path: &Path) -> io::Result<()> {
    let players: &[&str] =
        if cfg!(target_os = "macos") { &["afplay"] } else { &["pw-play", "paplay", "aplay"] };
    let plays = |player| {
        std::process::Command::new(player)
            .arg(path)
            .output()
            .is_ok_and(|output| output.status.success())
    };
    let failure = || io::Error::other(format!("no sound player worked ({})", players.join(", ")));
    players.iter().any(plays).then_some(()).ok_or_else(failure)
}
