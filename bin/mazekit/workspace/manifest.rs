//! A `Cargo.toml` as tables of lines, so that an edit leaves all other lines as they are.

use crate::system::writing::replace;
use mazekit::Result;
use std::fs;
use std::path::Path;

pub const MANIFEST: &str = "Cargo.toml";
/// A manifest without this line is the user's own.
pub const MARK: &str = "# `mazekit new` adds each solution to this file.";

#[derive(Clone)]
pub struct Manifest {
    /// The first has no heading.
    tables: Vec<Table>,
    line_end: &'static str,
}

#[derive(Clone, Default)]
struct Table {
    lines: Vec<String>,
}

impl Table {
    fn is(&self, heading: &str) -> bool {
        self.lines.first().is_some_and(|line| line.trim_start().starts_with(heading))
    }

    /// The value of `key`, if it is set: what stands between its first two quotes, or else nothing.
    fn value(&self, key: &str) -> Option<&str> {
        let line = self.lines.iter().find(|line| key_of(line) == key)?;
        Some(line.split(['"', '\'']).nth(1).unwrap_or_default())
    }
}

fn key_of(line: &str) -> &str {
    line.split('=').next().unwrap_or_default().trim()
}

impl Manifest {
    pub fn read(folder: &Path) -> Option<Manifest> {
        fs::read_to_string(folder.join(MANIFEST)).ok().map(|text| Manifest::parse(&text))
    }

    /// A manifest that is a link stays one.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let path = folder.join(MANIFEST);
        replace(&path.canonicalize().unwrap_or(path), self.text().as_bytes())
    }

    pub fn parse(text: &str) -> Manifest {
        let mut tables = Vec::new();
        let mut table = Table::default();
        for line in text.trim_start_matches('\u{feff}').lines() {
            if line.trim_start().starts_with('[') {
                tables.push(std::mem::take(&mut table));
            }
            table.lines.push(line.into());
        }
        tables.push(table);
        Manifest { tables, line_end: if text.contains("\r\n") { "\r\n" } else { "\n" } }
    }

    fn lines(&self) -> impl Iterator<Item = &String> {
        self.tables.iter().flat_map(|table| &table.lines)
    }

    pub fn text(&self) -> String {
        let lines: Vec<&str> = self.lines().map(String::as_str).collect();
        lines.join(self.line_end).trim_end().to_string() + self.line_end
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.lines().any(|line| line.contains(text))
    }

    pub fn is_ours(&self) -> bool {
        self.mentions(MARK)
    }

    pub fn package_value(&self, key: &str) -> Option<&str> {
        self.tables.iter().find(|table| table.is("[package]"))?.value(key)
    }

    /// The lines of the table with this `heading`, from that on and without the empty ones.
    pub fn lines_of(&self, heading: &str) -> Vec<String> {
        let lines = self.tables.iter().filter(|table| table.is(heading)).flat_map(|table| &table.lines);
        lines.filter(|line| !line.trim().is_empty()).cloned().collect()
    }

    pub fn has_table(&self, heading: &str) -> bool {
        self.tables.iter().any(|table| table.is(heading))
    }

    /// Puts a table of these `lines` after the package's.
    pub fn add_table(&mut self, lines: &[&str]) {
        let lines = lines.iter().chain(&[""]).map(|line| line.to_string()).collect();
        let place = self.tables.iter().position(|table| table.is("[package]")).map_or(1, |package| package + 1);
        self.tables.insert(place, Table { lines });
    }

    pub fn remove_table(&mut self, heading: &str) {
        self.tables.retain(|table| !table.is(heading));
    }

    pub fn replace_line(&mut self, heading: &str, old: &str, new: String) {
        let mut lines = self.tables.iter_mut().filter(|table| table.is(heading)).flat_map(|table| &mut table.lines);
        if let Some(line) = lines.find(|line| *line == old) {
            *line = new;
        }
    }

    /// Whether a binary has this `name`, or this `path`.
    pub fn has_binary(&self, name: &str, path: &str) -> bool {
        let mut binaries = self.tables.iter().filter(|table| table.is("[[bin]]"));
        binaries.any(|binary| binary.value("name") == Some(name) || binary.value("path") == Some(path))
    }

    pub fn add_binary(&mut self, name: &str, path: &str) {
        if !self.has_binary(name, path) {
            let needs_gap = self.lines().last().is_some_and(|line| !line.is_empty());
            if let Some(last) = self.tables.last_mut().filter(|_| needs_gap) {
                last.lines.push(String::new());
            }
            self.tables.push(Table { lines: binary_entry(name, path).lines().map(String::from).collect() });
        }
    }

    /// Takes out the binaries of ours whose path `is_gone`. Comments below one stay. Any other edit makes it
    /// the user's.
    pub fn remove_binaries(&mut self, is_gone: impl Fn(&str) -> bool) {
        for table in &mut self.tables {
            let name = table.value("name").unwrap_or_default();
            let path = format!("{name}.rs");
            let text = table.lines.join("\n") + "\n";
            let Some(rest) = text.strip_prefix(&binary_entry(name, &path)) else { continue };
            if is_gone(&path) && rest.lines().all(|line| line.trim().is_empty() || line.trim().starts_with('#')) {
                table.lines = rest.lines().skip_while(|line| line.is_empty()).map(String::from).collect();
            }
        }
    }
}

pub fn binary_entry(name: &str, path: &str) -> String {
    format!("[[bin]]\nname = \"{name}\"\npath = \"{path}\"\n")
}
