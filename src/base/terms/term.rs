//! What each token of a query weighs, and which forms stand for it.

use super::fold::Script;
use super::forms::{Form, Rule, root, stem};
use super::tables::{Translation, chinese_zipf, english_zipf, related};
use super::tokens::{Cut, Token, tokens, words};
use crate::base::text::{is_han, is_listed};

/// Words for the kind of page that is wanted, which such a page need not use. English ones are stems.
const KINDS_OF_PAGE: &str = "articl basic beginn best blog cheatsheet cours definit detail doc document exampl explain \
    explan fact faq guid handbook help homepag info inform intro introduct latest learn lesson manual mean news offici \
    onlin overview page primer profil refer review sampl site snippet summari tell tip top trivia tutori usag \
    walkthrough websit wiki www com org http https \
    官网 官方 网站 网址 首页 主页 入口 教程 教学 指南 文档 手册 入门 基础 新手 介绍 简介 概述 概况 概念 总结 详解 示例 例子 \
    意思 方法 解决 推荐 资料 信息 消息 新闻 最新 情况 中文 了解 知识";
const KIND_SHARE: f32 = 0.2;
const MAX_TERMS: usize = 24;
/// The words related to this many of a Chinese word's translations count too, at this share.
const RELATED_TRANSLATIONS: (usize, f32) = (2, 0.85);

pub struct Term {
    /// Folded.
    pub text: String,
    /// About 1 for a rare word; less for a common one, and more for an identifier.
    pub weight: f32,
    /// `None` for a number, version, flag or identifier, which is the same in every language.
    pub script: Option<Script>,
    pub(super) forms: Vec<Form>,
}

/// From 1 for a word that no table has, down to 0.1 for the commonest.
fn rarity(zipf: Option<f32>) -> f32 {
    zipf.map_or(1.0, |zipf| ((7.0 - zipf) / 3.6).clamp(0.1, 1.0))
}

fn kind_share(word: &str) -> f32 {
    if is_listed(KINDS_OF_PAGE, word) { KIND_SHARE } else { 1.0 }
}

fn related_forms(stem: &str, share: f32) -> impl Iterator<Item = Form> {
    related(stem)
        .map(move |(key, closeness)| Form::new(root(key), Rule::Key(key), share * (0.15 + 0.1 * f32::from(closeness))))
}

/// `typed` with a space at each hump and between letters and digits, if it has any: `file reader`, `es 2024`.
fn spaced_out(typed: &str) -> Option<String> {
    let chars: Vec<char> = typed.chars().collect();
    let breaks = |a: &char, b: &char| (a.is_lowercase() && b.is_uppercase()) || (a.is_alphabetic() && b.is_numeric());
    let parts: Vec<String> = chars.chunk_by(|a, b| !breaks(a, b)).map(String::from_iter).collect();
    (parts.len() > 1).then(|| parts.join(" ").to_lowercase())
}

impl Term {
    /// Whether pages may well spell it out, as with `js` and `k8s`.
    pub fn may_be_abbreviation(&self) -> bool {
        self.text.len() <= 3 && self.text.starts_with(|c: char| c.is_ascii_alphabetic())
    }

    fn word(typed: &str) -> Self {
        let text = typed.to_lowercase();
        let letters = text.chars().count();
        let script = text.chars().find_map(Script::of);
        if letters == 1 || script != Some(Script::Latin) {
            // Endings are not known for other alphabets, so the last letters are left open.
            let start: String = text.chars().take(letters.saturating_sub(2).clamp(4, 7)).collect();
            let (rule, weight) = if letters < 4 { (Rule::Whole, 0.4) } else { (Rule::WordStart, 0.8) };
            return Self { text, weight, script, forms: vec![Form::new(start, rule, 1.0)] };
        }
        let stem = stem(&text).into_owned();
        let zipf = english_zipf(&stem);
        let mut forms = vec![Form::new(root(&stem), Rule::Stem(stem.clone()), 1.0)];
        forms.extend(related_forms(&stem, 1.0));
        forms.extend(spaced_out(typed).map(|spaced| Form::new(spaced, Rule::WordStart, 1.0)));
        if zipf.is_none() && letters >= 6 {
            forms.push(Form::new(&text[..text.ceil_char_boundary(3)], Rule::Slip(text.clone()), 0.9));
        }
        Self { weight: rarity(zipf) * kind_share(&stem), text, script, forms }
    }

