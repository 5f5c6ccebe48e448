//! Reads any address: a [`visit`] gets its bytes, [`reading`] makes a page of them, and [`view`] and [`passages`] choose
//! from that page.
//!
//! Only the visit has state. The host runs the rest on other threads.

mod body;
mod decode;
mod embedded;
mod file;
pub mod html;
mod messages;
mod page;
pub mod passages;
pub mod pdf;
pub mod reading;
mod settings;
pub(crate) mod shim;
pub mod sites;
pub mod view;
pub mod visit;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::page::{Anchor, MAX_BYTES, Page};
pub use self::reading::{read, read_scope};
pub use self::settings::ReaderSettings;
use self::view::Fragment;
use self::visit::Visits;
use crate::base::env::Env;
use crate::base::section::SectionHandle;
use crate::base::table::{Route, Table};

/// A piece of 1 MB in Base64, and the fields around it.
const MAX_UPLOAD_BODY_BYTES: usize = 1536 * 1024;

pub struct Reader {
    settings: SectionHandle<ReaderSettings>,
    visits: Visits,
}

/// What another feature is handed of the reader: whether it is on.
pub struct Switches(SectionHandle<ReaderSettings>);

#[derive(Debug, Serialize, TS)]
pub struct ReaderStatus {
    /// Whether a search visits its top results.
    pub passages: bool,
    /// Whether Sextant answers `web_fetch`.
    pub fetch: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ReaderLimits {
    opening_bytes: usize,
    file_bytes: usize,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReadInput {
    pub url: String,
}

/// A piece of a file. The pieces go in order, and one at offset 0 begins the file anew.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct UploadInput {
    /// Any name for this file that no other window would choose.
    pub id: String,
    pub offset: usize,
    pub base64: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ReadFileInput {
    /// Of an upload.
    pub id: String,
    pub name: String,
    /// Without its `#`.
    #[ts(optional)]
    pub fragment: Option<String>,
}

/// What the shim must do for a fragment, besides having it shown.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct FragmentNeeds {
    all: bool,
    /// Whether it chooses from the page, so that the whole text is not the answer.
    chooses: bool,
}

impl Switches {
    pub fn status(&self) -> ReaderStatus {
        if self.0.usable().is_err() {
            // Sextant keeps `web_fetch` and refuses it, since DSH's own provider would go around the user's proxy.
            return ReaderStatus { passages: false, fetch: true };
        }
        let settings = self.0.get();
        ReaderStatus { passages: settings.enabled && settings.passages, fetch: settings.enabled && settings.fetch }
    }
}

impl Reader {
    pub fn new(env: Env, settings: SectionHandle<ReaderSettings>) -> Self {
        Self { visits: Visits::new(env, settings.clone()), settings }
    }

    pub fn switches(&self) -> Switches {
        Switches(self.settings.clone())
    }
}

pub fn declare(table: &mut impl Table<Reader>) {
    table.route::<ReadInput, Page>(Route::post("read"));
    table.route::<UploadInput, ()>(Route::post("read.upload").up_to(MAX_UPLOAD_BODY_BYTES));
    table.route::<ReadFileInput, Page>(Route::post("read.file"));

    table.call("reader.status", |reader, ()| Ok(reader.switches().status()));
    table.call("reader.guidance", |_, ()| Ok(view::GUIDANCE));
    table.call("reader.limits", |_, ()| {
        Ok(ReaderLimits { opening_bytes: body::OPENING_BYTES, file_bytes: body::MAX_PDF_BYTES })
    });
    table.call("reader.keyName", |_, url: String| Ok(visit::key_name(&url)));
    table.call("reader.start", |reader, start| reader.visits.start(start));
    table.call("reader.event", |reader, (id, event)| Ok(reader.visits.handle(id, event)));
    table.call("reader.leave", |reader, caller| Ok(reader.visits.leave(caller)));
    table.call("reader.wake", |reader, ()| Ok(reader.visits.step()));

    table.call("reader.fileJob", |_, file| file::job(file));
    table.call("reader.check", |_, verdict: reading::Verdict| verdict.check());
    table.call("reader.pdfStep", |_, progress| Ok(pdf::next(progress)));
    table.call("reader.needs", |_, fragment: String| {
        let Fragment { all, target, part, .. } = Fragment::parse(&fragment);
        Ok(FragmentNeeds { all, chooses: target != view::Target::Whole || part.is_some() })
    });
}
