#![no_main]

#[allow(dead_code)]
#[path = "../../../app/src/link.rs"]
mod link;

use link::Link;
use nile::tutor::course::{Course, Exercise};
use nile_fuzz::ask;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    let link = Link::parse(fragment);
    let again = Link::parse(&link.href()[1..]);
    assert_eq!((&again.screen, again.exercise()), (&link.screen, link.exercise()));
    if let Some(exercise) = link.exercise() {
        let exercises = vec![Exercise { id: "1".into(), ..exercise }];
        ask(json!({ "op": "course", "course": Course { exercises, ..Course::default() } }));
    }
});
