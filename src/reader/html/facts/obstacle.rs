//! Pages that stand in place of the one that was asked for.
//!
//! Each has next to no text of its own, which tells it from an article about captchas or with a login box.

use crate::reader::html::dom::head::Head;
use crate::reader::html::dom::hints::Hint;
use crate::reader::html::outline::{Block, Outline};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Captcha,
    Login,
    /// The page is drawn by its scripts.
    Script,
    Empty,
}

/// A page with more main text than this is a page.
const MAX_NOTICE_LENGTH: usize = 700;
const MAX_NOTICE_BLOCKS: usize = 20;
/// Less than this is a sentence or two.
pub const BRIEF_LENGTH: usize = 160;
/// Scripts may be what draws a page with less main text than this.
const SPARSE_LENGTH: usize = 200;
/// Less than this says nothing: "Loading…".
const STUB_LENGTH: usize = 40;

const CAPTCHA_WORDS: &[&str] = &[
    "just a moment",
    "checking your browser",
    "attention required",
    "you are human",
    "you are a human",
    "you're not a robot",
    "you are not a robot",
    "you're not a bot",
    "are you a robot",
    "robot or human",
    "unusual traffic",
    "complete the captcha",
    "solve the captcha",
    "complete the security check",
    "characters you see",
    "client challenge",
    "安全验证",
    "人机验证",
    "完成验证",
    "滑动验证",
    "拖动滑块",
    "环境异常",
    "访问过于频繁",
];
/// In the scripts of services that put a challenge in front of a site.
const CAPTCHA_SCRIPTS: &[&str] =
    &["_cf_chl_opt", "captcha-delivery.com", "_pxAppId", "gokuProps", "acw_sc__v2", "__jsl_clearance"];
const LOGIN_WORDS: &[&str] = &[
    "log in to continue",
    "login to continue",
    "sign in to continue",
    "log in to view",
    "sign in to view",
    "log in to see",
    "must be logged in to view",
    "login required",
    "please log in",
    "please sign in",
    "请先登录",
    "请登录后",
    "登录后查看",
    "登录后可查看",
    "登录后继续",
    "需要先登录",
];
const LOGIN_TITLES: &[&str] = &["log in", "login", "sign in", "登录", "登入"];
const SCRIPT_WORDS: &[&str] = &[
    "enable javascript",
    "enable js",
    "javascript enabled",
    "javascript is required",
    "javascript is disabled",
    "requires javascript",
    "启用javascript",
    "启用 javascript",
    "开启javascript",
    "开启 javascript",
];

pub fn find(head: &Head, outline: &Outline, kept: &[bool]) -> Option<Obstacle> {
    let main = || outline.blocks.iter().zip(kept).filter(|(_, kept)| **kept).map(|(block, _)| block);
    let length: usize = main().map(|block| block.length).sum();
    // Code and tables have no `text`, and no notice has either.
    if length > MAX_NOTICE_LENGTH || main().any(|block| block.text().is_empty()) {
        return None;
    }
    // How much is left of the main text without the blocks that hold a phrase, if any block does.
    let besides = |phrases: &[&str]| {
        let holds = |block: &Block| block.length <= MAX_NOTICE_LENGTH && says(block.text(), phrases);
        outline
            .blocks
            .iter()
            .any(holds)
            .then(|| main().filter(|block| !holds(block)).map(|block| block.length).sum::<usize>())
    };
    let is_brief = |length: usize| length < BRIEF_LENGTH;

    let has_challenge = head.scripts.iter().any(|script| CAPTCHA_SCRIPTS.iter().any(|mark| script.contains(mark)));
    let asks =
        says(head.title, CAPTCHA_WORDS) || besides(CAPTCHA_WORDS).is_some_and(|rest| rest < MAX_NOTICE_LENGTH / 2);
    // A short post about captchas has its site's menus around it.
    let is_captcha = asks && outline.blocks.len() <= MAX_NOTICE_BLOCKS
        || is_brief(length) && (asks || has_challenge || head.has_captcha_widget && !head.has_password_field);
    // Many pages have a login box in a corner, so a field alone proves little.
    let is_login = head.has_password_field && (says(head.title, LOGIN_TITLES) || (1..STUB_LENGTH).contains(&length))
        || besides(LOGIN_WORDS).is_some_and(|rest| rest == 0 || is_brief(rest) && demands_login(outline));
    let is_stub = length == 0 || length < STUB_LENGTH && besides(&["loading", "加载中"]) == Some(0);
    let is_shell = besides(SCRIPT_WORDS).is_some_and(|rest| rest < STUB_LENGTH)
        || head.has_empty_mount && is_brief(length)
        || is_brief(length) && head.scripts.iter().any(|script| script.contains("$docsify"))
        || is_stub && !head.scripts.is_empty();

    let signs = [
        (is_captcha, Obstacle::Captcha),
        (is_login, Obstacle::Login),
        (is_shell, Obstacle::Script),
        (length == 0, Obstacle::Empty),
    ];
    signs.into_iter().find_map(|(is_there, obstacle)| is_there.then_some(obstacle))
}

fn says(text: &str, phrases: &[&str]) -> bool {
    let text = text.to_lowercase().replace('’', "'");
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// Whether the page itself says to log in. A link or a line in its menus only offers it.
fn demands_login(outline: &Outline) -> bool {
    let is_in_menu = |block: &Block| {
        let menus = [Hint::Menu, Hint::Header, Hint::Footer, Hint::Sidebar, Hint::Comment];
        outline.around(block.container).any(|at| outline.containers[at].hints.has_any(&menus))
    };
    let is_offer =
        |block: &Block| block.linked == block.length || is_in_menu(block) || says(block.text(), &["comment", "评论"]);
    outline.blocks.iter().any(|block| says(block.text(), LOGIN_WORDS) && !is_offer(block))
}

/// Whether the page runs scripts and has so little text that they may be what draws it.
pub fn is_sparse(head: &Head, outline: &Outline, kept: &[bool]) -> bool {
    let main = || outline.blocks.iter().zip(kept).filter(|(_, kept)| **kept).map(|(block, _)| block);
    !head.scripts.is_empty()
        && main().map(|block| block.length).sum::<usize>() < SPARSE_LENGTH
        && main().all(|block| !block.text().is_empty())
}
