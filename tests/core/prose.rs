//! The rules that find questions in prose, on model-written, model-labelled messages.

use proptest::prelude::*;
use sextant::questions::detect::{candidates, detect};

struct Sample {
    asks: bool,
    labels: Vec<String>,
    message: String,
}

fn samples(set: &str) -> Vec<Sample> {
    let read = |language| std::fs::read_to_string(format!("tests/fixtures/questions/{set}-{language}.txt")).unwrap();
    let sample = |entry: &str| {
        let (head, message) = entry.split_once('\n').unwrap();
        let mut fields = head.split(" | ");
        let asks = fields.next() == Some("ask");
        Sample { asks, labels: fields.map(String::from).collect(), message: message.into() }
    };
    ["en", "zh"].map(read).iter().flat_map(|file| file.split("\n=== ").skip(1)).map(sample).collect()
}

fn labels(message: &str) -> Vec<String> {
    detect(message).iter().flat_map(|question| question.labels().cloned()).collect()
}

/// Precision, recall, and the share of found questions that have just the right options.
fn score(set: &str) -> [f64; 3] {
    let samples = samples(set);
    let count = |keep: &dyn Fn(&Sample) -> bool| samples.iter().filter(|sample| keep(sample)).count() as f64;
    let found = |sample: &Sample| !detect(&sample.message).is_empty();
    let right = count(&|it| it.asks && found(it));
    let with_options = count(&|it| it.asks && found(it) && labels(&it.message) == it.labels);
    let score = [right / count(&found), right / count(&|it| it.asks), with_options / right];
    println!("{set}, {} messages: precision, recall and options {score:.3?}", samples.len());
    score
}

#[test]
fn reads_the_messages_that_it_was_tuned_on() {
    for Sample { message, .. } in samples("tuning").iter().filter(|it| detect(&it.message).is_empty() == it.asks) {
        println!("Misread:\n{message}\n");
    }
    let [precision, recall, options] = score("tuning");
    assert!(precision >= 0.98 && recall >= 0.97 && options >= 0.98);
}

#[test]
fn keeps_its_floor_on_the_regression_set() {
    let [precision, recall, options] = score("regression");
    assert!(precision >= 0.95 && recall >= 0.9 && options >= 0.9);
}

#[test]
fn a_courtesy_that_names_something_is_a_question() {
    for (courtesy, question) in [
        ("Would you like more details?", "Should I add more details to the error message?"),
        (
            "Do you have any questions about the plan?",
            "Do you have any questions about the plan, or should I start the migration?",
        ),
        ("还需要帮你做点什么吗？", "需要帮你把改动提交到 main 分支吗？"),
        ("还有什么我可以帮你的吗？", "我可以帮你删除这些文件，要继续吗？"),
    ] {
        assert_eq!(detect(courtesy), [], "{courtesy}");
        assert_eq!(detect(question)[0].question, question);
    }
}

#[test]
fn small_talk_and_open_offers_ask_nothing() {
    for message in [
        "Hey there! What's on your mind?",
        "I'm doing well, thanks for asking! How about you?",
        "The build is green. What would you like to do next?",
        "Is that clear, or would you like me to go over anything again?",
        "Thanks! Is there anything in particular you'd like me to look at?",
        "All set. What would you like me to tackle next?",
        "我很好，谢谢！你呢？",
        "构建已经通过了。接下来你想做什么？",
    ] {
        assert_eq!(detect(message), [], "{message}");
    }
    for message in [
        "Both fixes failed. What should I do next?",
        "How about you send me the log?",
        "What would you like to call it?",
    ] {
        assert_eq!(detect(message).len(), 1, "{message}");
    }
}

#[test]
fn a_bom_and_crlf_change_nothing() {
    for Sample { message, .. } in samples("tuning") {
        assert_eq!(detect(&format!("\u{FEFF}{}", message.replace('\n', "\r\n"))), detect(&message), "{message}");
    }
}

#[test]
fn a_list_of_questions_becomes_one_batch() {
    let found = detect("Two questions:\n\n1. Which port?\n   - 80\n   - 8080\n2. Who owns the domain?");
    let shape: Vec<_> = found.iter().map(|it| (it.id.as_str(), it.question.as_str(), it.options.len())).collect();
    assert_eq!(shape, [("q1", "Which port?", 2), ("q2", "Who owns the domain?", 0)]);
}

#[test]
fn keeps_descriptions_and_notices_multiple_choice() {
    let [found] = &detect("要启用哪些功能？\n\n- **搜索**：无需密钥\n- 提问")[..] else { panic!() };
    assert!(found.multi_select);
    assert_eq!(found.options[0].description.as_deref(), Some("无需密钥"));
}

const PIECES: &[&str] = &[
    "Should I",
    " ",
    "which",
    " or ",
    "还是",
    "哪个",
    "方案一",
    "Option A",
    "?",
    "？",
    "。",
    ". ",
    ":",
    "：",
    "\n",
    "\n\n",
    "- ",
    "  - ",
    "1、",
    "A) ",
    "# ",
    "> ",
    "**",
    "`",
    "```",
    "\"",
    "“",
    "”",
    "'",
    "[",
    "](x)",
    "|",
    "http://",
    "请确认",
    "吗",
    "İ",
    "😀",
    "—",
    "Redis",
    ", ",
    "<b>",
    "---",
    "\u{A0}",
    "\u{3000}",
];

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn whatever_it_finds_can_be_answered(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40)) {
        let message = pieces.concat();
        for question in detect(&message).into_iter().chain(candidates(&message)) {
            let labels: std::collections::HashSet<_> = question.labels().collect();
            prop_assert!(!question.question.is_empty() && labels.len() != 1);
            prop_assert!(labels.len() == question.options.len() && labels.iter().all(|label| !label.is_empty()));
        }
    }

    #[test]
    fn code_and_quotations_hide_everything(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40)) {
        let message = pieces.concat();
        prop_assert_eq!(detect(&format!("~~~\n{message}\n~~~")), []);
        prop_assert_eq!(detect(&format!("> {}", message.replace('\n', "\n> "))), []);
    }
}
