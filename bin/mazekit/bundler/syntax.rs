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
        let keyword = self.skip_qualifiers(first);
        let may_have_body = match self.text(keyword) {
            "use" | "static" | "type" | "const" => false,
            "mod" | "fn" | "impl" | "struct" | "enum" | "trait" | "macro_rules" | "extern" => true,
            _ => return None,
        };
        let mut end = keyword;
        loop {
            let text = self.text(end);
            end = self.skip(end);
            // A block before `>` or `,` is a const argument, not the body.
            let is_body = may_have_body && text == "{" && !matches!(self.text(end), ">" | ",");
            if text == ";" || is_body {
                return Some(Item { span: first..end, keyword });
            } else if matches!(text, "" | "}" | ")" | "]") {
                return None;
            }
        }
    }

    /// Passes attributes, and words such as `pub(crate)`.
    fn skip_qualifiers(&self, mut index: usize) -> usize {
        while self.reads_any(index, &["#", "!", "pub", "unsafe", "async", "const fn"]) {
            index += 1;
            if matches!(self.text(index), "(" | "[") {
                index = self.skip(index);
            }
        }
        index
    }

    pub fn name_of(&self, item: &Item) -> &str {
        self.after(item.keyword)
    }

    pub fn is_public(&self, item: &Item) -> bool {
        (item.span.start..item.keyword).any(|index| self.text(index) == "pub")
    }

    /// Where the braces of an item's body open.
    pub fn body_of(&self, item: &Item) -> usize {
        item.span.clone().find(|&index| self.text(index) == "{").unwrap_or(item.keyword)
    }

    /// The items that follow each other from `first` on.
    pub fn items_from(&self, first: usize) -> Vec<Item> {
        std::iter::successors(self.item_at(first), |item| self.item_at(item.span.end)).collect()
    }

    /// The items, at any depth, that begin with this `keyword`.
    pub fn items_of_kind(&self, keyword: &str) -> Vec<Range<usize>> {
        let keywords = self.indices().filter(|&index| self.text(index) == keyword);
        keywords.filter_map(|index| self.item_at(index)).map(|item| item.span).collect()
    }

    /// The items, at any depth, with an attribute that starts like one of `patterns`.
    pub fn items_marked(&self, patterns: &[&str]) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        let mut first = 0;
        while self.indices().contains(&first) {
            let mut after_attributes = first;
            let mut is_marked = false;
            while self.reads(after_attributes, "# [") {
                is_marked |= self.reads_any(after_attributes, patterns);
                after_attributes = self.skip(after_attributes + 1);
            }
            let marked_item = if is_marked { self.item_at(first) } else { None };
            if let Some(item) = marked_item {
                first = item.span.end;
                spans.push(item.span);
            } else {
                first = after_attributes.max(first + 1);
            }
        }
        spans
    }

    /// What still has a `#[cfg(test)]` once the items are gone. The library's fast paths have those.
    pub fn statements_for_tests(&self) -> Vec<Range<usize>> {
        let starts = self.indices().filter(|&index| self.reads(index, "# [ cfg ( test ) ]"));
        starts.map(|start| start..self.end_of_attributed(start)).collect()
    }

    /// The index after the item or statement that the attribute at `index` belongs to.
    pub fn end_of_attributed(&self, mut index: usize) -> usize {
        while !matches!(self.text(index), ";" | "{" | "}" | "") {
            index = self.skip(index);
        }
        self.skip(index)
    }

    /// Whether an item that derives `Debug`, and so prints its own names, starts at `index`.
    pub fn derives_debug(&self, index: usize) -> bool {
        self.reads(index, "# [ derive (") && (index..self.skip(index + 1)).any(|index| self.text(index) == "Debug")
    }

    pub fn is_macro_call(&self, index: usize) -> bool {
        self.after(index) == "!" && matches!(self.text(index + 2), "(" | "[" | "{")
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
        let is_method_call = self.follows_dot(index) && matches!(self.after(index), "(" | "::");
        is_method_call || self.before(index) == "::"
    }

    /// The paths that start with a `crate::` at `index`, without it.
    pub fn crate_paths(&self, index: usize) -> Vec<Vec<&str>> {
        if !self.reads(index, "crate ::") {
            return Vec::new();
        }
        let spelled = |path: Vec<usize>| path.into_iter().map(|index| self.text(index)).collect();
        self.paths_below(index).into_iter().map(spelled).collect()
    }

    /// Each path of the `use` tree or plain path after the `::` that follows `root`, as indices.
    /// `root::{a, b::c}` has the paths `a` and `b`, `c`.
    pub fn paths_below(&self, root: usize) -> Vec<Vec<usize>> {
        let mut paths = Vec::new();
        // The start of a path, and where it goes on.
        let mut branches = vec![(Vec::new(), root + 2)];
        while let Some((mut path, index)) = branches.pop() {
            if self.text(index) == "{" {
                for entry in self.entries_of_list(index) {
                    branches.push((path.clone(), entry));
                }
                continue;
            }
            path.push(index);
            if self.after(index) == "::" && self.text(index + 2) != "<" {
                branches.push((path, index + 2));
            } else {
                paths.push(path);
            }
        }
        // The stack has turned them round.
        paths.reverse();
        paths
    }

    /// Where each entry of a list in braces begins.
    fn entries_of_list(&self, opening: usize) -> Vec<usize> {
        let mut entries = Vec::new();
        let mut index = opening + 1;
        while !matches!(self.text(index), "}" | "") {
            if matches!(self.before(index), "{" | ",") {
                entries.push(index);
            }
            index = self.skip(index);
        }
        entries
    }
}
