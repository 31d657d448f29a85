//! Which states exist, and what they have been offered, against Bellman-Ford and a plain list of offers.

use crate::oracles::*;
use crate::states::{bellman_ford, panic_of};
use mazekit::{Direction, Hashed, Random, Search, Space, KING, KNIGHT};
use std::collections::BTreeMap;

#[test]
fn an_offer_of_a_state_that_does_not_exist_is_ignored() {
    let mut random = Random::new(60);
    for round in 0..400 {
        let grid = to_grid(&small_maze(&mut random, 12));
        let board = grid.board();
        let open = set_of(&grid);
        let start = board.corners().0;
        let moves = [KING, KNIGHT][round % 2];
        let step = [1, 1, 0, 7][round / 2 % 4];
        let sources = Vec::from_iter(grid[start].then_some((start, 0)));
        let edges = |cell, cost| {
            let ends = moves.iter().filter_map(|&offset| board.neighbour(cell, offset));
            ends.filter(|&next| grid[next]).map(|next| (next, cost + step)).collect()
        };
        let expected = bellman_ford(&sources, edges);

        let mut by_set = Search::new(&open).unwrap();
        let mut by_test = Search::new(board).unwrap().keep_costs().unwrap();
        by_test.restrict_to(|cell| grid[cell]);
        let mut in_tuple = Search::new((2, &open, Direction::ALL)).unwrap();
        in_tuple.restrict_to(|(floor, _, heading)| floor == 1 && heading == Direction::Left);
        by_set.offer(start, 0);
        by_test.offer(start, 0);
        in_tuple.offer((1, start, Direction::Left), 0);
        let mut found = BTreeMap::new();
        while let Some((cell, cost)) = by_set.pop() {
            assert_eq!(by_test.pop(), Some((cell, cost)));
            assert_eq!(in_tuple.pop(), Some(((1, cell, Direction::Left), cost)));
            found.insert(cell, cost);
            by_set.offer_around(cell, moves, step);
            by_test.offer_around(cell, moves, step);
            for next in board.around(cell, moves) {
                in_tuple.offer((0, next, Direction::Left), step);
                in_tuple.offer((1, next, Direction::Left), step);
                in_tuple.offer((1, next, Direction::Up), step);
            }
        }
        assert_eq!(by_test.pop(), None);
        assert_eq!(in_tuple.pop(), None);
        assert_eq!(found, expected);
        for cell in board.cells() {
            assert_eq!(by_set.has_offer(cell), found.contains_key(&cell));
            assert_eq!(by_test.cost(cell), found.get(&cell).copied());
        }

        // After a reset, the earlier walls are gone.
        by_test.reset(board).unwrap();
        by_test.restrict_to(|_| true);
        by_test.offer(start, 0);
        assert_eq!(by_test.pop(), Some((start, 0)));
    }
}

#[test]
fn the_best_offer_is_the_least_so_far() {
    let mut random = Random::new(61);
    let mut dense = Search::new(0).unwrap().keep_costs().unwrap();
    let mut hashed = Search::new(Hashed::new()).unwrap().keep_routes().unwrap();
    for round in 0..300 {
        dense.reset(20).unwrap();
        hashed.reset(Hashed::new()).unwrap();
        let mut bare = Search::new(20).unwrap();
        let mut best = [None; 20];
        let mut cost = 0;
        loop {
            for _ in 0..3 {
                let state = random.below(20);
                let step = random.below([2, 4, 500][round % 3]) as u64;
                best[state] = Some((cost + step).min(best[state].unwrap_or(u64::MAX)));
                dense.offer(state, step);
                hashed.offer(state, step);
                bare.offer(state, step);
            }
            for (state, &best) in best.iter().enumerate() {
                assert_eq!(dense.best_offer(state), best);
                assert_eq!(hashed.best_offer(state), best);
                assert_eq!(bare.has_offer(state), best.is_some());
            }
            let popped = dense.pop();
            assert_eq!(hashed.pop(), popped);
            assert_eq!(bare.pop(), popped);
            let Some((_, least)) = popped else { break };
            cost = least;
        }
    }
}

