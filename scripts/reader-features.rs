//! Runs the reader for `reader-fit.py`. Each line of input is `[html, url]`.
//!
//! With no argument, it writes for each page a line with the JSON list of the blocks' texts and their number of
//! features, and then all the features as little-endian `f32`. Given a model's file, it writes the page's text as JSON.
//! With `--fingerprint`, it writes what a model's file starts with.

use std::io::{Write, stdin, stdout};

use serde_json::json;
use sextant::reader::html::{self, Model, training};
use url::Url;

fn main() -> std::io::Result<()> {
    let (argument, mut out) = (std::env::args().nth(1), stdout().lock());
    if argument.as_deref() == Some("--fingerprint") {
        return out.write_all(&training::fingerprint().to_le_bytes());
    }
    let model = argument.map(std::fs::read).transpose()?;
    for line in stdin().lines() {
        let (source, url): (String, String) = serde_json::from_str(&line?)?;
        if let Some(model) = &model {
            let article = html::read(&source, Url::parse(&url).ok().as_ref(), Model::new(model), html::Scope::Main);
            writeln!(out, "{}", json!(if article.obstacle.is_some() { "" } else { &article.text }))?;
        } else {
            let (texts, rows): (Vec<_>, Vec<_>) = training::examples(&source, &url).into_iter().unzip();
            writeln!(out, "{}", json!([texts, rows.first().map_or(0, Vec::len)]))?;
            out.write_all(&rows.concat().into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>())?;
        }
        out.flush()?;
    }
    Ok(())
}
