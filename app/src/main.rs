//! The page. It only draws: every question about a language goes to the engine, in a worker.

mod exercise;
mod model;
mod route;
mod services;
mod settings;
mod shell;
mod widgets;
mod workbench;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(shell::shell);
}
