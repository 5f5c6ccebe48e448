//! Turns a user's message into a search query: its prose, without code or secrets.

use super::secrets;
use crate::base::text::{clip, is_han, one_line};

const MAX_CHARS: usize = 400;
/// How much prose is searched for secrets; the rest could not reach the query anyway.
const READ_CHARS: usize = 20 * MAX_CHARS;

/// Words that steer a conversation and name no subject.
const FILLER: &str = "a again agree agreed ahead all alright amazing an and answer any appreciate approve approved are \
    awesome bye can cancel carry code commit confirm confirmed continue cool correct could did do does done error \
    exactly excellent explain fine finish first fix for get going good goodbye got great ha haha hello help here hey \
    hi hmm how i i'll i'm is it it's job just keep last later let let's lets lgtm lol look looks lot makes many me more \
    morning much my never next nice night no nope not now np oh ok okay on once one option perfect please pls proceed \
    redo resume retry right run same second see sense so sorry sounds step still stop sure thank thanks that that's \
    the them then there these think third this those thx to too try ty understood undo up very wait was we well what \
    what's why with work worked working works would wow wrong yeah yep yes you your yup \
    danke gracias merci obrigado спасибо ありがとう ありがとうございます はい 감사합니다";
const HAN_FILLER: &str = "谢谢 謝謝 多谢 感谢 谢 辛苦 麻烦 请 請 继续 繼續 接着 往下 下一步 开始 执行 运行 提交 完成 重试 \
    重新 再来 再见 再 试 一次 一下 一遍 一点 第一 第二 第三 方案 选 个 好 行 可以 没问题 没事 没错 不错 不用 不 对 是 嗯 哦 噢 \
    啊 呀 吧 吗 呢 啦 哈 了 的 很 太 非常 棒 厉害 收到 明白 知道 了解 懂 同意 确认 确定 取消 停止 停 等 算 你 您 我 帮 就 那 这 \
    这样 这段 按 照 说 做 改 写 看 来 还 都 先 早上 晚上 晚安 拜拜 解释 修复 代码 报错 为什么 什么 怎么 意思 详细";

/// `None` when the message holds nothing to look up.
pub(super) fn derive(message: &str) -> Option<String> {
    // One line that happens to be indented is not a block of code.
    let message = if message.trim().contains('\n') { message } else { message.trim() };
    let prose = one_line(&unfenced(message).lines().filter(|line| !is_code(line)).collect::<Vec<_>>().join(" "));
    let query = shorten(&one_line(&secrets::scrub(&shorten(&prose, READ_CHARS)).replace('`', "")), MAX_CHARS);
    (!is_small_talk(&query)).then_some(query)
}

/// `text` without its fenced and PEM blocks. People open a fence in the middle of a line, which
/// Markdown does not allow, and one that is never closed runs to the end.
fn unfenced(text: &str) -> String {
    let mut prose = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let fence = &rest[..rest.len() - rest.trim_start_matches(|next| next == c && "`~".contains(c)).len()];
        // Tildes also end a friendly sentence, so they count only at the start of a line.
        let opens = fence.starts_with("```")
            || (fence.starts_with("~~~") && prose.trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n'));
        if opens {
            rest = after(&rest[fence.len()..], fence).trim_start_matches(c);
        } else if rest.starts_with("-----BEGIN") {
            rest = after(after(rest, "-----END"), "-----");
        } else {
            let (kept, tail) = rest.split_at(fence.len().max(c.len_utf8()));
            prose.push_str(kept);
            rest = tail;
            continue;
        }
        prose.push('\n');
    }
    prose
}

fn after<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).map_or("", |(_, rest)| rest)
}

/// A line of an indented block, or of code that was pasted bare.
fn is_code(line: &str) -> bool {
    let text = line.trim();
    let indented = line.starts_with("    ") || line.starts_with('\t');
    let list_item = text.starts_with("- ") || text.starts_with("* ");
    (indented && !list_item) || text.ends_with('{') || text == "}" || (text.ends_with(';') && text.contains(['=', ')']))
}

/// Cuts after a whole word, where the script has words.
fn shorten(text: &str, max_chars: usize) -> String {
    let clipped = clip(text, max_chars);
    if clipped == text {
        return clipped;
    }
    let cut = clipped.trim_end_matches('…');
    let inside_word = text[cut.len()..].starts_with(|c: char| c.is_alphanumeric() && !is_han(c));
    let whole = cut.trim_end_matches(|c: char| inside_word && c.is_alphanumeric() && !is_han(c));
    if whole.len() > cut.len() / 2 { whole.trim_end() } else { cut }.into()
}

