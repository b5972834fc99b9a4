//! The LaTeX of Evan Wallace's FSM designer. It names nothing, so the machine is recovered from
//! where the circles, strokes and arrowheads lie.

use crate::base::text::latex;
use crate::notation::import::Fault;
use crate::notation::import::drawing::Arrow;
use crate::notation::import::sketch::{MAX_PARTS, Sketch, State};

/// The designer rounds its numbers. A state's radius is 3.
const TOLERANCE: f64 = 0.35;
/// Each stroke is tried against each circle.
const MAX_CIRCLES: usize = 1_000;

type Point = [f64; 2];

/// A line or an arc, with the arrowhead and the label that are written after it.
struct Stroke {
    ends: [Point; 2],
    tip: Option<Point>,
    label: String,
}

#[derive(Default)]
struct Shapes {
    circles: Vec<(Point, f64)>,
    sketch: Sketch,
    strokes: Vec<Stroke>,
}

/// `None` for any other picture.
pub(super) fn read(body: &str) -> Option<Result<(Sketch, Vec<Arrow>), Fault>> {
    let mut shapes = Shapes::default();
    for line in body.lines().map(str::trim) {
        match line.strip_prefix('\\').map(|command| (latex::command_name(command), command)) {
            Some(("draw", rest)) => shapes.draw(rest)?,
            Some(("fill", rest)) => shapes.strokes.last_mut()?.tip = Some(point(rest)?.0),
            Some(("node" | "path", _)) => return None,
            _ => {}
        }
        if shapes.circles.len() > MAX_CIRCLES || shapes.strokes.len() > MAX_PARTS {
            return Some(Err(Fault::TooLarge));
        }
    }
    (!shapes.circles.is_empty() && !shapes.strokes.is_empty()).then(|| shapes.machine())
}

impl Shapes {
    fn draw(&mut self, statement: &str) -> Option<()> {
        let (at, rest) = point(statement)?;
        let rest = rest.trim_start();
        let (word, inside) = (latex::command_name(rest), bracketed(rest).map(|it| it.0));
        let centred =
            self.circles.iter().position(|circle| distance(circle.0, at) < TOLERANCE / 10.0);
        match (word, centred) {
            ("circle", Some(state)) => self.sketch.states[state].accepting = true,
            ("circle", None) => {
                self.circles.push((at, inside?.trim().parse().ok()?));
                self.sketch.states.push(State::default());
            }
            ("node", Some(state)) if self.strokes.is_empty() => {
                self.sketch.states[state].name = label(rest)?
            }
            ("node", _) => self.strokes.last_mut()?.label = label(rest)?,
            ("arc", _) => self.stroke(at, arc_end(at, inside?)?),
            _ => self.stroke(at, point(rest.strip_prefix("--")?)?.0),
        }
        Some(())
    }

    fn stroke(&mut self, start: Point, end: Point) {
        self.strokes.push(Stroke { ends: [start, end], tip: None, label: String::new() });
    }

    fn machine(mut self) -> Result<(Sketch, Vec<Arrow>), Fault> {
        let mut arrows = Vec::new();
        for Stroke { ends: [one, other], tip, label } in self.strokes {
            let state = |end: Point| {
                let gap = |&(centre, radius): &(Point, f64)| (distance(centre, end) - radius).abs();
                let gaps = self.circles.iter().map(gap).enumerate();
                gaps.filter(|it| it.1 < TOLERANCE)
                    .min_by(|one, other| one.1.total_cmp(&other.1))
                    .map(|it| it.0)
            };
            let tip = tip.ok_or(Fault::NoAutomaton)?;
            let (tail, head) =
                if distance(tip, one) < distance(tip, other) { (other, one) } else { (one, other) };
            match (state(tail), state(head).ok_or(Fault::NoAutomaton)?) {
                (Some(from), to) => arrows.push(Arrow { from, to, label }),
                (None, to) => self.sketch.states[to].initial = true,
            }
        }
        Ok((self.sketch, arrows))
    }
}

fn bracketed(text: &str) -> Option<(&str, &str)> {
    text.split_once('(')?.1.split_once(')')
}

/// The first `(x,y)`, and what follows it.
fn point(text: &str) -> Option<(Point, &str)> {
    let (inside, rest) = bracketed(text)?;
    let (x, y) = inside.split_once(',')?;
    Some(([x.trim().parse().ok()?, y.trim().parse().ok()?], rest))
}

/// `angles` is `start:end:radius`, in degrees.
fn arc_end([x, y]: Point, angles: &str) -> Option<Point> {
    let numbers: Vec<f64> =
        angles.split(':').map(|it| it.trim().parse().ok()).collect::<Option<_>>()?;
    let [start, end, radius] = numbers[..] else { return None };
    let (start, end) = (start.to_radians(), end.to_radians());
    Some([x + radius * (end.cos() - start.cos()), y + radius * (end.sin() - start.sin())])
}

/// The designer puts dollars around a text, and escapes none inside it.
fn label(node: &str) -> Option<String> {
    let text = node.split_once("{$")?.1.rsplit_once("$}")?.0;
    Some(latex::plain(&text.replace("\\$", "$").replace('$', "\\$")))
}

fn distance(one: Point, other: Point) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}
