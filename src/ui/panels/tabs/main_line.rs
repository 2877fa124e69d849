//! A value for each position of the main line, worked out again only from where the game was edited.

use std::sync::Arc;

use scorebook_chess::game::{Game, NodeId};

pub struct MainLine<T> {
    game: Option<Arc<Game>>,
    /// For the start, and for each move.
    pub values: Vec<(NodeId, T)>,
}

impl<T> Default for MainLine<T> {
    fn default() -> Self {
        Self { game: None, values: Vec::new() }
    }
}

impl<T> MainLine<T> {
    /// A value may depend on the tags, its node and those before it.
    pub fn refresh(&mut self, game: &Arc<Game>, value_at: impl Fn(NodeId) -> T) {
        /// Past this, starting over is quicker than looking for each.
        const MOST_TOUCHED: usize = 16;
        let earlier =
            self.game.replace(game.clone()).filter(|earlier| earlier.tags() == game.tags());
        let touched =
            earlier.map(|earlier| Vec::from_iter(game.touched_since(&earlier).take(MOST_TOUCHED)));
        let kept = match touched.filter(|touched| touched.len() < MOST_TOUCHED) {
            Some(touched) if touched.is_empty() => return,
            Some(touched) => self.values.iter().take_while(|(id, _)| !touched.contains(id)).count(),
            None => 0,
        };
        self.values.truncate(kept);
        if self.values.is_empty() {
            self.values.push((NodeId::ROOT, value_at(NodeId::ROOT)));
        }
        let last = self.values[self.values.len() - 1].0;
        self.values.extend(game.line_after(last).map(|id| (id, value_at(id))));
    }
}

#[cfg(test)]
mod tests {
    use scorebook_chess::notation::Nag;

    use super::*;

    #[test]
    fn it_follows_marks_promotions_and_other_games() {
        let (mut line, first) = (MainLine::default(), test_support::game("e4 e5 (c5 Nf3 d6) Bc4"));
        let variation = first.node_at(&[0, 1]);
        let (mut marked, mut promoted) = (first.clone(), first.clone());
        marked.mark(first.node_at(&[0, 0]), Nag::MISTAKE);
        promoted.make_main_line(variation);
        for game in [first.clone(), marked, promoted, first, test_support::game("d4")].map(Arc::new)
        {
            let text = |id| game.move_text(id, Default::default());
            line.refresh(&game, text);
            let want = [NodeId::ROOT].into_iter().chain(game.line_after(NodeId::ROOT));
            assert_eq!(line.values, Vec::from_iter(want.map(|id| (id, text(id)))));
        }
    }
}
