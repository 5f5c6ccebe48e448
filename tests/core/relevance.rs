//! Terms, verdicts and fusion.

use proptest::prelude::*;
use sextant::base::terms::Terms;
use sextant::search::parse::parse;
use sextant::search::query::{Query, Site};
use sextant::search::rank::{Judged, Verdict, fuse, is_blocked, judge, trust};
use sextant::search::row::Row;

fn query(raw: &str) -> Query {
    Query::parse_on(raw, Default::default()).unwrap()
}

fn row(title: &str, address: &str) -> Row {
    Row::new(title, &format!("https://{address}"), "").unwrap()
}

/// Eight rows on sites of their own, that take their titles from `titles` in turn.
fn rows(engine: &str, titles: &[&str]) -> Vec<Row> {
    let numbered = titles.iter().cycle().zip('a'..='h');
    numbered.map(|(title, letter)| row(title, &format!("{engine}{letter}.example/"))).collect()
}

fn page(raw: &str, engine: &str, titles: &[&str]) -> Judged {
    judge(&query(raw), rows(engine, titles))
}

fn addresses(raw: &str, pages: &[&Judged], wanted: usize) -> Vec<String> {
    fuse(&query(raw), pages, wanted).rows.iter().map(|row| row.url["https://".len()..].into()).collect()
}

fn coverage(query: &str, text: &str) -> f32 {
    let terms = Terms::of(query);
    terms.coverage(&terms.find(text))
}

#[test]
fn a_term_is_found_in_its_other_spellings() {
    for (query, text) in [
        ("libraries", "A library"),
        ("making", "Make it"),
        ("pão de açúcar", "PAO DE ACUCAR"),
        ("ＲＵＳＴ", "rust"),
        ("機器學習", "机器学习"),
        ("飼料", "猫饲料"),
        ("FileReader", "the file reader"),
        ("open code", "OpenCode"),
        ("ES2024", "ES 2024"),
        ("v3.13", "Python 3.13.1"),
        ("128", "128GB"),
        ("C++", "c++23"),
        ("--force-with-lease", "git push --force-with-lease=main"),
        ("tokio::main", "#[tokio::main]"),
        ("погода москва", "погоды в Москве"),
    ] {
        assert_eq!(coverage(query, text), 1.0, "{query}");
    }
}

#[test]
fn a_term_is_not_found_inside_another() {
    for (query, text) in
        [("19", "2019"), ("14", "3.14"), ("4.5", "14.55"), ("C", "C++ and C#"), ("C#", "C"), ("art", "start")]
    {
        assert_eq!(coverage(query, text), 0.0, "{query}");
    }
}

#[test]
fn a_related_word_a_part_a_slip_and_initials_count_in_part() {
    for (query, text) in
        [("mandatory", "compulsory"), ("config", "configuration"), ("asynico", "asyncio"), ("NYC", "in New York City")]
    {
        assert!((0.3..1.0).contains(&coverage(query, text)), "{query}");
    }
    assert_eq!(coverage("China", "Japan"), 0.0);
}

#[test]
fn identifiers_and_rare_words_weigh_most_and_grammar_nothing() {
    let order = |query| Terms::of(query).list().iter().map(|term| term.text.clone()).collect::<Vec<_>>();
    assert_eq!(order("what is the overview of water with kubelet E0382"), ["e0382", "kubelet", "water", "overview"]);
    assert_eq!(order("请问泸定的地震怎么样 官网 filetype:pdf")[..2], ["泸定", "地震"]);
}

#[test]
fn a_page_that_answers_in_its_own_words_is_good() {
    for (raw, title) in [
        ("javascript intro", "JavaScript Introduction"),
        ("svelte docs", "Svelte: web development for the rest of us"),
        ("hotels NYC", "Hotels in New York City"),
        ("请问如何在电脑上安装打印机驱动", "打印机驱动安装教程"),
        ("安装 nginx debian 12", "Install Nginx on Debian 12"),
        ("機器學習 入門", "机器学习简介"),
        ("RFC 9110", "RFC 9110: HTTP Semantics"),
        ("site:example.org", "Anything at all"),
    ] {
        assert_eq!(page(raw, "a", &[title]).verdict, Verdict::Good, "{raw}");
    }
}

