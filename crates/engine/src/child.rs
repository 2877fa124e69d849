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
    group: Group,
}

impl EndOnDrop {
    pub fn spawn(program: &Path) -> io::Result<(Self, ChildStdout)> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let group = Group::for_command(&mut command)?;
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        Ok((Self { child, input: Arc::new(input), group }, output))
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
        self.group.end(&mut self.child);
        // It has usually ended already.
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// The engine and whatever it starts. The group's leader ends them all once its input closes,
/// which also happens if Scorebook is killed.
#[cfg(unix)]
struct Group {
    leader: Child,
}

#[cfg(unix)]
impl Group {
    fn for_command(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        let leader = Command::new("/bin/sh")
            .args(["-c", "read -r line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        command.process_group(leader.id().cast_signed());
        Ok(Self { leader })
    }

    fn end(&mut self, _engine: &mut Child) {
        // Waiting closes its input.
        _ = self.leader.wait();
    }
}

/// Leaves no leader behind if the engine cannot be started.
#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        _ = self.leader.wait();
    }
}

#[cfg(windows)]
struct Group;

#[cfg(windows)]
impl Group {
    fn for_command(command: &mut Command) -> io::Result<Self> {
        without_a_console(command);
        Ok(Self)
    }

    fn end(&mut self, engine: &mut Child) {
        if matches!(engine.try_wait(), Ok(None)) {
            _ = without_a_console(&mut Command::new("taskkill"))
                .args(["/F", "/T", "/PID", &engine.id().to_string()])
                .output();
        }
    }
}

#[cfg(windows)]
fn without_a_console(command: &mut Command) -> &mut Command {
    const NO_CONSOLE_WINDOW: u32 = 0x0800_0000;
    std::os::windows::process::CommandExt::creation_flags(command, NO_CONSOLE_WINDOW)
}
