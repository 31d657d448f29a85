//! Which states exist, and what they have been offered, against Bellman-Ford and a plain list of offers.

use crate::oracles::*;
use crate::states::{bellman_ford, panic_of};
use mazekit::{CellSet, Direction, Hashed, Random, Search, KING, KNIGHT};
use std::collections::BTreeMap;

#[test]
fn an_offer_of_a_state_that_does_not_exist_is_ignored() {
    let mut random = Random::new(60);
    for round in 0..400 {
        let grid = to_grid(&small_maze(&mut random, 12));
        let (board, open) = (grid.board(), CellSet::from_grid(&grid, |open| open));
        let (start, moves, step) = (board.corners().0, [KING, KNIGHT][round % 2], [1, 1, 0, 7][round / 2 % 4]);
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
            assert_eq!((by_test.pop(), in_tuple.pop()), (Some((cell, cost)), Some(((1, cell, Direction::Left), cost))));
            found.insert(cell, cost);
            by_set.offer_around(cell, moves, step);
            by_test.offer_around(cell, moves, step);
            for next in board.around(cell, moves) {
                [(0, Direction::Left), (1, Direction::Left), (1, Direction::Up)]
                    .into_iter()
                    .for_each(|(floor, heading)| in_tuple.offer((floor, next, heading), step));
            }
        }
        assert_eq!((by_test.pop(), in_tuple.pop()), (None, None));
        assert_eq!(found, expected);
        assert!(board.cells().all(|cell| by_set.has_offer(cell) == found.contains_key(&cell)));
        assert!(board.cells().all(|cell| by_test.cost(cell) == found.get(&cell).copied()));
        by_test.reset(board).unwrap();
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
        let (mut bare, mut best, mut cost) = (Search::new(20).unwrap(), [None; 20], 0);
        loop {
            for _ in 0..3 {
                let (state, step) = (random.below(20), random.below([2, 4, 500][round % 3]) as u64);
                best[state] = Some((cost + step).min(best[state].unwrap_or(u64::MAX)));
                dense.offer(state, step);
                hashed.offer(state, step);
                bare.offer(state, step);
            }
            for (state, &best) in best.iter().enumerate() {
                assert_eq!((dense.best_offer(state), hashed.best_offer(state)), (best, best));
                assert_eq!(bare.has_offer(state), best.is_some());
            }
            let popped = dense.pop();
            assert_eq!((hashed.pop(), bare.pop()), (popped, popped));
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
