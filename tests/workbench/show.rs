//! `mazekit show` as text and as SVG.

use crate::desk::Desk;

const LEGEND: &str = "S start  T target  * path  # wall  . unseen  123456 early to late\n";

#[test]
fn piped_text_tells_the_cells_apart() {
    let desk = Desk::new("text");
    let dfs = desk.feed(&["show", "--animate"], "2 5\n..S.T\n****.\n").stdout;
    assert_eq!(dfs, format!("32S*T\n####.\n{LEGEND}DFS: a path of 2 moves, 5 cells explored\n"));
    let bfs = desk.feed(&["show", "--search", "bfs"], "ooo\r\noxo\r\n").stdout;
    assert_eq!(bfs, format!("S**\n3#T\n{LEGEND}BFS: a path of 3 moves, 5 cells explored\n"));
    assert!(desk.feed(&["show"], "1 3\nS*T\n").stdout.ends_with("DFS: no path, 1 cell explored\n"));
    desk.feed(&["show"], "1 3\nS*T\n").says("* is only the path");
    assert_eq!(desk.feed(&["show"], "OX\nOO\n").stderr, "");
    assert!(desk.feed(&["show"], "XO\n").stdout.ends_with("DFS: no path, 0 cells explored\n"));
    desk.feed(&["show"], "1 3\nS#T\n").says("line 2, column 2");
}

#[test]
#[ignore = "slow"]
fn pictures_are_small_and_self_contained() {
    let desk = Desk::new("svg");
    for family in mazekit::Family::ALL {
        desk.write("maze", desk.run(&["gen", "lmaze", family.name(), "201", "201"], 0).stdout);
        for search in ["dfs", "bfs"] {
            desk.run(&["show", "maze", "--search", search, "--animate", "--svg", "a.svg"], 0);
            let svg = desk.read("a.svg");
            assert!(svg.len() < 1_000_000);
            assert!(svg.contains("<animate "));
            assert!(svg.ends_with("</svg>\n"));
            assert!(!svg.contains("href"));
            assert!(!svg.contains("<script"));
        }
    }
    desk.run(&["show", "maze", "--svg", "a.svg"], 0);
    assert!(!desk.read("a.svg").contains("<animate"));

    desk.write("maze", desk.run(&["gen", "oxbfs", "open", "600", "600"], 0).stdout);
    desk.run(&["show", "maze", "--svg", "b.svg"], 1).says("draw a smaller one");
    assert!(!desk.has("b.svg"));
}
