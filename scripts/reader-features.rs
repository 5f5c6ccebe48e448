//! Gives `reader-fit.py` the blocks of pages, with the features that the reader itself computes.
//!
//! Each line of input is `[html, url]`. For each it writes a line with the JSON list of the blocks'
//! texts and their number of features, and then all the features as little-endian `f32`.

use std::io::{Write, stdin, stdout};

use sextant::reader::html::training::examples;

fn main() -> std::io::Result<()> {
    let mut out = stdout().lock();
    for line in stdin().lines() {
        let (html, url): (String, String) = serde_json::from_str(&line?)?;
        let (texts, rows): (Vec<_>, Vec<_>) = examples(&html, &url).into_iter().unzip();
        writeln!(out, "{}", serde_json::json!([texts, rows.first().map_or(0, Vec::len)]))?;
        out.write_all(&rows.concat().into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>())?;
        out.flush()?;
    }
    Ok(())
}
