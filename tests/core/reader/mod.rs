//! From bytes to a page.

mod anchors;
mod code;
mod facts;
mod manuals;
mod maths;
mod tables;
mod threads;

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde::Deserialize;
use sextant::reader::html::{Model, training};
use sextant::reader::{MAX_BYTES, Page, read};

const URL: &str = "https://site.example/guide/start";
const PROSE: &str = "<p>The tide comes in twice a day, and the harbour can be entered for three hours on either side of high water. Outside those hours, boats wait at the outer buoy.</p>";

const MENU: &str = "<nav><ul><li><a href=/>Home</a><li><a href=/news>News</a><li><a href=/about>About</a></ul></nav>";

/// All different.
fn paragraphs(count: usize) -> String {
    (0..count).map(|at| PROSE.replace("tide", &format!("tide {at}"))).collect()
}

fn html(source: &str) -> Page {
    read(URL, "text/html", source.as_bytes()).unwrap()
}

/// The Markdown of `middle`, amid an article.
fn markdown(middle: &str) -> String {
    let page = html(&format!("<article><h1>Tides</h1>{PROSE}{middle}{}</article>", PROSE.replace("tide", "ebb")));
    let blocks: Vec<&str> = page.text.split("\n\n").collect();
    blocks[1..blocks.len() - 1].join("\n\n")
}

