//! Calls every public function and prints what it gives, so that a bundle can be compared with the crate.

use mazekit::*;
use std::io::Write;

const MAZE: &str = "5 6\nS..*..\n.*...*\n...*..\n*.....\n..*.*T\n";

fn main() -> std::process::ExitCode {
    run_with_flags("every-call", "help", &["--from=", "--to="], |args, out| {
        writeln!(out, "{:?}", (args.has("--to"), args.value("--to"), args.values("--to"), args.operands()))?;
        writeln!(out, "{:?}", args.os_values("--to"))?;
        let grid = scanning(out)?;
        geometry(&grid, out)?;
        searching(&grid, out)?;
        sets(out)?;
        paths(&grid, out)?;
        textbook(args, out)
    });
    run(|input, _| Err(Error::usage(format!("{:?}", input.is_at_end()))))
}

fn scanning(out: &mut Output) -> Result<Grid> {
    let text = format!("{MAZE} 3 2 +7 -1 4 1.5 é a line\n2 1 1 2\n8 9\n0 0 1 1\n +\nab\nba\nab\n");
    let mut input = Scanner::new(text.as_bytes());
    let (rows, cols) = input.size()?;
    let grid = input.glyph_grid(rows, cols, b".*ST")?;
    writeln!(out, "{:?}", (input.size_cols_first(), input.numbers::<i8, 2>(), input.number_in(1..=4), input.real()))?;
    writeln!(out, "{:?}", input.word()?.to_string())?;
    writeln!(out, "{:?}", input.line())?;
    input.skip_empty_lines()?;
    writeln!(out, "{:?}", (input.cell(&grid, 1), input.size_or_end()))?;
    let mut numbers = input.number_grid::<u64>(1, 2)?;
    write_number_grid(out, &numbers)?;
    input.refill_numbers(&mut numbers, 1, 3)?;
    write_numbers(out, [input.number::<i64>()?, -123_456_789_012], b',')?;
    let mut drawing = input.drawing(1, 3, b"+")?;
    write_glyph_grid(out, &drawing)?;
    input.refill_glyphs(&mut drawing, 1, 2, b"ab")?;
    writeln!(out, "{:?}", (drawing, numbers, input.glyph_grid_to_end(b"ab"), input.finish()))?;
    let error = input.number::<u8>().unwrap_err();
    writeln!(out, "{error} {:?} {:?}", error.status(), Error::new("x"))?;
    writeln!(out, "{:?}", Args::parse(["-x".into()].iter().cloned(), &["-x"]))?;
    Ok(grid)
}

fn geometry(grid: &Grid, out: &mut Output) -> Result<()> {
    let board = grid.board();
    let (first, last) = board.corners();
    writeln!(out, "{:?}", (grid.find_one(b'S'), grid.find_exactly::<1>(b'T'), grid.find_all(b'*').count()))?;
    writeln!(out, "{last} {:?}", (board.rows(), board.cols(), board.cell(1, 2), board.position(last), MAX_CELLS))?;
    writeln!(out, "{:?}", (board.cells().next_back(), board.edge().count(), Board::new(1, 1), grid.row(1)))?;
    writeln!(out, "{:?}", (board.wrapping().neighbour(first, (-1, 0)), board.ray(first, (1, 1)).last()))?;
    writeln!(out, "{:?}", (board.around(first, KNIGHT).max(), Grid::filled(1, 2, first).map(Some)[(0, 1)]))?;
    let up = Direction::Up;
    writeln!(out, "{:?}", (up.opposite(), up.turned_left(), up.turned_right(), up.offset(), up.letter()))?;
    writeln!(out, "{:?}", (Direction::from_arrow(b'<'), Direction::from_letter('E')))?;
    writeln!(out, "{:?}", (up.max(Direction::Left), *grid == grid.clone(), Search::new(Hashed::<Grid>::new())?.pop()))?;
    let family = Family::named("rooms").unwrap();
    Ok(writeln!(
        out,
        "{} {} {}",
        family.name(),
        family.about(),
        Random::new(1).below(100) as u64 ^ Random::new(2).word()
    )?)
}

