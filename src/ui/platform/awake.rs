//! Keeps the screen on and the computer from sleeping, for as long as the answer is kept.

/// Each service forgets the wish when the connection closes, so one that has gone away needs no goodbye.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn keep_awake(reason: &str) -> Option<impl Sized + use<>> {
    use zbus::blocking::Connection;

    let (session, saver) = (Connection::session().ok()?, Some("org.freedesktop.ScreenSaver"));
    let wish = ("scorebook", reason);
    session.call_method(saver, "/org/freedesktop/ScreenSaver", saver, "Inhibit", &wish).ok()?;
    // Not every desktop has the service that keeps the whole computer awake. Its answer holds the lock.
    let lock = Connection::system().and_then(|system| {
        let (login, manager) =
            (Some("org.freedesktop.login1"), Some("org.freedesktop.login1.Manager"));
        let wish = ("idle", "Scorebook", reason, "block");
        system.call_method(login, "/org/freedesktop/login1", manager, "Inhibit", &wish)
    });
    Some((session, lock))
}

#[cfg(any(windows, target_os = "macos"))]
pub fn keep_awake(reason: &str) -> Option<impl Sized + use<>> {
    keepawake::Builder::default()
        .display(true)
        .idle(true)
        .reason(reason)
        .app_name("Scorebook")
        .create()
        .ok()
}