    fn code(typed: &str) -> Self {
        let text = typed.to_lowercase();
        let weight = match text.parse::<u32>() {
            // These turn up on any page.
            Ok(..10 | 1990..2040) => 0.5,
            Ok(..100) => 0.8,
            _ => 1.2,
        };
        let mut forms = vec![Form::new(&text, Rule::Whole, 1.0)];
        forms.extend(spaced_out(typed).map(|spaced| Form::new(spaced, Rule::Whole, 1.0)));
        if let Some(version) = text.strip_prefix('v').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) {
            forms.push(Form::new(version, Rule::Whole, 1.0));
        }
        Self { text, weight, script: None, forms }
    }

    /// Words of like meaning often share a character, so each counts a little alone.
    fn unspaced(chars: &[char], weight: f32) -> Self {
        let text = String::from_iter(chars);
        let mut forms = vec![Form::new(&text, Rule::Anywhere, 1.0)];
        if chars.len() > 1 {
            forms.extend(chars.iter().map(|c| Form::new(*c, Rule::Anywhere, 0.3)));
        }
        Self { weight: weight * kind_share(&text), text, script: Some(Script::Unspaced), forms }
    }

    /// A Chinese word, as a text in English has it.
    fn translated(translation: Translation) -> Self {
        let Translation { word, zipf, .. } = translation;
        let mut forms = vec![Form::new(word, Rule::Anywhere, 1.0)];
        forms.extend(
            translation.stems().map(|(stem, sureness)| Form::new(root(stem), Rule::Stem(stem.into()), sureness)),
        );
        let (count, share) = RELATED_TRANSLATIONS;
        forms
            .extend(translation.stems().take(count).flat_map(|(stem, sureness)| related_forms(stem, sureness * share)));
        // A character alone has many meanings, and is often the rest of a word that the table lacks.
        let sureness = if word.chars().count() == 1 { 0.5 } else { 1.0 };
        Self {
            text: word.into(),
            weight: rarity(Some(zipf)) * kind_share(word) * sureness,
            script: Some(Script::Latin),
            forms,
        }
    }

    fn scaled(self, share: f32) -> Self {
        Self { weight: self.weight * share, ..self }
    }

    fn of(token: &Token) -> Vec<Self> {
        match token {
            Token::Word(word) => vec![Self::word(word)],
            Token::Code(code) => {
                // A page may have the parts of `tokio::main` without the whole. Those of `3.13` say nothing.
                let is_part = |part: &Token| !matches!(part, Token::Word(part) | Token::Code(part) if part.len() < 3 || part == code);
                let parts: Vec<Self> = words(code).filter(is_part).flat_map(|part| Self::of(&part)).collect();
                let (whole, each) = if parts.is_empty() { (1.0, 0.0) } else { (0.5, 0.6) };
                parts.into_iter().map(|part| part.scaled(each)).chain([Self::code(code).scaled(whole)]).collect()
            }
            Token::Known(word) => vec![Self::unspaced(word, rarity(chinese_zipf(word)) * word.len() as f32 / 2.0)],
            Token::Translated(translation) => vec![Self::translated(*translation)],
            Token::Unknown(run) => {
                let each = run.len() as f32 / 2.0 / (run.len() - 1) as f32;
                run.windows(2).map(|pair| Self::unspaced(pair, each)).collect()
            }
        }
    }
}

/// The terms of `query`, each once. Of a long query, the weightiest.
pub fn terms(query: &str, cut_unspaced: Cut) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for mut term in tokens(query, cut_unspaced).iter().flat_map(Term::of) {
        if terms.iter().any(|seen| seen.text == term.text) {
            continue;
        }
        // `open code` is also written `opencode`.
        let is_english = |term: &Term| term.script == Some(Script::Latin) && !term.text.contains(is_han);
        if let Some(last) = terms.last_mut().filter(|last| is_english(last) && is_english(&term)) {
            let joined = [last.text.as_str(), &term.text].concat();
            last.forms.push(Form::new(&joined, Rule::WordStart, 1.0));
            term.forms.push(Form::new(joined, Rule::WordStart, 1.0));
        }
        terms.push(term);
    }
    terms.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    terms.truncate(MAX_TERMS);
    terms
}