#[test]
fn a_right_page_in_the_other_language_is_good() {
    for (raw, title) in [
        ("咖啡因 影响 睡眠", "How caffeine affects your sleep"),
        ("python 怎么捕获子进程的输出", "Capturing the output of a subprocess in Python"),
        ("正則表達式 貪婪", "Greedy and lazy regex quantifiers"),
        ("earthquake sichuan", "四川发生地震，震源深度十六千米"),
        ("java thread deadlock", "Java 线程死锁的排查"),
    ] {
        assert_eq!(page(raw, "a", &[title]).verdict, Verdict::Good, "{raw}");
    }
}

#[test]
fn a_wholly_unrelated_page_is_a_decoy() {
    for (raw, title) in [
        ("how to install docker on debian", "How to install apps"),
        ("kubernetes", "Cheap flights and hotels"),
        ("CVE-2024-3094", "Fixtures for the 2023 season"),
        ("籽岷 我的世界 深海迷航", "籽（汉语文字）的解释"),
        ("погода москва завтра", "Купить билеты на поезд"),
        ("東京の桜 開花予想", "ラーメンの作り方とレシピ"),
    ] {
        assert_eq!(page(raw, "a", &[title]).verdict, Verdict::Decoy, "{raw}");
    }
}

#[test]
fn a_page_on_part_of_the_query_or_that_cannot_be_told_is_doubtful() {
    for (raw, title) in [
        ("javascript heap out of memory webpack", "JavaScript Tutorial"),
        ("RFC 9110", "Rotherham Football Club fixtures"),
        ("React 19", "React: 2019 in review"),
        ("四川发生地震最新消息", "四川省人民政府"),
        ("咖啡因 影响 睡眠", "Cheap flights and hotels"),
        ("earthquake sichuan", "四川省人民政府"),
        ("油管", "YouTube 视频平台简介"),
        ("k8s", "Kubernetes"),
    ] {
        assert_eq!(page(raw, "a", &[title]).verdict, Verdict::Doubtful, "{raw}");
    }
    assert_eq!(judge(&query("kubernetes"), vec![row("Cheap flights", "a.example")]).verdict, Verdict::Doubtful);
}

#[test]
fn only_a_page_that_did_clearly_better_shows_up_another() {
    let raw = "sourdough starter hydration";
    let (full, part) = (page(raw, "a", &["Sourdough starter hydration"]), page(raw, "b", &["Sourdough"]));
    let trusted = trust(&query(raw), rows("c", &["Sourdough"]));
    assert_eq!((part.verdict, trusted.verdict), (Verdict::Doubtful, Verdict::Good));
    assert!(full.clearly_beats(&part) && !part.clearly_beats(&full) && !trusted.clearly_beats(&part));
}

#[test]
fn one_page_keeps_its_order_and_several_give_their_best_rows() {
    let raw = "sourdough starter hydration";
    let first = page(raw, "a", &["Sourdough", "Parcels", "Parcels", "Sourdough hydration", "Parcels", "Parcels"]);
    let second =
        page(raw, "b", &["Parcels", "Sourdough starter hydration", "Parcels", "Parcels", "Parcels", "Parcels"]);
    assert_eq!(addresses(raw, &[&first], 2), ["aa.example/", "ab.example/"]);
    assert_eq!(addresses(raw, &[&first, &second], 3), ["bb.example/", "bh.example/", "ad.example/"]);
    assert!(fuse(&query(raw), &[&page(raw, "a", &["Sourdough"]), &page(raw, "b", &["Starter"])], 8).weak);
    assert!(!fuse(&query(raw), &[&first, &second], 8).weak);
}

