//! Misuses the library in every way, one to a line. With `--debug` each panic must name its own line.

use mazekit::*;

fn main() {
    let grid = Grid::filled(2, 2, true);
    let board = grid.board();
    let set = CellSet::from_grid(&grid, |open| open);
    let (near, _) = board.corners();
    let (_, far) = Board::new(9, 9).corners();
    let (_, below) = Board::new(9, 2).corners();
    let up = [Direction::Up; 4];
    let open = |open: bool| open;
    let (_, marks) = Scanner::new(&b"."[..]).cell_set(1, 1, b".#A", |_| true).unwrap();
    let started = |cost: u64| {
        let mut search = Search::new(board).unwrap();
        search.offer(near, cost);
        search.pop();
        search
    };

    let misuses: &[&dyn Fn()] = &[
        &|| _ = grid[far],
        &|| _ = grid[below],
        &|| _ = grid[(0, 2)],
        &|| grid.clone()[far] = false,
        &|| _ = grid.row(2),
        &|| _ = Grid::filled(1 << 20, 1 << 20, 0),
        &|| _ = Board::new(0, 0).corners(),
        &|| _ = board.neighbour(far, (0, 1)),
        &|| _ = board.around(far, SIDES),
        &|| _ = board.ray(far, (0, 1)),
        &|| started(0).offer(far, 1),
        &|| started(0).offer(below, 1),
        &|| started(0).offer_around(far, SIDES, 1),
        &|| started(u64::MAX).offer_around(near, SIDES, 1),
        &|| started(5).offer_at(near, 4),
        &|| _ = started(0).is_reached(far),
        &|| _ = started(0).cost(near),
        &|| _ = started(0).route(near),
        &|| _ = started(0).keep_costs(),
        &|| started(0).restrict_to(|_| true),
        &|| Search::new((board, 2, 2)).unwrap().offer((near, 2, 0), 0),
        &|| _ = set.contains(far),
        &|| _ = set.flood([far]),
        &|| _ = set.flood_with_diagonals([below]),
        &|| _ = set.shortest_path(near, far, SIDES),
        &|| _ = set.shortest_path(near, near, up),
        &|| _ = set.escape(far, &set, set.clone()),
        &|| _ = set.clone() & &CellSet::new(Board::new(1, 1), []),
        &|| _ = CellSet::new(board, [far]),
        &|| _ = CellSet::new(board.wrapping(), []).count_groups(),
        &|| _ = marks.find_one(b'B'),
        &|| _ = Distances::new(&grid, [far], open),
        &|| _ = Distances::new(&grid, [], open).to(far),
        &|| _ = Groups::find(board, SIDES, |_| true, |_, _| true).of(far),
        &|| _ = Groups::find(board, SIDES, |_| true, |one, other| one < other),
        &|| _ = UnionFind::new(board).join(near, far),
        &|| _ = DepthFirst::new(&grid, near, up, open),
        &|| _ = DepthFirst::new(&grid, far, SIDES, open).first_path(|_| true),
        &|| _ = SimplePaths::new(&grid, far, near, SIDES, open).next(),
        &|| _ = SimplePaths::new(&grid, near, far, SIDES, open),
        &|| _ = count_paths(&grid, far, near, open),
        &|| _ = count_paths(&grid, near, far, open),
        &|| _ = Scanner::new(&b""[..]).glyph_grid(1, 1, b""),
        &|| _ = write_numbers(&mut Vec::new(), [i128::MAX], b' '),
        &|| _ = write_number_grid(&mut Vec::new(), &Grid::filled(1, 1, i128::MAX)),
        &|| _ = Family::ALL[0].generate(0, 0, 0),
        &|| _ = u8::MAX + board.rows() as u8,
    ];
    std::panic::set_hook(Box::new(|panic| println!("{}", panic.location().unwrap())));
    for misuse in misuses {
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(misuse));
    }
}
