//! What a search returns, and how it is put together from the pages that came in.

use serde::Serialize;
use ts_rs::TS;

use crate::base::error::{Error, Result};
use crate::search::engines::Filters;
use crate::search::outcome::Outcome;
use crate::search::query::Query;
use crate::search::row::{self, Source};

/// Why an engine was asked when it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "AttemptRole")]
pub enum Role {
    /// Its turn had come.
    Turn,
    /// The engines before it were slow.
    Hedge,
    /// To see whether it has recovered. Nobody waits for it while there are others to ask.
    Trial,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub engine: &'static str,
    pub role: Role,
    /// Since the search began.
    pub start_ms: u64,
    pub duration_ms: u64,
    pub outcome: Outcome,
    /// How many rows passed the filters.
    pub rows: usize,
    pub reason: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(rename = "SearchAnswer")]
pub struct Answer {
    /// The engine behind the first source.
    pub engine: Option<&'static str>,
    /// Some sources are from an engine that does not honour all of the filters.
    pub degraded: bool,
    pub cached: bool,
    pub sources: Vec<Source>,
    pub attempts: Vec<Attempt>,
    /// What the reader should know about the sources, in a sentence or two.
    pub note: Option<String>,
    /// Set when every engine failed.
    pub error: Option<String>,
}

/// The result of a search provider, as DSH takes it.
#[derive(Debug, Serialize, TS)]
pub struct WebResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    content: Option<String>,
    sources: Vec<Source>,
    truncated: bool,
}

/// The rows of one page that passed the filters.
pub struct Batch {
    pub engine: &'static str,
    pub host: u64,
    pub filters: Filters,
    pub rows: Vec<Source>,
    pub doubtful: bool,
    /// The filters took some rows away, so there may be more to be had elsewhere.
    pub thinned: bool,
}

/// The pages that have come in.
#[derive(Default)]
pub struct Pool(pub Vec<Batch>);

impl Pool {
    fn good(&self) -> impl Iterator<Item = &Batch> {
        self.0.iter().filter(|batch| !batch.doubtful)
    }

    pub fn has_good(&self) -> bool {
        self.good().next().is_some()
    }

    /// Whether the good pages for which `counts` holds make an answer.
    pub fn suffices(&self, wanted: usize, counts: impl Fn(&Batch) -> bool) -> bool {
        let batches = || self.good().filter(|batch| counts(batch));
        batches().any(|batch| !batch.thinned)
            || row::merge(batches().flat_map(|batch| batch.rows.clone())).len() >= wanted.min(10).div_ceil(2)
    }

    /// Two unrelated engines are both doubtful, so it is the query that cannot be judged.
    pub fn doubt_is_shared(&self) -> bool {
        !self.has_good() && self.0.iter().any(|batch| batch.host != self.0[0].host)
    }

    pub fn answer(&self, query: &Query, wanted: usize, attempts: Vec<Attempt>) -> Answer {
        let exact = |batch: &Batch| batch.filters.honours(query);
        let only_exact = self.suffices(wanted, exact);
        let mut used: Vec<&Batch> = self.good().filter(|batch| !only_exact || exact(batch)).collect();
        used.sort_by_cached_key(|batch| u64::from(!exact(batch)));
        if used.is_empty() {
            used.extend(self.0.first());
        }
        let Some(first) = used.first() else { return without_rows(attempts) };
        let mut sources = row::merge(used.iter().flat_map(|batch| batch.rows.clone()));
        sources.truncate(wanted);

        let notes = [
            (first.doubtful, "These results may not match the query; try other words."),
            (
                used.iter().any(|batch| !batch.filters.honours_dates(query)),
                "The date filter was not applied by the search engine, so undated results may be outside the range.",
            ),
            (
                used.iter().any(|batch| !batch.filters.honours_sites(query)),
                "The site filter was not applied by the search engine, only to its results, so pages may be missing.",
            ),
        ];
        let notes: Vec<&str> = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        Answer {
            engine: Some(first.engine),
            degraded: !used.iter().all(|batch| exact(batch)),
            note: (!notes.is_empty()).then(|| notes.join(" ")),
            sources,
            attempts,
            ..Answer::default()
        }
    }
}

/// Finding nothing is not an error, which would fail the model's whole batch of queries.
fn without_rows(attempts: Vec<Attempt>) -> Answer {
    let failed = attempts.iter().filter(|attempt| attempt.outcome != Outcome::Empty);
    let (note, error) = if attempts.iter().any(|attempt| attempt.outcome == Outcome::Empty) {
        let names: Vec<&str> = failed.map(|attempt| attempt.engine).collect();
        ((!names.is_empty()).then(|| format!("No results found. These engines failed: {}.", names.join(", "))), None)
    } else {
        let reasons =
            failed.map(|attempt| format!("\n- {}: {}", attempt.engine, attempt.reason.as_deref().unwrap_or_default()));
        (None, Some(format!("Every search engine failed:{}", reasons.collect::<String>())))
    };
    Answer { attempts, note, error, ..Answer::default() }
}

impl Answer {
    pub fn for_model(&self) -> Result<WebResult> {
        if let Some(error) = &self.error {
            return Err(Error::new(502, "WEB_PROVIDER_ERROR", error));
        }
        let sources = self.sources.iter().map(Source::markdown_safe).collect();
        Ok(WebResult { content: self.note.clone(), sources, truncated: false })
    }
}
