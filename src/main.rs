// dist/build makes a second program with this, which Windows starts without a console.
#![cfg_attr(no_console, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    scorebook::run()
}
