//! The host is what runs the app: a terminal or a web page. The screens offer slightly different
//! commands in each.

#[derive(Clone, PartialEq)]
pub enum Host {
    Terminal,
    /// The web page. It cannot be quit, and it can download and load games. Its `address` is `None`
    /// if it was opened from a local file, to which nobody else could follow a link.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page makes one"))]
    Browser {
        address: Option<String>,
    },
}

impl Host {
    pub fn is_terminal(&self) -> bool {
        *self == Self::Terminal
    }

    /// A link that opens this code in the same page.
    pub fn link_to(&self, code: &impl std::fmt::Display) -> Option<String> {
        match self {
            Self::Browser { address: Some(address) } => Some(format!("{address}#{code}")),
            Self::Browser { address: None } | Self::Terminal => None,
        }
    }
}
