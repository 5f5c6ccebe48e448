//! What is short, made of links or beside the text, and still a fact.

use sextant::reader::html::Scope;
use sextant::reader::read_scope;

use super::{MENU, PROSE, URL, check, html, paragraphs};

/// The text of an article with a menu, which has `inside` after its paragraphs and `outside` after itself.
fn article(head: &str, inside: &str, outside: &str) -> String {
    html(&format!("{head}{MENU}<main><h1>Tides</h1>{}{inside}</main>{outside}", paragraphs(5))).text
}

#[test]
fn references_notes_and_footnotes_stay() {
    for (inside, outside, expected) in [
        (
            "<h2>Sources</h2><ul><li><a href=/a>Almanac</a><li><a href=/b>Pilot</a></ul>",
            "",
            "## Sources\n\n- [Almanac](https://site.example/a)\n- [Pilot]",
        ),
        (
            "<dl><dt><a href=/ebb>ebb()</a><dd>Lets the water out of the harbour, as slowly as it can.</dl>",
            "",
            "[ebb()]",
        ),
        (
            "<table><tr><td><a href=/a>a</a><td><a href=/b>b</a><tr><td><a href=/c>c</a><td><a href=/d>d</a></table>",
            "",
            "| [c]",
        ),
        ("<aside class='admonition-share-the-login admonition'><p>Warning<p>Rocks.</aside>", "", "Warning\n\nRocks."),
        ("<div class=deprecated><p>Deprecated since 2.0</div>", "", "Deprecated since 2.0"),
        (
            "<p>The bar moves each winter, so take soundings first.<a href=#n>1</a>",
            "<footer><p id=n>In 1990 it did not. <a href=#r>↩</a></footer>",
            "first.[1]\n\nIn 1990 it did not.",
        ),
    ] {
        let text = article("", inside, outside);
        assert!(text.contains(expected), "{inside} gives {text}");
    }
}

#[test]
fn teasers_and_a_table_of_contents_go() {
    let teaser =
        |at| format!("<li><h3><a href=/n/{at}>Story {at}</a></h3>{}", PROSE.replace("tide", &format!("teaser {at}")));
    let teasers: String = (0..4).map(teaser).collect();
    for inside in [format!("<div><h2>More from Harbour</h2><ul>{teasers}</ul></div>"), format!("<ul>{teasers}</ul>")] {
        assert!(article("<meta property=og:type content=article>", &inside, "").ends_with("outer buoy."));
        assert!(!article("<meta property=og:type content=article>", &inside, "").contains("teaser"));
    }
    let contents: String = (0..5).map(|at| format!("<li><a href=#s{at}>Part {at}</a>")).collect();
    assert!(!article("", &format!("<ul>{contents}</ul>{}", PROSE), "").contains("Part"));
}

#[test]
fn a_value_that_is_written_twice_comes_once() {
    check(&[
        (
            "<p>A berth is <span class=a-offscreen>$12.50</span><span aria-hidden=true>$12<sup>50</sup></span> a night.",
            "A berth is $12.50 a night.",
        ),
        (
            "<p>A berth is <span aria-label='12 dollars'><span aria-hidden=true>$12</span></span> a night.",
            "A berth is $12 a night.",
        ),
        (
            "<p>See the chart<svg aria-hidden=true></svg><span class=sr-only>(new tab)</span> first.",
            "See the chart first.",
        ),
    ]);
}

#[test]
fn a_picture_is_its_description_and_address() {
    check(&[
        (
            "<figure><img src='data:,' data-src=/chart.png alt='The [north] channel'></figure>",
            "![The \\[north\\] channel](https://site.example/chart.png)",
        ),
        (
            "<p>Mind the bar.<img src=/a.png width=16><img class=avatar src=/b.png><a href=/shop><img src=/c.png></a>",
            "Mind the bar.",
        ),
    ]);
}

#[test]
fn a_package_has_its_version_licence_and_requirements() {
    let beside =
        "<aside><h3>Version</h3><p>2.1.0<h3>License</h3><p><a href=/mit>MIT</a><ul><li>Requires: Node 22</ul></aside>";
    assert!(article("", "", beside).starts_with("- Version: 2.1.0\n- License: MIT\n- Requires: Node 22\n\nThe tide"));
    let beside = "<aside><table><tr><td>Version<td>2.1.0<tr><td>Licence<td>MIT</table><h3>Dependencies</h3><ul><li>oar<li>sail</ul></aside>";
    assert!(article("", "", beside).starts_with("- Version: 2.1.0\n- Licence: MIT\n- Dependencies: oar, sail\n\n"));
    let beside =
        "<aside><a href=?v>v2.1.0</a> <span>Imports: 3</span> <span>License: <a href=?l>MIT</a></span></aside>";
    assert!(article("", "", beside).starts_with("- Version: v2.1.0\n- License: MIT\n\n"));
    let beside = "<aside><p>v2.1.0<p><a href=/l>BSD-3-Clause license</a></aside>";
    assert!(article("", "", beside).starts_with("- License: BSD-3-Clause\n- Version: v2.1.0\n\n"));
    assert!(article("", "", "<footer><p>License: CC BY</footer>").starts_with("The tide"));
}

