//! The life of an engine's process, and of any that it starts.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

const TIME_TO_QUIT: Duration = Duration::from_millis(200);

/// Dropping it tells the engine to quit, and then ends it, whatever that is doing.
pub struct EndOnDrop {
    child: Child,
    pub input: Arc<ChildStdin>,
}

impl EndOnDrop {
    pub fn spawn(program: &Path) -> io::Result<(Self, ChildStdout)> {
        let mut command = command(program);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((Self { child, input: Arc::new(input) }, output))
    }
}

impl Drop for EndOnDrop {
    fn drop(&mut self) {
        // On a thread, since an engine that does not read could hold it up.
        let input = self.input.clone();
        thread::spawn(move || (&*input).write_all(b"stop\nquit\n"));
        let deadline = Instant::now() + TIME_TO_QUIT;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        end_with_its_children(&mut self.child);
        // It has usually ended already.
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// In a group of its own, which also holds the engine behind a script.
#[cfg(unix)]
fn command(program: &Path) -> Command {
    let mut command = Command::new(program);
    std::os::unix::process::CommandExt::process_group(&mut command, 0).stderr(Stdio::null());
    command
}

#[cfg(unix)]
fn end_with_its_children(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

#[cfg(windows)]
fn command(program: &Path) -> Command {
    const NO_CONSOLE_WINDOW: u32 = 0x0800_0000;
    let mut command = Command::new(program);
    std::os::windows::process::CommandExt::creation_flags(&mut command, NO_CONSOLE_WINDOW)
        .stderr(Stdio::null());
    command
}

#[cfg(windows)]
fn end_with_its_children(child: &mut Child) {
    if matches!(child.try_wait(), Ok(None)) {
        _ = command(Path::new("taskkill"))
            .args(["/F", "/T", "/PID", &child.id().to_string()])
            .output();
    }
}
