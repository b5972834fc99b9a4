//! The options for a model's endpoint, and the sending that the engine leaves to its caller.

use std::time::Duration;

use clap::Args;
use nile::api::{ApiError, AskRequest, Asked, ErrorKind, Op};
use nile::base::locale::Lang;
use nile::sentences::model::{
    DEFAULT_MAX_TOKENS, Endpoint, HttpReply, HttpRequest, MAX_REPLY_BYTES, Next, Service, Steps,
};

/// Not an option, since other users of a machine can read a command line.
const KEY_VARIABLE: &str = "NILE_API_KEY";

#[derive(Args)]
#[command(next_help_heading = "Language model (its key is read from NILE_API_KEY)")]
pub struct ModelOptions {
    /// The model's name. Without it, nothing is sent anywhere
    #[arg(long)]
    model: Option<String>,
    /// openai, anthropic, gemini, openrouter, groq, ollama, lmstudio, llamacpp, vllm, litellm, openwebui or custom
    #[arg(long, default_value = "custom", value_parser = crate::named::<Service>)]
    service: Service,
    /// The base URL, in place of the service's own
    #[arg(long, requires = "model")]
    url: Option<String>,
    /// Use the prompt for small contexts [default: the service's choice]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    short_prompt: Option<bool>,
    /// Have the server hold the model to Nile's grammar
    #[arg(long)]
    grammar: bool,
    /// The limit for one reply, reasoning included
    #[arg(long, default_value_t = DEFAULT_MAX_TOKENS)]
    max_tokens: u32,
    /// Do not mend syntax errors here
    #[arg(long)]
    no_local_repair: bool,
    /// Do not ask the model to mend syntax errors
    #[arg(long)]
    no_model_repair: bool,
    /// Do not split a description into parts
    #[arg(long)]
    no_refinement: bool,
}

impl ModelOptions {
    pub fn endpoint(&self) -> Option<Endpoint> {
        let preset = self.service.preset(Lang::En).endpoint;
        Some(Endpoint {
            model: self.model.clone()?,
            url: self.url.clone().unwrap_or(preset.url),
            short_prompt: self.short_prompt.unwrap_or(preset.short_prompt),
            grammar: self.grammar,
            max_tokens: self.max_tokens,
            ..preset
        })
    }

    pub fn steps(&self) -> Steps {
        Steps {
            local_repair: !self.no_local_repair,
            model_repair: !self.no_model_repair,
            refinement: !self.no_refinement,
        }
    }
}

/// Sends until the model is done. `tell` hears what goes on.
pub fn ask(mut request: AskRequest, tell: &mut dyn FnMut(&str)) -> Result<Asked, ApiError> {
    loop {
        let turn = request.clone().run(&mut |_| {})?;
        match turn.next {
            Next::Send(http) => {
                tell(&format!(
                    "{} ({})",
                    turn.activity,
                    request.endpoint.host().unwrap_or_default()
                ));
                request.replies.push(send(&http));
            }
            Next::Failed(failure) => {
                return Err(ApiError::new(ErrorKind::Request, crate::harmless(&failure.message)));
            }
            Next::Done(asked) => {
                turn.warnings.iter().for_each(|warning| tell(warning));
                if turn.usage.requests > 0 {
                    tell(&format!(
                        "Tokens: {} + {}",
                        turn.usage.input_tokens, turn.usage.output_tokens
                    ));
                }
                return Ok(asked);
            }
        }
    }
}

pub fn send(request: &HttpRequest) -> HttpReply {
    let key = std::env::var(KEY_VARIABLE).unwrap_or_default();
    std::thread::sleep(Duration::from_millis(request.delay_ms.into()));
    match exchange(request, key.trim()) {
        Ok(reply) => reply,
        Err(ureq::Error::Timeout(_)) => HttpReply::TimedOut,
        Err(_) => HttpReply::Unreachable,
    }
}

fn exchange(request: &HttpRequest, key: &str) -> Result<HttpReply, ureq::Error> {
    let agent = ureq::Agent::config_builder()
        .http_status_as_error(false)
        // A redirect would take the key elsewhere.
        .max_redirects(0)
        .timeout_global(Some(Duration::from_secs(request.timeout_seconds.into())))
        .build()
        .new_agent();
    let mut http = ureq::http::Request::builder()
        .method(if request.body.is_some() { "POST" } else { "GET" })
        .uri(&request.url);
    for (name, value) in &request.headers {
        http = http.header(name, value);
    }
    if let Some((name, prefix)) = request.key_header.as_ref().filter(|_| !key.is_empty()) {
        http = http.header(name, format!("{prefix}{key}"));
    }
    let mut response = agent.run(http.body(request.body.clone().unwrap_or_default())?)?;
    let status = response.status().as_u16();
    let body = response
        .body_mut()
        .with_config()
        .limit(MAX_REPLY_BYTES as u64)
        .lossy_utf8(true)
        .read_to_string()?;
    // Some servers quote a wrong key in their error, which is printed.
    let body = if key.is_empty() || status == 200 { body } else { body.replace(key, "…") };
    Ok(HttpReply::Answer { status, body })
}
