//! Reads the arguments of the agent's tools. An error names its field by the whole path.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::messages;
use super::question::*;
use crate::base::error::{Error, Result};
use crate::base::text::clip;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `questions`")]
struct AskArguments {
    questions: Vec<AskedQuestion>,
}

/// Models write `null` for a field that they mean to leave out.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `id` and `question`")]
struct AskedQuestion {
    id: Option<String>,
    question: Option<String>,
    header: Option<String>,
    options: Option<Vec<AskedOption>>,
    #[serde(rename = "multiSelect")]
    multi_select: Option<bool>,
    /// How DSH's own `ask_user_question` spells it. Models mix the two tools up.
    #[serde(rename = "multi_select")]
    multi_select_as_in_dsh: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `label`")]
struct AskedOption {
    label: Option<String>,
    description: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with `batchId`")]
struct CloseArguments {
    batch_id: String,
}

pub fn questions(args: Value) -> Result<Vec<Question>> {
    let AskArguments { questions } = read(args)?;
    if questions.is_empty() {
        return Err(Error::invalid(messages::no_questions()));
    }
    list(questions, "questions", MAX_QUESTIONS, question, ("id", |question| &question.id))
}

pub fn batch_id(args: Value) -> Result<String> {
    read(args).map(|CloseArguments { batch_id }| batch_id)
}

fn read<T: DeserializeOwned>(args: Value) -> Result<T> {
    // The error quotes a value of the wrong type, however long.
    serde_path_to_error::deserialize(args)
        .map_err(|why| Error::invalid(messages::bad_arguments(clip(&why.to_string(), 400))))
}

fn question(asked: AskedQuestion, path: &str) -> Result<Question> {
    let options = asked.options.unwrap_or_default();
    Ok(Question {
        id: required(asked.id, &format!("{path}.id"), MAX_NAME)?,
        question: required(asked.question, &format!("{path}.question"), MAX_QUESTION)?,
        header: optional(asked.header, &format!("{path}.header"), MAX_NAME)?,
        options: list(options, &format!("{path}.options"), MAX_OPTIONS, option, ("label", |option| &option.label))?,
        multi_select: [asked.multi_select, asked.multi_select_as_in_dsh].contains(&Some(true)),
    })
}

fn option(asked: AskedOption, path: &str) -> Result<QuestionOption> {
    Ok(QuestionOption {
        label: required(asked.label, &format!("{path}.label"), MAX_LABEL)?,
        description: optional(asked.description, &format!("{path}.description"), MAX_DESCRIPTION)?,
    })
}

fn optional(text: Option<String>, path: &str, limit: usize) -> Result<Option<String>> {
    let text = text.as_deref().unwrap_or_default().trim();
    if text.chars().count() > limit {
        return Err(Error::invalid(messages::too_long(path, limit)));
    }
    Ok((!text.is_empty()).then(|| text.into()))
}

fn required(text: Option<String>, path: &str, limit: usize) -> Result<String> {
    optional(text, path, limit)?.ok_or_else(|| Error::invalid(messages::empty(path)))
}

/// Checks each item, and that no two have the same value in the field `unique`.
fn list<Asked, Checked>(
    items: Vec<Asked>,
    path: &str,
    limit: usize,
    check: fn(Asked, &str) -> Result<Checked>,
    (unique, value): (&str, fn(&Checked) -> &String),
) -> Result<Vec<Checked>> {
    if items.len() > limit {
        return Err(Error::invalid(messages::too_many(path, items.len(), limit)));
    }
    let mut checked = Vec::new();
    for (at, item) in items.into_iter().enumerate() {
        let item = check(item, &format!("{path}[{at}]"))?;
        if checked.iter().any(|earlier| value(earlier) == value(&item)) {
            return Err(Error::invalid(messages::repeated(format!("{path}[{at}].{unique}"))));
        }
        checked.push(item);
    }
    Ok(checked)
}
