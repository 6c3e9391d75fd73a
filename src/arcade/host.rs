//! What the app is shown in, as far as a player can tell.

#[derive(Clone, PartialEq)]
pub enum Host {
    Terminal,
    /// A browser's. It cannot be quit, and moves games as files. Its `address` is `None` where
    /// nobody else could open it.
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
