//! Bing's result page, rendered by the user's own Chrome, Edge or Chromium.

use super::{Engine, Kind, bing};

pub const ENGINE: Engine = Engine {
    id: "browser",
    name: "Browser",
    kind: Kind::Browser,
    service: bing::ENGINE.service.paced(1, 0),
    needs_cookies: false,
    shares_address_with: Some("bing"),
    ..bing::ENGINE
};
