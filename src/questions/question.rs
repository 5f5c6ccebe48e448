//! Questions, and the checks on their answers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::messages;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::text::{clip, one_line};

pub const MAX_QUESTIONS: usize = 10;
pub const MAX_OPTIONS: usize = 20;
/// Lengths are in characters.
pub const MAX_QUESTION: usize = 2000;
pub const MAX_LABEL: usize = 200;
pub const MAX_DESCRIPTION: usize = 1000;
pub const MAX_NAME: usize = 100;
pub const MAX_CUSTOM: usize = 20_000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub id: String,
    pub question: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub header: Option<String>,
    pub options: Vec<QuestionOption>,
    pub multi_select: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct QuestionOption {
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub description: Option<String>,
}

/// With nothing selected and no text, the question was skipped.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct QuestionAnswer {
    pub id: String,
    /// Option labels.
    #[serde(default)]
    pub selected: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub custom: Option<String>,
}

impl Question {
    pub fn labels(&self) -> impl Iterator<Item = &String> {
        self.options.iter().map(|option| &option.label)
    }

    /// Whether both ask the same thing, whatever their ids and explanations.
    pub fn repeats(&self, other: &Self) -> bool {
        one_line(&self.question).eq_ignore_ascii_case(&one_line(&other.question))
            && self.header == other.header
            && self.multi_select == other.multi_select
            && self.options.len() == other.options.len()
            && self.labels().all(|label| other.labels().any(|theirs| theirs == label))
    }
}

impl QuestionAnswer {
    pub fn is_skipped(&self) -> bool {
        self.selected.is_empty() && self.custom.is_none()
    }
}

/// Checks `answers` against `questions`, and returns them in the questions' order.
pub fn check_answers(questions: &[Question], answers: &[QuestionAnswer]) -> Result<Vec<QuestionAnswer>> {
    if let Some(stray) = answers.iter().find(|answer| questions.iter().all(|question| question.id != answer.id)) {
        return Err(Error::invalid(messages::no_such_question(clip(&stray.id, MAX_NAME))));
    }
    let check = |question| check_answer(question, answers).map_err(Error::invalid);
    let checked = questions.iter().map(check).collect::<Result<Vec<_>>>()?;
    if checked.iter().all(QuestionAnswer::is_skipped) {
        return Err(Error::invalid(messages::all_skipped()));
    }
    Ok(checked)
}

fn check_answer(question: &Question, answers: &[QuestionAnswer]) -> Result<QuestionAnswer, Message> {
    let id = &question.id;
    let mut given = answers.iter().filter(|answer| answer.id == *id);
    let (Some(answer), None) = (given.next(), given.next()) else {
        return Err(messages::needs_one_entry(id));
    };
    if let Some(stray) = answer.selected.iter().find(|&label| question.labels().all(|known| known != label)) {
        return Err(messages::no_such_option(id, clip(stray, MAX_LABEL)));
    }
    let selected: Vec<String> = question.labels().filter(|label| answer.selected.contains(label)).cloned().collect();
    if selected.len() > 1 && !question.multi_select {
        return Err(messages::one_option_only(id));
    }
    let custom = answer.custom.as_deref().map(str::trim).filter(|text| !text.is_empty());
    if custom.is_some_and(|text| text.chars().count() > MAX_CUSTOM) {
        return Err(messages::answer_too_long(MAX_CUSTOM));
    }
    Ok(QuestionAnswer { id: id.clone(), selected, custom: custom.map(String::from) })
}
