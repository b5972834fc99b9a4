//! The two formats on the wire: OpenAI's, which nearly every service speaks, and Anthropic's.

use serde_json::{Value, json};

use super::{Chat, Endpoint, HttpReply, HttpRequest, Service, TIMEOUT_SECONDS};
use crate::base::locale::Lang;

/// What ends reasoning that has leaked into the content.
const REASONING_ENDS: [&str; 5] =
    ["</think>", "</thinking>", "[/THINK]", "<|channel|>final<|message|>", "assistantfinal"];
const REASONING_STARTS: [&str; 4] = ["<think>", "<thinking>", "[THINK]", "<|channel|>analysis"];
const REPLY_ENDS: [&str; 3] = ["<|return|>", "<|end|>", "<|im_end|>"];
/// Far more than any expression may have. A longer answer counts as none.
const MAX_ANSWER_BYTES: usize = 30_000;
const MAX_QUOTED_CHARS: usize = 300;

pub(super) struct Completion {
    pub text: String,
    pub cut_off: bool,
    pub input_tokens: u32,
    pub output_tokens: u32,
}

pub(super) struct ServerError {
    /// The body's own code, where it came under HTTP 200.
    pub status: u16,
    pub message: String,
    /// The whole error in lower case, to search for names of fields and codes.
    pub raw: String,
}

impl Endpoint {
    pub(super) fn models_request(&self) -> HttpRequest {
        self.request("models", None)
    }

    pub(super) fn chat_request(&self, chat: &Chat) -> HttpRequest {
        let turn = |(role, content)| json!({ "role": role, "content": content });
        let mut messages: Vec<Value> =
            ["user", "assistant"].into_iter().cycle().zip(&chat.turns).map(turn).collect();
        let mut body = json!({ "model": self.model });
        let is_anthropic = self.service == Service::Anthropic;
        if is_anthropic {
            body["system"] = json!(chat.system);
        } else {
            messages.insert(0, turn(("system", &chat.system)));
        }
        body["messages"] = messages.into();
        body[self.limit_name()] = self.max_tokens.into();
        if !self.quirks.no_temperature {
            body["temperature"] = 0.into();
        }
        match (&chat.grammar, self.service) {
            (Some(grammar), Service::Vllm) => {
                body["structured_outputs"] = json!({ "grammar": grammar })
            }
            (Some(grammar), _) => body["grammar"] = json!(grammar),
            (None, _) => {}
        }
        self.request(
            if is_anthropic { "messages" } else { "chat/completions" },
            Some(body.to_string()),
        )
    }

    pub(super) fn limit_name(&self) -> &'static str {
        let is_new = (self.service == Service::OpenAi) != self.quirks.other_limit_name;
        if is_new && self.service != Service::Anthropic {
            "max_completion_tokens"
        } else {
            "max_tokens"
        }
    }

    pub(in crate::sentences::model) fn constrains(&self) -> bool {
        self.grammar && self.service.preset(Lang::En).takes_grammar
    }

    /// Any further header fails some service's preflight.
    fn request(&self, route: &str, body: Option<String>) -> HttpRequest {
        let mut headers =
            Vec::from_iter(body.is_some().then_some(("Content-Type", "application/json")));
        let mut key_header = ("Authorization", "Bearer ");
        if self.service == Service::Anthropic {
            key_header = ("x-api-key", "");
            headers.push(("anthropic-version", "2023-06-01"));
            headers.push(("anthropic-dangerous-direct-browser-access", "true"));
        }
        let owned = |(name, value): (&str, &str)| (name.to_owned(), value.to_owned());
        HttpRequest {
            url: format!("{}/{route}", self.base()),
            body,
            headers: headers.into_iter().map(owned).collect(),
            key_header: Some(owned(key_header)),
            delay_ms: 0,
            timeout_seconds: TIMEOUT_SECONDS,
        }
    }
}

impl HttpReply {
    /// Whether the model itself answered.
    pub fn is_completion(&self) -> bool {
        matches!(self, Self::Answer { status, body } if open(*status, body).is_ok_and(|json| completion(&json).is_some()))
    }
}

/// The body of a success. One that is no JSON is `Null`.
pub(super) fn open(status: u16, body: &str) -> Result<Value, ServerError> {
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    let places = ["/error", "/0/error", "/choices/0/error", "/detail"];
    let error =
        places.iter().filter_map(|place| json.pointer(place)).find(|error| !error.is_null());
    let succeeded = (200..300).contains(&status);
    if succeeded && error.is_none() {
        return Ok(json);
    }
    let error = error.unwrap_or(&json);
    let message = [error, &error["message"], &error[0]["msg"]].into_iter().find_map(Value::as_str);
    let plain_body = (json.is_null() && !body.trim_start().starts_with('<')).then_some(body.trim());
    let own_code = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
    Err(ServerError {
        status: if succeeded { own_code.unwrap_or(400) } else { status },
        message: message
            .or(plain_body)
            .unwrap_or_default()
            .chars()
            .take(MAX_QUOTED_CHARS)
            .collect(),
        raw: body.to_lowercase(),
    })
}

pub(super) fn completion(json: &Value) -> Option<Completion> {
    let choice = &json["choices"][0];
    let content =
        choice.get("message").map(|message| &message["content"]).or(json.get("content"))?;
    let text = match content {
        Value::Array(blocks) => blocks
            .iter()
            .filter(|block| block["type"] == "text")
            .filter_map(|block| block["text"].as_str())
            .collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    };
    let tokens = |names: [&str; 2]| {
        let count = names.iter().find_map(|name| json["usage"][name].as_u64());
        count.and_then(|count| u32::try_from(count).ok()).unwrap_or(0)
    };
    Some(Completion {
        text: Some(without_reasoning(&text))
            .filter(|text| text.len() <= MAX_ANSWER_BYTES)
            .unwrap_or_default()
            .into(),
        cut_off: choice["finish_reason"] == "length" || json["stop_reason"] == "max_tokens",
        input_tokens: tokens(["prompt_tokens", "input_tokens"]),
        output_tokens: tokens(["completion_tokens", "output_tokens"]),
    })
}

/// Tags in general must stay, since Nile uses `<`, `>` and `|`.
fn without_reasoning(text: &str) -> &str {
    let after = REASONING_ENDS.iter().filter_map(|end| Some(text.rfind(end)? + end.len())).max();
    let rest = &text[after.unwrap_or(0)..];
    let until =
        REASONING_STARTS.iter().chain(&REPLY_ENDS).filter_map(|marker| rest.find(marker)).min();
    rest[..until.unwrap_or(rest.len())].trim()
}

pub(super) fn model_names(json: &Value) -> Option<Vec<String>> {
    let listed = json["data"].as_array().or(json.as_array())?;
    let mut names: Vec<String> =
        listed.iter().filter_map(|model| model["id"].as_str()).map(String::from).collect();
    names.sort();
    names.dedup();
    Some(names)
}