#[test]
fn what_must_come_first_is_refused_after_a_search_has_run_out() {
    let spent = || {
        let mut search = Search::new(2).unwrap();
        search.offer(0, 0);
        while search.pop().is_some() {}
        search
    };
    assert!(panic_of(|| drop(spent().keep_routes())).contains("before any offer"));
    assert!(panic_of(|| spent().restrict_to(|_| true)).contains("before any offer"));
    assert!(panic_of(|| assert!(spent().best_offer(0).is_some())).contains("keep_costs"));
    let mut again = spent();
    again.reset(2).unwrap();
    assert!(again.keep_routes().is_ok());
}

#[test]
fn sources_of_one_cost_come_out_in_the_order_of_their_offers() {
    for cost in [0, 1, 2, 5000] {
        let mut search = Search::new(4).unwrap();
        for state in [2, 0, 2, 3, 1] {
            search.offer(state, cost);
        }
        let popped: Vec<_> = std::iter::from_fn(|| search.pop()).collect();
        assert_eq!(popped, [(2, cost), (0, cost), (3, cost), (1, cost)]);
    }
}

#[test]
fn a_question_about_a_number_outside_the_space_is_a_panic() {
    let search = Search::new(5).unwrap();
    assert!(panic_of(|| assert!(search.is_reached(7))).contains("the state 7 is outside"));
}

#[test]
fn offering_four_neighbours_at_once_is_offering_each() {
    let mut random = Random::new(62);
    for _ in 0..300 {
        let grid = to_grid(&small_maze(&mut random, 12));
        let open = set_of(&grid);
        let mut at_once = Search::new(&open).unwrap();
        let mut one_by_one = at_once.clone();
        // Far offers and free steps too, so that the neighbours are at every stage.
        for cell in any_cells(&grid, 6, &mut random) {
            let cost = random.below(9) as u64;
            at_once.offer(cell, cost);
            one_by_one.offer(cell, cost);
        }
        while let Some((cell, cost)) = one_by_one.pop() {
            assert_eq!(at_once.pop(), Some((cell, cost)));
            let step = [1, 1, 1, 0, 3][random.below(5)];
            at_once.offer_around(cell, Direction::ALL, step);
            for next in grid.board().around(cell, Direction::ALL) {
                one_by_one.offer(next, step);
            }
        }
        assert_eq!(at_once.pop(), None);
    }
}

/// Drives `search` beside a plain table of each state's best offer, and of when that was made.
fn follow_the_model<S: Space<State = usize>>(search: &mut Search<S>, count: usize, random: &mut Random) {
    let least_step = [0, 2][random.below(2)];
    let kinds_of_step = [3, 50, 100_000, 1 << 40][random.below(4)];
    // From none to thousands, so that the queue is weeded among the sources, in the middle, or never.
    let most_offers = [10, 100, 6000][random.below(3)];
    let is_falling = random.below(3) == 0;
    let mut best: Vec<Option<(u64, usize)>> = vec![None; count];
    let mut is_popped = vec![false; count];
    let mut cost = 0;
    let mut clock = 0;
    loop {
        for offers_left in (0..random.below(most_offers)).rev() {
            let state = random.below(count);
            let step = least_step + if is_falling { offers_left } else { random.below(kinds_of_step) } as u64;
            search.offer(state, step);
            clock += 1;
            if !best[state].is_some_and(|(known, _)| known <= cost + step) {
                best[state] = Some((cost + step, clock));
            }
        }
        let waiting = (0..count).filter(|&state| !is_popped[state]).filter_map(|state| Some((best[state]?, state)));
        let Some(((least, _), first)) = waiting.min() else { return assert_eq!(search.pop(), None) };
        let (state, popped_cost) = search.pop().unwrap();
        assert_eq!((popped_cost, best[state].unwrap().0), (least, least));
        assert!(!std::mem::replace(&mut is_popped[state], true));
        // Far offers of one cost keep their order.
        assert!(least_step == 0 || state == first);
        assert_eq!(search.has_offer(count - 1), best[count - 1].is_some());
        cost = least;
    }
}

