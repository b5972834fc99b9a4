//! This site with the instructor's course in it, as a zip. `public/zip-worker.js` packs it.

use js_sys::Uint8Array;
use nile::tutor::course::Course;
use nile_app::services::engine::{Failure, Fallible};
use nile_app::services::host::Host;
use nile_app::services::{files, storage, to_js};
use serde::Serialize;

use crate::desk::title_of;
use crate::fields::file_stem;

thread_local! {
    static PACKER: &'static Host = Host::new("zip-worker.js", "zip");
}

#[derive(Clone, Copy, PartialEq)]
pub enum Package {
    Site,
    Scorm,
}

#[derive(Serialize)]
struct Order {
    /// JSON.
    course: String,
    title: String,
    scorm: bool,
}

pub async fn download(course: Course, package: Package) -> Fallible<()> {
    let (title, scorm) = (title_of(&course), package == Package::Scorm);
    let name = format!("{}-{}.zip", file_stem(&title), if scorm { "scorm" } else { "site" });
    let order = to_js(&Order { course: storage::json(&course), title, scorm });
    let zip = PACKER.with(|host| *host).send(order, drop).await.map_err(Failure::Worker)?;
    files::download(&name, "application/zip", &Uint8Array::from(zip).to_vec());
    Ok(())
}
