//! The workbench, as installed: from folders outside the checkout.

#[cfg(target_os = "linux")]
mod arguments;
mod builds;
mod bundle;
#[cfg(target_os = "linux")]
mod cases;
mod check;
#[cfg(target_os = "linux")]
mod checkers;
#[cfg(target_os = "linux")]
mod comparing;
#[cfg(target_os = "linux")]
mod debugging;
mod desk;
mod edits;
#[cfg(target_os = "linux")]
mod findings;
mod generate;
#[cfg(target_os = "linux")]
mod judge;
mod new;
mod passes;
mod plain;
#[cfg(target_os = "linux")]
mod problems;
#[path = "../support/process.rs"]
#[allow(dead_code)]
mod process;
#[cfg(target_os = "linux")]
mod project;
#[cfg(target_os = "linux")]
mod random_folders;
mod safety;
mod show;
#[cfg(target_os = "linux")]
mod streams;
#[cfg(target_os = "linux")]
mod stress;
#[cfg(target_os = "linux")]
mod templates;
#[cfg(target_os = "linux")]
mod verdicts;
