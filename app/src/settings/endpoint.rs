//! Where the language model is, and whether it answers.

use leptos::prelude::*;
use nile::api::ServicesRequest;
use nile::sentences::model::{Endpoint, Preset, Quirks};

use super::{method, setting};
use crate::model::Connection;
use crate::services::engine::ask;
use crate::services::http::{Key, origin};
use crate::services::i18n::{lang, t};
use crate::services::job::Job;
use crate::services::storage;
use crate::widgets::controls::{bind, button, choice, input, labelled, select};
use crate::widgets::notice::{Tone, announced, busy, fault, notice};
use crate::widgets::{group, live, paragraph, stack};

const TYPED_ENDPOINTS: &str = "endpoints";

pub fn form(connection: Connection) -> AnyView {
    let services =
        Job::new().follow(|| async { Some(ask(ServicesRequest { lang: lang() }).await) });
    live(move || {
        Some(match services.get()? {
            Ok(services) => untrack(|| fields(connection, services.presets)),
            Err(failure) => fault(failure.message()),
        })
    })
}

fn fields(connection: Connection, presets: Vec<Preset>) -> AnyView {
    let models = RwSignal::new(Vec::new());
    let url = setting(connection, |settings| &mut settings.endpoint.url);
    Effect::watch(move || url.0.track(), move |_, _, _| models.set(Vec::new()), false);

    let presets = StoredValue::new(presets);
    let preset = Memo::new(move |_| {
        let service = connection.settings.read().endpoint.service;
        presets.read_value().iter().find(|preset| preset.endpoint.service == service).cloned()
    });
    let has = move |property: fn(&Preset) -> bool| {
        Memo::new(move |_| preset.read().as_ref().is_some_and(property))
    };
    let names = presets
        .read_value()
        .iter()
        .map(|preset| (preset.name.clone(), preset.name.clone()))
        .collect();
    let pick = SignalSetter::map(move |name: String| {
        if let Some(preset) = presets.read_value().iter().find(|preset| preset.name == name) {
            // Each service keeps the URL and the model that were typed for it.
            let mut typed: Vec<Endpoint> = storage::load(TYPED_ENDPOINTS).unwrap_or_default();
            let left = connection.settings.read_untracked().endpoint.clone();
            typed.retain(|own| own.service != left.service);
            typed.push(left);
            storage::save(TYPED_ENDPOINTS, &typed);
            let own = typed.into_iter().find(|own| own.service == preset.endpoint.service);
            connection
                .settings
                .update(|settings| settings.endpoint = own.unwrap_or(preset.endpoint.clone()));
        }
    });
    let name = Signal::derive(move || preset.get().map(|preset| preset.name).unwrap_or_default());

    group!("stack loose";
        group!("pair";
            labelled("service", t!("service"), select("service", names, (name, pick))),
            labelled("url", t!("url"), input("url", "text", "mono", url)),
            key(connection, url.0, has(|preset| preset.needs_key)),
            model(connection, models),
        ),
        test(connection, models),
        method::method(connection, has(|preset| preset.takes_grammar)),
    )
}

/// The field shows the key only while the URL is at the origin that it was entered for.
fn key(connection: Connection, url: Signal<String>, is_needed: Memo<bool>) -> AnyView {
    let secret = Signal::derive(move || {
        connection.key.read().secret_for(&url.read()).unwrap_or_default().to_owned()
    });
    let set =
        SignalSetter::map(move |secret: String| connection.key.set(Key::new(&url.read(), &secret)));
    let has_url = Memo::new(move |_| origin(&url.read()).is_some());
    let field = input("key", "password", "mono", (secret, set));
    let note = live(move || {
        Some(match (has_url.get(), connection.key.read().is_ascii(), is_needed.get()) {
            (false, ..) => paragraph("aside", t!("key-after-url")),
            (_, false, _) => fault(t!("key-not-ascii")),
            (_, _, true) => paragraph("aside", t!("key-needed")),
            _ => paragraph("aside", t!("key-optional")),
        })
    });
    group!("stack tight";
        labelled("key", t!("key"), view! { <fieldset disabled=move || !has_url.get()>{field}</fieldset> }.into_any()),
        note,
        choice(None, t!("keep-key"), Some(t!("keep-key-help")), bind(connection.keep_key)),
    )
}

fn model(connection: Connection, models: RwSignal<Vec<String>>) -> AnyView {
    let (name, _) = setting(connection, |settings| &mut settings.endpoint.model);
    let set = SignalSetter::map(move |model: String| {
        let endpoint = connection.settings.read().endpoint.clone();
        let endpoint =
            Endpoint { model: model.trim().into(), quirks: Quirks::default(), ..endpoint };
        connection.settings.update(|settings| settings.endpoint = endpoint);
    });
    let list = live(move || {
        let listed = models.get();
        if listed.is_empty() {
            return None;
        }
        let prompt = (String::new(), t!("pick-model"));
        let options = [prompt]
            .into_iter()
            .chain(listed.into_iter().map(|name| (name.clone(), name)))
            .collect();
        Some(labelled("models", t!("listed-models"), select("models", options, (name, set))))
    });
    stack![labelled("model", t!("model"), input("model", "text", "mono", (name, set))), list]
}

fn test(connection: Connection, models: RwSignal<Vec<String>>) -> AnyView {
    let (job, activity, report) = (Job::new(), RwSignal::default(), RwSignal::new(None));
    // A report speaks of the endpoint as it was.
    let tested = Memo::new(move |_| {
        let Endpoint { url, model, .. } = connection.settings.get().endpoint;
        (url, model, connection.key.get())
    });
    let forget = move || {
        job.cancel();
        report.set(None);
    };
    Effect::watch(move || tested.track(), move |_, _, _| forget(), false);

    let start = move |list_only| {
        report.set(None);
        job.start(async move {
            report.set(Some(match connection.test(list_only, activity).await {
                Ok(found) => {
                    models.set(found.models);
                    (
                        if found.answered { Tone::Right } else { Tone::Plain },
                        t!("connected"),
                        found.message,
                    )
                }
                Err(halt) => (Tone::Wrong, t!("not-connected"), halt.message()),
            }));
        });
    };
    let result = live(move || {
        report.get().map(|(tone, title, message)| notice(tone, title, vec![paragraph("", message)]))
    });
    let destination = live(move || {
        connection.mode()?;
        Some(connection.host())
            .filter(|host| !host.is_empty())
            .map(|host| paragraph("aside", t!("destination", host = host)))
    });
    stack![
        group!("row actions";
            button("primary", t!("test-connection"), move || start(false)),
            button("", t!("list-models"), move || start(true)),
            busy(job, Some(activity), || ()),
        ),
        announced(result),
        destination,
    ]
}
