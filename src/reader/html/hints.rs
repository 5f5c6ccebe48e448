//! What the words in a page's markup, and in its short lines, say about the parts that they name.

use std::sync::LazyLock;

use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;
use hashbrown::HashTable;
use html5ever::local_name as name;
use scraper::node::Element;

use super::parse::attribute;
use super::title::fold;

/// A set of groups of words, one bit each, from [`MARKUP`] or from [`LABELS`].
pub type Hints = u64;

pub const MENU: Hints = 1;
pub const FOOTER: Hints = 1 << 1;
pub const SIDEBAR: Hints = 1 << 2;
pub const CONSENT: Hints = 1 << 3;
pub const DIALOG: Hints = 1 << 4;
pub const RELATED: Hints = 1 << 5;
pub const ANSWER: Hints = 1 << 6;
pub const DATE: Hints = 1 << 7;
pub const MAIN: Hints = 1 << 8;
pub const ARTICLE: Hints = 1 << 9;
pub const COMMENT: Hints = 1 << 10;
pub const ITEM: Hints = 1 << 11;
pub const FOLDED: Hints = 1 << 12;
pub const PRODUCT: Hints = 1 << 13;
/// Five groups: sharing, advertisements, signing up, breadcrumbs and pagers.
pub const TRIMMINGS: Hints = 0b11111 << 14;

/// Words in tag names, classes, ids, roles and item properties. The first groups are the constants above.
pub const MARKUP: &[&str] = &[
    "nav navbar navigation menu menubar submenu megamenu dropdown topbar topnav subnav toolbar",
    "footer foot contentinfo copyright colophon",
    "aside sidebar side complementary rail",
    "cookie cookies consent gdpr onetrust cky cmplz",
    "modal dialog popup popover overlay drawer tooltip toast offcanvas",
    "related recommend recommended recommendations similar popular trending recent latest more hot upsell also",
    "answer answers question questions reply replies message thread threads topic discussion forum forums bbs postbit",
    "date time published pubdate posted timestamp",
    "main",
    "article",
    "comment comments respond disqus",
    "li",
    "faq faqs accordion tab tabs tabpanel collapse collapsible",
    "product products price sku",
    "share sharing social follow like vote reactions actions",
    "ad ads advert advertisement sponsor sponsored promo promotion cta",
    "newsletter subscribe subscription signup login signin register",
    "breadcrumb breadcrumbs crumb crumbs",
    "pagination pager paging prev previous next",
    "content contents",
    "body text txt rich richtext markdown prose wysiwyg rte editor",
    "post entry story blog",
    "header masthead banner head",
    "toc tableofcontents catalog",
    "author byline bio avatar user username profile signature",
    "meta metadata info stats",
    "tag tags category categories badge label",
    "title heading headline subtitle",
    "description desc summary excerpt intro abstract overview detail details",
    "figure figcaption caption credit gallery image img video",
    "review reviews rating testimonial testimonials",
    "card cards tile teaser result results listing",
    "carousel slider slide swiper slick",
    "form search filter filters facet facets sort cart",
    "button btn",
    "widget",
    "hero",
    "doc docs documentation section spec specs features",
    "blockquote quote",
    "noscript",
    "mobile",
    "references reference footnote footnotes citation sources disclaimer disclosure legal",
];

/// Words in short lines. Each group has English and Chinese, so that what is learnt from one holds for the other.
pub const LABELS: &[&str] = &[
    "related recommended popular trending similar latest recent 相关 相關 推荐 推薦 热门 熱門 最新 猜你 排行",
    "comment comments replies responses 评论 評論 留言 跟帖",
    "reply quote report likes upvote 回复 回覆 举报 点赞 赞同 收藏 打赏",
    "share facebook twitter linkedin pinterest follow 分享 关注 關注 扫码 二维码 转发",
    "subscribe newsletter inbox login signup sign register 订阅 訂閱 登录 登入 注册 註冊",
    "copyright reserved privacy terms cookies affiliate disclaimer 版权 版權 隐私 转载 声明 备案 ICP",
    "previous next back skip 上一篇 下一篇 上一页 下一页 返回",
    "more view read click 更多 查看 阅读 閱讀 点击 展开 浏览",
    "posted published updated author joined posts 发布 發布 发表 更新于 作者 编辑 来源",
    "contact demo started cart buy shipping 联系 咨询 购买 购物车",
    "advertisement sponsored 广告 廣告 赞助",
    "contents tags categories 目录 目錄 标签 分类",
    "references sources faq faqs conclusion 参考 总结 常见问题",
];

