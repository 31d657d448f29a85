//! The little grammar that bundling needs: where items end, and what paths name.

use super::code::Code;
use std::ops::Range;

pub struct Item {
    /// With its attributes.
    pub span: Range<usize>,
    /// Where `fn`, `struct`, `use` or the like stands.
    pub keyword: usize,
}

impl Code {
    /// The item whose attributes start at `first`. A field or a statement is none.
    pub fn item_at(&self, first: usize) -> Option<Item> {
        let mut keyword = first;
        while matches!(self.text(keyword), "#" | "!" | "pub" | "unsafe" | "async") || self.reads(keyword, "const fn") {
            let has_bracket = matches!(self.text(keyword + 1), "(" | "[");
            keyword = if has_bracket { self.skip(keyword + 1) } else { keyword + 1 };
        }
        let may_end_with_block = match self.text(keyword) {
            "use" | "static" | "type" | "const" => false,
            "mod" | "fn" | "impl" | "struct" | "enum" | "trait" | "macro_rules" | "extern" => true,
            _ => return None,
        };
        let mut end = keyword;
        loop {
            let text = self.text(end);
            end = self.skip(end);
            // A block before `>` or `,` is a const argument, not the body.
            if text == ";" || text == "{" && may_end_with_block && !matches!(self.text(end), ">" | ",") {
                return Some(Item { span: first..end, keyword });
            } else if matches!(text, "" | "}" | ")" | "]") {
                return None;
            }
        }
    }

    /// Where the braces of an item's body open.
    pub fn body_of(&self, item: &Item) -> usize {
        item.span.clone().find(|&index| self.text(index) == "{").unwrap_or(item.keyword)
    }

    /// The items that follow each other from `first` on.
    pub fn items_from(&self, first: usize) -> Vec<Item> {
        std::iter::successors(self.item_at(first), |item| self.item_at(item.span.end)).collect()
    }

    /// The items, at any depth, with an attribute that starts like one of `patterns`.
    pub fn items_marked(&self, patterns: &[&str]) -> Vec<Range<usize>> {
        let (mut index, mut spans) = (0, Vec::new());
        while self.indices().contains(&index) {
            let (first, mut is_marked) = (index, false);
            while self.reads(index, "# [") {
                is_marked |= patterns.iter().any(|pattern| self.reads(index, pattern));
                index = self.skip(index + 1);
            }
            spans.extend(is_marked.then(|| self.item_at(first)).flatten().map(|item| item.span));
            index = index.max(first + 1).max(spans.last().map_or(0, |span| span.end));
        }
        spans
    }

    /// Whether an item that derives `Debug`, and so prints its own names, starts at `index`.
    pub fn derives_debug(&self, index: usize) -> bool {
        self.reads(index, "# [ derive (") && (index..self.skip(index + 1)).any(|index| self.text(index) == "Debug")
    }

    pub fn has_macro(&self, name: &str) -> bool {
        self.find(&format!("macro_rules ! {name}")).is_some()
    }

    /// Whether a field or a method is named here. The dots of a range do not count.
    pub fn follows_dot(&self, index: usize) -> bool {
        self.before(index) == "." && self.before(index - 1) != "."
    }

    /// Whether this names something that a type or a module has, other than a field.
    pub fn is_member_call(&self, index: usize) -> bool {
        self.before(index) == "::" || self.follows_dot(index) && matches!(self.text(index + 1), "(" | "::")
    }

    /// The paths that start with a `crate::` at `index`, without it.
    pub fn crate_paths(&self, index: usize) -> Vec<Vec<&str>> {
        let paths = if self.reads(index, "crate ::") { self.paths_below(index) } else { Vec::new() };
        paths.into_iter().map(|path| path.into_iter().map(|index| self.text(index)).collect()).collect()
    }

    /// Each path of the `use` tree or plain path after the `::` that follows `root`, as indices.
    pub fn paths_below(&self, root: usize) -> Vec<Vec<usize>> {
        let (mut paths, mut branches) = (Vec::new(), vec![(Vec::new(), root + 2)]);
        while let Some((mut path, mut index)) = branches.pop() {
            if self.text(index) == "{" {
                index += 1;
                while !matches!(self.text(index), "}" | "") {
                    branches.extend(matches!(self.before(index), "{" | ",").then(|| (path.clone(), index)));
                    index = self.skip(index);
                }
            } else if self.text(index + 1) == "::" && self.text(index + 2) != "<" {
                path.push(index);
                branches.push((path, index + 2));
            } else {
                paths.push([path, vec![index]].concat());
            }
        }
        paths.reverse();
        paths
    }
}
