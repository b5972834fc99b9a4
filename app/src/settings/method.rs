//! When the language model is asked, how, and what that has cost.

use leptos::prelude::*;
use nile::api::Mode;

use super::{option, setting};
use crate::model::{Connection, ModelSettings, clear_cache};
use crate::services::i18n::t;
use crate::widgets::controls::{button, choice, fieldset, input, labelled};
use crate::widgets::notice::announced;
use crate::widgets::{disclosure, group, live, paragraph, stack};

pub fn method(connection: Connection, takes_grammar: Memo<bool>) -> AnyView {
    let chosen = setting(connection, |settings| &mut settings.mode);
    let mode = |mode, label, help| choice(Some("mode"), label, Some(help), option(chosen, mode));
    let modes = vec![
        mode(Mode::BuiltinOnly, t!("mode-builtin-only"), t!("mode-builtin-only-help")),
        mode(Mode::BuiltinFirst, t!("mode-builtin-first"), t!("mode-builtin-first-help")),
        mode(Mode::ModelFirst, t!("mode-model-first"), t!("mode-model-first-help")),
    ];
    group!("stack loose";
        fieldset(t!("mode"), modes),
        disclosure(t!("advanced"), switches(connection, takes_grammar)),
        usage(connection),
    )
}

fn switches(connection: Connection, takes_grammar: Memo<bool>) -> AnyView {
    let switch = move |label, help, field: fn(&mut ModelSettings) -> &mut bool| {
        choice(None, label, Some(help), setting(connection, field))
    };
    let grammar = move || {
        switch(t!("use-grammar"), t!("use-grammar-help"), |settings| &mut settings.endpoint.grammar)
    };
    let switches = vec![
        switch(t!("short-prompt"), t!("short-prompt-help"), |settings| {
            &mut settings.endpoint.short_prompt
        }),
        live(move || takes_grammar.get().then(|| untrack(grammar))),
        switch(t!("local-repair"), t!("local-repair-help"), |settings| {
            &mut settings.steps.local_repair
        }),
        switch(t!("model-repair"), t!("model-repair-help"), |settings| {
            &mut settings.steps.model_repair
        }),
        switch(t!("refinement"), t!("refinement-help"), |settings| &mut settings.steps.refinement),
    ];
    let (limit, set_limit) = setting(connection, |settings| &mut settings.endpoint.max_tokens);
    let typed = Signal::derive(move || limit.get().to_string());
    let set = SignalSetter::map(move |typed: String| {
        typed.parse().into_iter().filter(|&limit| limit > 0).for_each(|limit| set_limit.set(limit))
    });
    stack![
        fieldset(t!("method"), switches),
        group!("narrow"; labelled("max-tokens", t!("max-tokens"), input("max-tokens", "number", "", (typed, set)))),
    ]
}

fn usage(connection: Connection) -> AnyView {
    let total = live(move || {
        let usage = connection.usage.get();
        Some(paragraph(
            "aside",
            t!(
                "usage",
                requests = usage.requests,
                input = usage.input_tokens,
                output = usage.output_tokens
            ),
        ))
    });
    let cleared = RwSignal::new(false);
    let clear = move || {
        clear_cache();
        cleared.set(true);
    };
    let done = live(move || cleared.get().then(|| paragraph("aside", t!("cache-cleared"))));
    group!("stack tight"; total, group!("row links"; button("quiet", t!("clear-cache"), clear), announced(done)))
}
