//! A sheet as a tree of tasks and items, whatever its markup.

/// In a part's text, these enclose a formula, and a picture or table as it stands in the source.
pub(super) const FORMULA: char = '\u{e000}';
pub(super) const FIGURE: char = '\u{e001}';
pub(super) const END: char = '\u{e002}';

/// A list that is typed as `a)` ranks above any in LaTeX, so that it lies inside that.
pub(super) const TYPED_RANK: u32 = 1_000;

#[derive(Debug, Default)]
pub(super) struct Part {
    /// An earlier part.
    pub parent: Option<usize>,
    pub line: usize,
    /// Only a task has one. It may be empty.
    pub heading: Option<String>,
    /// Of a counted item: `a)`.
    pub marker: String,
    pub is_bullet: bool,
    /// A blank line parts paragraphs.
    pub text: String,
}

#[derive(Default)]
pub(super) struct Outline {
    pub parts: Vec<Part>,
    /// The parts that hold the current place, outermost first. Each item has the rank of its list.
    open: Vec<(usize, u32)>,
    /// Where the next text stands in the source.
    pub line: usize,
}

impl Part {
    pub fn is_item(&self) -> bool {
        self.is_bullet || !self.marker.is_empty()
    }

    fn is_unfinished(&self) -> bool {
        !self.text.trim_end_matches([END, ' ', '\n', ')']).ends_with(['.', '?', '!'])
    }
}

impl Outline {
    pub fn heading(&mut self, text: &str) {
        self.open.clear();
        self.start(0, Part { heading: Some(text.trim().into()), ..Part::default() });
    }

    /// A higher `rank` lies inside a lower one. An empty `marker` is a bullet.
    pub fn item(&mut self, rank: u32, marker: &str) {
        // A list in markup may also lie inside a typed item, if that leads up to it.
        let is_inside = self.open.last().is_some_and(|own| own.1 > rank)
            && self.open.iter().all(|own| own.1 != rank);
        if is_inside && rank < TYPED_RANK && self.current().is_some_and(Part::is_unfinished) {
            self.open.iter_mut().for_each(|own| own.1 = 0);
        }
        self.leave(rank);
        // Outside a task, a list belongs to a paragraph only if that leads up to it.
        if let Some(intro) = self.loose_paragraph()
            && !intro.is_unfinished()
            && !super::words::announces(&intro.text)
        {
            self.open.clear();
        }
        self.start(
            rank,
            Part { marker: marker.into(), is_bullet: marker.is_empty(), ..Part::default() },
        );
    }

    /// Ends the items of this rank, and those inside them.
    pub fn leave(&mut self, rank: u32) {
        self.open.retain(|own| own.1 < rank);
        self.push("\n\n");
    }

    /// Ends the task.
    pub fn close(&mut self) {
        self.open.clear();
    }

    pub fn paragraph(&mut self) {
        self.push("\n\n");
    }

    /// A paragraph that is not indented ends the items from this rank on, if their text is complete.
    pub fn dedent(&mut self, rank: u32) {
        let is_complete =
            |part: &Part| !part.is_unfinished() || part.text.trim_end().ends_with(['}', END]);
        if self.current().is_some_and(|part| part.text.ends_with("\n\n") && is_complete(part))
            && let Some(&(_, innermost)) = self.open.last().filter(|own| own.1 >= rank)
        {
            self.leave(innermost);
        }
    }

    pub fn push(&mut self, text: &str) {
        let is_blank = text.trim().is_empty();
        let is_over = |part: &Part| part.text.ends_with("\n\n") && !part.is_unfinished();
        if !is_blank
            && !text.starts_with([FORMULA, FIGURE])
            && self.loose_paragraph().is_some_and(is_over)
        {
            self.open.clear();
        }
        if self.open.is_empty() && !is_blank {
            self.start(0, Part::default());
        }
        if let Some(&(place, _)) = self.open.last() {
            self.parts[place].text += text;
        }
    }

    pub fn formula(&mut self, text: &str) {
        self.push(&format!("{FORMULA}{}{END}", text.trim()));
    }

    pub fn figure(&mut self, source: &str) {
        self.push(&format!("{FIGURE}{source}{END}\n\n"));
    }

    /// Whether nothing but blanks stands in the current line.
    pub fn is_at_line_start(&self) -> bool {
        self.current().is_none_or(|part| {
            let text = part.text.trim_end_matches([' ', '\t']);
            text.ends_with('\n') || text.is_empty() && !part.is_item()
        })
    }

    fn current(&self) -> Option<&Part> {
        Some(&self.parts[self.open.last()?.0])
    }

    /// The current part, if it is in no task and no list.
    fn loose_paragraph(&self) -> Option<&Part> {
        self.current().filter(|part| part.heading.is_none() && !part.is_item())
    }

    fn start(&mut self, rank: u32, part: Part) {
        let parent = self.open.last().map(|own| own.0);
        self.open.push((self.parts.len(), rank));
        self.parts.push(Part { parent, line: self.line, ..part });
    }
}
