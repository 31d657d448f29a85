//! Decimal numbers, eight digits at a time in one word. The first digit is the lowest byte.

use std::convert::TryInto;

const ZEROS: u64 = 0x3030_3030_3030_3030;
const HIGH_BITS: u64 = 0x8080_8080_8080_8080;
const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The bytes that [`parse_integer`] looks at.
const WINDOW: usize = 32;

/// The integer after one space or none, and where it ends. It has at most 18 digits, so it
/// cannot overflow, and white space follows it. Anything else is left to the plain reader.
#[inline(always)]
pub fn parse_integer(text: &[u8]) -> Option<(i64, usize)> {
    let text: &[u8; WINDOW] = text.get(..WINDOW)?.try_into().ok()?;
    // Branches, so that the next number need not wait for these bytes.
    if text[0] != b' ' {
        parse_signed(text, 0)
    } else if text[2] == b' ' {
        text[1].is_ascii_digit().then(|| (i64::from(text[1] - b'0'), 2))
    } else {
        parse_signed(text, 1)
    }
}

#[inline(always)]
fn parse_signed(text: &[u8; WINDOW], first: usize) -> Option<(i64, usize)> {
    match parse_digits(text, first) {
        None if text[first] == b'-' => parse_digits(text, first + 1).map(|(magnitude, end)| (-magnitude, end)),
        parsed => parsed,
    }
}

#[inline(always)]
fn parse_digits(text: &[u8; WINDOW], first: usize) -> Option<(i64, usize)> {
    let eight_at = |at: usize| up_to_a_blank(u64::from_le_bytes(text[at..at + 8].try_into().ok()?));
    let (mut value, mut length) = eight_at(first)?;
    for full in [8, 16] {
        if length < full || text[first + full] <= b' ' {
            break;
        }
        let (more, count) = eight_at(first + full).filter(|&(_, count)| full + count <= 18)?;
        value = value * POWERS_OF_TEN[count] + more;
        length = full + count;
    }
    let after = text[(first + length) % WINDOW];
    (after == b' ' || is_line_end(after)).then_some((value as i64, first + length))
}

/// Out of line, so that the test for a space stays a single comparison.
#[inline(never)]
fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The value of the `bytes` before the first blank, and how many they are. They must be digits, at least
/// one. The count comes first and by the shortest way, as all else waits for it.
#[inline(always)]
fn up_to_a_blank(bytes: u64) -> Option<(u64, usize)> {
    let blanks = bytes.wrapping_sub(0x2121_2121_2121_2121) & (!bytes & HIGH_BITS);
    let count = blanks.trailing_zeros() / 8;
    // With zeros shifted in front, each product joins neighbours: 8 digits, 4 pairs, 2 fours.
    // If there is none, nothing is shifted, and the blank is found to be no digit.
    let ones = (bytes ^ ZEROS).wrapping_shl(64 - 8 * count);
    let pairs = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    let over_nine = (ones.wrapping_add(0x7676_7676_7676_7676) | ones) & HIGH_BITS;
    (over_nine == 0).then_some((fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize))
}

/// Writes `number` at the start of `text`, and may spoil its first 24 bytes. Returns the length.
#[inline(always)]
pub fn print_integer(number: u64, text: &mut [u8]) -> usize {
    const EIGHT: u64 = POWERS_OF_TEN[8];
    // A grid of answers is often mostly 0 or -1. That gains 1.6× on one test of `liu-icemaze`.
    if number < 10 {
        text[0] = b'0' + number as u8;
        return 1;
    }
    if number < EIGHT {
        return print_head(number, text);
    }
    let (high, low) = (number / EIGHT, number % EIGHT);
    let mut length = print_head(if high < EIGHT { high } else { high / EIGHT }, text);
    for &group in &[high % EIGHT, low][usize::from(high < EIGHT)..] {
        text[length..][..8].copy_from_slice(&(eight_digits(group) | ZEROS).to_le_bytes());
        length += 8;
    }
    length
}

/// Up to eight digits, without leading zeros.
#[inline(always)]
fn print_head(number: u64, text: &mut [u8]) -> usize {
    let digits = eight_digits(number);
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    text[..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    8 - zeros as usize
}

/// Splits into 2 fours, 4 pairs and 8 digits. The products divide each part by 100, then by 10.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}
