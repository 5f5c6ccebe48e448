//! The options that a message lists for a question.

use super::lines::{Kind, Line};
use super::phrases::Phrases;
use crate::base::text::{clip, is_han};
use crate::questions::question::{MAX_DESCRIPTION, MAX_LABEL, MAX_OPTIONS, QuestionOption};

/// How far from its question, in lines, an option can be.
const REACH: usize = 80;

/// Asks for a choice.
pub static CHOICE: Phrases = Phrases::new(
    "which|choose|pick|select|prefer*|option*|rather|how should|how would|how do you|what should|what would|\
    what do you|where should|i:|to:|\
    哪|选|想要|倾向|方案|怎么处理|如何处理|怎么做|还是|希望我|我：",
);

/// Asks for a choice among what came before.
static REFERS_BACK: Phrases = Phrases::new(
    "which|pick|choose one|prefer*|how would you|how do you want|how should i proceed|\
    哪个|哪种|哪一|哪些|哪条|哪几|哪套|哪项|选|倾向",
);

/// Introduces alternatives, as against a list of what was done.
static ALTERNATIVES: Phrases = Phrases::new(
    "option*|ways|approach*|alternative*|choice*|candidate*|either|could|can|possib*|found|available|there are|\
    方案|选|种|办法|思路|可以|找到|发现|有",
);

/// Names one alternative.
static OPTION_TITLE: Phrases = Phrases::new("^option|^approach|^plan|^方案|^选项|^方式");

pub static SEVERAL: Phrases =
    Phrases::new("all that apply|one or more|which ones|any of|several|multiple|多选|哪些|哪几|多个");

/// The options of the question `text` (`bare` when masked), which is in `lines[at]`.
pub fn options(lines: &[Line], at: usize, text: &str, bare: &str) -> Vec<QuestionOption> {
    let (before, after) = (&lines[at.saturating_sub(REACH)..at], &lines[at + 1..lines.len().min(at + REACH)]);
    let usable = |options: &Vec<QuestionOption>| {
        let is_new = |(at, option): (usize, &QuestionOption)| {
            !option.label.is_empty() && options[..at].iter().all(|earlier| earlier.label != option.label)
        };
        (2..=MAX_OPTIONS).contains(&options.len()) && options.iter().enumerate().all(is_new)
    };
    let refers_back = lines[at].depth == 0 && REFERS_BACK.any_in(bare);
    let listed = |items: Vec<&Line>| Some(items.into_iter().map(option).collect()).filter(usable);
    let named = |labels: Vec<&str>| {
        Some(labels.into_iter().map(|it| QuestionOption { label: clip(it, MAX_LABEL), description: None }).collect())
    };
    listed(list_below(&lines[at], after, bare))
        .or_else(|| refers_back.then(|| listed(titled(before)).or_else(|| listed(list_above(before))))?)
        .or_else(|| named(inline(text, bare)).filter(usable))
        .unwrap_or_default()
}

/// The outermost items of the list that `lines` run through, if it lies deeper than `depth`.
fn items<'a>(lines: impl Iterator<Item = &'a Line>, depth: usize) -> Vec<&'a Line> {
    lines.take_while(|line| line.depth > depth).filter(|it| it.kind == Kind::Item && it.depth == depth + 1).collect()
}

fn list_below<'a>(line: &Line, after: &'a [Line], bare: &str) -> Vec<&'a Line> {
    // A line such as "Options:" may stand between the question and its list.
    let skipped = after.first().filter(|it| it.depth == line.depth && it.kind == Kind::Text && it.text.len() < 40);
    let introduced = skipped.is_some_and(|it| it.text.ends_with([':', '：']) && CHOICE.any_in(&it.bare));
    let mut found = items(after[usize::from(introduced)..].iter(), line.depth);
    if found.is_empty() && after.first().is_some_and(is_titled) {
        found = titled(after);
    }
    let is_open_ended =
        !["should ", "shall ", "is ", "are ", "can ", "do ", "may ", "ok"].iter().any(|word| bare.starts_with(word))
            && !bare.contains('吗')
            && !bare.contains("是否")
            && bare.ends_with(['?', '？']);
    let chooses = introduced || line.depth > 0 || is_open_ended || CHOICE.any_in(bare);
    // A list of questions is not a list of answers, unless it finishes the sentence, as after "Should I:".
    let asks = !bare.ends_with([':', '：']) && found.iter().any(|item| item.bare.ends_with(['?', '？']));
    if chooses && !asks { found } else { Vec::new() }
}

