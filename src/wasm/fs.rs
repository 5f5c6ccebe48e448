//! [`Fs`] over the object that `host-shim/files.ts` makes.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::base::fs::{Entry, Fs, FsError, FsResult, Kind, Stat};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type Files;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn js_read(this: &Files, path: &str) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = write)]
    fn js_write(this: &Files, path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = rename)]
    fn js_rename(this: &Files, from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = remove)]
    fn js_remove(this: &Files, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = stat)]
    fn js_stat(this: &Files, path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = list)]
    fn js_list(this: &Files, path: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch, js_name = makeDir)]
    fn js_make_dir(this: &Files, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = copy)]
    fn js_copy(this: &Files, from: &str, to: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = link)]
    fn js_link(this: &Files, target: &str, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = readLink)]
    fn js_read_link(this: &Files, path: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch, js_name = realPath)]
    fn js_real_path(this: &Files, path: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch, js_name = digest)]
    fn js_digest(this: &Files, path: &str) -> Result<String, JsValue>;
    #[wasm_bindgen(method, catch, js_name = isWritable)]
    fn js_is_writable(this: &Files, path: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch, js_name = modified)]
    fn js_modified(this: &Files, path: &str) -> Result<f64, JsValue>;
    #[wasm_bindgen(method, catch, js_name = lock)]
    fn js_lock(this: &Files, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, js_name = unlock)]
    fn js_unlock(this: &Files, path: &str);
}

impl From<JsValue> for FsError {
    fn from(thrown: JsValue) -> Self {
        let field = |name: &str| Reflect::get(&thrown, &name.into()).ok().and_then(|value| value.as_string());
        Self { code: field("code").unwrap_or_default(), message: field("message").unwrap_or_default() }
    }
}

/// Stats and listings cross as one string each, because objects cost a call for every field.
/// Each item starts with a letter for its kind.
fn kind_of(item: &str) -> Kind {
    match item.as_bytes() {
        [b'f' | b'x', ..] => Kind::File,
        [b'd', ..] => Kind::Dir,
        [b'l', ..] => Kind::Link,
        [b'u', ..] => Kind::Unnamed,
        _ => Kind::Other,
    }
}

impl Fs for Files {
    fn read(&self, path: &str) -> FsResult<Vec<u8>> {
        Ok(self.js_read(path)?)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> FsResult<()> {
        Ok(self.js_write(path, bytes)?)
    }

    fn rename(&self, from: &str, to: &str) -> FsResult<()> {
        Ok(self.js_rename(from, to)?)
    }

    fn remove(&self, path: &str) -> FsResult<()> {
        Ok(self.js_remove(path)?)
    }

    fn stat(&self, path: &str) -> FsResult<Option<Stat>> {
        Ok(self.js_stat(path)?.and_then(|stat| {
            let (size, stamp) = stat.get(1..)?.split_once('/')?;
            Some(Stat {
                kind: kind_of(&stat),
                size: size.parse().ok()?,
                executable: stat.starts_with('x'),
                stamp: stamp.into(),
            })
        }))
    }

    fn list(&self, path: &str) -> FsResult<Vec<Entry>> {
        let entry = |text: &str| Some(Entry { name: text.get(1..)?.into(), kind: kind_of(text) });
        Ok(self.js_list(path)?.split('/').filter_map(entry).collect())
    }

    fn make_dir(&self, path: &str) -> FsResult<()> {
        Ok(self.js_make_dir(path)?)
    }

    fn copy(&self, from: &str, to: &str) -> FsResult<()> {
        Ok(self.js_copy(from, to)?)
    }

    fn link(&self, target: &str, path: &str) -> FsResult<()> {
        Ok(self.js_link(target, path)?)
    }

    fn read_link(&self, path: &str) -> FsResult<String> {
        Ok(self.js_read_link(path)?)
    }

    fn real_path(&self, path: &str) -> FsResult<String> {
        Ok(self.js_real_path(path)?)
    }

    fn digest(&self, path: &str) -> FsResult<String> {
        Ok(self.js_digest(path)?)
    }

    fn is_writable(&self, path: &str) -> bool {
        self.js_is_writable(path).unwrap_or(false)
    }

    fn modified(&self, path: &str) -> Option<u64> {
        self.js_modified(path).ok().map(|time| time as u64)
    }

    fn lock(&self, path: &str) -> FsResult<()> {
        Ok(self.js_lock(path)?)
    }

    fn unlock(&self, path: &str) {
        self.js_unlock(path);
    }
}
