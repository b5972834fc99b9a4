//! The services that we know, and how each differs.

use serde::{Deserialize, Serialize};

use super::Endpoint;
use crate::base::locale::Lang;
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Service {
    OpenAi,
    Anthropic,
    Gemini,
    OpenRouter,
    Groq,
    Ollama,
    LmStudio,
    LlamaCpp,
    Vllm,
    LiteLlm,
    OpenWebUi,
    Custom,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    /// `HOST` in its URL is for the user to fill in.
    pub endpoint: Endpoint,
    pub needs_key: bool,
    pub takes_grammar: bool,
}

impl Service {
    pub const ALL: [Self; 12] = [
        Self::OpenAi,
        Self::Anthropic,
        Self::Gemini,
        Self::OpenRouter,
        Self::Groq,
        Self::Ollama,
        Self::LmStudio,
        Self::LlamaCpp,
        Self::Vllm,
        Self::LiteLlm,
        Self::OpenWebUi,
        Self::Custom,
    ];

    pub fn preset(self, lang: Lang) -> Preset {
        let (name, url, needs_key) = match self {
            Self::OpenAi => ("OpenAI", "https://api.openai.com/v1", true),
            Self::Anthropic => ("Anthropic", "https://api.anthropic.com/v1", true),
            Self::Gemini => {
                ("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", true)
            }
            Self::OpenRouter => ("OpenRouter", "https://openrouter.ai/api/v1", true),
            Self::Groq => ("Groq", "https://api.groq.com/openai/v1", true),
            Self::Ollama => ("Ollama", "http://localhost:11434/v1", false),
            Self::LmStudio => ("LM Studio", "http://localhost:1234/v1", false),
            Self::LlamaCpp => ("llama.cpp", "http://127.0.0.1:8080/v1", false),
            Self::Vllm => ("vLLM", "http://HOST:8000/v1", false),
            Self::LiteLlm => ("LiteLLM", "http://HOST:4000/v1", true),
            Self::OpenWebUi => ("Open WebUI", "https://HOST/api", true),
            Self::Custom => {
                (lang.pick("Other (OpenAI style)", "Anderer (im Stil von OpenAI)"), "", false)
            }
        };
        let mut endpoint = Endpoint { service: self, url: url.into(), ..Endpoint::default() };
        // These often run with a context of 4,096 tokens.
        if matches!(self, Self::Ollama | Self::LmStudio | Self::LlamaCpp) {
            endpoint.short_prompt = true;
        }
        let takes_grammar = matches!(self, Self::LlamaCpp | Self::Vllm | Self::Custom);
        Preset { name: name.into(), endpoint, needs_key, takes_grammar }
    }

    /// How to let a page at `origin` call this service.
    pub(super) fn cors_remedy(self, origin: &str, lang: Lang) -> String {
        match self {
            Self::Ollama => say!(
                lang,
                "Restart Ollama with OLLAMA_ORIGINS={origin}.",
                "Starte Ollama neu mit OLLAMA_ORIGINS={origin}."
            ),
            Self::LmStudio => say!(
                lang,
                "Turn on “Enable CORS” in LM Studio's server settings.",
                "Schalte „Enable CORS“ in den Server-Einstellungen von LM Studio ein."
            ),
            _ => say!(
                lang,
                "Check the URL, or ask the server's admin to allow the origin {origin}, preflight requests included.",
                "Prüfe die URL oder bitte die Verwaltung des Servers, den Ursprung {origin} samt Preflight-Anfragen zu erlauben."
            ),
        }
    }
}
