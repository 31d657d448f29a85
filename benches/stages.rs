//! Each stage of a solution, tuned beside plain, and numbers in and out beside std.

use criterion::{criterion_group, criterion_main, BatchSize, BenchmarkId, Criterion, Throughput};
use mazekit::{mark_first_path, mark_shortest_path, read_maze, Engine, Family, Format, Maze, Random, Scanner};
use mazekit::{write_number_grid, write_numbers, CellSet, Distances, Grid};
use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Duration;

const SIDE: usize = 2001;
const ENGINES: [(&str, Engine); 2] = [("tuned", Engine::Tuned), ("plain", Engine::Plain)];

fn input(family: Family) -> Vec<u8> {
    let grid = family.generate(SIDE, SIDE, 1).map(|open| if open { b'O' } else { b'X' });
    (0..SIDE).flat_map(|row| [grid.row(row), b"\n"]).flatten().copied().collect()
}

fn read(text: &[u8], engine: Engine) -> Maze {
    read_maze(text, Format::Ox, engine).expect("a generated maze is valid")
}

/// Takes the bytes where the optimiser cannot see.
struct Discard;

impl Write for Discard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn text_in_and_out(criterion: &mut Criterion) {
    let text = input(Family::named("random").expect("a known family"));
    let mut group = criterion.benchmark_group("text");
    group.throughput(Throughput::Bytes(text.len() as u64));
    for (name, engine) in ENGINES {
        group.bench_function(BenchmarkId::new("parse", name), |bench| bench.iter(|| read(&text, engine)));
        let mut maze = read(&text, engine);
        assert!(mark_first_path(&mut maze));
        let mut out = BufWriter::with_capacity(1 << 16, Discard);
        group.bench_function(BenchmarkId::new("output", name), |bench| bench.iter(|| maze.write(&mut out)));
    }
}

fn searches(criterion: &mut Criterion) {
    for (search_name, search) in [("dfs", mark_first_path as fn(&mut Maze) -> bool), ("bfs", mark_shortest_path)] {
        let mut group = criterion.benchmark_group(search_name);
        group.throughput(Throughput::Elements((SIDE * SIDE) as u64));
        for &family in Family::ALL {
            let text = input(family);
            for (name, engine) in ENGINES {
                let maze = read(&text, engine);
                group.bench_function(BenchmarkId::new(family.name(), name), |bench| {
                    bench.iter_batched_ref(|| maze.clone(), search, BatchSize::PerIteration)
                });
            }
        }
    }
}

fn integers(criterion: &mut Criterion) {
    const COUNT: usize = 1_000_000;
    let mut random = Random::new(1);
    let numbers: Vec<String> = (0..COUNT).map(|_| (random.below(100_000) as i64 - 1000).to_string()).collect();
    let text = numbers.chunks(100).map(|line| line.join(" ") + "\n").collect::<String>().into_bytes();
    let mut group = criterion.benchmark_group("integers");
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("scanner", |bench| {
        bench.iter(|| {
            let mut input = Scanner::new(&text[..]);
            (0..COUNT).map(|_| input.number::<i64>()).sum::<Result<i64, _>>()
        })
    });
    group.bench_function("split_whitespace", |bench| {
        bench.iter(|| {
            let text = io::read_to_string(&text[..]).expect("the text is ASCII");
            text.split_whitespace().map(str::parse::<i64>).sum::<Result<i64, _>>()
        })
    });
}

fn printing(criterion: &mut Criterion) {
    let mut random = Random::new(1);
    let mut grid = Grid::filled(1000, 1000, 0);
    for cell in grid.board().cells() {
        grid[cell] = random.below(100_000) as i32 - 1000;
    }
    let mut out = BufWriter::with_capacity(1 << 16, Discard);
    let numbers = || (0..grid.board().rows()).flat_map(|row| grid.row(row)).copied();
    let mut group = criterion.benchmark_group("printing");
    group.bench_function("write_number_grid", |bench| bench.iter(|| write_number_grid(&mut out, &grid)));
    group.bench_function("write_numbers", |bench| bench.iter(|| write_numbers(&mut out, numbers(), b'\n')));
    group.bench_function("write!", |bench| bench.iter(|| numbers().try_for_each(|number| writeln!(out, "{number}"))));
}

fn floods(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("flood");
    for &family in Family::ALL {
        let grid = family.generate(1000, 1000, 1);
        let set = CellSet::from_grid(&grid, |open| open);
        let (start, _) = grid.board().corners();
        group.bench_function(BenchmarkId::new(family.name(), "set"), |bench| bench.iter(|| set.flood([start])));
        group.bench_function(BenchmarkId::new(family.name(), "plain"), |bench| {
            bench.iter(|| Distances::new(&grid, [start], |open| open))
        });
    }
}

fn brief() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

criterion_group!(name = stages; config = brief(); targets = text_in_and_out, searches, floods, integers, printing);
criterion_main!(stages);
