//! The student's page.

mod exercise;
mod overview;
mod practice;
mod progress;
mod shell;
mod station;
mod workbench;

fn main() {
    nile_app::frame::mount(shell::page);
}
