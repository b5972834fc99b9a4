//! A sentence above its Nile. A phrase and its piece share a colour, and light each other.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use nile::api::TextRange;
use nile::language::syntax::Piece;
use nile::sentences::Link;

use super::text::{covers, formula, nile_piece, runs};
use super::{paragraph, span};
use crate::services::i18n::t;

const HUES: [&str; 5] = ["tie hue-0", "tie hue-1", "tie hue-2", "tie hue-3", "tie hue-4"];

pub fn linked(text: &str, links: &[Link], pieces: &[Piece]) -> AnyView {
    let phrases = Phrases::new(text, links);
    let lit = RwSignal::new(None);

    let words = runs(text, |place| phrases.owners[place]);
    let tie_of = |piece: &Piece| phrases.of_node(links, piece.node);
    let spoken: Vec<String> = (0..phrases.spans.len())
        .map(|tie| {
            let own = words.iter().filter(|(owner, _)| *owner == Some(tie));
            let phrase: Vec<&str> = own.map(|(_, run)| run.trim()).collect();
            let own = pieces.iter().filter(|piece| tie_of(piece) == Some(tie));
            let nile: String = own.map(|piece| piece.text.as_str()).collect();
            format!("{}: {nile}", phrase.join(" "))
        })
        .collect();

    let sentence: Vec<_> =
        words.iter().map(|(tie, run)| tied(*tie, lit, run.clone().into_any())).collect();
    let nile: Vec<_> = pieces
        .chunk_by(|left, right| tie_of(left) == tie_of(right))
        .map(|run| {
            tied(
                tie_of(&run[0]),
                lit,
                run.iter()
                    .map(|piece| nile_piece(&piece.text, piece.role))
                    .collect::<Vec<_>>()
                    .into_any(),
            )
        })
        .collect();

    let count = spoken.len().max(1);
    let step = move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowRight" => lit.update(|lit| *lit = Some(lit.map_or(0, |tie| (tie + 1) % count))),
        "ArrowLeft" => lit.update(|lit| *lit = Some((lit.unwrap_or(0) + count - 1) % count)),
        _ => {}
    };
    let said = super::live(move || Some(span("", spoken.get(lit.get()?)?)));
    view! {
        <div class="linked" role="group" tabindex="0" aria-label=t!("linked") on:keydown=step on:blur=move |_| lit.set(None)>
            {vec![paragraph("aside", t!("your-words")), paragraph("quoted", sentence)]}
            {vec![paragraph("aside", t!("in-nile")), formula(nile)]}
            <p class="unseen" aria-live="polite">{said}</p>
        </div>
    }
    .into_any()
}

/// Pairs of a phrase and its Nile, as a language model names them.
pub fn parts(parts: Vec<(String, String)>) -> AnyView {
    let lit = RwSignal::new(None);
    let pair = |(tie, (phrase, nile)): (usize, (String, String))| {
        let nile = view! { <code>{nile}</code> }.into_any();
        super::group!("row"; tied(Some(tie), lit, phrase.into_any()), tied(Some(tie), lit, nile))
    };
    super::div("stack tight", parts.into_iter().enumerate().map(pair).collect())
}

fn tied(tie: Option<usize>, lit: RwSignal<Option<usize>>, content: AnyView) -> AnyView {
    let Some(own) = tie else { return content };
    // A tap sends the mouse's events too.
    view! {
        <span
            class=HUES[own % HUES.len()]
            data-lit=move || lit.get() == tie
            on:mouseenter=move |_| lit.set(tie)
            on:mouseleave=move |_| lit.set(None)
        >
            {content}
        </span>
    }
    .into_any()
}

/// Spans nest, so each code point belongs to the innermost one that covers it.
struct Phrases {
    /// Those that keep a word for themselves, in the order of the text.
    spans: Vec<TextRange>,
    /// For each code point, its place in `spans`.
    owners: Vec<Option<usize>>,
}

impl Phrases {
    fn new(text: &str, links: &[Link]) -> Self {
        let innermost = |place| {
            let around = links.iter().map(|link| link.span).filter(|&span| covers(span, place));
            around.min_by_key(|[start, end]| end - start)
        };
        let mut phrases = Self { spans: Vec::new(), owners: Vec::new() };
        for (span, run) in runs(text, innermost) {
            let has_word = run.chars().any(|char| !char.is_whitespace() && !",.;".contains(char));
            let owner = span.filter(|_| has_word).map(|span| phrases.add(span));
            let leading = run.chars().take_while(|char| char.is_whitespace()).count();
            let core = [leading, run.trim_end().chars().count()];
            phrases.owners.extend(
                (0..run.chars().count()).map(|place| owner.filter(|_| covers(core, place))),
            );
        }
        phrases
    }

    fn add(&mut self, span: TextRange) -> usize {
        self.spans.iter().position(|&own| own == span).unwrap_or_else(|| {
            self.spans.push(span);
            self.spans.len() - 1
        })
    }

    /// A node without words of its own goes with the nearest phrase around it.
    fn of_node(&self, links: &[Link], node: usize) -> Option<usize> {
        let [start, end] = links.iter().find(|link| link.node == node)?.span;
        let around = (0..self.spans.len())
            .filter(|&tie| self.spans[tie][0] <= start && end <= self.spans[tie][1]);
        around.min_by_key(|&tie| self.spans[tie][1] - self.spans[tie][0]).filter(|_| start < end)
    }
}
