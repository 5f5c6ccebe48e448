//! The features' sections as one type, and each feature's way to its own.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{SettingsFile, Writer};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::section::{Op, Section, SectionAccess, Stricter};
use crate::base::typed::{self, Misfit};
use crate::modes::ModeSettings;
use crate::network::NetworkSettings;
use crate::plugins::PluginSettings;
use crate::questions::QuestionSettings;
use crate::reader::ReaderSettings;
use crate::search::SearchSettings;
use crate::search::engines::ENGINES;

macro_rules! sections {
    ($($name:ident: $section:ident),* $(,)?) => {
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
        #[serde(default, deny_unknown_fields)]
        pub struct Settings {
            $(pub $name: Rc<$section>,)*
        }

        impl Settings {
            pub(super) fn from_tree(tree: &Value) -> Result<Self, Message> {
                let settings: Self = typed::read(tree).map_err(Misfit::why)?;
                $(settings.$name.validate()?;)*
                Ok(settings)
            }

            pub(super) fn page_writable(section: &str) -> &'static [&'static str] {
                match section {
                    $(stringify!($name) => $section::PAGE_WRITABLE,)*
                    _ => &[],
                }
            }

            pub(super) fn stricter(path: &[&str]) -> Stricter {
                match path {
                    $([stringify!($name), rest @ ..] => $section::stricter(rest),)*
                    _ => Stricter::Off,
                }
            }
        }

        $(impl SectionAccess<$section> for SettingsFile {
            fn get(&self) -> Rc<$section> {
                self.settings().$name.clone()
            }

            fn usable(&self) -> Result<()> {
                self.require_known()
            }

            fn edit(&self, ops: &[Op]) -> Result<()> {
                self.save(Writer::Owner, None, ops).map(drop)
            }

            fn row(&self) -> Value {
                self.row_config()[stringify!($name)].clone()
            }

            fn under_row(&self, section: &Value) -> Rc<$section> {
                self.settings_under(&json!({ stringify!($name): section })).$name.clone()
            }
        })*
    };
}

sections! {
    search: SearchSettings,
    reader: ReaderSettings,
    network: NetworkSettings,
    modes: ModeSettings,
    questions: QuestionSettings,
    plugins: PluginSettings,
}

impl Settings {
    /// Every setting that there is, with each engine's.
    pub(super) fn full_tree(&self) -> Value {
        let mut settings = self.clone();
        for engine in ENGINES {
            Rc::make_mut(&mut settings.search).engines.entry(engine.id.into()).or_default();
        }
        json!(settings)
    }
}
