//! The language of a piece of code, as highlighters name it.

use html5ever::local_name as name;
use scraper::node::Element;

use crate::reader::html::dom::{attribute, class, custom, has_class};

const MAX_NAME_BYTES: usize = 20;
/// Names that count without a prefix: as a class, or as the label above code.
const KNOWN: &str = "asm bash bat c c# c++ clojure cmake cmd console cpp cs csharp css csv cuda curl dart diff docker \
    dockerfile elixir erlang fortran fsharp glsl go golang gradle graphql groovy haskell hcl html http ini java javascript \
    js json json5 jsonc jsx julia kotlin latex lean less lisp lua makefile markdown matlab md mermaid nginx nix objc \
    objective-c ocaml perl php plaintext powershell properties protobuf py python r rb ruby rust sass scala scheme scss \
    sh shell solidity sql svelte swift terraform toml ts tsx typescript vim vue wasm xml yaml yml zig zsh";
/// What highlighters write when they know no language.
const UNKNOWN: [&str; 8] = ["default", "none", "auto", "undefined", "null", "nohighlight", "unknown", "plain"];

pub fn of(element: &Element) -> Option<&str> {
    const PREFIXES: [&str; 5] = ["language-", "lang-", "highlight-source-", "mw-highlight-lang-", "prism-language-"];
    let classes = || class(element).split([' ', '\t', '\n', ';', ':', '{']).filter(|class| !class.is_empty());
    let prefixed = || classes().find_map(|class| PREFIXES.iter().find_map(|prefix| class.strip_prefix(prefix)));
    // Sphinx's `highlight-pycon notranslate`, as opposed to `highlight-wrapper`.
    let sphinx = || {
        classes().find_map(|class| class.strip_prefix("highlight-").filter(|_| has_class(element, &["notranslate"])))
    };
    let bare = || {
        let names = classes().map(|class| {
            ["highlight-text-", "highlight-", "src-"]
                .iter()
                .find_map(|prefix| class.strip_prefix(prefix))
                .unwrap_or(class)
        });
        names.chain(attribute(element, name!("lang")).filter(|_| element.name.local == name!("pre"))).find_map(known)
    };
    let stated =
        custom(element, &["data-language", "data-lang", "language", "data-code-language", "data-tagsearch-lang"]);
    let is_name = |name: &&str| {
        (1..=MAX_NAME_BYTES).contains(&name.len())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "+#-_".contains(c))
            && !UNKNOWN.contains(name)
    };
    stated.filter(is_name).or_else(prefixed).or_else(sphinx).or_else(bare).filter(is_name)
}

/// The language that `label` names, in any case.
pub fn known(label: &str) -> Option<&'static str> {
    KNOWN.split(' ').find(|name| name.eq_ignore_ascii_case(label))
}
