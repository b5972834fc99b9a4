//! A machine for TikZ's `automata` library.

use super::{conventions, layout};
use crate::base::text::latex;
use crate::notation::Machine;

pub(super) fn picture(machine: &Machine) -> String {
    let centimetres = if machine.stack.is_some() { 4.0 } else { 2.8 };
    let places = layout::places(machine);
    let mut text =
        conventions(machine, "%") + "\\begin{tikzpicture}[->, >=stealth, auto, initial text=]\n";
    for (state, (name, (x, y))) in machine.states.iter().zip(&places).enumerate() {
        let initial = if machine.initial.contains(&state) { ", initial" } else { "" };
        let accepting = if machine.is_final(state) { ", accepting" } else { "" };
        let (x, y, name) = (x * centimetres, y * centimetres, latex::text(name));
        text += &format!(
            "  \\node[state{initial}{accepting}] (s{state}) at ({x:.1}, {y:.1}) {{{name}}};\n"
        );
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
        let near = if x.hypot(y) > 1.1 { ", near start" } else { "" };
        let own: Vec<String> = own.iter().map(|label| latex::text(label)).collect();
        let label = own.join(if machine.stack.is_some() { " \\\\ " } else { ", " });
        text += &format!(
            "  \\path (s{from}) edge{shape} node[align=center{near}] {{{label}}} (s{to});\n"
        );
    }
    text + "\\end{tikzpicture}\n"
}
