//! What a standard package keeps for one agent alone (section 8 of the specification), as the fields of a manifest.

use super::{Layout, vendor_hooks};
use crate::base::fields::Fields;
use crate::plugins::package::manifest::Manifest;
use crate::plugins::package::tree::{Tree, join};

/// Copilot has a folder, with a fixed place for each field.
const COPILOT: &str = "com.github.copilot";
const COPILOT_PLACES: [(&str, &str); 5] = [
    ("agents", "agents"),
    ("commands", "commands"),
    ("hooks", vendor_hooks::FILE),
    ("rules", "rules"),
    ("lspServers", "lsp.json"),
];
/// Codex has an object in the manifest's `extensions`. Its other fields say only how the package is shown.
const CODEX: &str = "com.openai";
const CODEX_FIELDS: [&str; 2] = ["hooks", "apps"];

pub struct Extension {
    /// Whose it is.
    pub layout: Layout,
    pub fields: Fields,
}

/// `None` if the package keeps no component for either.
pub fn read(manifest: &Manifest, tree: &Tree) -> Option<Extension> {
    let places = COPILOT_PLACES.into_iter().map(|(field, place)| (field, join(COPILOT, place)));
    let mut fields: Fields =
        places.filter(|(_, place)| tree.has(place)).map(|(field, place)| (field.into(), place.into())).collect();
    let layout = if tree.has(COPILOT) { Layout::Copilot } else { Layout::Codex };
    // Of two lists of hooks, Codex's is the one in Claude Code's form.
    fields.extend(codex_fields(manifest, tree).unwrap_or_default());
    (layout == Layout::Copilot || !fields.is_empty()).then_some(Extension { layout, fields })
}

fn codex_fields(manifest: &Manifest, tree: &Tree) -> Option<Fields> {
    let mut fields = manifest.extensions[CODEX].as_object()?.clone();
    fields.retain(|field, _| CODEX_FIELDS.contains(&field.as_str()));
    if tree.has(vendor_hooks::FILE) {
        fields.entry("hooks").or_insert(vendor_hooks::FILE.into());
    }
    Some(fields)
}
