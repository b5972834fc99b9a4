//! Two Nile expressions, checked as they are typed, and how they differ.

mod side;

use leptos::prelude::*;
use nile::api::{
    CompareRequest, CompareResponse, DiffRequest, DiffResponse, LanguageInput, VerdictKind,
};

use nile_app::services::engine::{Failure, Fallible, ask_aside};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::services::storage;
use nile_app::widgets::controls::{bind, button, input, labelled};
use nile_app::widgets::figure::table;
use nile_app::widgets::notice::{Tone, announced, busy, notice};
use nile_app::widgets::text::{SLOT, named_word, with};
use nile_app::widgets::trees::trees;
use nile_app::widgets::{disclosure, group, live, paragraph, section, stack, title};
use side::Side;

pub fn screen() -> AnyView {
    let stored = |name: &str, default: &'static str| {
        storage::signal(format!("workbench.{name}"), || default.to_owned())
    };
    let alphabet = stored("alphabet", "ab");
    let first = Side::new("first", alphabet, stored("first", "HAS(=3,a)"));
    let second = Side::new("second", alphabet, stored("second", "HAS(REP(=3,a))"));
    group!("stack loose";
        stack![title(t!("workbench"), &t!("workbench")), paragraph("", t!("workbench-intro")), reference()],
        group!("narrow"; labelled("alphabet", t!("alphabet"), input("alphabet", "text", "mono", bind(alphabet)))),
        group!("pair"; first.editor(t!("first-expression")), second.editor(t!("second-expression"))),
        comparison(alphabet, [first.text, second.text]),
        section(t!("the-languages"), group!("pair"; first.language(t!("first-expression")), second.language(t!("second-expression")))),
    )
}

/// It has the second worker, so that a long proof doesn't hold up the underlines.
fn comparison(alphabet: RwSignal<String>, texts: [RwSignal<String>; 2]) -> AnyView {
    let (job, retry) = (Job::new(), Trigger::new());
    let result = job.follow(move || {
        retry.track();
        let (alphabet, texts) = (alphabet.get(), texts.map(|text| text.get()));
        async { compare(alphabet, texts).await.map_err(|failure| failure.message()).transpose() }
    });
    let verdict = live(move || {
        Some(match result.read().as_ref()? {
            Ok((comparison, _)) => verdict(comparison),
            Err(message) => {
                let again = group!("row"; button("", t!("try-again"), move || retry.notify()));
                notice(Tone::Plain, t!("not-compared"), vec![paragraph("", message.clone()), again])
            }
        })
    });
    let difference = live(move || {
        let result = result.read();
        let (_, diff) = result.as_ref()?.as_ref().ok()?;
        Some(section(
            t!("hint-trees"),
            trees([
                (t!("first-expression"), &diff.attempt),
                (t!("second-expression"), &diff.solution),
            ]),
        ))
    });
    let cancelled = move || result.set(Some(Err(t!("cancelled"))));
    let results = vec![announced(verdict), difference];
    view! {
        <div class="overlaid">{busy(job, None, cancelled)}</div>
        <div id="comparison" class="stack loose" aria-busy=move || job.is_running().then_some("true")>{results}</div>
    }
    .into_any()
}

/// `None` for a fault in the input, which its own side shows.
async fn compare(
    alphabet: String,
    [first, second]: [String; 2],
) -> Fallible<Option<(CompareResponse, DiffResponse)>> {
    let request = DiffRequest {
        alphabet: alphabet.clone(),
        lang: lang(),
        solutions: vec![second.clone()],
        attempt: first.clone(),
    };
    let diff = match ask_aside(request).await {
        Err(Failure::Refused(_)) => return Ok(None),
        diff => diff?,
    };
    let [attempt, solution] = [first, second].map(LanguageInput::Nile);
    Ok(Some((
        ask_aside(CompareRequest { alphabet: Some(alphabet), lang: lang(), solution, attempt })
            .await?,
        diff,
    )))
}

fn verdict(comparison: &CompareResponse) -> AnyView {
    match comparison.verdict {
        VerdictKind::Equivalent => notice(
            Tone::Right,
            t!("same-language"),
            comparison.proof.iter().map(|proof| paragraph("", proof.clone())).collect(),
        ),
        VerdictKind::Undecided => {
            let text = t!("undecided", length = comparison.checked_len.unwrap_or(0));
            notice(Tone::Doubt, t!("verdict-undecided"), vec![paragraph("", text)])
        }
        VerdictKind::Different => {
            let only = |word: &Option<String>, message| {
                Some(paragraph("", with(message, named_word(word.as_ref()?))))
            };
            let lines = [
                only(&comparison.extra, t!("only-first", word = SLOT)),
                only(&comparison.missing, t!("only-second", word = SLOT)),
                comparison.no_extra.then(|| paragraph("", t!("first-within-second"))),
                comparison.no_missing.then(|| paragraph("", t!("second-within-first"))),
            ];
            notice(Tone::Wrong, t!("different-languages"), lines.into_iter().flatten().collect())
        }
    }
}

fn reference() -> AnyView {
    let rows = [
        ("aba  EPS  ANY  TRUE", t!("nile-words")),
        ("!x  x&y  x|y  x->y", t!("nile-logic")),
        ("x;y", t!("nile-concat")),
        ("REP(>=1,ab)", t!("nile-rep")),
        ("HAS(EVEN,a)", t!("nile-has")),
        ("BEGIN(ab)  END(b)", t!("nile-ends")),
        ("AT(LEN-1,a)", t!("nile-at")),
        ("COUNT(a)<=2*COUNT(b)", t!("nile-count")),
        ("EX(i):REP(=i,a);REP(=i,b)", t!("nile-exists")),
        ("FORALL(i):AT(i,a)->AT(i+1,b)", t!("nile-forall")),
    ];
    let row = |(nile, meaning): (&'static str, String)| {
        vec![view! { <code>{nile}</code> }.into_any(), meaning.into_any()]
    };
    let table = table(t!("reference"), vec!["Nile".into(), t!("meaning")], rows.map(row).into());
    disclosure(t!("reference"), group!("reference"; table))
}