fn list_above(before: &[Line]) -> Vec<&Line> {
    // A remark or a recommendation may stand between the list and its question.
    let remarks = before.iter().rev().take(3).take_while(|line| line.depth == 0 && line.kind != Kind::Heading).count();
    let above = || before.iter().rev().skip(remarks);
    let intro = above().find(|line| line.depth == 0);
    if intro.is_some_and(|line| !ALTERNATIVES.any_in(&line.bare)) {
        return Vec::new();
    }
    items(above(), 0).into_iter().rev().collect()
}

/// Whether it starts like "Option A" or "方案一".
pub fn is_titled(line: &Line) -> bool {
    let is_number = |c: char| c.is_ascii_digit() || ('A'..='H').contains(&c) || "一二三四五六".contains(c);
    let title = line.text.find(|c: char| c.is_ascii_digit() || c == ' ' || (!c.is_ascii() && is_number(c)));
    let title = title.or_else(|| line.text.find(is_number)).filter(|&end| end <= 8).unwrap_or(0);
    let mut rest = line.text[title..].trim_start().chars();
    rest.next().is_some_and(is_number)
        && !rest.next().is_some_and(|c| c.is_ascii_alphabetic())
        && OPTION_TITLE.any_in(&line.bare[..line.bare.floor_char_boundary(title)])
}

fn titled(lines: &[Line]) -> Vec<&Line> {
    lines.iter().filter(|line| is_titled(line)).collect()
}

/// Splits an item into its label and what explains it.
fn option(line: &Line) -> QuestionOption {
    let separators = [": ", "：", " — ", " – ", " - ", "——"];
    // "Option A" alone says nothing, so its label runs on to the second separator.
    let from = if is_titled(line) { line.bare.ceil_char_boundary(14) } else { 0 };
    let separator = separators.iter().filter_map(|it| line.bare[from..].find(it)).min().map(|at| from + at);
    let bold = Some(line.bold).filter(|&end| end > from && line.text.is_char_boundary(end));
    let (label, rest) = line.text.split_at(bold.or(separator).unwrap_or(line.text.len()));
    let tidy = |text: &str| {
        let text = text.trim().trim_end_matches(", or").trim_end_matches("，还是");
        text.trim_end_matches([':', '：', ',', '，', ';', '；', '.', '。', '?', '？']).to_owned()
    };
    let rest = rest.trim_start_matches([' ', ':', '：', '—', '–', ',', '，']).trim_start_matches("- ").trim();
    QuestionOption {
        label: clip(&tidy(label), MAX_LABEL),
        description: (!rest.is_empty()).then(|| clip(rest, MAX_DESCRIPTION)),
    }
}

/// Alternatives named within the sentence: "Which one: tabs or spaces?", "用 MySQL 还是 SQLite？".
fn inline<'a>(text: &'a str, bare: &str) -> Vec<&'a str> {
    let end = bare.trim_end_matches(['?', '？', '.', '。', '呢']).len();
    let Some(last) = [" or ", "还是"].iter().find_map(|word| Some((bare[..end].rfind(word)?, word.len()))) else {
        return Vec::new();
    };
    let opening = [": ", "：", "—", " – "].iter().filter_map(|it| Some(bare[..last.0].rfind(it)? + it.len())).max();
    let head = &text[opening.unwrap_or(0)..last.0];
    let mut parts: Vec<&str> = head.split([',', '，', '、']).map(str::trim).filter(|it| !it.is_empty()).collect();
    parts.push(text[last.0 + last.1..end].trim());
    if opening.is_some() && CHOICE.any_in(&bare[..opening.unwrap_or(0)]) {
        return if parts.iter().all(|part| part.chars().count() <= 40) { parts } else { Vec::new() };
    }
    // With no colon to mark where they begin, only names can be told from the rest of the sentence.
    let in_chinese = text.chars().any(is_han);
    let name_at_end = |part| if in_chinese { latin_at_end(part) } else { capitals_at_end(part) };
    let whole = parts.iter().rev().take_while(|&&part| name_at_end(part) == part).count();
    let first = parts.len().checked_sub(whole + 1).map(|at| name_at_end(parts[at]));
    let is_list = whole > 0 && first.is_none_or(|name| !name.is_empty());
    if is_list { first.into_iter().chain(parts[parts.len() - whole..].iter().copied()).collect() } else { Vec::new() }
}

fn latin_at_end(text: &str) -> &str {
    text.rsplit(|c: char| !c.is_ascii()).next().unwrap_or_default().trim()
}

fn capitals_at_end(text: &str) -> &str {
    let is_name = |word: &&str| *word != "I" && word.contains(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    let length: usize = text.rsplit(' ').take_while(is_name).map(|word| word.len() + 1).sum();
    text[text.len().saturating_sub(length)..].trim()
}
