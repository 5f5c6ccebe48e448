//! Finds the questions that a message puts to its reader, in English and Chinese.
//!
//! The form of a sentence says whether it could be such a question; its place says whether it is one. A writer
//! who wants an answer stops, or says that they will wait. One who asks for effect goes on to answer.

mod form;
mod lines;
mod options;
mod phrases;
mod place;

use form::Form;
use lines::{Kind, Line};

use super::question::{MAX_QUESTION, MAX_QUESTIONS, Question};
use crate::base::text::clip;

/// Only this many sentences from the end are weighed: the writer of an earlier question did not stop for it.
const WINDOW: usize = 60;
/// Bytes. Nothing longer is a question that anyone is meant to answer.
const LONGEST_SENTENCE: usize = 1200;

struct Sentence<'a> {
    /// Its line's index.
    at: usize,
    line: &'a Line,
    text: &'a str,
    bare: &'a str,
    form: Form,
}

/// The questions in `message` that wait for the user's answer, with the options that it lists for them.
pub fn detect(message: &str) -> Vec<Question> {
    find(message, place::is_asked)
}

/// All that has the form of a question or a request, for a better judge to choose from.
pub fn candidates(message: &str) -> Vec<Question> {
    find(message, |_, sentences, at| !matches!(sentences[at].form, Form::Statement | Form::Courtesy))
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
    if kept.iter().any(|sentence| sentence.form != Form::Request) {
        kept.retain(|sentence| sentence.form != Form::Request);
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
    let multi_select = !options.is_empty() && options::SEVERAL.any_in(&line.bare);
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
                form: if is_prose { form::form(&bare.replace('’', "'")) } else { Form::Statement },
            }
        })
    };
    let mut sentences: Vec<Sentence> = (0..lines.len()).rev().flat_map(of_line).take(WINDOW).collect();
    sentences.reverse();
    sentences
}
