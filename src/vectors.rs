//! Loops over rows of bytes, shaped so that the compiler makes vector code of them.

use std::ops::Range;

const LANES: usize = 16;

/// Covers `0..length` with two ranges of whole vectors, which may overlap. A loop over the length
/// itself would end a byte at a time, and in a narrow grid that end is most of the work.
#[inline(always)]
pub fn in_whole_vectors(length: usize, mut work: impl FnMut(Range<usize>)) {
    work(0..length - length % LANES);
    work(length.saturating_sub(LANES)..length);
}

/// Whether every byte is one of the two. There is no early exit, which would prevent vector code.
#[inline(always)]
pub fn holds_only(bytes: &[u8], [one, other]: [u8; 2]) -> bool {
    let mut strays = 0;
    in_whole_vectors(
        bytes.len(),
        #[inline(always)]
        |part| {
            strays |= bytes[part].iter().fold(0, |strays, &byte| strays | (byte ^ one).min(byte ^ other));
        },
    );
    strays == 0
}

/// Like `contains`, which goes a word at a time.
#[inline(always)]
pub fn holds(bytes: &[u8], wanted: u8) -> bool {
    bytes.iter().fold(255, |nearest, &byte| nearest.min(byte ^ wanted)) == 0
}

/// Like [`holds_only`], for any number of glyphs: a pass over the bytes for each.
#[inline(always)]
pub fn holds_only_any_of(bytes: &[u8], glyphs: &[u8]) -> bool {
    bytes.chunks(256).all(|block| {
        let mut nearest = [255; 256];
        for &glyph in glyphs {
            nearest.iter_mut().zip(block).for_each(|(nearest, &byte)| *nearest = (byte ^ glyph).min(*nearest));
        }
        nearest[..block.len()].iter().fold(0, |strays, &nearest| strays | nearest) == 0
    })
}

/// Where the first byte from `from` on lies that `is_wanted`. Long gaps are passed at vector speed.
#[inline(always)]
pub fn next_place(bytes: &[u8], from: usize, is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    const BLOCK: usize = 128;
    let mut place = from;
    while place < bytes.len() {
        if place % BLOCK == 0 && place + BLOCK <= bytes.len() {
            let mut has_any = false;
            for &byte in &bytes[place..][..BLOCK] {
                has_any |= is_wanted(byte);
            }
            if !has_any {
                place += BLOCK;
                continue;
            }
        }
        if is_wanted(bytes[place]) {
            return Some(place);
        }
        place += 1;
    }
    None
}