static MARKUP_WORDS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(MARKUP));
static LABEL_WORDS: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(LABELS));
/// Chinese has no spaces, so its words are looked for anywhere.
static UNSPACED_LABELS: LazyLock<(NFA, Vec<Hints>)> = LazyLock::new(|| {
    let (words, groups): (Vec<_>, _) = words_of(LABELS, false).unzip();
    (NFA::new(words).expect("a few short words"), groups)
});

pub fn of_element(element: &Element) -> Hints {
    of_attributes(element, true)
}

/// An id that spells the section's heading names its subject: `cookies` in a manual is no banner.
pub fn of_section(element: &Element, heading: &str) -> Hints {
    let is_anchor = attribute(element, name!("id")).is_some_and(|id| fold(id) == fold(heading));
    of_attributes(element, !is_anchor)
}

fn of_attributes(element: &Element, with_id: bool) -> Hints {
    let mut hints = MARKUP_WORDS.find_words(&element.name.local);
    for (key, value) in element.attrs.iter().filter(|(key, _)| with_id || key.local != name!("id")) {
        // Sites whose classes are generated still name their parts for their tests.
        if matches!(key.local, name!("class") | name!("id") | name!("role") | name!("itemprop"))
            || key.local.starts_with("data-test")
        {
            hints |= MARKUP_WORDS.find_words(value);
        }
    }
    hints
}

/// What an element is by the standard, which is surer than what its classes suggest.
pub fn of_tag(element: &Element) -> Hints {
    MARKUP_WORDS.find_words(attribute(element, name!("role")).unwrap_or(&element.name.local))
}

/// `/questions/…` is a thread, and `/products/…` a shop's page.
pub fn of_address(url: &str) -> Hints {
    // The last part of the path is often the title, whose words say nothing of the kind of page.
    MARKUP_WORDS.find_words(url.trim_end_matches('/').rsplit_once('/').map_or(url, |(folders, _)| folders))
}

pub fn of_line(text: &str) -> Hints {
    let (finder, groups) = &*UNSPACED_LABELS;
    let found = finder.try_find_iter(if text.is_ascii() { "" } else { text }.into()).into_iter().flatten();
    found.fold(LABEL_WORDS.find_words(text), |hints, word| hints | groups[word.pattern()])
}

/// FNV-1a, continued from `seed`.
pub fn hash(seed: u64, bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(seed, mix)
}

fn mix(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
}

/// Each word of `groups` that is or is not ASCII, with its group.
fn words_of(groups: &'static [&'static str], is_ascii: bool) -> impl Iterator<Item = (&'static str, Hints)> {
    let all = groups.iter().enumerate().flat_map(|(at, group)| group.split(' ').map(move |word| (word, 1 << at)));
    all.filter(move |(word, _)| word.is_ascii() == is_ascii)
}

/// The groups of ASCII words, by the word's hash.
struct Lexicon(HashTable<(u64, Hints)>);

impl Lexicon {
    const SEED: u64 = 1;

    fn new(groups: &'static [&'static str]) -> Self {
        let mut table = HashTable::new();
        for (word, group) in words_of(groups, true) {
            let key = hash(Self::SEED, word.to_ascii_lowercase().into_bytes());
            table.insert_unique(key, (key, group), |(key, _)| *key);
        }
        Self(table)
    }

    /// Words are runs of ASCII letters, and `camelCase` is two.
    fn find_words(&self, text: &str) -> Hints {
        let group = |key: u64| self.0.find(key, |(known, _)| *known == key).map_or(0, |(_, group)| *group);
        let (mut hints, mut key, mut before) = (0, Self::SEED, b' ');
        for &byte in text.as_bytes() {
            let goes_on = byte.is_ascii_lowercase() || byte.is_ascii_uppercase() && before.is_ascii_uppercase();
            if !goes_on && key != Self::SEED {
                hints |= group(std::mem::replace(&mut key, Self::SEED));
            }
            if byte.is_ascii_alphabetic() {
                key = mix(key, byte | 0x20);
            }
            before = byte;
        }
        hints | group(key)
    }
}
