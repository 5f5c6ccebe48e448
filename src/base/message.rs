//! Text for people: a code with arguments, from which the English and the Chinese are made here.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Displays as its English, which is also what models and programs get.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Message {
    /// Such as `settings.unreadable`.
    #[ts(type = "string")]
    pub code: Cow<'static, str>,
    /// In English.
    #[ts(type = "Record<string, string>")]
    pub args: BTreeMap<String, String>,
    pub en: String,
    pub zh: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// What can stand in a message. A message within a message follows its language.
pub trait Argument {
    fn text(&self, language: Language) -> Cow<'_, str>;
}

impl Message {
    /// For [`messages!`]. In a template, `{name}` is an argument, and `{{` and `}}` are braces.
    pub fn new(code: &'static str, en: &str, zh: &str, args: &[(&str, &dyn Argument)]) -> Self {
        Self {
            code: code.into(),
            args: args.iter().map(|&(name, value)| (name.into(), value.text(Language::English).into())).collect(),
            en: fill(en, Language::English, args),
            zh: fill(zh, Language::Chinese, args),
        }
    }

    /// Words that are not ours, such as a vendor's or the system's, and so the same in both languages.
    pub fn verbatim(text: impl Argument) -> Self {
        Self::new("verbatim", "{text}", "{text}", &[("text", &text)])
    }

    /// Names or short phrases, separated as each language does it.
    pub fn list(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::join(items, ", ", "、")
    }

    pub fn join(items: impl IntoIterator<Item = impl Argument>, en: &str, zh: &str) -> Self {
        let items: Vec<_> = items.into_iter().collect();
        let texts = |language| items.iter().map(|item| item.text(language)).collect::<Vec<_>>();
        let (en, zh) = (texts(Language::English).join(en), texts(Language::Chinese).join(zh));
        Self { code: "list".into(), args: BTreeMap::new(), en, zh }
    }
}

/// In one pass, so that braces within an argument stay text.
fn fill(template: &str, language: Language, args: &[(&str, &dyn Argument)]) -> String {
    let (mut text, mut rest) = (String::new(), template);
    while let Some(at) = rest.find(['{', '}']) {
        text += &rest[..at];
        rest = &rest[at..];
        let named = rest[1..].split_once('}').and_then(|(name, after)| {
            args.iter().find(|(known, _)| rest.starts_with('{') && *known == name).map(|(_, value)| (value, after))
        });
        match named {
            Some((value, after)) => (text, rest) = (text + &value.text(language), after),
            None => (text, rest) = (text + &rest[..1], rest.get(2..).unwrap_or_default()),
        }
    }
    text + rest
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.en)
    }
}

impl Argument for Message {
    fn text(&self, language: Language) -> Cow<'_, str> {
        match language {
            Language::English => (&self.en).into(),
            Language::Chinese => (&self.zh).into(),
        }
    }
}

impl Argument for str {
    fn text(&self, _: Language) -> Cow<'_, str> {
        self.into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn text(&self, language: Language) -> Cow<'_, str> {
        (**self).text(language)
    }
}

macro_rules! displayed {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn text(&self, _: Language) -> Cow<'_, str> {
                self.to_string().into()
            }
        }
    )*};
}

displayed!(String, Cow<'_, str>, char, u8, u16, u32, u64, usize, i32, i64, f64, url::Url, serde_json::Value);

/// Makes a function of each message. The compiler checks that both languages use exactly its arguments.
///
/// ```text
/// messages! { "search";
///     unknown_engine(id) => "there is no engine `{id}`", "没有名为 `{id}` 的引擎";
/// }
/// ```
macro_rules! messages {
    ($area:literal; $($(#[$doc:meta])* $name:ident($($arg:ident),*) => $en:literal, $zh:literal;)*) => {$(
        $(#[$doc])*
        pub fn $name($($arg: impl $crate::base::message::Argument),*) -> $crate::base::message::Message {
            let _ = || (format_args!($en, $($arg = ""),*).to_string(), format_args!($zh, $($arg = ""),*).to_string());
            let code = concat!($area, ".", stringify!($name));
            $crate::base::message::Message::new(code, $en, $zh, &[$((stringify!($arg), &$arg)),*])
        }
    )*};
}

/// A message that the host shim makes, by its code.
pub struct Template {
    pub code: &'static str,
    pub args: &'static [&'static str],
    pub en: &'static str,
    pub zh: &'static str,
}

/// Lists a feature's [`Template`]s as `TEMPLATES`. They are checked as [`messages!`] are, and `tsc` checks their use.
macro_rules! shim_messages {
    ($($code:literal($($arg:ident),*) => $en:literal, $zh:literal;)*) => {
        pub const TEMPLATES: &[$crate::base::message::Template] = &[$({
            let _ = || (format_args!($en, $($arg = ""),*).to_string(), format_args!($zh, $($arg = ""),*).to_string());
            $crate::base::message::Template { code: $code, args: &[$(stringify!($arg)),*], en: $en, zh: $zh }
        }),*];
    };
}

pub(crate) use {messages, shim_messages};

#[cfg(test)]
mod tests {
    messages! { "test";
        failed(what, why) => "{what} failed: {why} {{sic}}", "{why}，{what} 失败 {{sic}}";
        late(seconds) => "{seconds} s late", "迟了 {seconds} 秒";
    }

    #[test]
    fn a_message_within_a_message_follows_its_language() {
        let message = failed("Bing", late(3));
        assert_eq!((&*message.code, &*message.args["why"]), ("test.failed", "3 s late"));
        assert_eq!([message.en, message.zh], ["Bing failed: 3 s late {sic}", "迟了 3 秒，Bing 失败 {sic}"]);
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(failed("{why}}", "{{").en, "{why}} failed: {{ {sic}");
    }
}