fn is_small_talk(query: &str) -> bool {
    let query = query.to_lowercase().replace('’', "'");
    // "Go" and "B" steer, but "what is Go" and "什么是 R" ask.
    let asks = ["what", "why", "how", "explain", "什么", "解释"].iter().any(|word| query.contains(word));
    let names_nothing = |word: &str| {
        let choice = word == "go" || word.len() == 1 || (word.len() == 2 && word.parse::<u8>().is_ok());
        word.is_empty() || (choice && !asks) || FILLER.split(' ').any(|filler| filler == word)
    };
    // `+` and `#` stay in a word, or "C++" would pass for option C.
    query.split(|c: char| is_han(c) || !(c.is_alphanumeric() || "'+#".contains(c))).all(names_nothing)
        && query.split(|c| !is_han(c)).all(is_han_filler)
}

fn is_han_filler(mut run: &str) -> bool {
    while let Some(length) = HAN_FILLER.split(' ').filter(|filler| run.starts_with(filler)).map(str::len).max() {
        run = &run[length..];
    }
    run.is_empty()
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn skips_messages_with_nothing_to_look_up() {
        let english = "thanks|Thank you so much!|ok, go ahead|LGTM 👍|yes please|2|option B|try again|?||That’s great";
        let chinese = "继续|好的，继续吧|谢谢你！|嗯嗯|可以，就这样|再试一次|ok 继续|好的~~~|选第二个";
        for message in english.split('|').chain(chinese.split('|')).chain(["fix this:\n```\nlet x = y\n```"]) {
            assert_eq!(derive(message), None, "{message}");
        }
    }

    #[test]
    fn keeps_a_question_as_it_was_asked() {
        for message in [
            "thanks, and what is new in Rust 1.90?",
            "what is C++",
            "what is Go",
            "什么是 R",
            "继续教育政策",
            "好的~~~ 北京天气",
            "serde flatten site:docs.rs after:2026-01-05",
            "погода",
            "what does __init__ do",
        ] {
            assert_eq!(derive(message).as_deref(), Some(message));
        }
    }

    #[test]
    fn drops_code_however_it_was_pasted() {
        for code in [
            "\n```rust\nhidden()\n\nhidden\n```\n",
            " ```js\nhidden\n\nhidden\n``` ",
            "\r\n~~~\r\nhidden\r\n~~~~\r\n",
            "\n````md\n```\nhidden\n```\n````\n",
            "\n\n    hidden\n\thidden\n",
            "\nfn hidden() {\n  let a = hidden;\n}\n",
            "\n-----BEGIN PRIVATE KEY-----\nhidden\n-----END PRIVATE KEY-----\n",
        ] {
            assert_eq!(derive(&format!("why does `tokio`{code}panic")).unwrap(), "why does tokio panic", "{code}");
        }
        assert_eq!(derive("\ttokio panic\n").unwrap(), "tokio panic");
        assert_eq!(derive("tokio panic\n```\nnever closed").unwrap(), "tokio panic");
    }

    #[test]
    fn cuts_a_long_message_between_words() {
        assert_eq!(derive(&"sextants ".repeat(100)).unwrap(), "sextants ".repeat(44).trim());
        assert_eq!(derive(&"六分仪".repeat(200)).unwrap().chars().count(), 399);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_message_gives_a_short_single_line(message in "(\\PC|[ \n`~=:\"…]|密码|key|://){0,700}") {
            if let Some(query) = derive(&message) {
                prop_assert!(query.chars().count() <= MAX_CHARS && !query.contains(['\n', '`']));
            }
        }

        #[test]
        fn a_random_key_never_survives(
            alphabet in prop::sample::select(vec![0..16, 0..36, 30..62, 0..62, 0..64, 2..66]),
            picks in prop::collection::vec(any::<prop::sample::Index>(), 32..64),
            frame in prop::sample::select(vec!["tokio K fails", "用K调用失败", "tokio (\"K\")", "tokio https://a.example/v1/K"]),
        ) {
            let alphabet = &b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_+/"[alphabet];
            let key: String = picks.iter().map(|pick| char::from(*pick.get(alphabet))).collect();
            let query = derive(&frame.replace('K', &key)).unwrap();
            prop_assert!((0..key.len() - 8).all(|at| !query.contains(&key[at..at + 8])), "{query}");
        }
    }
}
