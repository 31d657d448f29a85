//! The number of allocations does not follow the number of cells, nor their size the number of offers.

use mazekit::{mark_first_path, mark_shortest_path, read_maze, Engine, Family, Format, Hashed, Search, Space};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

struct Counting;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });
thread_local!(static LARGEST: Cell<usize> = const { Cell::new(0) });

// SAFETY: every request goes to the system allocator unchanged. Growth counts too, since the
// default `realloc` calls `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.with(|count| count.set(count.get() + 1));
        LARGEST.with(|bytes| bytes.set(bytes.get().max(layout.size())));
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        System.dealloc(pointer, layout);
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.with(Cell::get);
    work();
    ALLOCATIONS.with(Cell::get) - before
}

#[test]
#[ignore = "slow"]
fn sixty_four_times_the_cells_cost_only_a_few_doublings() {
    for family in Family::ALL {
        let inputs = [101, 801].map(|side| {
            let grid = family.generate(side, side, 1).map(|open| if open { b'O' } else { b'X' });
            (0..side).map(|row| grid.row(row)).collect::<Vec<_>>().join(&b'\n')
        });
        for engine in [Engine::Tuned, Engine::Plain] {
            for search in [mark_first_path, mark_shortest_path] {
                let count = |input: &[u8]| {
                    allocations(|| {
                        let mut maze = read_maze(input, Format::Ox, engine).unwrap();
                        search(&mut maze);
                        maze.write(&mut std::io::sink()).unwrap();
                    })
                };
                let small = count(&inputs[0]);
                let large = count(&inputs[1]);
                // At most four buffers grow, and each doubles six more times.
                assert!(small > 0, "{}: {small}, {large}", family.name());
                assert!(large <= small + 24, "{}: {small}, {large}", family.name());
            }
        }
    }
}

#[test]
fn an_offer_that_is_worse_than_the_best_takes_no_memory() {
    let mut search = Search::new(2).unwrap().keep_costs().unwrap();
    search.offer(1, 5);
    assert_eq!(allocations(|| (0..10_000).for_each(|more| search.offer(1, 5 + more % 50))), 0);
}

#[test]
fn a_search_takes_memory_by_its_states_even_if_every_offer_is_better() {
    fn largest_allocation(mut search: Search<impl Space<State = usize>>) -> usize {
        LARGEST.with(Cell::take);
        for offer in 0..200_000 {
            search.offer(offer % 100, (1 << 30) - offer as u64);
        }
        assert_eq!(search.pop(), Some((99, (1 << 30) - 199_999)));
        LARGEST.with(Cell::get)
    }
    // All the offers together would take 3 MB.
    assert!(largest_allocation(Search::new(100).unwrap()) < 100_000);
    assert!(largest_allocation(Search::new(100).unwrap().keep_costs().unwrap()) < 100_000);
    assert!(largest_allocation(Search::new(Hashed::new()).unwrap()) < 100_000);
}

#[test]
fn cases_with_other_costs_share_their_memory() {
    let mut search = Search::new(0).unwrap();
    let mut solve = |least: u64| {
        search.reset(1000).unwrap();
        (0..1000).for_each(|state| search.offer(state, least + state as u64 * 7));
        assert_eq!(std::iter::from_fn(|| search.pop()).count(), 1000);
    };
    // Two lists take turns, so it takes two cases for all to have their memory.
    solve(1 << 30);
    solve(1 << 29);
    assert_eq!(allocations(|| (1..60).for_each(|case| solve(case << 20))), 0);
}

#[test]
fn cases_that_grow_do_not_each_get_new_memory() {
    let mut search = Search::new(0).unwrap().keep_routes().unwrap();
    // Three lists double ten times.
    assert!(allocations(|| (4..4000).for_each(|count| search.reset(count).unwrap())) <= 40);
}

#[test]
fn later_cases_allocate_nothing_for_their_searches() {
    let grid = Family::named("rooms").unwrap().generate(100, 100, 1);
    let mut distances = mazekit::Distances::new(&grid, [grid.board().corners().0], |open| open);
    assert_eq!(allocations(|| distances.search(&grid, [grid.board().corners().1], |open| open)), 0);
}
