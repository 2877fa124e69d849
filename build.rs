//! Puts the icon into the program on Windows.

fn main() {
    println!("cargo::rerun-if-changed=dist/windows/icon.ico");
    #[cfg(windows)]
    if let Err(error) =
        winresource::WindowsResource::new().set_icon("dist/windows/icon.ico").compile()
    {
        println!("cargo::warning=the program gets no icon: {error}");
    }
}
