//! Cuts a query into tokens.

use super::fold::{Script, is_spaced, plain};
use super::tables::chinese_zipf;

/// Words of grammar, and those that any question has.
const FUNCTION_WORDS: &str = "a about am an and any are as at be been but by can could did do does for from had has have \
    how i if in into is it its me my of on or our please s should so t than that the their there these they this to vs \
    was we were what when where which who why will with would you your \
    的 了 吗 呢 吧 啊 么 是 和 与 及 或 在 有 我 你 他 它 这 那 把 被 对 从 给 里 都 也 就 还 才 要 会 能 想 不 请 哪 个 \
    什么 怎么 怎样 如何 为何 哪些 哪个 哪里 请问 一下 一个 可以 是否 能否 不能 不会 没有 还是 应该 我们 这个 关于 为";
/// Other engines' operators, whose values are not what a page is about.
const FILTERS: [&str; 5] = ["filetype:", "ext:", "lang:", "language:", "loc:"];
/// What a character that the table lacks is taken for.
const RARE_ZIPF: f32 = 3.0;

#[derive(Debug, PartialEq)]
pub enum Token {
    /// Letters, in their own case.
    Word(String),
    /// A number, version, flag or identifier: `9110`, `3.13`, `--force`, `max_length`, `C++`.
    Code(String),
    /// A word of Chinese that the table knows.
    Known(Vec<char>),
    /// Unspaced characters between such words: most often a name.
    Unknown(Vec<char>),
}

pub fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry.eq_ignore_ascii_case(word))
}

pub fn tokens(query: &str) -> Vec<Token> {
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

fn cut_unspaced(run: &[char], tokens: &mut Vec<Token>) {
    let is_grammar = |word: &&[char]| match word {
        ['\u{3041}'..='\u{309F}'] => true,
        word => is_listed(FUNCTION_WORDS, &String::from_iter(*word)),
    };
    for phrase in segment(run).split(is_grammar) {
        for words in phrase.chunk_by(|a, b| a.len() == 1 && b.len() == 1) {
            tokens.push(if words.len() == 1 { Token::Known(words.concat()) } else { Token::Unknown(words.concat()) });
        }
    }
}

/// The likeliest cut of `run` into words of one and two characters.
fn segment(run: &[char]) -> Vec<&[char]> {
    // For each place, the log probability of the best cut of what follows, and the length of its first word.
    let mut best = vec![(0.0, 0); run.len() + 1];
    for at in (0..run.len()).rev() {
        let one = chinese_zipf(&run[at..=at]).unwrap_or(RARE_ZIPF) - 9.0 + best[at + 1].0;
        let two = run.get(at..at + 2).and_then(chinese_zipf).map(|zipf| zipf - 9.0 + best[at + 2].0);
        best[at] = two.filter(|two| *two > one).map_or((one, 1), |two| (two, 2));
    }
    let (mut words, mut at) = (Vec::new(), 0);
    while at < run.len() {
        words.push(&run[at..at + best[at].1]);
        at += best[at].1;
    }
    words
}
