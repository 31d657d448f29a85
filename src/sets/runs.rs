//! The arithmetic of runs within one word. A carry travels towards the top row.

/// A band's first row.
pub const TOP: u64 = 1 << 63;
/// A band's last row.
pub const BOTTOM: u64 = 1;

/// The `seeds`, which must be free, and the free cells straight above them.
///
/// ```text
/// free          0 1 1 1 1 0 1        Adding a seed sends a carry up
/// seeds         0 0 0 1 0 0 0        through its run, and clears it.
/// free + seeds  1 0 0 0 1 0 1
/// result        0 1 1 1 0 0 0
/// ```
#[inline]
pub fn run_up(free: u64, seeds: u64) -> u64 {
    debug_assert!(seeds & !free == 0);
    free & !free.wrapping_add(seeds) | seeds
}

/// One `cell`, which must be free, and the free cells straight below it.
#[inline]
pub fn run_down(free: u64, cell: u64) -> u64 {
    let below = cell - 1;
    let above_the_wall = i64::MIN >> ((below & !free).leading_zeros() - 1);
    (below | cell) & above_the_wall as u64
}

/// The whole runs that hold the `seeds`. No carry runs downwards, so that takes doubling steps.
#[inline(always)]
pub fn whole_runs(mut free: u64, seeds: u64) -> u64 {
    let mut runs = run_up(free, seeds) | seeds >> 1 & free;
    if runs >> 1 & free & !runs != 0 {
        for distance in [1, 2, 4, 8, 16, 32] {
            runs |= runs >> distance & free;
            free &= free >> distance;
        }
    }
    runs
}

/// The `cells`, and those straight above and below them.
#[inline]
pub fn widened(cells: u64) -> u64 {
    cells << 1 | cells | cells >> 1
}

/// The lowest cell of each run.
#[inline]
pub fn bottoms(cells: u64) -> u64 {
    cells & !(cells << 1)
}

#[inline]
pub fn tops(cells: u64) -> u64 {
    cells & !(cells >> 1)
}

#[inline]
pub fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// The cells from one to another, both included, in either order.
#[inline]
pub fn span(one: u64, other: u64) -> u64 {
    (one - 1) ^ (other - 1) | one | other
}

/// Each of the `cells` on its own, lowest first.
#[inline(always)]
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::random::Random;

    fn collect(bits: impl Iterator<Item = u32>) -> u64 {
        bits.map(|bit| 1 << bit).sum()
    }

    #[test]
    fn runs_and_spans_match_a_loop_over_bits() {
        let mut random = Random::new(1);
        for round in 0..400 {
            let free = (0..round % 8).fold(0, |word, _| word | random.word());
            let free = if round == 0 { u64::MAX } else { free };
            let is_free = |bit: &u32| free >> bit & 1 == 1;
            let seeds = free & random.word() & random.word() & random.word();
            let mut above_seeds = 0;
            let mut below_seeds = 0;
            for bit in (0..64).filter(is_free) {
                let up = collect((bit..64).take_while(is_free));
                let down = collect((0..=bit).rev().take_while(is_free));
                assert_eq!(run_up(free, 1 << bit), up);
                assert_eq!(run_down(free, 1 << bit), down);
                assert_eq!(whole_runs(free, 1 << bit), up | down);
                if seeds >> bit & 1 == 1 {
                    above_seeds |= up;
                    below_seeds |= down;
                }
                let other = round % 64;
                assert_eq!(span(1 << bit, 1 << other), collect(bit.min(other)..=bit.max(other)));
            }
            assert_eq!(run_up(free, seeds), above_seeds);
            assert_eq!(whole_runs(free, seeds), above_seeds | below_seeds);
        }
    }
}
