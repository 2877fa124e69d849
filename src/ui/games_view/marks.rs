//! The marks at the end of a game's row.

use egui::{Align2, Pos2, Rect, Ui, vec2};
use lucide_icons::Icon;
use scorebook_chess::game::Tags;
use scorebook_chess::pgn::Digest;
use scorebook_tournament::Fault;

use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{one_line, paint_icon, paint_line};

pub struct Mark {
    pub words: String,
    /// Only what needs a look has one.
    icon: Option<Icon>,
}

/// The gravest thing that there is to say about a game. Its faults are known later than its digest.
pub fn mark_of(tags: &Tags, digest: Digest, faults: Option<Vec<Fault>>) -> Option<Mark> {
    let own = [(Fault::Unplayable, digest.has_problem), (Fault::ToCheck, digest.to_check > 0)];
    let faults = faults.unwrap_or_else(|| {
        own.into_iter().filter_map(|(fault, has)| has.then_some(fault)).collect()
    });
    let (words, icon) = match faults.first() {
        Some(Fault::ToCheck) => {
            return Some(Mark {
                words: tr!("{count} to check", count = digest.to_check),
                icon: Some(Icon::CircleQuestionMark),
            });
        }
        Some(Fault::Unplayable) => (tr!("Problem"), Some(Icon::TriangleAlert)),
        Some(Fault::AgainstThePosition | Fault::AgainstTheList) => {
            (tr!("Result?"), Some(Icon::Scale))
        }
        Some(Fault::Copy) => (tr!("a game that is there twice" => "Copy"), Some(Icon::Copy)),
        Some(Fault::TwiceInARound) => (tr!("Plays twice"), Some(Icon::Users)),
        Some(Fault::PlayerSpelling | Fault::EventSpelling) => {
            (tr!("Spelling?"), Some(Icon::SpellCheck))
        }
        Some(Fault::NoNames) => (tr!("No name"), Some(Icon::User)),
        Some(Fault::NoResult | Fault::NoMoves) if faults.contains(&Fault::NoMoves) => {
            (tr!("No moves"), None)
        }
        Some(Fault::NoResult | Fault::NoMoves) => (tr!("No result"), None),
        None if tags.is_a_bye() => (tr!("Bye"), None),
        None if tags.is_forfeit() => (tr!("Forfeit"), None),
        None => return None,
    };
    Some(Mark { words: words.into(), icon })
}

impl Mark {
    /// The room that any of them needs.
    pub const WIDTH: f32 = 116.0;

    /// Returns the room that it has taken.
    pub fn paint(&self, ui: &Ui, right_centre: Pos2) -> Rect {
        let palette = palette(ui);
        let (fill, ink, indent) = match self.icon {
            Some(_) => (palette.hint_tint, palette.hint, size::BODY + space::XS),
            None => (palette.button, palette.quiet_text, 0.0),
        };
        let words = one_line(ui, &self.words, theme::medium(size::SMALL), ink, Self::WIDTH);
        let pill = Align2::RIGHT_CENTER
            .anchor_size(right_centre, vec2(words.size().x + indent + space::L, 22.0));
        ui.painter().rect_filled(pill, 11, fill);
        let inside = pill.shrink2(vec2(space::S, 0.0));
        if let Some(icon) = self.icon {
            paint_icon(
                ui,
                inside.left_center() + vec2(size::BODY / 2.0, 0.0),
                icon,
                size::BODY,
                ink,
            );
        }
        paint_line(ui, inside.right_center(), Align2::RIGHT_CENTER, words);
        pill
    }
}
