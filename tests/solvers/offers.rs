//! Which states exist, and what they have been offered, against Bellman-Ford and a plain list of offers.

use crate::oracles::*;
use crate::states::{bellman_ford, panic_of};
use mazekit::{Direction, Hashed, Random, Search, KING, KNIGHT};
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
