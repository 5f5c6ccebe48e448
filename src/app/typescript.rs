//! Writes the table's types as TypeScript, for `build/types.ts`.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::base::env::Place;
use crate::base::error::{Error, Result};
use crate::base::table::{Input, Output, Route, Table};

struct Generator {
    config: Config,
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
    calls: String,
    routes: String,
}

impl TypeVisitor for Generator {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            let twin = self.declarations.insert(name.clone(), declaration.clone());
            assert!(twin.is_none_or(|twin| twin == declaration), "two types are named {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Generator {
    fn entry<I: Input, O: Output>(&mut self, name: &str) -> String {
        self.visit::<I>();
        self.visit::<O>();
        format!("  '{name}': {{ input: {}; output: {} }}\n", I::name(&self.config), O::name(&self.config))
    }
}

impl<Feature> Table<Feature> for Generator {
    fn call<I: Input, O: Output>(&mut self, name: &'static str, _: fn(&mut Feature, I) -> Result<O>) {
        let entry = self.entry::<I, O>(name);
        self.calls += &entry;
    }

    fn route<I: Input, O: Output>(&mut self, route: Route) {
        let entry = self.entry::<I, O>(&format!("{} {}", route.method, route.action));
        self.routes += &entry;
    }
}

pub fn generate() -> String {
    let mut generator = Generator {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declarations: BTreeMap::new(),
        calls: String::new(),
        routes: String::new(),
    };
    generator.visit::<Place>();
    generator.visit::<Error>();
    generator.visit::<crate::search::parse::ParsedReply>();
    generator.visit::<crate::reader::view::View>();
    generator.visit::<crate::reader::view::OutlineEntry>();
    super::calls::declare(&mut generator);
    let Generator { declarations, calls, routes, .. } = generator;
    let declarations: String = declarations.into_values().collect();
    let said: String =
        super::shim::templates().map(|template| format!("  '{}': {:?}\n", template.code, template.args)).collect();
    let interfaces = [("Calls", calls), ("Routes", routes), ("ShimMessages", said)];
    declarations + &interfaces.map(|(name, entries)| format!("\nexport interface {name} {{\n{entries}}}\n")).concat()
}
