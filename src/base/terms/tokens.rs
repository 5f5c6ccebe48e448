//! Cuts a query into tokens.

use super::fold::{Script, is_spaced, plain};
use super::tables::{Translation, chinese_zipf};
use crate::base::text::is_listed;

/// Words of grammar, and those that any question has.
const FUNCTION_WORDS: &str = "a about am an and any are as at be been but by can could did do does for from had has have \
    how i if in into is it its me my of on or our please s should so t than that the their there these they this to vs \
    was we were what when where which who why will with would you your \
    的 了 吗 呢 吧 啊 么 是 和 与 及 或 在 有 我 你 他 它 这 那 把 被 对 从 给 里 都 也 就 还 才 要 会 能 想 不 请 哪 个 \
    什么 怎么 怎样 如何 为何 哪些 哪个 哪里 请问 一下 一个 可以 是否 能否 不能 不会 没有 还是 应该 我们 这个 关于 为";
/// More words of grammar, which a Chinese page may well repeat, but which leave no word in an English one.
const UNTRANSLATED: &str = "多少 多久 几 几个 为什么 什么样 怎么样 怎么办 是不是 有没有 会不会 能不能 可不可以 什么时候 时候 哪 哪种 \
    哪款 哪儿 谁 让 用 做 到 上 下 中 里面 时 后 之 之后 之间 而 而是 不是 并 并且 以及 或者 但 但是 如果 的话 比 向 于 以 来 去 得 地 着 \
    过 再 又 很 太 多 最 更 只 其 该 某 某个 一 一些 一种 一定 这些 那些 这样 那个 已 已经 将 进行 通过 没 好 看 说 呀 啥 咋";
/// The most characters that a word in the table of translations has.
const LONGEST_TRANSLATED: usize = 5;
/// Other engines' operators, whose values are not what a page is about.
const FILTERS: [&str; 5] = ["filetype:", "ext:", "lang:", "language:", "loc:"];
/// What a character that the table lacks is taken for.
const RARE_ZIPF: f32 = 3.0;
const GRAMMAR_ZIPF: f32 = 6.0;

pub enum Token {
    /// Letters, in their own case.
    Word(String),
    /// A number, version, flag or identifier: `9110`, `3.13`, `--force`, `max_length`, `C++`.
    Code(String),
    /// A word of Chinese that the table knows.
    Known(Vec<char>),
    /// Unspaced characters between such words: most often a name.
    Unknown(Vec<char>),
    /// A word of Chinese that is to be looked for in English.
    Translated(Translation),
}

/// How a run of unspaced characters becomes tokens.
pub type Cut = fn(&[char], &mut Vec<Token>);

pub fn tokens(query: &str, cut_unspaced: Cut) -> Vec<Token> {
    let query: String = plain(query).collect();
    let mut tokens = Vec::new();
    for chunk in query.split_whitespace().filter(|chunk| !FILTERS.iter().any(|name| chunk.starts_with(name))) {
        let chars: Vec<char> = chunk.trim_start_matches("intitle:").trim_start_matches("inurl:").chars().collect();
        let is_unspaced = |c: &char| Script::of(*c) == Some(Script::Unspaced);
        for run in chars.chunk_by(|a, b| is_unspaced(a) == is_unspaced(b)) {
            if is_unspaced(&run[0]) { cut_unspaced(run, &mut tokens) } else { cut_spaced(run, &mut tokens) }
        }
    }
    tokens
}

fn cut_spaced(run: &[char], tokens: &mut Vec<Token>) {
    for piece in run.split(|c| !is_spaced(*c) && !"-_.:+#".contains(*c)).map(String::from_iter) {
        let bare = piece.trim_matches(|c| !is_spaced(c));
        let is_flag = piece.starts_with('-') && bare.starts_with(char::is_alphabetic);
        let is_language = piece.trim_end_matches(['.', ':']).ends_with(['+', '#']) && bare.len() == 1;
        if is_flag || is_language {
            tokens.push(Token::Code(piece.trim_end_matches(['.', ':', '-']).into()));
        } else if bare.contains(|c: char| c.is_ascii_digit() || "_.:".contains(c)) {
            tokens.push(Token::Code(bare.into()));
        } else {
            tokens.extend(words(bare));
        }
    }
}

/// The words and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = Token> {
    let telling = |word: &&str| !word.is_empty() && !is_listed(FUNCTION_WORDS, word);
    let token = |word: &str| match word.contains(|c: char| c.is_ascii_digit()) {
        true => Token::Code(word.into()),
        false => Token::Word(word.into()),
    };
    text.split(|c| !is_spaced(c)).filter(telling).map(token)
}

pub fn cut_as_written(run: &[char], tokens: &mut Vec<Token>) {
    let is_grammar = |word: &&[char]| match word {
        ['\u{3041}'..='\u{309F}'] => true,
        word => is_listed(FUNCTION_WORDS, &String::from_iter(*word)),
    };
    for phrase in segment(run, 2, chinese_zipf).split(is_grammar) {
        for words in phrase.chunk_by(|a, b| a.len() == 1 && b.len() == 1) {
            tokens.push(if words.len() == 1 { Token::Known(words.concat()) } else { Token::Unknown(words.concat()) });
        }
    }
}

/// A word that the table cannot translate gives no token.
pub fn cut_for_english(run: &[char], tokens: &mut Vec<Token>) {
    let is_grammar = |word: &str| is_listed(FUNCTION_WORDS, word) || is_listed(UNTRANSLATED, word);
    let zipf = |word: &[char]| match String::from_iter(word) {
        word if is_grammar(&word) => Some(GRAMMAR_ZIPF),
        word => Some(Translation::of(&word)?.zipf),
    };
    let words = segment(run, LONGEST_TRANSLATED, zipf).into_iter().map(String::from_iter);
    tokens.extend(
        words.filter(|word| !is_grammar(word)).filter_map(|word| Translation::of(&word)).map(Token::Translated),
    );
}

/// The likeliest cut of `run` into words of at most `longest` characters, by the `zipf` of each.
fn segment(run: &[char], longest: usize, zipf: impl Fn(&[char]) -> Option<f32>) -> Vec<&[char]> {
    // For each place, the log probability of the best cut of what follows, and the length of its first word.
    let mut best = vec![(0.0, 0); run.len() + 1];
    for at in (0..run.len()).rev() {
        best[at] = (zipf(&run[at..=at]).unwrap_or(RARE_ZIPF) - 9.0 + best[at + 1].0, 1);
        for length in 2..=longest.min(run.len() - at) {
            let likelihood = zipf(&run[at..at + length]).map(|zipf| zipf - 9.0 + best[at + length].0);
            best[at] = likelihood.filter(|it| *it > best[at].0).map_or(best[at], |it| (it, length));
        }
    }
    let (mut words, mut at) = (Vec::new(), 0);
    while at < run.len() {
        words.push(&run[at..at + best[at].1]);
        at += best[at].1;
    }
    words
}
