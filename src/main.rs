fn main() -> std::process::ExitCode {
    scorebook::run()
}
