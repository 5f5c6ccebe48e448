//! A list with bad entries keeps its good ones.

use serde_json::Value;

use crate::base::message::Message;

/// How many bad entries of one list are named.
const MAX_NAMED: usize = 5;

/// The entries that `check` accepts together, and why it refuses the first few of the others.
pub fn good_entries(entries: &[Value], check: impl Fn(&[Value]) -> Result<(), Message>) -> (Vec<Value>, Vec<Message>) {
    let (mut good, mut refusals) = (Vec::new(), Vec::new());
    let mut parts = vec![entries];
    while let Some(part) = parts.pop() {
        match check(part) {
            Ok(()) => good.extend_from_slice(part),
            Err(why) if part.len() <= 1 => refusals.push(why),
            Err(_) => parts.extend([&part[part.len() / 2..], &part[..part.len() / 2]]),
        }
    }
    // Each may be good by itself, and still one too many.
    if let Err(why) = check(&good) {
        let lengths: Vec<usize> = (1..=good.len()).collect();
        good.truncate(lengths.partition_point(|length| check(&good[..*length]).is_ok()));
        refusals.insert(0, why);
    }
    refusals.dedup();
    refusals.truncate(MAX_NAMED);
    (good, refusals)
}
