//! What an id names.

use super::{PROSE, html};

/// The text that the id `x` names in `middle`, amid an article.
fn named(middle: &str) -> Option<String> {
    let page = html(&format!("<div class=markdown-body><h1>Tides</h1>{PROSE}{middle}<h2>End</h2>{PROSE}</div>"));
    let anchor = page.anchors.iter().find(|anchor| anchor.id == "x")?;
    Some(page.text[anchor.start..anchor.end].into())
}

#[test]
fn a_heading_names_its_section() {
    for heading in [
        "<h2 id=x>Neaps</h2>",
        "<span id=x></span><h2>Neaps</h2>",
        "<h2><a name=x></a>Neaps</h2>",
        "<div><h2>Neaps</h2><a id=user-content-x aria-hidden=true></a></div>",
    ] {
        let text = named(&format!("{heading}<p>Low.<h3>When</h3><p>Twice a month."));
        assert_eq!(text.unwrap(), "## Neaps\n\nLow.\n\n### When\n\nTwice a month.", "{heading}");
    }
}

#[test]
fn a_term_or_a_signature_names_its_entry() {
    let terms = "<dl><dt>-a<dd>All.<dt id=x>-n<dt>--neap<dd>Low.<dl><dt>when<dd>Now.</dl><dt>-s<dd>High.</dl>";
    assert_eq!(named(terms).unwrap(), "-n\n\n--neap\n\nLow.\n\nwhen\n\nNow.");
    let method = "<details><summary><section id=x><span class=rightside><span class=since>1.2.0</span> · <a class=src href=s>Source</a></span>\
        <h4 class=code-header>fn <a href=#x>ebb</a>() -> <a href=t.html>Tide</a><div class=where>where T: Sea</div></h4></section></summary>\
        <div><p>Falls.<h2>Panics</h2><p>Never.</div></details><p>Other.";
    assert_eq!(
        named(method).unwrap(),
        "#### `fn ebb() -> Tide where T: Sea`\n\nSince 1.2.0\n\nFalls.\n\n## Panics\n\nNever."
    );
}

#[test]
fn any_other_element_names_itself() {
    assert_eq!(named("<ul><li>One<li id=x>Two<li>Three</ul>").unwrap(), "- Two");
    assert_eq!(named("<p>One<p>Two <b id=x>words</b><p>Three").unwrap(), "Two words");
    assert_eq!(
        named("<table><tr><th>A<th>B<tr><td>1<td>2<tr id=x><td>3<td>4<tr><td>5<td>6</table>").unwrap(),
        "| 3 | 4 |"
    );
    assert_eq!(named("<nav id=x><a href=/>Home</a></nav>"), None);
}
