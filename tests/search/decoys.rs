use sextant::search::Source;
use sextant::search::verdict::{Verdict, judge};

/// Judges eight rows that take their text from `texts` in turn.
fn verdict(query: &str, texts: &[&str]) -> Verdict {
    let row = |(at, text)| Source::new(text, &format!("https://host.example/{at}"), "").unwrap();
    judge(query, &texts.iter().copied().cycle().take(8).enumerate().map(row).collect::<Vec<_>>())
}

#[test]
fn unrelated_rows_and_rows_for_the_first_word_are_decoys() {
    for (query, texts) in [
        ("how to install docker on debian", &["Install Google Chrome", "How to install apps"][..]),
        ("gezond eten", &["Bekijk het weerbericht voor morgen"]),
        ("gezond eten", &["Gezond: betekenis en synoniemen"]),
        ("IT之家 AI大模型 最新发布 2026年5月", &["之（汉语文字）的意思和笔顺", "之字的拼音与部首"]),
        ("籽岷 我的世界 深海迷航", &["籽（汉语文字）的解释", "籽的读音和组词"]),
        ("四川发生地震最新消息", &["四川省人民政府", "四川旅游景点推荐"]),
        ("погода москва завтра", &["Купить билеты на поезд"]),
        ("東京の桜 開花予想", &["ラーメンの作り方とレシピ"]),
        ("kubernetes", &["Cheap flights and hotels"]),
    ] {
        assert_eq!(verdict(query, texts), Verdict::Decoy, "{query}");
    }
}

#[test]
fn endings_accents_slips_and_initials_still_count() {
    for (query, texts) in [
        ("hotels NYC", &["Hotels in New York City"][..]),
        ("python asynico", &["asyncio: asynchronous I/O in Python"]),
        ("receita pao de acucar", &["Pão de Açúcar: receitas"]),
        ("rust libraries", &["A library for Rust"]),
        ("погода москва", &["Прогноз погоды в Москве"]),
        ("ＲＵＳＴ ｔｏｋｉｏ", &["Tokio runtime"]),
        ("请问如何在电脑上安装打印机驱动", &["打印机驱动安装教程"]),
        ("安装 nginx debian 12", &["Install Nginx on Debian"]),
        ("bilibili", &["哔哩哔哩 bilibili"]),
        ("2026", &["Anything at all"]),
        ("机器学习 filetype:pdf", &["机器学习简介"]),
    ] {
        assert_eq!(verdict(query, texts), Verdict::Good, "{query}");
    }
}

#[test]
fn what_cannot_be_told_is_doubtful_and_never_a_decoy() {
    for (query, texts) in [
        ("咖啡因 影响 睡眠", &["Caffeine and sleep problems"][..]),
        ("earthquake sichuan", &["四川发生地震，震源深度十六千米"]),
        ("B站", &["哔哩哔哩弹幕视频网"]),
        ("油管", &["YouTube 视频平台简介"]),
        ("deploy k8s", &["Deploy on Kubernetes"]),
        ("機器學習 入門", &["机器学习入门"]),
    ] {
        assert_ne!(verdict(query, texts), Verdict::Decoy, "{query}");
    }
}
