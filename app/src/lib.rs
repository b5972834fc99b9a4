//! What the student's, the presenter's and the instructor's page share. A page only draws: every
//! question about a language goes to the engine, in a worker.

mod address;
pub mod course;
pub mod frame;
pub mod link;
pub mod model;
pub mod services;
pub mod settings;
pub mod widgets;
pub mod written;
