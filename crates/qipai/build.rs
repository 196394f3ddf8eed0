//! Gives the Windows programs their icon.

fn main() {
    println!("cargo::rerun-if-changed=icons/qipai.ico");
    #[cfg(feature = "desktop")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = winresource::WindowsResource::new().set_icon("icons/qipai.ico").compile()
    {
        println!("cargo::warning=the programs get no icon, for want of a resource compiler: {error}");
    }
}
