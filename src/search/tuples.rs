//! A tuple of spaces is a space. It numbers its states as digits make a number, the last part changing fastest.

use crate::search::ledger::{Stage, UNSEEN};
use crate::search::space::Dense;

impl<A: Dense, B: Dense> Dense for (A, B) {
    type State = (A::State, B::State);

    #[inline]
    fn size(self) -> usize {
        self.0.size().saturating_mul(self.1.size())
    }

    #[inline(always)]
    fn index(self, (a, b): Self::State) -> usize {
        let high = self.0.index(a);
        let low = self.1.index(b);
        assert!(low < self.1.size(), "the state is outside the search's space");
        high * self.1.size() + low
    }

    #[inline(always)]
    fn at(self, index: u32) -> Self::State {
        let size = self.1.size() as u32;
        (self.0.at(index / size), self.1.at(index % size))
    }

    #[inline(always)]
    fn each_state(self, mut visit: impl FnMut(Self::State)) {
        self.0.each_state(|a| self.1.each_state(|b| visit((a, b))));
    }

    fn has_gaps(self) -> bool {
        self.0.has_gaps() || self.1.has_gaps()
    }

    fn write_gaps(self, stages: &mut [Stage]) {
        let lows = gaps_of(self.1);
        for (block, high) in stages.chunks_mut(lows.len()).zip(gaps_of(self.0)) {
            for (stage, &low) in block.iter_mut().zip(&lows) {
                *stage = high.max(low);
            }
        }
    }
}

fn gaps_of(space: impl Dense) -> Vec<Stage> {
    let mut stages = vec![UNSEEN; space.size()];
    space.write_gaps(&mut stages);
    stages
}

impl<A: Dense, B: Dense, C: Dense> Dense for (A, B, C) {
    type State = (A::State, B::State, C::State);

    fn size(self) -> usize {
        ((self.0, self.1), self.2).size()
    }

    #[inline(always)]
    fn index(self, (a, b, c): Self::State) -> usize {
        ((self.0, self.1), self.2).index(((a, b), c))
    }

    #[inline(always)]
    fn at(self, index: u32) -> Self::State {
        let ((a, b), c) = ((self.0, self.1), self.2).at(index);
        (a, b, c)
    }

    fn has_gaps(self) -> bool {
        ((self.0, self.1), self.2).has_gaps()
    }

    fn write_gaps(self, stages: &mut [Stage]) {
        ((self.0, self.1), self.2).write_gaps(stages);
    }
}

impl<A: Dense, B: Dense, C: Dense, D: Dense> Dense for (A, B, C, D) {
    type State = (A::State, B::State, C::State, D::State);

    fn size(self) -> usize {
        ((self.0, self.1, self.2), self.3).size()
    }

    #[inline(always)]
    fn index(self, (a, b, c, d): Self::State) -> usize {
        ((self.0, self.1, self.2), self.3).index(((a, b, c), d))
    }

    #[inline(always)]
    fn at(self, index: u32) -> Self::State {
        let ((a, b, c), d) = ((self.0, self.1, self.2), self.3).at(index);
        (a, b, c, d)
    }

    fn has_gaps(self) -> bool {
        ((self.0, self.1, self.2), self.3).has_gaps()
    }

    fn write_gaps(self, stages: &mut [Stage]) {
        ((self.0, self.1, self.2), self.3).write_gaps(stages);
    }
}
