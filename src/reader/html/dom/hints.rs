//! What the words in a page's markup, and in its short lines, say about the parts that they name.

use std::ops::{BitOr, BitOrAssign};
use std::sync::LazyLock;

use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;
use hashbrown::HashTable;
use html5ever::local_name as name;
use scraper::node::Element;

use super::{attribute, fold};

/// Declares [`Hint`] and [`MARKUP`] from one list, so that they cannot fall out of step.
macro_rules! hints {
    ($($name:ident = $words:literal,)*) => {
        /// A kind of part that a page's markup can name. The model is told of each, and the rules ask for some.
        #[derive(Clone, Copy)]
        #[allow(dead_code)]
        pub enum Hint { $($name),* }

        /// For each [`Hint`], its words in tag names, classes, ids, roles and item properties.
        pub const MARKUP: &[&str] = &[$($words),*];
    };
}

hints! {
    Menu = "nav navbar navigation menu menubar submenu megamenu dropdown topbar topnav subnav toolbar",
    Footer = "footer foot contentinfo copyright colophon",
    Sidebar = "aside sidebar side complementary rail",
    Consent = "cookie cookies consent gdpr onetrust cky cmplz",
    Dialog = "modal dialog popup popover overlay drawer tooltip toast offcanvas",
    Related = "related recommend recommended recommendations similar popular trending recent latest more hot upsell also",
    Answer = "answer answers question questions reply replies message thread threads topic discussion forum forums bbs postbit",
    Date = "date time published pubdate posted timestamp",
    Main = "main",
    Article = "article",
    Comment = "comment comments respond disqus",
    Item = "li",
    Folded = "faq faqs accordion tab tabs tabpanel collapse collapsible",
    Product = "product products price sku",
    Sharing = "share sharing social follow like vote reactions actions",
    Advertisement = "ad ads advert advertisement sponsor sponsored promo promotion cta",
    SignUp = "newsletter subscribe subscription signup login signin register",
    Breadcrumbs = "breadcrumb breadcrumbs crumb crumbs",
    Pager = "pagination pager paging prev previous next",
    Content = "content contents",
    Text = "body text txt rich richtext markdown prose wysiwyg rte editor",
    Post = "post entry story blog",
    Header = "header masthead banner head",
    TableOfContents = "toc tableofcontents catalog",
    Author = "author byline bio avatar user username profile signature",
    Metadata = "meta metadata info stats",
    Tags = "tag tags category categories badge label",
    Title = "title heading headline subtitle",
    Summary = "description desc summary excerpt intro abstract overview detail details",
    Figure = "figure figcaption caption credit gallery image img video",
    Review = "review reviews rating testimonial testimonials",
    Card = "card cards tile teaser result results listing",
    Carousel = "carousel slider slide swiper slick",
    Form = "form search filter filters facet facets sort cart",
    Button = "button btn",
    Widget = "widget",
    Hero = "hero",
    Manual = "doc docs documentation section spec specs features",
    Quotation = "blockquote quote",
    Noscript = "noscript",
    Mobile = "mobile",
    References = "references reference footnote footnotes citation sources disclaimer disclosure legal",
}

/// A set of groups of words: of [`Hint`]s, or of the rows of [`LABELS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Hints(u64);

impl Hints {
    pub const NONE: Self = Self(0);

    pub const fn of(hints: &[Hint]) -> Self {
        match hints {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u64 | Self::of(rest).0),
        }
    }

    pub fn has(self, hint: Hint) -> bool {
        self.has_group(hint as usize)
    }

    pub fn has_group(self, group: usize) -> bool {
        self.0 >> group & 1 == 1
    }

    pub fn has_any(self, hints: &[Hint]) -> bool {
        self.meets(Self::of(hints))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The numbers of the groups in the set.
    pub fn groups(self) -> impl Iterator<Item = usize> {
        let sets = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        sets.take_while(|&bits| bits != 0).map(|bits| bits.trailing_zeros() as usize)
    }
}

impl BitOr for Hints {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Hints {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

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
    of_classes(element) | of_id(element, None)
}

/// An id that spells its section's `heading` names the subject: `cookies` in a manual is no banner.
pub fn of_id(element: &Element, heading: Option<&str>) -> Hints {
    let Some(id) = attribute(element, name!("id")) else { return Hints::NONE };
    let hints = MARKUP_WORDS.find_words(id);
    if hints != Hints::NONE && heading.is_some_and(|heading| fold(id) == fold(heading)) { Hints::NONE } else { hints }
}

/// From all but the id.
pub fn of_classes(element: &Element) -> Hints {
    let mut hints = MARKUP_WORDS.find_words(&element.name.local);
    for (key, value) in &element.attrs {
        // Sites whose classes are generated still name their parts for their tests.
        if matches!(key.local, name!("class") | name!("role") | name!("itemprop")) || key.local.starts_with("data-test")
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
    let all =
        groups.iter().enumerate().flat_map(|(at, group)| group.split(' ').map(move |word| (word, Hints(1 << at))));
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
        let group = |key: u64| self.0.find(key, |(known, _)| *known == key).map_or(Hints::NONE, |(_, group)| *group);
        let (mut hints, mut key, mut before) = (Hints::NONE, Self::SEED, b' ');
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
