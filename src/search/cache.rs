//! Recent answers.

use std::hash::{BuildHasherDefault, DefaultHasher, Hash};

use lru::LruCache;

use super::answer::Answer;

const LASTS_MS: u64 = 5 * 60 * 1000;
const MAX_ANSWERS: usize = 200;
/// Of page text, which some engines give with every row.
const MAX_BYTES: usize = 8 * 1024 * 1024;

pub struct Cache<K> {
    answers: LruCache<K, (u64, Answer), BuildHasherDefault<DefaultHasher>>,
    bytes: usize,
}

fn size(answer: &Answer) -> usize {
    answer.sources.iter().filter_map(|row| row.text.as_ref()).map(String::len).sum()
}

impl<K: Hash + Eq> Default for Cache<K> {
    fn default() -> Self {
        Self { answers: LruCache::unbounded_with_hasher(Default::default()), bytes: 0 }
    }
}

impl<K: Hash + Eq> Cache<K> {
    pub fn get(&mut self, key: &K, now: u64) -> Option<Answer> {
        let (_, answer) = self.answers.get(key).filter(|(stored, _)| now < stored + LASTS_MS)?;
        Some(Answer { cached: true, ..answer.clone() })
    }

    pub fn put(&mut self, key: K, answer: Answer, now: u64) {
        self.bytes += size(&answer);
        self.bytes -= self.answers.put(key, (now, answer)).map_or(0, |(_, replaced)| size(&replaced));
        while self.answers.len() > MAX_ANSWERS || self.bytes > MAX_BYTES {
            self.bytes -= self.answers.pop_lru().map_or(0, |(_, (_, oldest))| size(&oldest));
        }
    }
}
