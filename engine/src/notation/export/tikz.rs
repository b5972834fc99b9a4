//! A machine for TikZ's `automata` library.

use super::conventions;
use super::layout::{self, Drawn, Point};
use crate::base::text::latex;
use crate::notation::Machine;

/// Of a picture on A4, in centimetres.
const ROOM: Point = [15.0, 17.0];
/// Graphviz makes room for larger letters than LaTeX's.
const CENTIMETRES_AN_INCH: f64 = 2.1;

/// `plain` is Graphviz's layout of the machine, or empty.
pub(super) fn picture(machine: &Machine, plain: &str) -> String {
    let (size, body) = match Drawn::read(plain, machine) {
        Some(drawn) => (drawn.size.map(|it| it * CENTIMETRES_AN_INCH), as_drawn(machine, &drawn)),
        None => on_circle(machine),
    };
    let scale = (ROOM[0] / size[0]).min(ROOM[1] / size[1]);
    let fitted =
        if scale < 1.0 { format!(", scale={scale:.3}, transform shape") } else { String::new() };
    let conventions = conventions(machine, "%");
    format!(
        "{conventions}\\begin{{tikzpicture}}[->, >=stealth, initial text={fitted}]\n{body}\\end{{tikzpicture}}\n"
    )
}

fn as_drawn(machine: &Machine, drawn: &Drawn) -> String {
    let at = |point: Point| place(point.map(|it| it * CENTIMETRES_AN_INCH));
    let mut text = String::new();
    for (state, &(point, diameter)) in drawn.states.iter().enumerate() {
        let size = format!(", minimum size={:.2}cm", diameter * CENTIMETRES_AN_INCH);
        text += &node(machine, state, &size, &at(point));
    }
    for (((from, to), arrow), labels) in drawn.arrows.iter().zip(machine.labels().values()) {
        let curves = arrow.points[1..].chunks(3).enumerate().map(|(number, curve)| {
            let is_last = 3 * number + 4 == arrow.points.len();
            let end = if is_last { format!("(s{to})") } else { at(curve[2]) };
            format!(" .. controls {} and {} .. {end}", at(curve[0]), at(curve[1]))
        });
        let (curves, label) = (String::from_iter(curves), label(machine, labels));
        text += &format!(
            "  \\draw (s{from}){curves} node[align=center] at {} {{{label}}};\n",
            at(arrow.label)
        );
    }
    text
}

/// And about how large that is.
fn on_circle(machine: &Machine) -> (Point, String) {
    let centimetres = if machine.stack.is_some() { 4.0 } else { 2.8 };
    let places = layout::places(machine);
    let (mut text, mut size) = (String::new(), [0.0_f64; 2]);
    for (state, &(x, y)) in places.iter().enumerate() {
        size = [size[0].max((x + 1.0) * centimetres), size[1].max((2.0 * y + 1.0) * centimetres)];
        text += &node(machine, state, "", &place([x * centimetres, y * centimetres]));
    }
    let labels = machine.labels();
    for (&(from, to), own) in &labels {
        let shape = match places[from].1 {
            y if from == to && y < -0.01 => "[loop below]",
            _ if from == to => "[loop above]",
            _ if labels.contains_key(&(to, from)) => "[bend left=15]",
            _ => "",
        };
        // Arrows across the circle meet at their middles.
        let (x, y) = (places[from].0 - places[to].0, places[from].1 - places[to].1);
        let near = if x.hypot(y) > 1.1 { ", very near start" } else { "" };
        let label = label(machine, own);
        text += &format!(
            "  \\path[auto] (s{from}) edge{shape} node[align=center{near}] {{{label}}} (s{to});\n"
        );
    }
    (size, text)
}

fn node(machine: &Machine, state: usize, options: &str, place: &str) -> String {
    let initial = if machine.initial.contains(&state) { ", initial" } else { "" };
    let accepting = if machine.is_final(state) { ", accepting" } else { "" };
    let name = latex::text(&machine.states[state]);
    format!("  \\node[state{initial}{accepting}{options}] (s{state}) at {place} {{{name}}};\n")
}

fn label(machine: &Machine, labels: &[String]) -> String {
    let labels = Vec::from_iter(labels.iter().map(|label| latex::text(label)));
    labels.join(if machine.stack.is_some() { " \\\\ " } else { ", " })
}

fn place([x, y]: Point) -> String {
    format!("({x:.2}, {y:.2})")
}