#[test]
fn a_page_that_two_engines_found_rises_and_keeps_what_both_said() {
    let twin = Row { snippet: "From the second".into(), ..row("Tides", "www.c.example/?utm_source=x") };
    let first = judge(&query("tides"), vec![row("Tides", "a.example/"), row("Tides", "c.example/")]);
    let second = judge(&query("tides"), vec![row("Tides", "b.example/"), twin]);
    assert_eq!(addresses("tides", &[&first, &second], 8), ["c.example/", "a.example/", "b.example/"]);
    assert_eq!(fuse(&query("tides"), &[&first, &second], 1).rows[0].snippet, "From the second");
}

#[test]
fn a_sites_rows_past_its_third_move_down_unless_the_query_names_it() {
    let all = ["tidal.co.uk/1", "www.tidal.co.uk/2", "blog.tidal.co.uk/3", "tidal.co.uk/4", "other.co.uk/5"];
    let last = |raw| {
        let page = judge(&query(raw), all.iter().map(|address| row("Moon", address)).collect());
        addresses(raw, &[&page], 8).pop().unwrap()
    };
    assert_eq!(last("moon"), "tidal.co.uk/4");
    assert_eq!([last("Tidal moon"), last("moon site:tidal.co.uk")], ["other.co.uk/5"; 2]);
}

#[test]
fn a_blocked_site_covers_its_subdomains_and_no_look_alike() {
    let blocked = [Site::parse("spam.example").unwrap()];
    let verdicts = ["spam.example", "a.spam.example/x", "nospam.example"].map(|at| is_blocked(&blocked, &row("", at)));
    assert_eq!(verdicts, [true, true, false]);
}

/// Prints each miss with `--nocapture`. `RELEVANCE_CASES` names another file of the same form.
#[test]
#[cfg_attr(not(has_shared), ignore = "needs ../shared")]
fn real_pages_are_judged_as_labelled() {
    let file = std::env::var("RELEVANCE_CASES").unwrap_or("../shared/cases/relevance.tsv".into());
    let (mut good, mut junk) = ([0; 3], [0; 3]);
    for line in std::fs::read_to_string(file).unwrap().lines().skip(1) {
        let [path, raw, label] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let engine = path.strip_prefix("serp/").map_or("bing", |rest| rest.split('/').next().unwrap());
        let body = std::fs::read(format!("../shared/{path}")).unwrap();
        let rows = parse(engine, "", &body, 1_800_000_000_000).unwrap().results;
        assert!(!rows.is_empty(), "{path}");
        let verdict = judge(&query(raw), rows).verdict;
        (if label == "good" { &mut good } else { &mut junk })[verdict as usize] += 1;
        if (label == "good") != (verdict == Verdict::Good) {
            println!("{label}, but {verdict:?}: {raw}");
        }
    }
    println!("decoy, doubtful, good: {good:?} of the good pages, {junk:?} of the junk");
    assert!(good[0] == 0 && good[1] * 3 <= good[2] && good[2] > 0, "{good:?}");
    assert!(junk[2] * 9 <= junk[0] + junk[1], "{junk:?}");
}

const TEXT: &str = "(\\PC{0,3}|[a-zA-Z0-9_.:+#-]{1,9}|[机器学习貓的是のー]{1,5}| ){0,30}";

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn coverage_is_a_share_whatever_the_text(query in TEXT, text in TEXT) {
        prop_assert!((0.0..=1.0).contains(&coverage(&query, &text)));
    }

    #[test]
    fn a_page_that_repeats_the_query_is_never_a_decoy(text in TEXT) {
        let query = Query { text: text.clone(), ..Query::default() };
        let rows = rows("a", &[""]).into_iter().map(|row| Row { snippet: text.clone(), ..row }).collect();
        prop_assert_ne!(judge(&query, rows).verdict, Verdict::Decoy);
    }
}
