//! Finds the questions that a message puts to its reader, in English and Chinese.
//!
//! The wording of a sentence says whether it could be such a question; its place says whether it is one. A writer
//! who wants an answer stops, or says that they will wait. One who asks for effect goes on to answer.

mod cues;
mod lines;
mod options;
mod phrases;
mod place;

use cues::*;
use lines::{Kind, Line};

use super::question::{MAX_QUESTION, MAX_QUESTIONS, Question};
use crate::base::text::{clip, is_han};

/// Only this many sentences from the end are weighed: the writer of an earlier question did not stop for it.
const WINDOW: usize = 60;
/// Bytes. Nothing longer is a question that anyone is meant to answer.
const LONGEST_SENTENCE: usize = 1200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mood {
    Statement,
    Courtesy,
    Rhetorical,
    /// Has the form of a question, and no more.
    Question,
    /// Asks the user for a decision, or for something that the agent needs.
    Direct,
    /// The same with no question mark.
    Request,
}

struct Sentence<'a> {
    /// Its line's index.
    at: usize,
    line: &'a Line,
    text: &'a str,
    bare: &'a str,
    mood: Mood,
}

/// The questions in `message` that wait for the user's answer, with the options that it lists for them.
pub fn detect(message: &str) -> Vec<Question> {
    find(message, place::is_asked)
}

/// All that has the form of a question or a request, for a better judge to choose from.
pub fn candidates(message: &str) -> Vec<Question> {
    find(message, |_, sentences, at| !matches!(sentences[at].mood, Mood::Statement | Mood::Courtesy))
}

/// Gives the questions the ids `q1`, `q2` and so on.
pub fn numbered(questions: Vec<Question>) -> Vec<Question> {
    questions.into_iter().zip(1..).map(|(question, n)| Question { id: format!("q{n}"), ..question }).collect()
}

fn find(message: &str, keep: fn(&[Line], &[Sentence], usize) -> bool) -> Vec<Question> {
    let lines = lines::last_lines(message.trim_start_matches('\u{FEFF}'), 2 * WINDOW);
    let sentences = last_sentences(&lines);
    let mut kept: Vec<&Sentence> =
        (0..sentences.len()).filter(|&at| keep(&lines, &sentences, at)).map(|at| &sentences[at]).collect();
    // Beside a real question, "Please confirm" only points at it.
    if kept.iter().any(|sentence| sentence.mood != Mood::Request) {
        kept.retain(|sentence| sentence.mood != Mood::Request);
    }
    // Questions on one line are one question: "Shall I go on? Or would you rather review it first?"
    let groups = kept.chunk_by(|a, b| a.at == b.at).take(MAX_QUESTIONS);
    numbered(groups.map(|group| question(&lines, group)).collect())
}

fn question(lines: &[Line], group: &[&Sentence]) -> Question {
    let Sentence { at, line, text, bare, .. } = *group[0];
    let options = options::options(lines, at, text, bare);
    let mut parts: Vec<&str> = group.iter().map(|sentence| sentence.text).collect();
    if line.kind == Kind::Item {
        parts = vec![&line.text];
    } else if options.is_empty() && text.ends_with([':', '：']) {
        // "Please send me:" means nothing without its list.
        parts.extend(lines[at + 1..].iter().take_while(|it| it.depth > line.depth).map(|it| it.text.as_str()));
    }
    let joint = if text.ends_with([':', '：']) { "\n" } else { " " };
    let multi_select = !options.is_empty() && SEVERAL.any_in(&line.bare);
    Question { question: clip(parts.join(joint).trim(), MAX_QUESTION), options, multi_select, ..Question::default() }
}

fn last_sentences(lines: &[Line]) -> Vec<Sentence<'_>> {
    let of_line = |at: usize| {
        let line = &lines[at];
        line.sentences().into_iter().rev().map(move |range| {
            let (text, bare) = (&line.text[range.clone()], &line.bare[range]);
            let is_prose = line.kind != Kind::Heading && bare.len() <= LONGEST_SENTENCE;
            Sentence {
                at,
                line,
                text,
                bare,
                mood: if is_prose { mood(&bare.replace('’', "'")) } else { Mood::Statement },
            }
        })
    };
    let mut sentences: Vec<Sentence> = (0..lines.len()).rev().flat_map(of_line).take(WINDOW).collect();
    sentences.reverse();
    sentences
}

fn mood(bare: &str) -> Mood {
    let words = bare.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
    // A mark within a closing bracket belongs to an aside: "The name is `usr` (a typo?)".
    let is_aside = bare.trim_end_matches(['.', '。']).ends_with([')', '）']) && !bare.starts_with(['(', '（']);
    let marked = bare[words.len()..].contains(['?', '？']) && !is_aside;
    // "Should I:" opens a list of alternatives.
    let opens_list = bare.ends_with([':', '：']) && OPENS_LIST.any_in(bare);
    // Chinese can ask by its words alone.
    let unmarked =
        words.ends_with('吗') || words.starts_with("要不要") || words.ends_with('呢') && DECIDING.any_in(words);
    let is_question = marked || opens_list || unmarked;
    let is_request =
        || NEED.any_in(bare) || REQUEST.any_in(bare) && !INSTRUCTION.any_in(bare) && !CONDITION.any_in(bare);
    if !is_question && !is_request() {
        Mood::Statement
    } else if COURTESY.any_in(bare) || is_small_talk(words) || (is_question && checks_understanding(words)) {
        Mood::Courtesy
    } else if !is_question {
        Mood::Request
    } else if RHETORICAL.any_in(bare) || words.ends_with('吧') && !AGREEMENT.any_in(last_clause(words)) {
        Mood::Rhetorical
    } else if DIRECT.any_in(bare) {
        Mood::Direct
    } else {
        Mood::Question
    }
}

fn last_clause(sentence: &str) -> &str {
    sentence.rsplit([',', '，']).next().unwrap_or(sentence)
}

/// Whether the sentence offers more help and names nothing in particular, however it is phrased.
fn is_small_talk(sentence: &str) -> bool {
    let is_vague = |word: &str| VAGUE_WORDS.split(' ').any(|vague| vague == word);
    OPEN_OFFER.any_in(sentence)
        && sentence
            .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .all(|word| word.is_empty() || is_vague(word))
        && sentence.chars().all(|c| !is_han(c) || VAGUE_HAN.contains(c))
}

fn checks_understanding(question: &str) -> bool {
    UNDERSTANDING.any_in(last_clause(question)) && !FIRST_PERSON.any_in(question)
}
