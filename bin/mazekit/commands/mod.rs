//! The subcommands, a file each. None depends on another.

pub mod arguments;
mod bundle;
mod check;
mod generate;
mod judging_flags;
mod maze_flags;
mod new;
mod run;
mod show;
mod stress;
mod test;
mod time;

use arguments::Subcommand;

pub const SUBCOMMANDS: [Subcommand; 9] = [
    new::SUBCOMMAND,
    run::SUBCOMMAND,
    test::SUBCOMMAND,
    stress::SUBCOMMAND,
    bundle::SUBCOMMAND,
    generate::SUBCOMMAND,
    time::SUBCOMMAND,
    check::SUBCOMMAND,
    show::SUBCOMMAND,
];
