//! The queue of offers that lie more than one unit ahead: a radix heap in base 64.
//!
//! Costs only rise, so an offer is filed by the highest digit in which its cost differs from the
//! last one taken out, and by its value there. The first bucket holds the least cost. Taking that
//! files the bucket's other offers anew under a lower digit, so a small step moves once at most.
//!
//! Against a `BinaryHeap` it gains up to 2.4× on the tests of `ybt-refuel`.

const DIGITS: usize = 11;

#[derive(Clone)]
struct Bucket {
    /// Costs and state numbers.
    offers: Vec<(u64, u32)>,
    least: u64,
}

const EMPTY: Bucket = Bucket { offers: Vec::new(), least: u64::MAX };

#[derive(Clone, Default)]
pub struct Buckets {
    /// 64 for each digit, as far as they have been needed.
    buckets: Vec<Bucket>,
    /// For each digit, a bit for each of its buckets that holds any.
    occupied: [u64; DIGITS],
    pub count: usize,
    last: u64,
}

impl Buckets {
    /// `cost` must be above the last one taken.
    #[inline(always)]
    pub fn push(&mut self, cost: u64, number: u32) {
        let digit = (63 - (cost ^ self.last).leading_zeros() as usize) / 6;
        let value = (cost >> (6 * digit)) as usize % 64;
        if 64 * digit + value >= self.buckets.len() {
            self.add_buckets(digit);
        }
        let bucket = &mut self.buckets[64 * digit + value];
        bucket.least = bucket.least.min(cost);
        bucket.offers.push((cost, number));
        self.occupied[digit] |= 1 << value;
        self.count += 1;
    }

    #[cold]
    #[inline(never)]
    fn add_buckets(&mut self, digit: usize) {
        self.buckets.resize(64 * (digit + 1), EMPTY);
    }

    #[inline]
    pub fn least(&self) -> Option<u64> {
        (self.count > 0).then(|| self.buckets[self.first()].least)
    }

    fn first(&self) -> usize {
        let digit = self.occupied.iter().take_while(|&&bits| bits == 0).count();
        64 * digit + self.occupied[digit].trailing_zeros() as usize
    }

    /// Takes out the offers with the least cost, of which there must be some. `is_wanted` sees each
    /// offer that is moved and whether it is one of those, and may drop it.
    pub fn take_least(&mut self, mut is_wanted: impl FnMut(u32, bool) -> bool) {
        let first = self.first();
        let mut offers = std::mem::take(&mut self.buckets[first].offers);
        self.occupied[first / 64] ^= 1 << (first % 64);
        self.last = std::mem::replace(&mut self.buckets[first].least, u64::MAX);
        self.count -= offers.len();
        for &(cost, number) in &offers {
            if is_wanted(number, cost == self.last) && cost != self.last {
                self.push(cost, number);
            }
        }
        offers.clear();
        self.buckets[first].offers = offers;
    }

    /// Drops the offers that are not wanted, by their costs and state numbers. The others keep their order.
    #[inline(never)]
    pub fn retain(&mut self, is_wanted: &mut dyn FnMut(u64, usize) -> bool) {
        self.occupied = [0; DIGITS];
        self.count = 0;
        for bucket in std::mem::take(&mut self.buckets) {
            for (cost, number) in bucket.offers {
                if is_wanted(cost, number as usize) {
                    self.push(cost, number);
                }
            }
        }
    }

    /// Lets costs start from 0 again.
    #[inline]
    pub fn clear(&mut self) {
        if self.count > 0 {
            for bucket in &mut self.buckets {
                bucket.offers.clear();
                bucket.least = u64::MAX;
            }
            self.occupied = [0; DIGITS];
        }
        self.count = 0;
        self.last = 0;
    }
}
