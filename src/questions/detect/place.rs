//! Whether a sentence that is worded as a question stands where a writer waits for the answer.

use super::cues::*;
use super::lines::{Kind, Line};
use super::options::is_titled;
use super::{LONGEST_SENTENCE, Mood, Sentence, WINDOW};

const COLONS: [char; 2] = [':', '：'];

pub(super) fn is_asked(lines: &[Line], sentences: &[Sentence], index: usize) -> bool {
    let (sentence, after) = (&sentences[index], &sentences[index + 1..]);
    let Sentence { at, line, bare, mood, .. } = *sentence;
    if !matches!(mood, Mood::Question | Mood::Direct | Mood::Request)
        || (sentences.len() <= 3 && PLEASANTRY.any_in(sentences[0].bare) && OPEN_OFFER.any_in(bare))
        || is_reported(&sentences[..=index])
        || after.first().is_some_and(|next| answers(next, sentence))
    {
        return false;
    }
    let in_list = line.depth > 0;
    let intro = intro(lines, at);
    let invited = intro.is_some_and(|line| INTRO.any_in(&line.bare) && !FOR_OTHERS.any_in(&line.bare));
    let offers = mood == Mood::Direct && OFFER.any_in(bare);
    if !invited && is_content(lines, at) {
        return offers && ON_MY_PART.any_in(bare) && !in_list && at + 1 == lines.len();
    }

    // What the writer goes on to say, other than more questions and the options of this one.
    let rest: Vec<&Sentence> =
        after.iter().filter(|next| next.mood == Mood::Statement && (next.line.depth == 0 || next.at == at)).collect();
    let moves_on = lines[at + 1..].iter().take(WINDOW).any(|line| line.kind == Kind::Heading && !is_titled(line));
    let stops_within = |sentences: usize| !moves_on && rest.len() <= sentences;
    let waits = rest.iter().any(|next| WAITING.any_in(next.bare));
    let personal = PERSONAL.any_in(bare);
    let explains = EXPLAINING.any_in(bare) && !personal;
    let below = lines.get(at + 1);
    let offers_choice = below.is_some_and(|next| {
        next.kind == Kind::Item
            && ([&CHOICE, &DECIDING, &PLANNING].iter().any(|cues| cues.any_in(bare)) || next.bare.starts_with("yes"))
    });
    // Otherwise code, a table or a list right under a question is its answer, and so is text under a bold one.
    let shows_answer = below
        .is_some_and(|next| matches!(next.kind, Kind::Opaque | Kind::Item) || (is_title(line) && !waits))
        && !personal;
    let ends_paragraph = bare.len() < line.bare.len() && line.bare.ends_with(bare);
    match mood {
        _ if rest.iter().any(|next| SOLUTION.any_in(next.bare)) => false,
        _ if invited => !explains,
        _ if offers => true,
        _ if in_list => {
            after.iter().any(|next| next.line.depth == 0 && ONCE_ANSWERED.any_in(next.bare))
                || (ends_paragraph && stops_within(0) && AMBIGUITY.any_in(&line.bare))
                || (!intro.is_some_and(is_title) && personal && stops_within(3))
        }
        Mood::Direct => waits || stops_within(3),
        Mood::Request if waits => stops_within(4),
        // "Please choose a strong password" is advice: nothing is to come back to the agent.
        Mood::Request => stops_within(2) && (below.is_some_and(|next| next.depth > 0) || EXPECTANT.any_in(&line.bare)),
        _ if offers_choice && !explains => stops_within(2),
        _ if explains || shows_answer => false,
        _ if waits => stops_within(4),
        _ if DECIDING.any_in(bare) && rest.iter().any(|next| AMBIGUITY.any_in(next.bare)) => stops_within(2),
        _ => stops_within(usize::from(SECOND_PERSON.any_in(bare) || ends_paragraph)),
    }
}

/// Whether the writer answers their own question in the `next` sentence.
fn answers(next: &Sentence, question: &Sentence) -> bool {
    let opening = next.bare.split_inclusive([',', '，']).next().unwrap_or_default();
    let follows = next.at == question.at || next.line.depth + question.line.depth == 0;
    let replies = match question.mood {
        Mood::Question => REPLY.any_in(opening) || (ADVICE.any_in(next.bare) && !WAITING.any_in(next.bare)),
        _ => REPLY.any_in(opening) && !OFFER.any_in(question.bare),
    };
    next.mood == Mood::Statement && follows && replies
}

/// Whether the last of `sentences` is only mentioned, as in "It means: where is the station?". That holds for a
/// run of questions after a colon, unless the words around the colon are about this conversation.
fn is_reported(sentences: &[Sentence]) -> bool {
    let Some(last) = sentences.last() else { return false };
    let mut run = sentences.iter().rev().take_while(|it| it.at == last.at && !it.bare.ends_with(['.', '。']));
    let is_mention = |lead: &str, question: &str| {
        let is_ours =
            last.line.depth > 0 || CHOICE.any_in(lead) || DIRECT.any_in(question) || DECIDING.any_in(question);
        !question.is_empty() && (REPORTED.any_in(lead) || !is_aside(lead) && (CONTENT.any_in(lead) || !is_ours))
    };
    last.mood != Mood::Request
        && run.any(|it| {
            it.bare.split_inclusive(COLONS).next().is_some_and(|lead| is_mention(lead, &it.bare[lead.len()..]))
        })
}

/// Whether the words before a colon turn to the user: in a short phrase, or in the first person.
fn is_aside(lead: &str) -> bool {
    FIRST_PERSON.any_in(lead) || (lead.len() <= 48 && ASIDE.any_in(lead))
}

/// The line that introduces the list, or the run of questions, that `lines[at]` is in.
fn intro(lines: &[Line], at: usize) -> Option<&Line> {
    let is_member = |line: &Line| line.depth > 0 || line.bare.ends_with(['?', '？']);
    let intro = lines[..at].iter().rev().take(WINDOW).find(|line| !is_member(line))?;
    (is_title(intro) || lines[at].depth > 0).then_some(intro)
}

fn is_title(line: &Line) -> bool {
    line.kind == Kind::Heading || line.bold == line.text.len() || line.text.ends_with(COLONS)
}

/// Whether `lines[at]` is part of something that the agent wrote to order, such as a letter or a quiz.
fn is_content(lines: &[Line], at: usize) -> bool {
    let in_list = lines[at].depth > 0;
    let opens = |&earlier: &usize| {
        let Line { kind, bare, .. } = &lines[earlier];
        let announces = bare.ends_with(COLONS) || (*kind == Kind::Heading && in_list);
        // Whatever a colon announces, the paragraph right under it is that thing.
        let presents = announces && earlier + 1 == at && !in_list && !is_aside(bare);
        let greets = earlier > 0 && bare.len() < 60 && GREETING.any_in(bare);
        presents || greets || (announces && bare.len() <= LONGEST_SENTENCE && CONTENT.any_in(bare))
    };
    // It ends with the block, the list or the pair of rules that holds it.
    let is_over = |opening: usize| {
        let body = &lines[opening + 1..at];
        match body.first().map(|first| first.kind) {
            Some(Kind::Opaque) => true,
            Some(Kind::Item) => !in_list,
            _ => body.iter().skip(1).any(|line| line.kind == Kind::Rule),
        }
    };
    (at.saturating_sub(WINDOW)..at).rev().find(opens).is_some_and(|opening| !is_over(opening))
}
