//! Each target puts its text through the protocol. A panic, a hang or a gigabyte is a finding.

use serde_json::Value;

pub fn ask(request: Value) -> Value {
    serde_json::from_str(&nile::api::answer(&request.to_string(), &mut |_| {})).unwrap()
}
