//! Each post has its author, date, votes and accepted mark.

use sextant::reader::read;

use super::{MENU, PROSE};

fn thread(url: &str, posts: &str) -> String {
    let source = format!("<title>Neap tides | Harbour</title>{MENU}<h1>Neap tides</h1>{posts}");
    read(url, "text/html", source.as_bytes()).unwrap().text
}

/// The first line of each post.
fn bylines(text: &str) -> Vec<&str> {
    text.split("\n\n---\n\n").filter_map(|post| post.lines().next()).collect()
}

fn words(at: usize) -> String {
    PROSE.replace("tide", &format!("tide {at}"))
}

#[test]
fn an_answer_has_its_own_author_and_not_its_editor_or_commenter() {
    let answer = |at, mark: &str, votes| {
        format!(
            "<div class=answer itemprop={mark} itemtype=https://schema.org/Answer><div itemprop=upvoteCount>{votes}</div>\
             <div itemprop=text>{}</div><div>edited <span class=relativetime title=2024-01-01>Jan 1</span> <a href=/users/9>editor</a></div>\
             <time itemprop=dateCreated datetime='2021-06-0{at} 10:00Z'></time><div itemprop=author><a href=/users/{at}>pilot{at}</a></div>\
             <ul><li itemprop=comment><div itemprop=text>Thanks {at}!</div><span itemprop=author>mate</span></ul></div>",
            words(at)
        )
    };
    let text =
        thread("https://site.example/q/1", &(answer(1, "suggestedAnswer", -2) + &answer(2, "acceptedAnswer", 467)));
    let expected = [
        "pilot1 · 2021-06-01 · -2 votes",
        "mate · to pilot1",
        "pilot2 · 2021-06-02 · 467 votes · accepted",
        "mate · to pilot2",
    ];
    assert_eq!(bylines(&text), expected);
    assert!(text.ends_with("Thanks 2!") && !text.contains("editor"));
}

#[test]
fn a_post_is_dated_by_its_stamp_and_not_by_its_author_s_joining() {
    let post = |at| {
        format!(
            "<div class=post><dl><dt><a class=username href=/m/{at}>pilot{at}</a><dd>Joined: Feb 4, 2015 6:38 pm</dl>\
             <p class=author>Wed Dec 2{at}, 2023 10:00 am<div class=content>{}</div></div>",
            words(at)
        )
    };
    let text = thread("https://site.example/viewtopic.php?t=1", &(post(1) + &post(2)));
    assert_eq!(bylines(&text), ["pilot1 · 2023-12-21", "pilot2 · 2023-12-22"]);
}

#[test]
fn a_reply_says_whom_it_answers_and_a_link_post_has_its_link() {
    let comment = |at, indent| {
        format!(
            "<tr class=comtr><td><table><tr><td class=ind indent={indent}><td><div><a class=hnuser href=user>pilot{at}</a> \
             <span class=age title='2026-01-08T11:00:00 1767870000'>1 hour ago</span></div><div class=commtext>{}</div></table>",
            words(at)
        )
    };
    let story = "<p><a href=https://blog.example/neaps>Neap tides</a>";
    let page = format!("{story}<table>{}{}{}</table>", comment(1, 0), comment(2, 1), comment(3, 0));
    let text = thread("https://news.ycombinator.com/item?id=1", &page);
    let expected = [
        "Link: https://blog.example/neaps",
        "pilot1 · 2026-01-08",
        "pilot2 · 2026-01-08 · to pilot1",
        "pilot3 · 2026-01-08",
    ];
    assert_eq!(bylines(&text), expected);
    let signed = format!(
        "<div class=fatitem>{story}<p><span class=score>83 points</span> <a class=hnuser href=user>ann</a></div>"
    );
    let text = thread("https://news.ycombinator.com/item?id=1", &page.replace(story, &signed));
    assert!(text.contains("ann · 83 votes"), "{text}");

    let comment = |at, inner: &str| {
        format!(
            "<shreddit-comment author=pilot{at} score={at}><div slot=comment><p>Agreed {at}.</div>{inner}</shreddit-comment>"
        )
    };
    let text = thread("https://site.example/r/a/comments/b/c/", &(comment(1, &comment(2, "")) + &comment(3, "")));
    assert_eq!(bylines(&text), ["pilot1 · 1 vote", "pilot2 · 2 votes · to pilot1", "pilot3 · 3 votes"]);
}

#[test]
fn short_replies_in_marked_boxes_stay_and_make_a_thread_of_any_address() {
    let reply = |at, said: &str| {
        format!(
            "<div class=cell><a href='home.php?mod=space&uid={at}'>pilot{at}</a> <span class=ago title=2023-05-0{at}>then</span>\
             <div class=reply_content>{said}</div></div>"
        )
    };
    for url in ["https://site.example/t/88", "https://site.example/neaps"] {
        let text = thread(url, &(reply(1, &words(1)) + &reply(2, "Try again.") + &reply(3, &words(3))));
        assert_eq!(bylines(&text), ["pilot1 · 2023-05-01", "pilot2 · 2023-05-02", "pilot3 · 2023-05-03"], "{url}");
        assert!(text.contains("Try again."));
    }
}

#[test]
fn a_short_comment_on_the_line_of_its_stamp_stays() {
    let post = |at| {
        format!(
            "<div class=answer><div class=s-prose>{}</div><a href=/users/{at}>pilot{at}</a><ul><li class=comment>\
             <div class=comment-body>Not at neaps. – <a href=/users/9>mate</a> <time>Oct 1, 2020 at 7:00</time></div></ul></div>",
            words(at)
        )
    };
    assert_eq!(thread("https://site.example/questions/1", &(post(1) + &post(2))).matches("Not at neaps.").count(), 2);
}

#[test]
fn dated_boxes_by_several_people_are_a_thread_in_any_markup() {
    let page = |author: fn(usize) -> usize| {
        let post = |at| {
            format!(
                "<div><div><a href=/u/x>pilot{}</a> <span class=when-time title='2024-05-0{at}'>1 year ago</span></div>\
                 <div class=said>{}</div><button aria-label='{at}0 upvotes'></button></div>",
                author(at),
                words(at)
            )
        };
        thread("https://site.example/q/neaps", &(post(1) + &post(2)))
    };
    assert_eq!(bylines(&page(|at| at)), ["pilot1 · 2024-05-01 · 10 votes", "pilot2 · 2024-05-02 · 20 votes"]);
    assert!(!page(|_| 1).contains("---"));
}
