//! Gives the Windows programs their icon and their C runtime.

fn main() {
    println!("cargo::rerun-if-changed=icons/qipai.ico");
    // `.cargo/config.toml` asks for a static runtime too, but `cargo install --git` does not read that file.
    static_vcruntime::metabuild();
    #[cfg(feature = "desktop")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("icons/qipai.ico").compile()
    {
        println!("cargo::warning=the programs get no icon, for want of a resource compiler: {error}");
    }
}
