//! TikZ pictures, as its `automata` library draws them or with styles of one's own.

mod designer;
mod path;
mod style;

use rustc_hash::{FxHashMap, FxHashSet};

use super::drawing::{self, Arrow};
use super::remark::Caption;
use super::sketch::{Sketch, State};
use super::{Candidate, Fault, Remark, excerpt};
use crate::base::text::latex;
use path::{Line, Node, Picture};
use style::Styles;

const MAX_PICTURES: usize = 20;
const SIDES: [&str; 7] = ["", "above", "below", "left", "right", "by arrow", "by double"];

/// A line from one named node to another. An end that is a bare coordinate is `None`.
struct Link<'a> {
    from: Option<&'a str>,
    to: Option<&'a str>,
    label: String,
}

pub(super) fn read(source: &str) -> Result<Vec<Candidate>, Fault> {
    let text = latex::expanded(source);
    let styles = Styles::of(&text);
    let skipped = usize::from(text.contains("\\begin{tikzpicture}"));
    let pictures = text.split("\\begin{tikzpicture}").skip(skipped).take(MAX_PICTURES);
    let mut found: Vec<_> = pictures
        .map(|body| {
            machine(body.split("\\end{tikzpicture}").next().unwrap_or(body), &styles, source)
        })
        .filter(|found| !matches!(found, Err(Fault::NoAutomaton)))
        .collect();
    let count = found.len();
    let mut candidates = if count == 0 { Err(Fault::NoAutomaton) } else { found.remove(0) }?;
    for (number, other) in (2..).zip(found) {
        let first = other.into_iter().flatten().next();
        candidates.extend(first.map(|it| Candidate { caption: Caption::Picture(number), ..it }));
    }
    if count > 1 {
        candidates.iter_mut().for_each(|it| it.remarks.push(Remark::SeveralPictures(count)));
    }
    Ok(candidates)
}

fn machine<'a>(body: &'a str, styles: &Styles<'a>, source: &str) -> Result<Vec<Candidate>, Fault> {
    if let Some((sketch, arrows)) = designer::read(body).transpose()? {
        return drawing::read(sketch, &arrows, source, Vec::new());
    }
    let picture = path::picture(body)?;
    if picture.nodes.is_empty() {
        return Err(Fault::NoAutomaton);
    }
    let links = links(&picture, styles)?;
    let is_start = |link: &Link| ["", "start"].contains(&link.label.trim().to_lowercase().as_str());
    let labelled = links.iter().filter(|link| !is_start(link));
    let linked: FxHashSet<&str> =
        labelled.flat_map(|link| [link.from, link.to]).flatten().collect();
    let mut sketch = Sketch::default();
    for Node { name, options, text } in &picture.nodes {
        let options = styles.options(options);
        let has = |mark: &str| {
            options
                .iter()
                .filter_map(|it| it.strip_prefix(mark))
                .any(|side| SIDES.contains(&side.trim()))
        };
        let (initial, accepting) =
            (has("initial"), has("accepting") || has("double") || has("final"));
        let is_hidden =
            options.iter().any(|it| it.replace(' ', "") == "draw=none") && !linked.contains(name);
        if (initial || accepting || has("state") || linked.contains(name)) && !is_hidden {
            let shown = Some(latex::plain(text)).filter(|text| !text.trim().is_empty());
            sketch.add_state(
                name,
                State { name: shown.unwrap_or(name.to_string()), initial, accepting },
            )?;
        }
    }
    if sketch.states.is_empty() {
        return Err(Fault::NoAutomaton);
    }
    let mut arrows = Vec::new();
    for link in links {
        match [link.from, link.to].map(|end| sketch.place(end?).ok()) {
            [Some(from), Some(to)] => arrows.push(Arrow { from, to, label: link.label }),
            [None, Some(to)] if is_start(&link) => sketch.states[to].initial = true,
            [None, None] => {}
            _ if is_start(&link) => {}
            _ => return Err(Fault::UnreadLabel(excerpt(&link.label))),
        }
    }
    drawing::read(sketch, &arrows, source, Vec::new())
}

/// Lines that run on through bare coordinates become one.
fn links<'a>(picture: &Picture<'a>, styles: &Styles<'a>) -> Result<Vec<Link<'a>>, Fault> {
    let names: FxHashMap<&str, &str> =
        picture.nodes.iter().map(|node| (node.name, node.name)).collect();
    // `q0.north` is at `q0`.
    let node =
        |place: &str| names.get(place).or_else(|| names.get(place.rsplit_once('.')?.0)).copied();
    let mut links = Vec::new();
    for path in &picture.paths {
        let goes_on =
            |one: &Line, next: &Line| !one.is_edge && one.to == next.from && node(one.to).is_none();
        for run in path.chunk_by(goes_on) {
            let lists: Vec<&str> =
                run.iter().flat_map(|line| line.options.iter().copied()).collect();
            let general =
                if run[0].is_edge { ["every path", "every edge"] } else { ["every path", ""] };
            let options = styles.options(&[&general[..], &lists].concat());
            if options.iter().any(|it| is_ornament(it)) {
                continue;
            }
            let quoted =
                options.iter().filter_map(|it| Some(it.strip_prefix('"')?.rsplit_once('"')?.0));
            let labels = run.iter().flat_map(|line| line.labels.iter().copied()).chain(quoted);
            let label = labels.map(latex::plain).collect::<Vec<_>>().join("\n");
            let ends = [run[0].from, run[run.len() - 1].to];
            let is_name = |end: &&&str| {
                !end.is_empty() && end.chars().all(|it| it.is_alphanumeric() || it == '_')
            };
            if let Some(unknown) = ends.iter().filter(is_name).find(|end| node(end).is_none())
                && !label.trim().is_empty()
                && !label.trim().eq_ignore_ascii_case("start")
            {
                return Err(Fault::UnknownState(excerpt(unknown)));
            }
            let [from, to] = ends.map(node);
            let [back, forth] = options.iter().rev().find_map(|it| tips(it)).unwrap_or([false; 2]);
            if back {
                links.push(Link { from: to, to: from, label: label.clone() });
            }
            if forth || !back {
                links.push(Link { from, to, label });
            }
        }
    }
    Ok(links)
}

/// A brace that spans some states.
fn is_ornament(option: &str) -> bool {
    option.starts_with("decoration") && ["brace", "bracket"].iter().any(|it| option.contains(it))
}

/// Whether an option such as `->`, `latex-` or `{Stealth[round]}-` puts a tip at each end.
fn tips(option: &str) -> Option<[bool; 2]> {
    let option = option.strip_prefix("arrows").map_or(option, |rest| {
        let value = rest.trim_start_matches([' ', '=']);
        latex::argument(value).filter(|it| it.1.is_empty()).map_or(value, |it| it.0)
    });
    let (start, end) = match option {
        "pre" => ("<", ""),
        "post" => ("", ">"),
        _ => option
            .split_once('-')
            .filter(|(start, _)| start.contains('[') || !start.contains('='))?,
    };
    Some([start, end].map(|tip| !["", "|"].contains(&tip.trim())))
}
