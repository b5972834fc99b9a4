//! One sort for all rankings, since each use of the library's adds about 5 kB to the wasm.

pub trait Rank<T> {
    /// Stable, the least key first. Each key is computed once.
    fn rank_by(&mut self, key: impl FnMut(&T) -> u64);
}

impl<T> Rank<T> for Vec<T> {
    fn rank_by(&mut self, key: impl FnMut(&T) -> u64) {
        let order = order(self.iter().map(key).zip(0..).collect());
        let mut items: Vec<_> = self.drain(..).map(Some).collect();
        self.extend(order.into_iter().filter_map(|(_, place)| items[place].take()));
    }
}

#[inline(never)]
fn order(mut keys: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    keys.sort_unstable();
    keys
}