/// Checks that each piece of markup, amid an article, gives its Markdown.
fn check(cases: &[(&str, &str)]) {
    let wrong = cases
        .iter()
        .map(|(source, expected)| (source, markdown(source), expected))
        .filter(|(_, found, expected)| found != **expected);
    let wrong: Vec<String> =
        wrong.map(|(source, found, expected)| format!("{source}\n gives {found:?}\n   not {expected:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn refusal(content_type: &str, source: impl AsRef<[u8]>) -> Option<&'static str> {
    read(URL, content_type, source.as_ref()).err().map(|error| error.code)
}

#[derive(Deserialize)]
struct Expected {
    url: String,
    title: String,
    published: Option<String>,
    has: Vec<String>,
    lacks: Vec<String>,
}

#[test]
fn each_layout_gives_its_text_and_none_of_its_furniture() {
    let file = |name: &str| std::fs::read(format!("tests/fixtures/pages/{name}")).unwrap();
    let all: BTreeMap<String, Expected> = serde_json::from_slice(&file("expected.json")).unwrap();
    assert!(all.len() >= 10);
    for (name, expected) in all {
        let bytes = file(&format!("{name}.html"));
        let page = read(&expected.url, "text/html", &bytes).unwrap();
        assert_eq!((&page.title, &page.published), (&expected.title, &expected.published), "{name}");
        let missing: Vec<_> = expected.has.iter().filter(|text| !page.text.contains(*text)).collect();
        let extra: Vec<_> = expected.lacks.iter().filter(|text| page.text.contains(*text)).collect();
        assert!(missing.is_empty() && extra.is_empty(), "{name} lacks {missing:?} and has {extra:?}:\n{}", page.text);

        let with_crlf = bytes.split(|byte| *byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..]);
        assert_eq!(read(&expected.url, "", &with_crlf).unwrap(), page, "{name}");
    }
}

#[test]
fn structure_becomes_markdown() {
    for (source, expected) in [
        ("<ol start=9><li>Cast off<li>Steer north<br>for a mile</ol>", "9. Cast off\n10. Steer north\n    for a mile"),
        ("<blockquote><p>Wait for the flood.<p>Then go.</blockquote>", "> Wait for the flood.\n>\n> Then go."),
        ("<div class=code-toolbar><pre>ls</pre></div>", "```\nls\n```"),
        ("<pre>```\n  x\n```</pre>", "````\n```\n  x\n```\n````"),
        ("<code>one()<br>two()<br>three()</code>", "```\none()\ntwo()\nthree()\n```"),
        (
            "<p>Type <code>a`b</code> at the prompt, <del>twice</del> once.",
            "Type `` a`b `` at the prompt, ~~twice~~ once.",
        ),
        ("<p>Its height is <math alttext='h^2'><mi>h</mi></math> at noon.", "Its height is $h^2$ at noon."),
        ("<p>``` opens nothing in a line of prose.", "\\``` opens nothing in a line of prose."),
        (
            "<p>Before you sail, look at <a href='../a_(b)'>chart [2]</a> and at <a href='javascript:x()'>this</a>.",
            "Before you sail, look at [chart \\[2\\]](https://site.example/a_%28b%29) and at this.",
        ),
        (
            "<table><tr><th colspan=2>Spring<th>Neap<tr><td>5 m<td>1 m<td>3 m</table>",
            "| Spring |  | Neap |\n| --- | --- | --- |\n| 5 m | 1 m | 3 m |",
        ),
    ] {
        assert_eq!(markdown(source), expected);
    }
}

#[test]
fn hidden_text_is_left_out() {
    for hiding in [
        "hidden",
        "aria-hidden=true",
        "class='note sr-only'",
        "style='color: red; DISPLAY : none !important'",
        "style='visibility:hidden'",
        "style='font-size:0px'",
        "style='opacity:0'",
        "style='position:absolute;left:-9999px'",
    ] {
        assert_eq!(markdown(&format!("<p>Mind the <span {hiding}>secret </span>sandbar.")), "Mind the sandbar.");
    }
}

#[test]
fn a_page_that_is_hidden_whole_until_its_scripts_run_is_read() {
    let cloaked = format!("<div style='visibility:hidden'>{}<p hidden>secret</div>", PROSE.repeat(15));
    let text = html(&cloaked).text;
    assert!(text.contains("outer buoy") && !text.contains("secret"));
    assert!(!html(&format!("{}{cloaked}", PROSE.replace("buoy", "lighthouse").repeat(2))).text.contains("buoy"));
    assert!(html(&format!("<body><noscript><iframe src=tag /></noscript>{PROSE}")).text.contains("outer buoy"));
}

#[test]
fn a_hidden_box_is_the_page_if_it_has_the_title_and_most_of_the_text() {
    let cloaked =
        format!("<title>Tides | Harbour</title>{MENU}<div style='display:none'><h1>Tides</h1>{}</div>", paragraphs(5));
    let notice = PROSE.replace("buoy", "lighthouse").repeat(2);
    assert!(html(&format!("{cloaked}{notice}")).text.contains("buoy"));
    assert!(!html(&format!("{cloaked}{notice}").replace("<h1>Tides", "<h1>Terms")).text.contains("buoy"));
    assert!(!html(&format!("{cloaked}<h1>Lights</h1>{notice}")).text.contains("buoy"));
    assert!(!html(&format!("{cloaked}{}", notice.repeat(4))).text.contains("buoy"));
}

#[test]
fn a_folded_answer_is_read_and_a_closed_dialog_is_not() {
    let panel = |role| {
        markdown(&format!("<p>Can I moor?<div {role} hidden aria-labelledby=q><p>Only at the visitors' pontoon.</div>"))
    };
    assert_eq!(panel(""), "Can I moor?\n\nOnly at the visitors' pontoon.");
    assert_eq!(panel("role=dialog"), "Can I moor?");
}

#[test]
fn a_second_copy_of_the_text_goes_and_a_repeated_paragraph_stays() {
    let count = |body: String| html(&format!("{MENU}<h1>Tides</h1>{body}")).text.matches("outer buoy").count();
    let text = paragraphs(9);
    assert_eq!(count(format!("<div class=wide>{text}</div><div class=narrow>{text}</div>")), 9);
    assert_eq!(
        count(format!("<div>{text}</div><noscript><p>Turn scripts on for the outer buoy.{}</noscript>", paragraphs(2))),
        9
    );
    assert_eq!(count(format!("<div id=app></div><noscript>{text}</noscript>")), 9);
    assert_eq!(count(format!("<article>{text}{}</article>", paragraphs(2))), 11);
    assert_eq!(count(format!("<article>{}</article>", text.repeat(30))), 270);
}

#[test]
fn a_long_thread_keeps_every_post_and_a_listing_every_name() {
    let post = |at: usize| {
        let text =
            if at % 4 == 3 { format!("<p>Thanks, reply {at}.") } else { PROSE.replace("tide", &format!("reply {at}")) };
        format!(
            "<div class='post bg{}'><div class=author><a href=/u/{at}>user{at}</a></div><div class=content>{text}</div></div>",
            at % 2
        )
    };
    let thread = html(&format!("{MENU}<h1>Tides</h1><div>{}</div>", (0..300).map(post).collect::<String>()));
    assert_eq!(thread.text.matches("reply ").count(), 300);

    let item = |at| {
        let about = PROSE.replace("tide", &format!("tide {at}"));
        format!("<div class=cell><div><a href=/h/{at}>A pilot's guide to harbour number {at}</a></div>{about}</div>")
    };
    let listing = html(&format!("{MENU}<h1>Harbours</h1><div>{}</div>", (0..12).map(item).collect::<String>()));
    assert_eq!(listing.text.matches("](https://site.example/h/").count(), 12);
}

#[test]
fn a_rule_parts_the_posts_of_a_thread() {
    let post = |at| {
        let words = PROSE.replace("tide", &format!("tide {at}"));
        format!(
            "<div class=post><div class=text>{words}<pre>sail {at}</pre>{}</div></div>",
            words.replace("buoy", "mark")
        )
    };
    let source = format!("{MENU}<h1>Tides</h1><div>{}</div>", (0..3).map(post).collect::<String>());
    let posts = |url| {
        read(url, "text/html", source.as_bytes())
            .unwrap()
            .text
            .split("\n\n---\n\n")
            .map(String::from)
            .collect::<Vec<_>>()
    };
    for url in [
        "https://site.example/t/tides/88",
        "https://site.example/viewtopic.php?t=88",
        "https://site.example/thread-88-1.html",
    ] {
        let posts = posts(url);
        assert_eq!(posts.len(), 3);
        assert!(posts[1].starts_with("The tide 1") && posts[1].contains("sail 1") && posts[1].ends_with("mark."));
    }
    assert_eq!(posts("https://site.example/t/boots").len(), 1);
    assert_eq!(posts("https://site.example/thread-safety").len(), 1);
}

#[test]
fn the_comments_under_an_article_go_unless_they_are_what_it_is_for() {
    let comments = paragraphs(20).replace("<p>The tide", "<li><p>A reader says the tide");
    let keeps_comments = |length| {
        let article = format!("<meta property=og:type content=article>{MENU}<h1>Tides</h1>{}", paragraphs(length));
        html(&format!("{article}<ol class=comment-list>{comments}</ol>")).text.contains("reader")
    };
    assert_eq!([keeps_comments(1), keeps_comments(6)], [true, false]);
}

#[test]
fn a_page_without_menus_is_all_text() {
    assert!(!html(&format!("{}<div class=ad>Buy boats now!</div>", paragraphs(2))).text.contains("Buy"));
    assert_eq!(
        html("<h1>Hours</h1><div>Mon 9–5</div><div>Closed at noon</div><h2>Phone</h2>555 0100").text,
        "Mon 9–5\n\nClosed at noon\n\n## Phone\n\n555 0100"
    );
}

#[test]
fn a_section_about_cookies_is_no_banner() {
    for source in ["<section id=cookies><h2>Cookies</h2>", "<section><h2 id=cookies>Cookies</h2>"] {
        let section = format!("{source}<p>The jar holds those of each reply.</p><pre>r.cookies</pre></section>");
        assert_eq!(markdown(&section), "## Cookies\n\nThe jar holds those of each reply.\n\n```\nr.cookies\n```");
    }
    assert_eq!(
        markdown("<section id=cookies><h2>Your privacy</h2><p>We use cookies.</section><p>Sail on."),
        "Sail on."
    );
}

#[test]
fn a_cookie_notice_with_no_class_goes_unless_it_is_the_subject() {
    let has_notice = |title| {
        let notice = "<p>We use cookies to improve your visit. By going on, you accept them.";
        html(&format!("<title>{title}</title>{notice}{}", paragraphs(2))).text.contains("cookies")
    };
    assert_eq!([has_notice("Tides"), has_notice("Privacy policy")], [false, true]);
}

#[test]
fn the_title_comes_once_and_without_the_name_of_the_site() {
    let site = "<meta property=og:site_name content=Harbour>";
    assert_eq!(html(&format!("{site}<title>Tide tables | Harbour</title>{PROSE}")).title, "Tide tables");
    assert_eq!(html(&format!("{site}<title>The Old Harbour</title>{PROSE}")).title, "The Old Harbour");
    let manual =
        format!("<title>tide-gauge(1)</title><h1>tide-gauge(1) Manual Page</h1>{}<h2>TIDE</h2>{PROSE}", paragraphs(3));
    assert_eq!(html(&manual).title, "tide-gauge(1)");
    assert!(html(&format!("<title>Tides</title><h1>Tides</h1><h1>Tides</h1>{PROSE}")).text.starts_with("The tide"));
}

#[test]
fn the_date_is_one_that_the_page_gives_for_itself() {
    for (head, byline, expected) in [
        (r#"<script type="application/ld+json">{"datePublished": "2024-03-07T23:00:00-08:00",}</script>"#, "", true),
        ("<meta name=PubDate content='2024-03-07 10:00'>", "", true),
        ("", "By Ann · March 7th, 2024 · 4 min", true),
        ("", "2024年3月7日 10:00 来源：本站", true),
        ("", "The wall fell on March 7, 2024.", false),
        ("", "Version 2024.13.40", false),
        ("", "Joined: March 7, 2024", false),
        ("<meta name=generator content=Discourse><time datetime=2024-03-07T10:00Z></time>", "", true),
    ] {
        let page = html(&format!("{head}<h1>Tides</h1><p>{byline}</p>{PROSE}"));
        assert_eq!(page.published.as_deref(), expected.then_some("2024-03-07"), "{head}{byline}");
    }
}

#[test]
fn the_encoding_comes_from_the_bytes_the_header_or_a_meta() {
    let text = "潮水每天漲落兩次，船只能在高潮前後三小時進港。";
    let page = |meta: &str| format!("<html>{meta}<p>{text}</p>");
    let encode = |encoding: &'static encoding_rs::Encoding, meta| encoding.encode(&page(meta)).0.into_owned();
    let utf16: Vec<u8> = format!("\u{FEFF}{}", page("")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (content_type, bytes) in [
        ("Text/HTML; Charset=\"Big5\"", encode(encoding_rs::BIG5, "<meta charset=gbk>")),
        ("text/html", encode(encoding_rs::BIG5, "<META CHARSET=big5>")),
        ("text/html; charset=iso-8859-1", encode(encoding_rs::GBK, "<meta charset=gb2312>")),
        ("text/html", encode(encoding_rs::GBK, "")),
        ("text/html", page("<meta charset=gbk>").into()),
        ("", format!("\u{FEFF}{}", page("")).into()),
        ("", utf16),
    ] {
        assert_eq!(read(URL, content_type, &bytes).unwrap().text, text, "{content_type}");
    }
    let feed = b"<?xml version='1.0' encoding='koi8-r'?><a>\xC4\xC1</a>";
    assert!(read(URL, "application/xml", feed).unwrap().text.contains("да"));
}

#[test]
fn an_encoding_that_nothing_declares_is_detected() {
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "Die Fähre fährt früh, und für Gäste gibt es Frühstück."),
        (encoding_rs::WINDOWS_1251, "Прилив приходит два раза в сутки, и гавань открыта три часа."),
        (encoding_rs::SHIFT_JIS, "潮は一日に二回満ち、その前後の三時間だけ港に入ることができます。"),
        (encoding_rs::EUC_KR, "밀물은 하루에 두 번 들어오고 그때만 항구에 들어갈 수 있습니다."),
    ] {
        assert_eq!(read(URL, "text/html", &encoding.encode(&format!("<p>{text}")).0).unwrap().text, text);
    }
}

#[test]
fn json_that_is_sent_as_html_stays_whole() {
    let json = "{\"rule\": \"a <b and  c> d\",\n \"body\": \"<p>&amp;</p>\"}";
    assert_eq!(html(json).text, json);
    assert_eq!(html("[Draft] <b>Tides</b>").text, "[Draft] Tides");
}

#[test]
fn the_model_was_fitted_to_these_features() {
    assert_eq!(Model::FITTED.fingerprint, training::fingerprint(), "run scripts/reader-fit.py");
}

#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn pages_that_have_shown_faults_come_out_right() {
    let file = |name: &str| std::fs::read(format!("../shared/cases/pages/{name}")).unwrap();
    let mut wrong = Vec::new();
    for case in serde_json::Deserializer::from_slice(&file("cases.jsonl")).into_iter::<serde_json::Value>() {
        let case = case.unwrap();
        let name = case["file"].as_str().unwrap();
        let page = read(case["url"].as_str().unwrap(), "text/html", &file(name)).unwrap_or_default();
        let found = |key: &str| {
            case[key]
                .as_array()
                .unwrap()
                .iter()
                .map(|text| page.text.contains(text.as_str().unwrap()))
                .collect::<Vec<_>>()
        };
        let is_dated = case.get("published").is_none_or(|day| day.as_str() == page.published.as_deref());
        if found("must").contains(&false) || found("mustNot").contains(&true) || !is_dated {
            wrong.push(format!("{name}:\n{}", page.text));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn text_passes_through_and_binary_is_refused() {
    let text = "# Tides\n\n  <b>as</b>   it is\n";
    for content_type in ["text/markdown", "text/plain", "application/ld+json", "application/octet-stream", ""] {
        let page = read(URL, content_type, text.as_bytes()).unwrap();
        assert_eq!((&*page.title, &*page.text), ("Tides", text));
    }
    assert_eq!(refusal("", b"PK\x03\x04\0\0"), Some("UNSUPPORTED_TYPE"));
}

#[test]
fn what_stands_in_place_of_a_page_is_named() {
    let password = "<form><label>Email</label><input><input type=password><button>Go</button></form>";
    for (code, source) in [
        ("CAPTCHA", "<title>Just a moment...</title><noscript>Enable JavaScript and cookies to continue</noscript>"),
        ("CAPTCHA", "<h1>site.example</h1><script>window._cf_chl_opt = {}</script>"),
        ("CAPTCHA", "<h2>环境异常</h2><p>当前环境异常，完成验证后即可继续访问。</p>"),
        ("CAPTCHA", "<title>Check</title><p>One more step</p><div class='g-recaptcha'></div>"),
        ("LOGIN_WALL", &format!("<title>Sign in · Harbour</title><h1>Welcome back</h1>{password}")),
        ("LOGIN_WALL", "<title>提示信息</title><p>抱歉，本帖需要登录后查看。</p>"),
        ("NEEDS_SCRIPT", "<noscript>You need to enable JavaScript to run this app.</noscript><div id=root></div>"),
        ("NEEDS_SCRIPT", "<div class=shell>Loading…</div><script src=app.js></script>"),
        ("NEEDS_SCRIPT", &format!("<div hidden>{password}</div><script src=app.js></script>")),
        ("EMPTY_PAGE", "<title>Nothing</title>"),
    ] {
        assert_eq!(refusal("text/html", source), Some(code), "{source}");
    }
    let long = PROSE.repeat(3) + &PROSE.replace("tide", "ebb").repeat(3);
    for source in [
        format!("<title>安全验证的原理</title><p>It asks you to verify you are human.</p>{long}"),
        format!("<title>Tides</title><header>{password}</header>{PROSE}"),
        format!(
            "<header>{password}</header><h1>Closed</h1><p>The harbour is closed today for dredging, and opens at six.</p>"
        ),
        format!("<noscript>Please enable JavaScript</noscript>{PROSE}<script src=stats.js></script>"),
        "<header><a href=/in>Please log in</a></header><p>The harbour is open today.</p>".into(),
        "<p>OK</p><script src=stats.js></script>".into(),
    ] {
        assert_eq!(refusal("text/html", &source), None, "{source}");
    }
}

#[test]
fn only_a_stub_redirects_by_its_meta() {
    let meta = "<meta http-equiv=Refresh content=\"0; URL='../new?a=1'\">";
    assert_eq!(html(meta).moved_to.as_deref(), Some("https://site.example/new?a=1"));
    assert_eq!(html(&format!("<noscript>{meta}</noscript>{PROSE}")).moved_to, None);
    assert_eq!(html(&format!("{meta}{}", PROSE.repeat(9))).moved_to, None);
}

/// How time grows with each shape is in `benches/reader.mjs`.
#[test]
fn the_text_before_endless_or_bottomless_markup_is_read() {
    let numbered = |count, each: &dyn Fn(usize) -> String| (0..count).map(each).collect::<String>();
    for shape in [
        "<div>".repeat(20_000),
        "<table><tr><td>".repeat(5000),
        "<ul><li>a".repeat(5000),
        "<math>".to_owned() + &"<msqrt>".repeat(5000),
        "<span class=katex><span class=katex-html>".to_owned() + &"<span class='sqrt vlist'>".repeat(5000),
        "<p>".to_owned() + &"<sup>a<sub>b".repeat(5000),
        numbered(3000, &|at| format!("<custom-tag-{at} data-name-{at}>a</custom-tag-{at}>")),
        format!("<p {}>", numbered(5000, &|at| format!("a{at} "))),
    ] {
        assert!(html(&format!("{PROSE}{shape}")).text.contains("outer buoy"), "{}", &shape[..20]);
    }
    assert!(html(&("<div>".repeat(5000) + PROSE)).text.contains("outer buoy"));
}

#[test]
fn a_body_is_read_up_to_the_limit() {
    let page = read(URL, "text/plain", &vec![b'a'; MAX_BYTES + 1]).unwrap();
    assert_eq!((page.text.len(), page.truncated), (MAX_BYTES, true));
}

fn tag_soup() -> impl Strategy<Value = String> {
    let tag = "</?(p|div|a href=/x|a href=#|code|pre|sup|del|li|ol|table|tr|td|td colspan=3|caption|h1|h2|br|math|template|x-y|blockquote|time|b hidden|sub|dl|dt id=a|dd|td rowspan=2|tr id=r|h2 id=b|dt class=sig|span class=line|img src=/p alt=p|msup|mi|details|summary)>";
    prop::collection::vec(prop_oneof![tag, "[a-c潮é `|#\n\u{A0}\u{200B}]{0,9}"], 0..80).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn any_markup_gives_clean_text_or_a_refusal(source in tag_soup()) {
        if let Ok(page) = read(URL, "text/html", source.as_bytes()) {
            let has_invisible = page.text.contains('\u{200B}');
            prop_assert!(!has_invisible && !page.title.contains('\n') && !page.text.contains("](/"));
            prop_assert!(page.anchors.iter().all(|anchor| page.text.get(anchor.start..anchor.end).is_some()));
        }
    }
}
