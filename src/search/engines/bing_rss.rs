//! Bing's results as an RSS feed, which sometimes answers while the page is blocked.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::reply::{MAX_ROWS, unreadable, usable};
use super::{Engine, Kind, Reading, Reply, bing, messages};
use crate::search::outcome::{Failure, Outcome};
use crate::search::row::Row;

pub const ENGINE: Engine = Engine {
    id: "bing-rss",
    name: "Bing RSS",
    kind: Kind::Rss,
    needs_cookies: false,
    shares_address_with: Some("bing"),
    // A page in place of the feed is a block, and need not be downloaded.
    read_early_at: Some("<html"),
    request: |ask| bing::search(ask).param("format", "rss"),
    read,
    ..bing::ENGINE
};

fn read(reply: &Reply) -> Reading {
    reply.check_page_status()?;
    let xml = String::from_utf8_lossy(reply.body);
    let mut reader = Reader::from_str(&xml);
    reader.config_mut().allow_dangling_amp = true;
    let (mut in_feed, mut items) = (false, Vec::new());
    // Title, link and description. `pubDate` is when Bing crawled the page, so it is never read.
    let mut item: [String; 3] = Default::default();
    let mut field = None;
    loop {
        let text = match reader.read_event() {
            Ok(Event::Start(tag)) if in_feed => {
                let name = tag.name();
                field = ["title", "link", "description"].iter().position(|known| *known == name.as_ref());
                if name.as_ref() == "item" {
                    item = Default::default();
                }
                continue;
            }
            Ok(Event::Start(tag)) if tag.name().as_ref() == "rss" => {
                in_feed = true;
                continue;
            }
            Ok(Event::End(tag)) => {
                field = None;
                let [title, link, description] = &item;
                match tag.name().as_ref() {
                    "rss" => return usable(items),
                    "item" if items.len() < MAX_ROWS => items.push(
                        bing::destination(link)
                            .and_then(|url| Row::new(title, &url, description))
                            .map(|row| row.dated("", reply.now)),
                    ),
                    _ => {}
                }
                continue;
            }
            Ok(Event::Text(text)) => text.into_inner(),
            Ok(Event::CData(text)) => text.into_inner(),
            Ok(Event::GeneralRef(name)) => {
                let reference = format!("&{};", &*name);
                quick_xml::escape::unescape(&reference).map_or_else(|_| " ".into(), |text| text.into_owned().into())
            }
            Ok(Event::Eof) | Err(_) if in_feed => return Err(unreadable(messages::broken_feed())),
            Ok(Event::Start(_) | Event::Eof) | Err(_) => {
                return Err(Failure::new(Outcome::Blocked, messages::not_a_feed()));
            }
            Ok(_) => continue,
        };
        if let Some(field) = field {
            item[field].push_str(&text);
        }
    }
}