fn searching(grid: &Grid, out: &mut Output) -> Result<()> {
    let board = grid.board();
    let (first, last) = board.corners();
    let open = CellSet::from_grid(grid, |glyph| glyph != b'*');
    let mut cells = Search::new(&open)?;
    let mut states = Search::new((&open, Direction::ALL, 2, 1))?.keep_routes()?;
    let mut words = Search::new(Hashed::new())?.keep_costs()?;
    states.restrict_to(|(_, heading, _, _)| heading != Direction::Up);
    words.reset(Hashed::default())?;
    cells.offer(first, 0);
    while let Some((cell, cost)) = cells.pop() {
        cells.offer_around(cell, KING, 1);
        states.offer((cell, Direction::Left, 1, 0), 100 * cost);
        words.offer_at(cell.to_string(), cost);
    }
    let end = (last, Direction::Left, 1, 0);
    writeln!(out, "{:?}", (states.has_offer(end), states.best_offer(end), words.pop(), cells.is_reached(last)))?;
    while states.pop().is_some() {}
    writeln!(out, "{:?}", (states.cost(end), states.route(end), states))?;

    let mut distances = Distances::new(grid, [first], |glyph| glyph != b'*');
    distances.search(grid, [last], |glyph| glyph != b'*');
    let mut merging = UnionFind::new(board);
    writeln!(out, "{:?}", (merging.join(first, last), merging.are_joined(last, first)))?;
    writeln!(out, "{:?}", (merging.size_of(first), merging.root(last), merging.count()))?;
    let groups = Groups::find(board, SIDES, |_| true, |one, other| grid[one] == grid[other]);
    Ok(writeln!(out, "{:?}", (distances.to(first), distances.reached(), groups.sizes(), groups.of(last)))?)
}

fn sets(out: &mut Output) -> Result<()> {
    let (open, marks) = Scanner::new(&MAZE.as_bytes()[4..]).cell_set(5, 6, b".*ST", |glyph| glyph != b'*')?;
    let (from, [to]) = (marks.find_one(b'S')?, marks.find_exactly(b'T')?);
    let mut edge = CellSet::new(open.board(), marks.find_all(b'T'));
    edge.insert(from);
    edge.remove(to);
    let mixed = ((!open.shifted((1, 2)) & &open.grown(KING)) | &edge) ^ &(open.clone() - &edge);
    writeln!(out, "{:?}", (mixed.len(), mixed.is_empty(), mixed.contains(to), mixed.cells().min(), mixed.to_grid()))?;
    writeln!(out, "{:?}", (mixed.count_groups(), mixed.count_groups_with_diagonals(), mixed == open))?;
    writeln!(out, "{:?}", (open.flood([to]), mixed.flood_with_diagonals([from]), &marks))?;
    writeln!(out, "{:?}", open.escape(from, &edge.grown(SIDES), marks.set_of(b'T')))?;
    for family in Family::ALL {
        let open = CellSet::from_grid(&family.generate(70, 150, 3), |open| open);
        let (from, to) = open.board().corners();
        writeln!(out, "{:?}", open.shortest_path(to, from, SIDES).map(|path| path.letters()))?;
    }
    Ok(())
}

fn paths(grid: &Grid, out: &mut Output) -> Result<()> {
    let (from, to) = grid.board().corners();
    let is_road = |glyph| glyph != b'*';
    let mut search = DepthFirst::new(grid, from, Direction::ALL, is_road);
    let visit: Option<Visit> = search.nth(2);
    search.reopen(to);
    writeln!(out, "{:?}", (visit, search.path().moves()))?;
    writeln!(out, "{:?}", search.first_path(|cell| cell == to).map(|path| path.cells().count()))?;
    let mut every = SimplePaths::new(grid, from, to, Direction::ALL, is_road);
    writeln!(out, "{:?}", (every.next(), every.next_where(|_, path| path.moves().len() < 12)))?;
    Ok(writeln!(out, "{}", count_paths(grid, from, to, is_road)?)?)
}

fn textbook(args: &Args, out: &mut Output) -> Result<()> {
    let mut maze = read_maze(MAZE.as_bytes(), Format::L, Engine::Plain)?;
    writeln!(out, "{:?}", (maze.size(), maze.start(), maze.target(), Format::L.order(), Format::L.wall()))?;
    writeln!(out, "{}", mark_first_path(&mut maze))?;
    maze.write(out)?;
    let path = DepthFirst::new(&maze.grid(), maze.start(), SIDES, |_| true).first_path(|_| true);
    maze.mark(&path.unwrap());
    maze.write(out)?;
    drop(args.input()?);
    let mut maze = read_ox_maze(args)?;
    writeln!(out, "{OX_HEADER}{}", mark_shortest_path(&mut maze))?;
    Ok(maze.write(out)?)
}
