//! Questions and answers, and the checks on both.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::base::error::{Error, Result};
use crate::base::text::{clip, one_line};

pub const MAX_QUESTIONS: usize = 10;
pub const MAX_OPTIONS: usize = 20;
/// Lengths are in characters.
pub const MAX_QUESTION: usize = 2000;
pub const MAX_LABEL: usize = 200;
pub const MAX_DESCRIPTION: usize = 1000;
const MAX_NAME: usize = 100;
const MAX_CUSTOM: usize = 20_000;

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

/// One object of the tool's arguments. Its errors name the field by its whole path.
struct Fields<'a> {
    path: String,
    fields: &'a Map<String, Value>,
}

impl<'a> Fields<'a> {
    fn of(value: &'a Value, path: String, known: &[&str]) -> Result<Self> {
        let name = if path.is_empty() { "the input" } else { path.trim_end_matches('.') };
        let wrong = |what: String| Error::invalid(format!("{name} {what}; its fields are {}", known.join(", ")));
        let fields = value.as_object().ok_or_else(|| wrong("must be an object".into()))?;
        match fields.keys().find(|key| !known.contains(&key.as_str())) {
            Some(key) => Err(wrong(format!("has an unknown field `{}`", clip(key, MAX_NAME)))),
            None => Ok(Self { path, fields }),
        }
    }

    fn wrong(&self, key: &str, what: &str) -> Error {
        Error::invalid(format!("{}{key} {what}", self.path))
    }

    /// Models write `null` for a field that they mean to leave out.
    fn get(&self, key: &str) -> Option<&'a Value> {
        self.fields.get(key).filter(|value| !value.is_null())
    }

    fn optional(&self, key: &str, max: usize) -> Result<Option<String>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let text = value.as_str().ok_or_else(|| self.wrong(key, "must be a string"))?.trim();
        if text.chars().nth(max).is_some() {
            return Err(self.wrong(key, &format!("is longer than {max} characters; shorten it")));
        }
        Ok((!text.is_empty()).then(|| text.into()))
    }

    fn required(&self, key: &str, max: usize) -> Result<String> {
        self.optional(key, max)?.ok_or_else(|| self.wrong(key, "is required and must not be empty"))
    }

    fn flag(&self, key: &str) -> Result<bool> {
        self.get(key).map_or(Some(false), Value::as_bool).ok_or_else(|| self.wrong(key, "must be true or false"))
    }

    /// The objects of a list, in which no two have the same `unique` field.
    fn list(&self, key: &str, max: usize, known: &[&str], unique: &str) -> Result<Vec<Self>> {
        let Some(value) = self.get(key) else { return Ok(Vec::new()) };
        let items = value.as_array().ok_or_else(|| self.wrong(key, "must be an array"))?;
        if items.len() > max {
            return Err(self.wrong(key, &format!("has {} items; the limit is {max}", items.len())));
        }
        let name = |item: &Self| item.get(unique).and_then(Value::as_str).map(str::trim);
        let mut list: Vec<Self> = Vec::new();
        for (at, item) in items.iter().enumerate() {
            let item = Self::of(item, format!("{}{key}[{at}].", self.path), known)?;
            if name(&item).is_some() && list.iter().any(|earlier| name(earlier) == name(&item)) {
                return Err(item.wrong(unique, "repeats an earlier one; each must be unique"));
            }
            list.push(item);
        }
        Ok(list)
    }
}

/// Reads the arguments of `ask_interactive_question`.
pub fn parse_questions(args: &Value) -> Result<Vec<Question>> {
    let args = Fields::of(args, String::new(), &["questions"])?;
    // DSH's own `ask_user_question` spells it `multi_select`, and models mix the two tools up.
    let known = ["id", "question", "header", "options", "multiSelect", "multi_select"];
    let items = args.list("questions", MAX_QUESTIONS, &known, "id")?;
    if items.is_empty() {
        return Err(args.wrong("questions", "must hold at least one question"));
    }
    let option = |option: &Fields| {
        let label = option.required("label", MAX_LABEL)?;
        Ok(QuestionOption { label, description: option.optional("description", MAX_DESCRIPTION)? })
    };
    let question = |item: &Fields| {
        let options = item.list("options", MAX_OPTIONS, &["label", "description"], "label")?;
        Ok(Question {
            id: item.required("id", MAX_NAME)?,
            question: item.required("question", MAX_QUESTION)?,
            header: item.optional("header", MAX_NAME)?,
            options: options.iter().map(option).collect::<Result<_>>()?,
            multi_select: item.flag("multiSelect")? || item.flag("multi_select")?,
        })
    };
    items.iter().map(question).collect()
}

/// Checks `answers` against `questions`, and returns them in the questions' order.
pub fn check_answers(questions: &[Question], answers: &[QuestionAnswer]) -> Result<Vec<QuestionAnswer>> {
    if let Some(stray) = answers.iter().find(|answer| questions.iter().all(|question| question.id != answer.id)) {
        return Err(Error::invalid(format!("this batch has no question `{}`", clip(&stray.id, MAX_NAME))));
    }
    let checked = questions.iter().map(|question| check_answer(question, answers)).collect::<Result<Vec<_>>>()?;
    if checked.iter().all(QuestionAnswer::is_skipped) {
        return Err(Error::invalid("every answer is empty; answer a question, or cancel the batch"));
    }
    Ok(checked)
}

fn check_answer(question: &Question, answers: &[QuestionAnswer]) -> Result<QuestionAnswer> {
    let wrong = |what: &str| Err(Error::invalid(format!("question `{}` {what}", question.id)));
    let mut given = answers.iter().filter(|answer| answer.id == question.id);
    let (Some(answer), None) = (given.next(), given.next()) else {
        return wrong("needs exactly one entry in `answers`; an empty one skips it");
    };
    if let Some(stray) = answer.selected.iter().find(|&label| question.labels().all(|known| known != label)) {
        return wrong(&format!("has no option labelled `{}`", clip(stray, MAX_LABEL)));
    }
    let selected: Vec<String> = question.labels().filter(|label| answer.selected.contains(label)).cloned().collect();
    if selected.len() > 1 && !question.multi_select {
        return wrong("takes one option only");
    }
    let custom = answer.custom.as_deref().map(str::trim).filter(|text| !text.is_empty());
    if custom.is_some_and(|text| text.chars().nth(MAX_CUSTOM).is_some()) {
        return wrong(&format!("takes at most {MAX_CUSTOM} characters of text"));
    }
    Ok(QuestionAnswer { id: question.id.clone(), selected, custom: custom.map(String::from) })
}
