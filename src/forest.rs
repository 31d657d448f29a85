//! Union-find over numbered nodes. A tree's root is its lowest node, so a parent never comes after its child.

#[derive(Clone, Debug)]
pub struct Forest {
    pub parents: Vec<u32>,
}

impl Forest {
    /// So many nodes, each a tree of its own.
    #[inline(always)]
    pub fn of_singles(count: u32) -> Forest {
        Forest { parents: (0..count).collect() }
    }

    #[inline(always)]
    pub fn parent(&self, node: u32) -> u32 {
        self.parents[node as usize]
    }

    /// Makes one tree of those that hold the two nodes. Returns whether they were two.
    #[inline(always)]
    pub fn join(&mut self, one: u32, other: u32) -> bool {
        let one = self.root(one);
        let other = self.root(other);
        self.join_roots(one, other);
        one != other
    }

    /// Makes one tree of those with these two roots. Returns the one that stays a root.
    #[inline(always)]
    pub fn join_roots(&mut self, one: u32, other: u32) -> u32 {
        self.parents[one.max(other) as usize] = one.min(other);
        one.min(other)
    }

    /// Halves the way as it goes. Most ways are short, and a few steps without a test are cheaper
    /// than a branch that is mispredicted.
    #[inline(always)]
    pub fn root(&mut self, mut node: u32) -> u32 {
        loop {
            let above = self.parents[self.parents[node as usize] as usize];
            self.parents[node as usize] = above;
            if self.parents[above as usize] == above {
                return above;
            }
            node = above;
        }
    }
}
