//! The last slide: the answer, then its expression, with the automaton of any part that is clicked.

use leptos::prelude::*;
use nile::api::{DescribeRequest, ExerciseView, InspectRequest, SubtreesRequest, SubtreesResponse};
use nile::tutor::explain::diff::TreeNode;
use nile_app::services::engine::{Fallible, ask};
use nile_app::services::i18n::{lang, t};
use nile_app::services::job::Job;
use nile_app::widgets::controls::{bind, input, labelled};
use nile_app::widgets::figure::minimal_automaton;
use nile_app::widgets::notice::{fault, politely};
use nile_app::widgets::text::samples;
use nile_app::widgets::trees::{forest, marked};
use nile_app::widgets::{group, live, paragraph, scrolling, stack, title};

use crate::deck::Deck;

pub fn slide(deck: Deck) -> AnyView {
    let found = Job::new().follow(move || async move {
        let found = solution(&deck.exercise()).await;
        deck.reveals.set(Some(2));
        Some(found)
    });
    let part = move |draw: fn(Deck, (String, String)) -> AnyView| {
        move || {
            found
                .get()
                .map(|found| found.map_or_else(|own| fault(own.message()), |own| draw(deck, own)))
                .into_any()
        }
    };
    stack![
        title(t!("slide-answer"), &deck.course().name(&deck.exercise())),
        politely(deck.reveal_at(1, part(|_, (sentence, _)| paragraph("read-back", sentence)))),
        deck.reveal_at(2, part(|deck, (_, nile)| expression(deck, nile))),
    ]
}

/// The answer in the form that the exercise asks for, and as Nile.
async fn solution(exercise: &ExerciseView) -> Fallible<(String, String)> {
    let (alphabet, language) = (Some(exercise.alphabet.clone()), exercise.solution.clone());
    let described = ask(DescribeRequest { alphabet, lang: lang(), language }).await?;
    let own = if exercise.converse { exercise.language.text() } else { &exercise.answer };
    let answer = Some(own.to_owned()).filter(|own| !own.is_empty()).or(described.text);
    let nile = exercise.solutions.first().cloned().or(described.nile);
    Ok((answer.unwrap_or_else(|| t!("no-answer")), nile.unwrap_or_default()))
}

fn expression(deck: Deck, nile: String) -> AnyView {
    let nile = RwSignal::new(nile);
    let parsed = Job::new().follow(move || {
        let request = SubtreesRequest {
            alphabet: deck.exercise().alphabet.clone(),
            lang: lang(),
            nile: nile.get(),
        };
        async { if request.nile.trim().is_empty() { None } else { Some(ask(request).await) } }
    });
    let tree = live(move || {
        Some(match parsed.get()? {
            Ok(parsed) => untrack(|| explorer(deck, parsed)),
            Err(failure) => fault(failure.message()),
        })
    });
    let field = input("expression", "text", "mono", bind(nile));
    stack![tree, group!("entry"; labelled("expression", t!("expression"), field))]
}

fn explorer(deck: Deck, SubtreesResponse { tree, subtrees }: SubtreesResponse) -> AnyView {
    let chosen = RwSignal::new(0);
    let node = |node: &TreeNode| {
        let label = marked(&node.label);
        let Some(place) = subtrees.iter().position(|own| own.node == node.node) else {
            return view! { <span class="node">{label}</span> }.into_any();
        };
        view! {
            <button type="button" class="node" title=subtrees[place].nile.clone() aria-pressed=move || (chosen.get() == place).to_string() on:click=move |_| chosen.set(place)>
                {label}
            </button>
        }
        .into_any()
    };
    let drawing = scrolling(t!("expression-tree"), group!("tree"; forest(&tree.tree, &node)));
    let inspected = Job::new().follow(move || {
        let subtree = subtrees.get(chosen.get()).cloned();
        async move {
            let (subtree, alphabet) = (subtree?, deck.exercise().alphabet.clone());
            let request = InspectRequest { alphabet, lang: lang(), nile: subtree.nile.clone() };
            Some((subtree, ask(request).await))
        }
    });
    let language = live(move || {
        Some(match inspected.get()? {
            (subtree, Ok(inspected)) => group!("stack subtree";
                paragraph("", subtree.text),
                subtree.note.map(|note| paragraph("aside", note)),
                minimal_automaton(&inspected.automaton),
                samples(&inspected.members, &inspected.non_members),
            ),
            (_, Err(failure)) => fault(failure.message()),
        })
    });
    group!("beside even"; stack![drawing, paragraph("aside", t!("click-a-node"))], language)
}
