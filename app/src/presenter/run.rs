//! The second slide: a word goes through the automaton, or is derived, one step at a time.

use leptos::prelude::*;
use nile::api::{RunRequest, RunResponse};
use nile::notation::{Configuration, Trace};
use nile_app::services::engine::{self, Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{input, labelled};
use nile_app::widgets::figure::plate;
use nile_app::widgets::notice::{Tone, announced, fault, notice};
use nile_app::widgets::trace::{caption, steps};
use nile_app::widgets::{div, group, live, paragraph, span, stack, title};

use crate::deck::Deck;
use crate::task::samples;

#[derive(Clone)]
struct Run {
    word: String,
    response: RunResponse,
}

impl Run {
    /// The start of a run or a derivation shows at once, and whether it accepts comes last.
    fn reveals(&self) -> usize {
        match &self.response.trace {
            Some(Trace::Run(run)) => run.len(),
            Some(Trace::Derivation(forms)) => forms.len(),
            Some(Trace::Parts(parts)) => parts.len() + 1,
            None => 1,
        }
    }

    fn up_to(&self, step: usize) -> Option<Trace> {
        Some(match self.response.trace.as_ref()? {
            Trace::Run(run) => Trace::Run(run.iter().take(step + 1).cloned().collect()),
            Trace::Derivation(forms) => {
                Trace::Derivation(forms.iter().take(step + 1).cloned().collect())
            }
            Trace::Parts(parts) => Trace::Parts(parts.iter().take(step).cloned().collect()),
        })
    }
}

pub fn slide(deck: Deck) -> AnyView {
    let exercise = deck.exercise();
    let typed = RwSignal::new(None::<String>);
    let run = Job::new().follow(move || {
        let word = typed.get();
        async move {
            let run = start(deck, word).await;
            deck.reveals.set(Some(run.as_ref().map_or(0, Run::reveals)));
            Some(run)
        }
    });
    let word = move || typed.get().or_else(|| Some(run.get()?.ok()?.word)).unwrap_or_default();
    let retype = SignalSetter::map(move |word| {
        deck.rewind();
        typed.set(Some(word));
    });
    let so_far = move || match run.get()?.ok()?.up_to(deck.revealed())? {
        Trace::Run(so_far) => Some(so_far),
        _ => None,
    };
    // The diagram may come after the run, and is marked once it is drawn.
    let dot = exercise.shown.dot.clone();
    let drawn = Job::new().follow(move || {
        let dot = dot.clone();
        async { engine::draw(&dot?).await.ok() }
    });
    Effect::new(move || {
        drawn.track();
        let so_far = so_far().unwrap_or_default();
        request_animation_frame(move || mark_diagram(&so_far));
    });
    let state = live(move || {
        Some(match run.get()? {
            Ok(run) => state(&run, deck.revealed()),
            Err(failure) => fault(failure.message()),
        })
    });
    let field = input("word", "text", "spelled", (Signal::derive(word), retype));
    stack![
        group!("row apart"; title(t!("slide-run"), &deck.course().name(&exercise)), labelled("word", t!("word"), field)),
        group!("beside even"; plate(&exercise), announced(state)),
    ]
}

/// Until a word is typed, it takes the last sample, which is long enough to be of interest.
async fn start(deck: Deck, typed: Option<String>) -> Fallible<Run> {
    let exercise = deck.exercise();
    let word = match typed {
        Some(word) => word,
        None => samples(&exercise).await?[0].pop().unwrap_or_default(),
    };
    let (alphabet, language) = (Some(exercise.alphabet.clone()), exercise.runnable());
    let mut response =
        ask(RunRequest { alphabet, lang: lang(), language, word: word.clone() }).await?;
    // It would give the solution away.
    response.trace.take_if(|_| exercise.converse);
    let word = word.chars().filter(|&symbol| exercise.alphabet.contains(symbol)).collect();
    Ok(Run { word, response })
}

fn state(run: &Run, step: usize) -> AnyView {
    let outcome = (step == run.reveals()).then(|| {
        let why = run.response.trace.iter().filter(|_| !run.response.accepted);
        let why = why.map(|trace| {
            paragraph("aside", caption(trace, &run.word, false).trim_end_matches(':').to_owned())
        });
        match run.response.accepted {
            true => notice(Tone::Right, t!("in-language"), Vec::new()),
            false => notice(Tone::Wrong, t!("not-in-language"), why.collect()),
        }
    });
    let body = run.up_to(step).map(|so_far| match &so_far {
        Trace::Run(so_far) if so_far.iter().any(|own| own.stack.is_some()) => so_far
            .last()
            .map(|now| {
                let state = group!("row"; paragraph("aside", t!("state")), span("state", &now.name));
                group!("row machine"; group!("stack loose"; tape(&run.word, now.read), state), pile(now))
            })
            .into_any(),
        Trace::Run(own) => {
            let read = own.last().map_or(0, |now| now.read);
            group!("stack loose"; tape(&run.word, read), steps(&so_far, &run.word))
        }
        _ => group!("derived"; steps(&so_far, &run.word)),
    });
    group!("stack loose"; body, outcome)
}

fn tape(word: &str, read: usize) -> AnyView {
    let cell = |(place, symbol): (usize, char)| {
        let class = ["cell read", "cell next", "cell"][(place.cmp(&read) as i8 + 1) as usize];
        span(class, &symbol.to_string())
    };
    let cells = div("tape", word.chars().enumerate().map(cell).collect());
    let count = t!("symbols-read", read = read, all = word.chars().count());
    group!("stack tight"; cells, paragraph("aside", count))
}

fn pile(now: &Configuration) -> AnyView {
    let cells = now.stack.iter().flatten().map(|symbol| span("cell", symbol)).collect();
    group!("stack tight"; div("pile", cells), paragraph("aside", t!("stack")))
}

/// Marks the state that the run is in, and the arrow by which it came.
fn mark_diagram(so_far: &[Configuration]) {
    while let Ok(Some(marked)) = document().query_selector("[data-now]") {
        _ = marked.remove_attribute("data-now");
    }
    let state = so_far.last().map(|now| format!("state-{}", now.state));
    let edge = so_far.last_chunk().map(|[from, to]| format!("edge-{}-{}", from.state, to.state));
    for part in state.into_iter().chain(edge).filter_map(|id| document().get_element_by_id(&id)) {
        _ = part.set_attribute("data-now", "");
    }
}
