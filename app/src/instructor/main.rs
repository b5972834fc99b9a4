//! The instructor's page: the course editor, its exports, and the class report.

mod course;
mod desk;
mod exercise;
mod export;
mod fields;
mod findings;
mod glossary;
mod intake;
mod meaning;
mod publish;
mod report;
mod route;
mod sheet;
mod shelf;
mod shell;
mod toolbar;

use nile_app::frame;
use nile_app::services::i18n;

fn main() {
    i18n::add_texts(
        include_str!("../../locales/instructor-en.ftl"),
        include_str!("../../locales/instructor-de.ftl"),
    );
    frame::mount_with(shell::Work::load, shell::page);
}
