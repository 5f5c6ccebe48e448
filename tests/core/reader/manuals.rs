//! A manual's short lines, which each generator puts in boxes of its own.

use super::{MENU, check, html, paragraphs};

const PARAMETERS: &str = "<div class=params><h4>Parameters</h4><div><dl class=args>\
    <dt>depth<dd><p>Type: <a href=/metres>Metres</a><table><tr><td>Must not be negative.</table>\
    <dt>buoy<dd><p>Type: <a href=/buoy>Buoy</a></dl></div></div>\
    <div class=result><h4>Result</h4><div><div><p>Nothing at low water</div></div></div>";
const WAYS_ON: &str = "<div><h4>On this page</h4><ul><li><a href=#a>Syntax</a><li><a href=#b>Result</a></ul></div>\
    <div><a href=/up>Up</a> <a href=/top>Top</a></div>";

/// A page whose text is `lead`, prose and [`PARAMETERS`].
fn entry(head: &str, lead: &str) -> String {
    let text = format!("<div><h1>moor</h1><div>{lead}</div><div>{}</div>{PARAMETERS}{WAYS_ON}</div>", paragraphs(6));
    html(&format!("{head}{MENU}{text}<footer><p>Made by the harbour office</footer>")).text
}

fn is_whole(text: &str) -> bool {
    ["depth", "Type: [Metres]", "Must not be negative.", "buoy", "Result\n\nNothing at low water"]
        .iter()
        .all(|line| text.contains(line))
}

#[test]
fn an_entry_with_code_keeps_every_line_and_none_of_its_ways_on() {
    let text = entry("", "<pre>moor(depth, buoy)</pre><p>Call <code>moor</code> at slack water, and never twice.");
    assert!(is_whole(&text), "{text}");
    assert!(!["On this page", "[Up]", "News", "harbour office"].iter().any(|line| text.contains(line)), "{text}");
}

#[test]
fn a_manual_without_code_is_known_by_its_linked_entries() {
    let entries = ["a", "b", "c", "d"].map(|id| {
        format!("<h2 id={id}>Berth {id} <a href=#{id}>#</a></h2><p>Berth {id} dries at low water, so bring fenders and a ladder for the wall.")
    });
    let text = entry("", &entries.concat());
    assert!(is_whole(&text), "{text}");
    assert!(!is_whole(&entry("<meta property=og:title content=moor>", &entries.concat())));
}

#[test]
fn what_precedes_the_text_stays_when_a_later_heading_is_taken_for_the_title() {
    let lead = "<h2>Class Boat</h2><div class=gone>Deprecated.</div><pre>class Boat</pre>";
    let members = format!("<div>{}</div><h4>Boat</h4><pre>Boat()</pre>{PARAMETERS}", paragraphs(6));
    let text = html(&format!("<title>Boat</title>{MENU}<main>{lead}{members}</main>")).text;
    assert!(text.contains("Deprecated.") && is_whole(&text), "{text}");
}

#[test]
fn doxygens_signatures_and_lone_lines_are_code() {
    check(&[
        (
            "<div class=memproto><table class=memname><tr><td>void <a href=/b>Boat</a>::moor<td>(<td>int&nbsp;<td><em>depth</em>,\
             <tr><td><td><td>bool&nbsp;<td><em>fast</em><tr><td><td>)<td><td>const</table></div>",
            "`void Boat::moor ( int depth, bool fast ) const`",
        ),
        (
            "<div class=fragment><div class=line>boat.moor(2);</div><div class=ttc><div>Boat.h:12</div></div></div>",
            "```\nboat.moor(2);\n```",
        ),
        ("<div><label>\u{F17C}/\u{F179}</label></div><pre>moor 2</pre>", "```\nmoor 2\n```"),
    ]);
}
