//! Decimal numbers, eight digits at a time in one word. The first digit is the lowest byte.

use std::convert::TryInto;

const ZEROS: u64 = 0x3030_3030_3030_3030;
const POWERS_OF_TEN: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// The bytes that [`parse_integer`] looks at.
pub const WINDOW: usize = 32;

/// The integer at `first`, 0 or 1, and where it ends. It has at most 19 digits, so it cannot
/// overflow, and white space follows it. Anything else is left to the plain reader.
#[inline(always)]
pub fn parse_integer(text: &[u8; WINDOW], first: usize) -> Option<(i128, usize)> {
    let is_negative = text[first] == b'-';
    let digits = if is_negative { first + 1 } else { first };
    let eight_at =
        |at: usize| text[at..at + 8].try_into().map_or((0, 0), |bytes| leading_digits(u64::from_le_bytes(bytes)));
    let (mut magnitude, mut length) = eight_at(digits);
    for full in [8, 16] {
        if length == full {
            let (value, count) = eight_at(digits + full);
            (magnitude, length) = (magnitude.wrapping_mul(POWERS_OF_TEN[count]).wrapping_add(value), full + count);
        }
    }
    let number = if is_negative { -i128::from(magnitude) } else { magnitude.into() };
    let after = text[(digits + length) % WINDOW];
    (matches!(length, 1..=19) && (after == b' ' || after.is_ascii_whitespace())).then_some((number, digits + length))
}

/// The value of the digits that `bytes` starts with, and how many they are.
#[inline(always)]
fn leading_digits(bytes: u64) -> (u64, usize) {
    let values = bytes ^ ZEROS;
    let over_nine = (values.wrapping_add(0x7676_7676_7676_7676) | values) & 0x8080_8080_8080_8080;
    let count = over_nine.trailing_zeros() / 8;
    // With zeros shifted in front, each product joins neighbours: 8 digits, 4 pairs, 2 fours.
    let ones = values.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

/// Writes `number` at the start of `text`, and may spoil its first 24 bytes. Returns the length.
#[inline(always)]
pub fn print_integer(number: u64, text: &mut [u8]) -> usize {
    const EIGHT: u64 = POWERS_OF_TEN[8];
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