#[test]
fn a_manual_leads_on_and_a_blog_does_not() {
    let pager = "<nav><a class=pagination-nav__link--prev href=intro><div>Previous</div><div>Intro</div></a><a href=ebb>下一页</a></nav>";
    let ways = "buoy.\n\nPrevious: [Intro](https://site.example/guide/intro)\nNext: https://site.example/guide/ebb";
    assert!(article("", "", pager).ends_with(ways));
    assert!(
        article("<link rel=next href=ebb title=Ebb>", "", "").ends_with("Next: [Ebb](https://site.example/guide/ebb)")
    );
    assert!(article("", "", "<nav><span class=next><a href=ebb>Ebb</a></span></nav>").ends_with("guide/ebb)"));
    assert!(
        article("", "", "<nav id=prev-next><a href=ebb>Ebb »</a></nav>")
            .ends_with("Next: [Ebb](https://site.example/guide/ebb)")
    );
    let blog = r#"<script type=application/ld+json>{"@type": "BlogPosting"}</script>"#;
    assert!(article(blog, "", "<nav><a rel=next href=/lunch>Lunch</a></nav>").ends_with("buoy."));
    assert!(article(blog, "", "<nav><a rel=next href=start/2/>2</a></nav>").ends_with("/guide/start/2/)"));
}

#[test]
fn a_section_lists_its_subpages() {
    let text = article("", "<ul class=mini-toc><li><a href=ebb>Ebb</a><li><a href=#flood>Flood</a></ul>", "");
    assert!(text.ends_with("buoy.\n\n- [Ebb](https://site.example/guide/ebb)"), "{text}");
}

#[test]
fn the_day_of_an_event_in_the_text_is_not_the_page_s() {
    let published = |words: &str| html(&format!("<h1>Tides</h1>{PROSE}<p>{words} <time>3 May 2024</time>.")).published;
    assert_eq!(published("The old pier closed on"), None);
    assert_eq!(published("This entry was posted on").as_deref(), Some("2024-05-03"));
}

#[test]
fn a_hub_has_its_links() {
    let links: String = ["Ebb", "Flood", "Neaps", "Springs", "Slack"]
        .map(|name| format!("<div><a href={name}>{name}</a></div>"))
        .concat();
    let text =
        html(&format!("{MENU}<main><h1>Guide</h1><p>Start with any of these pages about the tide.</p>{links}</main>"))
            .text;
    assert_eq!(text.matches("](https://site.example/guide/").count(), 5);
    assert!(!text.contains("About"));
}

#[test]
fn a_date_in_numbers_is_read_in_the_page_s_own_order_or_not_at_all() {
    for (language, byline, expected) in [
        ("fr", "Publié le 05/03/2024", Some("2024-03-05")),
        ("fr", "Publié le 5 février 2024", Some("2024-02-05")),
        ("es", "5 de marzo de 2024", Some("2024-03-05")),
        ("de", "05.03.2024", Some("2024-03-05")),
        ("en-GB", "05/03/2024", Some("2024-03-05")),
        ("en-US", "05/03/2024", Some("2024-05-03")),
        ("en", "05/03/2024", None),
        ("", "05-03-2024", None),
        ("en", "25/03/2024", Some("2024-03-25")),
        ("en-US", "05/03/2024</p><p>Revised 25/04/2024", Some("2024-03-05")),
    ] {
        let page = html(&format!("<html lang='{language}'><h1>Tides</h1><p>{byline}</p>{PROSE}"));
        assert_eq!(page.published.as_deref(), expected, "{language} {byline}");
    }
}

#[test]
fn text_that_was_left_out_is_counted_and_can_be_had() {
    let comments = paragraphs(20).replace("<p>The tide", "<li><p>A reader says the tide");
    let source = format!("<meta property=og:type content=article>{MENU}<h1>Tides</h1>{}", paragraphs(6));
    assert_eq!(html(&source).left_out, 0);
    let source = format!("{source}<ol class=comment-list>{comments}</ol>");
    assert!(html(&source).left_out > 3000);
    let all = read_scope(URL, "text/html", source.as_bytes(), Scope::All).unwrap();
    assert_eq!((all.text.matches("A reader").count(), all.text.contains("[News]"), all.left_out), (20, true, 0));
}

