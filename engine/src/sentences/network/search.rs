//! Beam search for the likeliest ways to write Nile: after each move, only the best few beginnings
//! are kept. It costs one pass over the text, and one step of the network for each move.

use rten::{Value, ValueView};

use super::Opinion;
use super::input::{Item, MAX_FEATURES};
use super::moves::{self, Move, NONE, NUMBER, PIECES, STOP, WORD};
use super::weights::{Fallible, Network};
use crate::base::alphabet::Alphabet;
use crate::language::syntax::Span;

const BEAMS: usize = 6;
const MAX_MOVES: usize = 120;
/// A beginning is dropped once it is this much less likely than the best. So a clear sentence is quick.
const LEAST_SHARE: f32 = 0.002;
/// The writer's two layers each keep two vectors.
const STATE: usize = 4 * 256;

#[derive(Clone)]
struct Beam {
    /// Each with the phrase that the network looked at.
    moves: Vec<(Move, Span)>,
    probability: f32,
    state: Vec<f32>,
    open_brackets: usize,
}

pub(super) fn search(network: &Network, items: &[Item], alphabet: &Alphabet) -> Fallible<Opinion> {
    let mut features = vec![0; items.len() * MAX_FEATURES];
    for (row, item) in features.chunks_mut(MAX_FEATURES).zip(items) {
        row.iter_mut().zip(&item.features).for_each(|(cell, &feature)| *cell = feature as i32);
    }
    let features = ValueView::from_shape([1, items.len(), MAX_FEATURES], &features)?;
    let [memory] = network.run(vec![("features", features.into())], ["memory"])?;

    let mut beams = vec![Beam {
        moves: Vec::new(),
        probability: 1.0,
        state: vec![0.0; STATE],
        open_brackets: 0,
    }];
    let mut opinion = Opinion::default();
    for _ in 0..MAX_MOVES {
        let mut longer = step(network, &memory, items, &beams)?;
        longer.sort_by(|one, other| other.probability.total_cmp(&one.probability));
        let finished = opinion.readings.iter().map(|own| own.1);
        let best = longer
            .first()
            .map(|own| own.probability)
            .into_iter()
            .chain(finished)
            .fold(0.0, f32::max);
        beams.clear();
        for mut beam in
            longer.into_iter().take(BEAMS).filter(|own| own.probability >= best * LEAST_SHARE)
        {
            match beam.moves.last().map(|own| own.0.piece()) {
                Some(NONE) => opinion.none = beam.probability,
                Some(STOP) => {
                    beam.moves.pop();
                    opinion.readings.extend(
                        moves::expression(&beam.moves, alphabet).map(|own| (own, beam.probability)),
                    );
                }
                _ => beams.push(beam),
            }
        }
        if beams.is_empty() {
            break;
        }
    }
    opinion.readings.sort_by(|one, other| other.1.total_cmp(&one.1));
    Ok(opinion)
}

/// Each beam with each of its likeliest next moves.
fn step(network: &Network, memory: &Value, items: &[Item], beams: &[Beam]) -> Fallible<Vec<Beam>> {
    let (mut pieces, mut sources, mut states) =
        (Vec::new(), vec![0.0; beams.len() * items.len()], Vec::new());
    for (beam, sources) in beams.iter().zip(sources.chunks_mut(items.len())) {
        let last = beam.moves.last().map_or(&Move::Piece(STOP), |own| &own.0);
        let count = last.sources(items).count() as f32;
        last.sources(items).for_each(|place| sources[place] = 1.0 / count);
        pieces.push(last.piece() as i32);
        states.extend_from_slice(&beam.state);
    }
    let inputs = vec![
        ("remembered", memory.into()),
        ("pieces", ValueView::from_shape([1, beams.len()], &pieces)?.into()),
        ("sources", ValueView::from_shape([1, beams.len(), items.len()], &sources)?.into()),
        ("state", ValueView::from_shape([1, beams.len(), STATE], &states)?.into()),
    ];
    let outputs = network.run(inputs, ["choices", "looks", "next_state"])?;
    let [choices, looks, states] = outputs.map(|value| value.into_shape_vec::<f32, 3>());
    let (choices, looks, states) = (choices?.1, looks?.1, states?.1);
    let rows = choices.chunks(PIECES.len() + 2 * items.len()).zip(looks.chunks(items.len()));
    let mut longer = Vec::new();
    for ((beam, state), (choices, looks)) in beams.iter().zip(states.chunks(STATE)).zip(rows) {
        let mut options = options(choices, looks, items);
        options.sort_by(|one, other| other.probability.total_cmp(&one.probability));
        longer
            .extend(options.into_iter().filter_map(|option| beam.with(option, state)).take(BEAMS));
    }
    Ok(longer)
}

struct Offer {
    next: Move,
    probability: f32,
    phrase: Span,
}

/// The ways to make one move add up: a number may be written, or pointed at in several places.
fn options(choices: &[f32], looks: &[f32], items: &[Item]) -> Vec<Offer> {
    let in_text = items.iter().zip(looks).filter(|own| own.0.span.start < own.0.span.end);
    let looked_at = in_text
        .max_by(|one, other| one.1.total_cmp(other.1))
        .map(|own| own.0.span)
        .unwrap_or_default();
    let pieces = (0..PIECES.len()).map(|piece| {
        (![WORD, NUMBER].contains(&piece)).then(|| (Move::of_piece(piece), looked_at))
    });
    let words = items.iter().map(|item| Some((Move::Word(item.word.clone()?), item.span)));
    let numbers = items.iter().map(|item| Some((Move::Number(item.number?), item.span)));
    let ways = pieces
        .chain(words)
        .chain(numbers)
        .zip(choices)
        .filter_map(|(way, choice)| Some((way?, choice.exp())));
    let mut ways = Vec::from_iter(ways.filter(|own| own.1 > LEAST_SHARE / 10.0));
    ways.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut options: Vec<Offer> = Vec::new();
    for ((next, phrase), probability) in ways {
        match options.iter_mut().find(|own| own.next == next) {
            Some(own) => own.probability += probability,
            None => options.push(Offer { next, probability, phrase }),
        }
    }
    options
}

impl Beam {
    /// `None` for a move that could not lead to well-formed Nile, as far as brackets tell.
    fn with(&self, Offer { next, probability, phrase }: Offer, state: &[f32]) -> Option<Self> {
        let piece = next.piece();
        let open_brackets = match PIECES[piece] {
            _ if piece == STOP && self.open_brackets > 0
                || piece == NONE && !self.moves.is_empty() =>
            {
                return None;
            }
            text if text.starts_with(')') => self.open_brackets.checked_sub(1)?,
            text => self.open_brackets + usize::from(text.ends_with('(')),
        };
        let moves = self.moves.iter().cloned().chain([(next, phrase)]).collect();
        Some(Self {
            moves,
            probability: self.probability * probability,
            state: state.into(),
            open_brackets,
        })
    }
}