#[test]
#[ignore = "slow"]
fn a_flood_of_offers_comes_out_as_from_a_plain_table() {
    let mut random = Random::new(63);
    let mut dense = Search::new(0).unwrap();
    let mut hashed = Search::new(Hashed::new()).unwrap();
    let mut with_routes = Search::new(0).unwrap().keep_routes().unwrap();
    for round in 0..60 {
        // `Hashed` makes room for 1024 states at a time, so some rounds have more.
        let count = if round % 30 == 1 { 1500 } else { 1 + random.below(100) };
        // Only a small space keeps its best offers from the start, so the resets cross that size both ways.
        dense.reset([count, 1 << 16, (1 << 16) + 1, 1 << 17][random.below(4)]).unwrap();
        hashed.reset(Hashed::new()).unwrap();
        with_routes.reset(count).unwrap();
        follow_the_model(&mut dense, count, &mut random);
        follow_the_model(&mut hashed, count, &mut random);
        follow_the_model(&mut with_routes, count, &mut random);
    }
}

#[test]
fn a_long_search_is_right_across_its_weedings_in_a_space_of_any_size() {
    const COUNT: usize = 70_000;
    let mut random = Random::new(64);
    // Each state leads to the next three, so the least costs follow in one pass.
    let steps: Vec<[u64; 3]> = (0..COUNT).map(|_| [9, 1000, 100_000].map(|bound| random.below(bound) as u64)).collect();
    let mut least = vec![u64::MAX; COUNT + 3];
    least[0] = 0;
    for state in 0..COUNT {
        for (next, step) in (state + 1..).zip(steps[state]) {
            least[next] = least[next].min(least[state] + step);
        }
    }

    fn check<S: Space<State = usize>>(search: &mut Search<S>, steps: &[[u64; 3]], least: &[u64]) {
        search.offer(0, 0);
        let mut count = 0;
        while let Some((state, cost)) = search.pop() {
            assert_eq!(cost, least[state]);
            count += 1;
            for (next, step) in (state + 1..steps.len()).zip(steps[state]) {
                search.offer(next, step);
            }
        }
        assert_eq!(count, steps.len());
    }
    let mut dense = Search::new(0).unwrap();
    for count in [9000, COUNT, 9000] {
        dense.reset(count).unwrap();
        check(&mut dense, &steps[..count], &least);
    }
    check(&mut Search::new(Hashed::new()).unwrap(), &steps, &least);
}

#[test]
fn the_best_offers_of_an_earlier_case_count_for_nothing() {
    let mut random = Random::new(65);
    let mut bare = Search::new(0).unwrap();
    let mut with_routes = Search::new(0).unwrap().keep_routes().unwrap();
    for round in 0..200 {
        // Cheap cases leave low offers behind, and dear ones high offers. Spaces grow and shrink.
        let least_step = [2, 1000][random.below(2)];
        let count = 1 + random.below(2 + round / 4);
        bare.reset(count).unwrap();
        with_routes.reset(count).unwrap();
        let mut best = BTreeMap::new();
        for _ in 0..2 * count {
            let state = random.below(count);
            let cost = least_step + random.below(50) as u64;
            bare.offer(state, cost);
            with_routes.offer(state, cost);
            best.insert(state, cost.min(*best.get(&state).unwrap_or(&cost)));
        }
        assert_eq!(BTreeMap::from_iter(std::iter::from_fn(|| bare.pop())), best);
        assert_eq!(BTreeMap::from_iter(std::iter::from_fn(|| with_routes.pop())), best);
    }
}
