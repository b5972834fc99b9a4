//! Keeps a model's replies in a file, so that a run goes on where it stopped.

use std::collections::HashMap;
use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Read, Write};
use std::path::Path;

use nile::sentences::model::{HttpReply, HttpRequest};
use serde::{Deserialize, Serialize};

const HEADER: &str = "{\"nile-eval-journal\":1}";

#[derive(Default)]
pub struct Journal {
    replies: HashMap<String, String>,
    file: Option<File>,
}

/// One a line. A request is known by a hash, so any change to the prompt or the model asks anew.
#[derive(Serialize, Deserialize)]
struct Entry {
    request: String,
    reply: String,
}

impl Journal {
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        if bytes.is_empty() {
            write!(file, "{HEADER}")?;
        } else if !bytes.starts_with(HEADER.as_bytes()) {
            return Err(io::Error::other(
                "this is no journal of `nile eval`, so it is left as it is",
            ));
        }
        // A run that was killed can leave half a line.
        let entries =
            bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok());
        Ok(Self {
            replies: entries.map(|Entry { request, reply }| (request, reply)).collect(),
            file: Some(file),
        })
    }

    /// Sends only what has no reply yet, and keeps only a model's own answers.
    pub fn exchange(
        &self,
        request: &HttpRequest,
        send: impl Fn(&HttpRequest) -> HttpReply,
    ) -> io::Result<HttpReply> {
        let hash = format!(
            "{:016x}",
            BuildHasherDefault::<DefaultHasher>::default().hash_one((&request.url, &request.body))
        );
        if let Some(body) = self.replies.get(&hash) {
            return Ok(HttpReply::Answer { status: 200, body: body.clone() });
        }
        let reply = send(request);
        if let (Some(mut file), HttpReply::Answer { body, .. }) = (self.file.as_ref(), &reply)
            && reply.is_completion()
        {
            // One write, so that the lines of several threads do not mix.
            file.write_all(
                format!(
                    "\n{}",
                    serde_json::to_string(&Entry { request: hash, reply: body.clone() })?
                )
                .as_bytes(),
            )?;
        }
        Ok(reply)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_outlive_a_killed_run_and_errors_do_not() {
        let path = std::env::temp_dir().join(format!("nile-journal-{}.jsonl", std::process::id()));
        // Version 1, frozen, and cut off in the middle of a line.
        std::fs::write(
            &path,
            "{\"nile-eval-journal\":1}\n{\"request\":\"00\",\"reply\":\"{}\"}\n{\"requ",
        )
        .unwrap();
        let request = |body: &str| HttpRequest {
            url: "http://mock".into(),
            body: Some(body.into()),
            headers: Vec::new(),
            key_header: None,
            delay_ms: 0,
            timeout_seconds: 1,
        };
        let answer = |body: &str| HttpReply::Answer { status: 200, body: body.into() };
        let completion = answer(r#"{"choices":[{"message":{"content":"a"}}]}"#);
        let first = Journal::open(&path).unwrap();
        first.exchange(&request("one"), |_| completion.clone()).unwrap();
        first.exchange(&request("two"), |_| answer(r#"{"error":"busy"}"#)).unwrap();

        let second = Journal::open(&path).unwrap();
        let again = ["one", "two"]
            .map(|body| second.exchange(&request(body), |_| HttpReply::TimedOut).unwrap());
        assert_eq!((again, second.replies.len()), ([completion, HttpReply::TimedOut], 2));
        std::fs::write(&path, "my notes").unwrap();
        assert!(Journal::open(&path).is_err());
        std::fs::remove_file(path).unwrap();
    }
}
