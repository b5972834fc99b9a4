use serde_json::{Value, json};

use super::*;
use crate::base::locale::Lang;
use crate::sentences::model::testing::{answer, endpoint, says};

fn chat(endpoint: &Endpoint, replies: &[HttpReply]) -> Turn<String> {
    let chat = Chat {
        system: "word ".repeat(100),
        turns: vec!["text".into()],
        grammar: Some("root".into()),
    };
    turn(endpoint, Lang::En, replies, |session| session.chat(&chat))
}

fn sent<T: std::fmt::Debug>(turn: Turn<T>) -> (HttpRequest, Value) {
    let Next::Send(request) = turn.next else { panic!("{turn:?}") };
    let body = serde_json::from_str(request.body.as_deref().unwrap_or("null")).unwrap();
    (request, body)
}

fn failure<T: std::fmt::Debug>(turn: Turn<T>) -> Failure {
    let Next::Failed(failure) = turn.next else { panic!("{turn:?}") };
    failure
}

fn error(status: u16, message: &str) -> HttpReply {
    answer(status, json!({ "error": { "message": message } }))
}

#[test]
fn a_request_has_only_the_headers_that_every_preflight_allows() {
    let (request, body) = sent(chat(
        &Endpoint { url: " http://mock/v1/chat/completions/".into(), ..endpoint() },
        &[],
    ));
    assert_eq!(request.url, "http://mock/v1/chat/completions");
    assert_eq!(request.headers, [("Content-Type".into(), "application/json".into())]);
    assert_eq!(request.key_header, Some(("Authorization".into(), "Bearer ".into())));
    assert_eq!(
        (&body["temperature"], &body["max_tokens"], &body["grammar"]),
        (&json!(0), &json!(8000), &json!("root"))
    );
    let (_, body) = sent(chat(&Endpoint { service: Service::Vllm, ..endpoint() }, &[]));
    assert_eq!(body["structured_outputs"]["grammar"], "root");
}

#[test]
fn anthropic_gets_its_own_format() {
    let endpoint = Endpoint { service: Service::Anthropic, ..endpoint() };
    let (request, body) = sent(chat(&endpoint, &[]));
    assert_eq!((request.url.as_str(), request.headers.len()), ("http://mock/v1/messages", 3));
    assert_eq!(request.key_header.unwrap().0, "x-api-key");
    assert_eq!(
        (&body["messages"], body["system"].is_string()),
        (&json!([{ "role": "user", "content": "text" }]), true)
    );
    let content =
        json!([{ "type": "thinking", "thinking": "b?" }, { "type": "text", "text": "HAS(a)" }]);
    let turn = chat(
        &endpoint,
        &[answer(
            200,
            json!({ "content": content, "usage": { "input_tokens": 150, "output_tokens": 7 } }),
        )],
    );
    assert_eq!(turn.next, Next::Done("HAS(a)".into()));
    assert_eq!(turn.usage, Usage { requests: 1, input_tokens: 150, output_tokens: 7 });
}

#[test]
fn a_refused_field_is_changed_and_remembered() {
    let replies = [
        error(400, "Unsupported value: 'temperature'"),
        error(400, "Use 'max_completion_tokens', not 'max_tokens'"),
    ];
    let turn = chat(&endpoint(), &replies);
    assert_eq!(turn.quirks, Quirks { no_temperature: true, other_limit_name: true });
    let (_, remembered) = sent(chat(&Endpoint { quirks: turn.quirks, ..endpoint() }, &[]));
    assert_eq!(sent(turn).1, remembered);
    assert_eq!(
        (remembered.get("temperature"), &remembered["max_completion_tokens"]),
        (None, &json!(8000))
    );
    let too_large = error(400, "max_tokens or max_completion_tokens is too large");
    let turn = chat(&endpoint(), &[too_large.clone(), too_large]);
    assert_eq!((turn.quirks, failure(turn).kind), (Quirks::default(), FailureKind::Refused));
}

#[test]
fn a_reply_that_is_cut_off_is_never_read() {
    for body in [
        json!({ "choices": [{ "message": { "content": null }, "finish_reason": "length" }] }),
        json!({ "choices": [{ "message": { "content": "HAS(a)" }, "finish_reason": "length" }] }),
        json!({ "content": [], "stop_reason": "max_tokens" }),
    ] {
        assert_eq!(failure(chat(&endpoint(), &[answer(200, body)])).kind, FailureKind::CutOff);
    }
}

