//! Many short lists in one vector. A chart has a list for each of its items, and allocating each
//! would take longer than parsing.

const END: u32 = u32::MAX;

pub struct Lists<T> {
    /// Each value, with the place of the next in its list.
    cells: Vec<(T, u32)>,
}

#[derive(Clone, Copy)]
pub struct List {
    first: u32,
    last: u32,
}

impl List {
    pub const EMPTY: Self = Self { first: END, last: END };
}

impl<T: Copy> Lists<T> {
    pub fn new() -> Self {
        Self { cells: Vec::new() }
    }

    pub fn push(&mut self, list: &mut List, value: T) {
        let fresh = self.cells.len() as u32;
        match self.cells.get_mut(list.last as usize) {
            Some(last) => last.1 = fresh,
            None => list.first = fresh,
        }
        list.last = fresh;
        self.cells.push((value, END));
    }

    /// Reads the first value, and shortens this copy of the list by it.
    pub fn next(&self, list: &mut List) -> Option<T> {
        let (value, next) = *self.cells.get(list.first as usize)?;
        list.first = next;
        Some(value)
    }

    pub fn iter(&self, mut list: List) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || self.next(&mut list))
    }
}
