//! A file for the caller to write.

/// A text file for the caller to write.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct File {
    /// Its path below some folder, with `/` between the parts.
    pub name: String,
    /// Its content.
    pub text: String,
}

impl File {
    pub(super) fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Whether Windows lets no file have this name: it has a forbidden sign, or names a device.
#[cfg(feature = "source")]
pub(crate) fn is_refused_by_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    name.contains(['<', '>', ':', '"', '\\', '|', '?', '*'])
        || matches!(&*stem, "con" | "prn" | "aux" | "nul")
        || matches!(port, Some("com" | "lpt"))
}