#[test]
fn leaked_reasoning_is_dropped_and_nile_is_kept() {
    for text in [
        "<think>a|b</think>\nLEN<2|LEN>3",
        "maybe b</think>LEN<2|LEN>3",
        "<|channel|>analysis<|message|>b<|end|><|channel|>final<|message|>LEN<2|LEN>3<|return|>",
        "analysisIt is b.assistantfinalLEN<2|LEN>3",
    ] {
        assert_eq!(chat(&endpoint(), &[says(text)]).next, Next::Done("LEN<2|LEN>3".into()));
    }
    assert_eq!(chat(&endpoint(), &[says("<think>\nHAS(a)")]).next, Next::Done(String::new()));
}

#[test]
fn a_prompt_that_the_server_cut_gets_a_warning() {
    let warnings = |tokens: u32| {
        let body = json!({ "choices": [{ "message": { "content": "a" } }], "usage": { "prompt_tokens": tokens } });
        chat(&endpoint(), &[answer(200, body)]).warnings.len()
    };
    assert_eq!([0, 60, 120, 4096].map(warnings), [0, 1, 0, 1]);
}

#[test]
fn every_shape_of_error_is_read() {
    use FailureKind::*;
    for (status, body, kind, quoted) in [
        (401, json!({ "error": { "message": "bad key" } }), WrongKey, "bad key"),
        (400, json!([{ "error": { "message": "API key not valid" } }]), WrongKey, "not valid"),
        (404, json!({ "error": "model 'x' not found" }), WrongModel, "'x'"),
        (404, json!({ "detail": "Not Found" }), WrongUrl, "Not Found"),
        (200, json!({ "error": { "code": 402, "message": "pay up" } }), Quota, "pay up"),
        (
            429,
            json!({ "error": { "code": "insufficient_quota", "message": "plan" } }),
            Quota,
            "plan",
        ),
        (200, json!("<html>"), WrongUrl, "/v1"),
    ] {
        let failure = failure(chat(&endpoint(), &[answer(status, body)]));
        assert_eq!((failure.kind, failure.message.contains(quoted)), (kind, true), "{failure:?}");
    }
}

#[test]
fn a_busy_server_is_tried_again_later_but_not_for_ever() {
    let busy = [429, 503, 529, 500].map(|status| error(status, "later"));
    let delays = [1, 2, 3].map(|count| sent(chat(&endpoint(), &busy[..count])).0.delay_ms);
    assert_eq!(delays, [1000, 3000, 9000]);
    assert_eq!(failure(chat(&endpoint(), &busy)).kind, FailureKind::Busy);
}

#[test]
fn nothing_is_sent_to_a_url_whose_host_is_in_doubt() {
    for url in [
        "",
        "mock/v1",
        "http://HOST:8000/v1",
        "https://good@other/v1",
        "https://other\\.good/v1",
        "ftp://mock",
    ] {
        assert_eq!(
            failure(chat(&Endpoint { url: url.into(), ..endpoint() }, &[])).kind,
            FailureKind::BadUrl
        );
    }
}

#[test]
fn the_connection_test_tells_the_causes_apart() {
    use FailureKind::*;
    use HttpReply::Unreachable as Silence;
    let test = |url: &str, replies: &[HttpReply]| {
        let page = Page { origin: "https://course".into(), in_frame: true };
        let endpoint = Endpoint { service: Service::Ollama, url: url.into(), ..endpoint() };
        turn(&endpoint, Lang::En, replies, |session| probe(session, &page))
    };
    let (list, opaque) =
        (answer(200, json!({ "data": [{ "id": "n" }, { "id": "m" }] })), answer(0, json!("")));
    let local = "http://localhost:1/v1";
    for (url, replies, kind, advice) in [
        (local, vec![error(401, "")], WrongKey, "key"),
        (local, vec![list.clone(), error(401, "")], WrongKey, "key"),
        (local, vec![error(404, ""), error(404, "")], WrongUrl, "/v1"),
        (local, vec![Silence, opaque], Cors, "OLLAMA_ORIGINS=https://course"),
        (local, vec![Silence, Silence], Down, "Safari"),
        (local, vec![Silence, Silence], Down, "loopback-network"),
        ("http://mock/v1", vec![Silence, Silence], Blocked, "https"),
    ] {
        let failure = failure(test(url, &replies));
        assert_eq!((failure.kind, failure.message.contains(advice)), (kind, true), "{failure:?}");
    }
    assert_eq!(sent(test(local, &[Silence])).0.key_header, None);
    let Next::Done(connection) = test(local, &[list, says("OK")]).next else { panic!() };
    assert_eq!((connection.models, connection.answered), (vec!["m".into(), "n".into()], true));
}
