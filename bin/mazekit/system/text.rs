//! Text files that a user writes, and what is wrong with their lines.

use std::path::Path;

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

impl Fault {
    /// As a compiler would report it.
    pub fn in_file(&self, path: &Path) -> String {
        format!("{}:{}: {}", path.display(), self.line, self.message)
    }
}

pub fn decode(bytes: &[u8]) -> Result<&str, Fault> {
    std::str::from_utf8(bytes).map_err(|error| Fault {
        line: bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count(),
        message: "not UTF-8; save the file as UTF-8".into(),
    })
}

pub fn is_blank(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_whitespace)
}

/// An editor may have put one before the text.
pub fn without_bom(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}
