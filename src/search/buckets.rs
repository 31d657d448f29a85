//! The queue of offers that lie more than one unit ahead: a radix heap in base 64.
//!
//! Costs only rise, so an offer is filed by the highest digit in which its cost differs from the
//! last one taken out, and by its value there. The first bucket holds the least cost. Taking that
//! files the bucket's other offers anew under a lower digit, so a small step moves once at most.
//!
//! All offers lie in one list, oldest first, and a bucket is a chain through it. So no bucket needs memory
//! of its own. An offer that is taken out keeps its place until the list is weeded.
//! The price is a cache miss for each link, once the list outgrows the cache.

/// A small search allocates the list only once.
const FIRST_CAPACITY: usize = 64;

#[derive(Clone, Copy)]
pub struct Offer {
    pub cost: u64,
    pub number: u32,
    /// The place of the next offer in its bucket, unless it is the last.
    next: u32,
}

#[derive(Clone, Copy)]
struct Bucket {
    least: u64,
    first: u32,
    last: u32,
}

/// Any offer is cheaper and earlier, so the first one in a bucket needs no branch of its own.
const EMPTY: Bucket = Bucket { least: u64::MAX, first: u32::MAX, last: u32::MAX };

#[derive(Clone)]
struct Digit {
    /// A bit for each bucket that holds any offer.
    occupied: u64,
    buckets: [Bucket; 64],
}

#[derive(Clone, Default)]
pub struct Buckets {
    pub offers: Vec<Offer>,
    /// As far as they have been needed.
    digits: Vec<Digit>,
    /// A bit for each digit that holds any offer.
    occupied: u32,
    last_taken: u64,
}

impl Buckets {
    /// `cost` must be above the last one taken.
    #[inline(always)]
    pub fn push(&mut self, cost: u64, number: u32) {
        let place = self.offers.len();
        if place == self.offers.capacity() {
            self.offers.reserve(FIRST_CAPACITY);
        }
        self.offers.push(Offer { cost, number, next: 0 });
        self.file(place as u32, cost);
    }

    #[inline(always)]
    fn file(&mut self, place: u32, cost: u64) {
        let nth = (63 - (cost ^ self.last_taken).leading_zeros() as usize) / 6;
        let value = (cost >> (6 * nth)) as usize % 64;
        if nth >= self.digits.len() {
            self.add_digits(nth + 1);
        }
        let digit = &mut self.digits[nth];
        let bucket = &mut digit.buckets[value];
        self.offers[bucket.last.min(place) as usize].next = place;
        *bucket = Bucket { least: bucket.least.min(cost), first: bucket.first.min(place), last: place };
        digit.occupied |= 1 << value;
        self.occupied |= 1 << nth;
    }

    #[cold]
    #[inline(never)]
    fn add_digits(&mut self, count: usize) {
        self.digits.resize_with(count, || Digit { occupied: 0, buckets: [EMPTY; 64] });
    }

    #[inline(always)]
    pub fn least(&self) -> Option<u64> {
        let digit = self.digits.get(self.occupied.trailing_zeros() as usize)?;
        Some(digit.buckets[digit.first_value()].least)
    }

    /// Takes out the offers with the least cost, of which there must be some. `is_wanted` sees each
    /// offer that is moved and whether it is one of those, and may drop it.
    #[inline(always)]
    pub fn take_least(&mut self, mut is_wanted: impl FnMut(u32, bool) -> bool) {
        let bucket = self.take_first_bucket();
        self.last_taken = bucket.least;
        let mut place = bucket.first;
        loop {
            let offer = self.offers[place as usize];
            let is_due = offer.cost == bucket.least;
            if is_wanted(offer.number, is_due) && !is_due {
                self.file(place, offer.cost);
            }
            if place == bucket.last {
                return;
            }
            place = offer.next;
        }
    }

    #[inline(always)]
    fn take_first_bucket(&mut self) -> Bucket {
        let nth = self.occupied.trailing_zeros();
        let digit = &mut self.digits[nth as usize];
        let value = digit.first_value();
        digit.occupied &= digit.occupied - 1;
        self.occupied ^= u32::from(digit.occupied == 0) << nth;
        std::mem::replace(&mut digit.buckets[value], EMPTY)
    }

    /// Keeps only the offers that are wanted, in their order. One that was taken out must not be.
    #[inline(always)]
    pub fn retain(&mut self, mut is_wanted: impl FnMut(Offer) -> bool) {
        let mut kept = 0;
        for place in 0..self.offers.len() {
            let offer = self.offers[place];
            self.offers[kept] = offer;
            kept += usize::from(is_wanted(offer));
        }
        if kept == self.offers.len() {
            return;
        }
        self.empty_buckets();
        self.offers.truncate(kept);
        for place in 0..kept {
            self.file(place as u32, self.offers[place].cost);
        }
    }

    /// Lets costs start from 0 again.
    #[inline]
    pub fn clear(&mut self) {
        self.empty_buckets();
        self.offers.clear();
        self.last_taken = 0;
    }

    fn empty_buckets(&mut self) {
        if self.occupied != 0 {
            self.digits.clear();
            self.occupied = 0;
        }
    }
}

impl Digit {
    #[inline(always)]
    fn first_value(&self) -> usize {
        self.occupied.trailing_zeros() as usize % 64
    }
}