#[test]
fn what_only_a_screen_reader_is_told_stays_where_it_is_a_fact() {
    check(&[
        ("<p>Add 1<span class=sr-only>+</span><span>1</span>⁄2 cups.", "Add 1+1⁄2 cups."),
        (
            "<p>Call read()<abbr title='Deprecated. Do not use.'><span class=sr-only>Old</span></abbr>",
            "Call read() (Deprecated)",
        ),
        ("<p>Call it <span title=Deprecated>early</span>.<span class=sr-only>Opens a window</span>", "Call it early."),
    ]);
}

#[test]
fn items_keep_their_numbers_and_figures_stay_apart() {
    check(&[
        ("<ol reversed><li>Brest<li>Cork<li>Leith</ol>", "3. Brest\n2. Cork\n1. Leith"),
        ("<ol type=a><li>Brest<li>Cork</ol>", "- a. Brest\n- b. Cork"),
        ("<ol type=I start=13><li>Brest<li>Cork</ol>", "- XIII. Brest\n- XIV. Cork"),
        ("<p class='flex flex-col'><span>Berth 2</span><span>500 a night</span>", "Berth 2 500 a night"),
        ("<p class=flex>It costs <span>$</span><span>12</span> a night.", "It costs $12 a night."),
        ("<p>Now <span class=price>$120</span><span class=left>10 left</span>", "Now $120 10 left"),
        ("<p>Now $19<span class=cents>99</span>", "Now $19 99"),
        ("<div class=price><span>$</span><span>249</span><span>00</span></div>", "$249 00"),
        ("<div class=info><span>Launched in 2025</span><span>5 berths</span></div>", "Launched in 2025 5 berths"),
        (
            "<div class=count>Berths: <span class=d>4</span><span class=d>0</span><span class=d>7</span></div>",
            "Berths: 407",
        ),
        ("<p class=MsoNormal>Built in <span>20</span><span>24</span>", "Built in 2024"),
        ("<div class=line>Built in <span lang=en>20</span><span leaf>24</span></div>", "Built in 2024"),
        ("<div>Set <code class=js><span>1</span><span>00</span></code> fathoms.</div>", "Set `100` fathoms."),
        ("<p><b class=maker>Admiral</b><span class=name><i>Anchor</i></span>", "Admiral Anchor"),
        ("<p><span class='run a'><i class=x>20</i></span><span class='run b'><i class=x>24</i></span>", "2024"),
        ("<p><span class=cap>T</span><span class=rest>ide, 3</span><span class=small>rd</span>", "Tide, 3rd"),
        ("<p><span class=base>10</span><span class=power><sup>3</sup></span>", "10^3"),
        ("<p>Set it to 1452<font class=jammer>8 k# W2</font> at noon.", "Set it to 1452 at noon."),
    ]);
}

#[test]
fn a_term_has_its_description_though_that_is_only_links() {
    let text = article("", "<dl><dt>See also:<dd><ul class=tag-list><li><a href=ebb>Ebb</a></ul></dl>", "");
    assert!(text.contains("[Ebb](https://site.example/guide/ebb)"), "{text}");
}

#[test]
fn a_picture_may_be_a_source_or_an_object() {
    for inside in [
        "<figure><div role=button><picture><source srcset='/c.svg 640w'><img alt='A chart' role=presentation></picture></div></figure>",
        "<figure><object data=/c.svg><p>A chart</p></object></figure>",
    ] {
        assert!(article("", inside, "").ends_with("![A chart](https://site.example/c.svg)"), "{inside}");
    }
}

#[test]
fn a_label_says_whose_date_it_is() {
    for (byline, expected) in [
        ("<p>Updated: 9 June 2024 · Published: 3 May 2024", Some("2024-05-03")),
        ("<p>成文日期：<p>2024年4月1日<p>发布日期：<p>2024年5月3日", Some("2024-05-03")),
        ("<p>Date: 3 May 2024", Some("2024-05-03")),
        ("<p>Deadline: <time>3 May 2024</time>", None),
        ("<aside><ul><li><a href=/ebb>Ebb</a> <time>3 May 2024</time></ul></aside>", None),
    ] {
        assert_eq!(html(&format!("<h1>Tides</h1>{byline}{PROSE}")).published.as_deref(), expected, "{byline}");
    }
}
