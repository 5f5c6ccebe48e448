//! Finds the questions that a message puts to its reader, in English and Chinese.
//!
//! The wording of a sentence says whether it could be such a question; its place says whether it is one. A writer
//! who wants an answer stops, or says that they will wait. One who asks for effect goes on to answer.

mod cues;
mod lines;
mod options;

use cues::*;
use lines::{Kind, Line};

use super::question::{MAX_QUESTION, MAX_QUESTIONS, Question};
use crate::text::clip;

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
    find(message, is_asked)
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
    let lines = lines::lines(message.trim_start_matches('\u{FEFF}'));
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
    let marked = bare[words.len()..].contains(['?', '？']) && !words.ends_with(['(', '（']);
    // "Should I:" opens a list of alternatives.
    let opens_list = bare.ends_with([':', '：']) && OPENS_LIST.any_in(bare);
    let is_question = marked || opens_list || words.ends_with('吗');
    if !is_question && (!REQUEST.any_in(bare) || CONDITION.any_in(bare) || INSTRUCTION.any_in(bare)) {
        Mood::Statement
    } else if COURTESY.any_in(bare) {
        Mood::Courtesy
    } else if !is_question {
        Mood::Request
    } else if RHETORICAL.any_in(bare) {
        Mood::Rhetorical
    } else if DIRECT.any_in(bare) {
        Mood::Direct
    } else {
        Mood::Question
    }
}

impl Sentence<'_> {
    fn asks(&self) -> bool {
        matches!(self.mood, Mood::Question | Mood::Direct | Mood::Request)
    }
}

fn is_asked(lines: &[Line], sentences: &[Sentence], index: usize) -> bool {
    let (sentence, after) = (&sentences[index], &sentences[index + 1..]);
    if !sentence.asks()
        || LABELLED.any_in(sentence.line.bare.get(..sentence.line.bare.floor_char_boundary(12)).unwrap_or(""))
    {
        return false;
    }
    let answered = after.first().is_some_and(|next| {
        next.mood == Mood::Statement && next.line.kind == sentence.line.kind && is_reply(next, sentence)
    });
    if answered {
        return false;
    }
    let in_list = sentence.line.depth > 0;
    let intro = intro(lines, sentence.at);
    let invited = intro.is_some_and(|line| INTRO.any_in(&line.bare) && !FOR_OTHERS.any_in(&line.bare));
    // What the writer goes on to say, other than more questions and the options of this one.
    let rest: Vec<&Sentence> = after
        .iter()
        .filter(|next| next.mood == Mood::Statement && (next.line.depth == 0 || next.at == sentence.at))
        .collect();
    let moves_on = lines[sentence.at + 1..].iter().take(WINDOW).any(|line| line.kind == Kind::Heading);
    let waits =
        rest.len() <= 3 && rest.iter().all(|next| WAITING.any_in(next.bare) || next.bare.ends_with([':', '：']));
    if !invited && is_content(lines, sentences, index) {
        return !in_list && rest.is_empty() && sentence.mood == Mood::Direct && OFFER.any_in(sentence.bare);
    }
    match sentence.mood {
        _ if invited => !EXPLAINING.any_in(sentence.bare) || PERSONAL.any_in(sentence.bare),
        Mood::Direct => OFFER.any_in(sentence.bare) || waits || (rest.len() <= 3 && !moves_on && !in_list),
        Mood::Request => !in_list && rest.len() <= 2 && !moves_on,
        _ if in_list => after.iter().any(|next| next.line.depth == 0 && ONCE_ANSWERED.any_in(next.bare)),
        _ if EXPLAINING.any_in(sentence.bare) && !PERSONAL.any_in(sentence.bare) => false,
        _ => {
            let shown = lines.get(sentence.at + 1).is_some_and(|line| line.kind == Kind::Opaque);
            let personal = PERSONAL.any_in(sentence.bare);
            !moves_on && !shown && (waits || (personal && rest.len() == 1))
        }
    }
}

fn is_reply(next: &Sentence, question: &Sentence) -> bool {
    let opening = next.bare.split_inclusive([',', '，']).next().unwrap_or_default();
    (next.at == question.at || question.line.depth == 0) && REPLY.any_in(opening) && !OFFER.any_in(question.bare)
}

/// The line that introduces the list, or the run of questions, that `lines[at]` is in.
fn intro(lines: &[Line], at: usize) -> Option<&Line> {
    let is_member = |line: &Line| line.depth > 0 || line.bare.ends_with(['?', '？']);
    let intro = lines[..at].iter().rev().take(WINDOW).find(|line| !is_member(line))?;
    let is_title = intro.kind == Kind::Heading || intro.bold == intro.text.len() || intro.text.ends_with([':', '：']);
    (is_title || lines[at].depth > 0).then_some(intro)
}

/// Whether the sentence is part of something that the agent wrote to order, such as a letter or a quiz.
fn is_content(lines: &[Line], sentences: &[Sentence], index: usize) -> bool {
    let Sentence { at, line, bare, .. } = sentences[index];
    let announced = bare.split_once([':', '：']).is_some_and(|(lead, _)| CONTENT.any_in(lead) && !INTRO.any_in(lead));
    let start = at.saturating_sub(WINDOW);
    let opening = (start..at).rev().find(|&earlier| {
        let Line { kind, bare, .. } = &lines[earlier];
        let end = &bare[bare.floor_char_boundary(bare.len().saturating_sub(160))..];
        (*kind == Kind::Heading || bare.ends_with([':', '：'])) && CONTENT.any_in(end)
            || GREETING.any_in(end) && bare.len() < 40
    });
    // It ends with the block, the list or the pair of rules that holds it.
    let is_over = |opening: usize| {
        let body = &lines[opening + 1..at];
        match body.first().map(|first| first.kind) {
            Some(Kind::Opaque) => true,
            Some(Kind::Item) => line.depth == 0,
            _ => body.iter().skip(1).any(|line| line.kind == Kind::Rule),
        }
    };
    announced || opening.is_some_and(|opening| !is_over(opening))
}
