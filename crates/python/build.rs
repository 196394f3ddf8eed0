fn main() {
    // macOS needs these linker flags when the module is built without maturin.
    pyo3_build_config::add_extension_module_link_args();
}
