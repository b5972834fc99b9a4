//! A file or a typed text on its way to being an exercise, and the card that shows how it was read.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use nile::api::{ImportReading, ImportRequest, TextRange, Upload};
use nile::tutor::course::{Exercise, Wording};
use nile_app::services::engine;
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{bind, button, choice, fieldset};
use nile_app::widgets::figure::kind_key;
use nile_app::widgets::notice::{fault, politely};
use nile_app::widgets::{group, live, paragraph, span};

use crate::exercise::{kind_named, kind_select, portrait};
use crate::export::{Exportable, exports};
use crate::fields::{helped, line, numbered, on_demand, places};
use crate::meaning::discover;

/// A message, and where in typed text the fault is.
type Unread = (String, Vec<TextRange>);

/// Its signals outlive the screen on which it arrived.
#[derive(Clone)]
pub struct Arrival {
    pub number: usize,
    /// `None` for typed text.
    pub name: Option<String>,
    pub upload: ArcSignal<Result<Upload, String>>,
    /// The instructor's corrections. Each is empty while the content decides.
    alphabet: ArcRwSignal<String>,
    kind: ArcRwSignal<String>,
    /// Among its readings.
    choice: ArcRwSignal<usize>,
}

impl Arrival {
    pub fn new(name: Option<String>, upload: ArcSignal<Result<Upload, String>>) -> Self {
        static ARRIVALS: AtomicUsize = AtomicUsize::new(0);
        let number = ARRIVALS.fetch_add(1, Ordering::Relaxed);
        let (alphabet, kind, choice) = Default::default();
        Self { number, name, upload, alphabet, kind, choice }
    }

    /// Of its card.
    pub fn id(&self) -> &'static str {
        numbered("arrival", self.number)
    }

    pub fn may_be_sheet(&self) -> bool {
        let is_text = |name: &String| [".tex", ".md", ".txt"].iter().any(|end| name.ends_with(end));
        self.name.as_ref().is_none_or(is_text)
    }

    /// Reads afresh, since a card can lag behind the keys. A file's name is no title: it tends to
    /// give the answer away.
    pub async fn exercise(&self) -> Result<Exercise, String> {
        let readings = untrack(|| self.read()).await.map_err(|(message, _)| message)?;
        let ImportReading { language, alphabet, shown, .. } =
            chosen(&readings, self.choice.get_untracked()).clone();
        let found = discover(language.clone(), alphabet.clone()).await.ok().flatten();
        Ok(Exercise {
            title: Wording::One(t!("notation", kind = kind_key(shown.kind))),
            alphabet,
            shown: Some(language),
            solutions: found.into_iter().map(|(nile, _)| nile).collect(),
            ..Exercise::default()
        })
    }

    fn read(&self) -> impl Future<Output = Result<Vec<ImportReading>, Unread>> + use<> {
        let (upload, kind) = (self.upload.get(), kind_named(&self.kind.read()));
        let alphabet = Some(self.alphabet.get()).filter(|symbols| !symbols.is_empty());
        async move {
            let file = upload.map_err(|message| (message, Vec::new()))?;
            let read =
                engine::ask_aside(ImportRequest { file, alphabet, kind, lang: lang() }).await;
            read.map(|read| read.readings).map_err(|failure| (failure.message(), places(&failure)))
        }
    }

    pub fn card(
        self,
        add: Callback<()>,
        ways_out: AnyView,
        underlined: Option<RwSignal<Vec<TextRange>>>,
    ) -> AnyView {
        let (own, number) = (self.clone(), self.number);
        let read = Job::new().follow(move || {
            let reading = own.read();
            async move {
                let read = reading.await;
                let spans = read.as_ref().err().map(|(_, spans)| spans.clone());
                underlined.inspect(|underlined| underlined.set(spans.unwrap_or_default()));
                Some(read)
            }
        });
        let choice = RwSignal::from(self.choice.clone());
        let reading = Memo::new(move |_| {
            Some(chosen(read.read().as_ref()?.as_ref().ok()?, choice.get()).clone())
        });
        let found = Job::new().follow(move || {
            let reading = reading.get();
            async move {
                let ImportReading { language, alphabet, .. } = reading?;
                Some(discover(language, alphabet).await.ok().flatten())
            }
        });

        let name = self.name.clone().unwrap_or_else(|| t!("typed-text"));
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).to_owned();
        let exportable = Signal::derive(move || {
            let ImportReading { language, alphabet, .. } = reading.get()?;
            let nile = found.get().flatten().map(|(nile, _)| nile);
            Some(Exportable { name: stem.clone(), alphabet, language, nile })
        });
        let state = live(move || match read.get() {
            None => Some(paragraph("aside busy", t!("working"))),
            Some(Err((message, _))) => Some(fault(message)),
            Some(Ok(readings)) => readings_choice(numbered("reading", number), &readings, choice),
        });
        let sentence = live(move || {
            reading.read().as_ref()?;
            Some(match found.get() {
                None => paragraph("aside busy", t!("looking-for-sentence")),
                Some(None) => paragraph("aside", t!("no-sentence-found")),
                Some(Some((_, text))) => {
                    group!("stack tight reading"; paragraph("caption", t!("in-words")), paragraph("", text))
                }
            })
        });
        let is_read = Memo::new(move |_| reading.read().is_some());
        let adder = live(move || {
            is_read.get().then(|| button("primary", t!("add-exercise"), move || add.run(())))
        });
        let export =
            live(move || is_read.get().then(|| exports(numbered("format", number), exportable)));
        let body = vec![
            group!("row apart"; span("file-name", &name), ways_out),
            state,
            live(move || reading.read().as_ref().map(|reading| untrack(|| portrait(reading)))),
            politely(sentence),
            group!("stack tight"; self.corrections(), export),
            group!("row"; adder),
        ];
        view! { <section id=self.id() class="stack panel arrival" tabindex="-1" aria-label=name>{body}</section> }.into_any()
    }

    fn corrections(&self) -> AnyView {
        let (number, is_typed) = (self.number, self.name.is_none());
        let (alphabet, kind) =
            (RwSignal::from(self.alphabet.clone()), RwSignal::from(self.kind.clone()));
        on_demand(t!("correct-reading"), move || {
            let symbols =
                line(numbered("symbols", number), t!("alphabet"), "spelled", bind(alphabet));
            group!("pair";
                helped(symbols, t!("alphabet-inferred")),
                is_typed.then(|| kind_select(numbered("kind", number), true, bind(kind))),
            )
        })
    }
}

fn chosen(readings: &[ImportReading], choice: usize) -> &ImportReading {
    readings.get(choice).unwrap_or(&readings[0])
}

fn readings_choice(
    group: &'static str,
    readings: &[ImportReading],
    taken: RwSignal<usize>,
) -> Option<AnyView> {
    let option = |(place, reading): (usize, &ImportReading)| {
        let is_taken = Signal::derive(move || taken.get() == place);
        let take = SignalSetter::map(move |_| taken.set(place));
        choice(Some(group), reading.label.clone(), None, (is_taken, take))
    };
    let options = || readings.iter().enumerate().map(option).collect();
    (readings.len() > 1).then(|| fieldset(t!("which-reading"), options()))
}
