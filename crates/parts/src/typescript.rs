//! TypeScript declarations of Rust types, for the page.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of the types that it has visited and of all that they name, sorted by name.
#[derive(Default)]
pub struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        // Only named types have an output path. Others, such as numbers and vectors, need no declaration.
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), declaration);
            T::visit_dependencies(self);
        }
    }
}

impl Declarations {
    /// Declares `name` as another name for the TypeScript type `definition`.
    pub fn alias(&mut self, name: &str, definition: &str) {
        self.0.insert(name.into(), format!("export type {name} = {definition};\n"));
    }

    pub fn into_text(self) -> String {
        self.0.into_values().collect::<Vec<_>>().join("\n")
    }
}

/// The declarations of a game's scene and backdrop.
pub fn typescript<Scene: TS + 'static, Backdrop: TS + 'static>() -> String {
    let mut declarations = Declarations::default();
    declarations.visit::<Scene>();
    declarations.visit::<Backdrop>();
    declarations.into_text()
}
