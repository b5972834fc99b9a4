//! The student's page.

mod exercise;
mod shell;
mod workbench;

fn main() {
    nile_app::frame::mount(shell::page);
}
