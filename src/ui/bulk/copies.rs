//! The copies in the file, side by side, before they are merged.

use egui::{Align2, Label, ProgressBar, Rect, Stroke, Ui, UiBuilder, vec2};
use scorebook_app::{BulkCommand, CopiesDialog, DialogCommand};
use scorebook_store::Catalogue;
use scorebook_tournament::Duplicate;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{
    Scroller, button_row, dialog, one_line, paint_line, plain_button, primary_button, quiet,
    take_enter, take_escape, tick_box,
};

const PAIR_HEIGHT: f32 = 96.0;

impl DrawDialog for CopiesDialog {
    type Widgets = Scroller;

    fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        ticks: &mut Vec<bool>,
        scroller: &mut Scroller,
    ) {
        let ctx = &ui.ctx().clone();
        dialog(ctx, tr!("Copies in this file"), 740.0, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            match &self.found {
                None => {
                    ui.label(tr!("The games are being compared."));
                    ui.add(
                        ProgressBar::new(self.search.progress().fraction())
                            .desired_height(4.0)
                            .fill(palette(ui).accent),
                    );
                }
                Some(found) if found.pairs.is_empty() => {
                    _ = ui.label(tr!("No game is in this file twice."))
                }
                Some(found) => {
                    ui.add(Label::new(tr!("The fuller game of each ticked pair stays. It takes the other’s comments, and the details that it lacks.")).wrap());
                    let height = (found.pairs.len() as f32 * PAIR_HEIGHT)
                        .min(ctx.content_rect().height() - 200.0);
                    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
                    scroller.show(ui, area, found.pairs.len(), PAIR_HEIGHT, |ui, index, rect| {
                        if pair(ui, &found.catalogue, found.pairs[index], ticks[index], rect) {
                            ticks[index] ^= true;
                        }
                    });
                }
            }
            ui.add_space(space::S);
            button_row(ui, |ui| {
                let ticked = ticks.iter().filter(|&&is_ticked| is_ticked).count();
                if !ticks.is_empty() {
                    let merge =
                        primary_button(ui, &tr!("Merge {n} pair" | "Merge {n} pairs" % ticked));
                    if ui.add_enabled(ticked > 0, merge).clicked() || entered {
                        scene.send_all(self.merger().map(BulkCommand::Merge));
                    }
                }
                let is_empty = self.found.is_some() && ticks.is_empty();
                if ui
                    .add(plain_button(if is_empty { tr!("Close") } else { tr!("Cancel") }))
                    .clicked()
                    || escaped
                    || (entered && is_empty)
                {
                    scene.send(DialogCommand::Close);
                }
            });
        });
    }
}

/// Returns whether its box was clicked.
fn pair(
    ui: &mut Ui,
    catalogue: &Catalogue,
    pair: Duplicate,
    mut is_ticked: bool,
    rect: Rect,
) -> bool {
    let (palette, inside) =
        (palette(ui), rect.shrink2(vec2(0.0, space::XS)).with_max_x(rect.right() - space::L));
    ui.painter().hline(inside.x_range(), rect.top() + 0.5, Stroke::new(1.0, palette.line));
    let (stays, goes) = inside
        .with_min_x(inside.left() + 25.0)
        .with_min_y(inside.top() + 28.0)
        .split_left_right_at_fraction(0.5);
    for (place, room) in [(pair.of, stays), (pair.copy, goes)] {
        let game = catalogue.entry(place);
        let tags = game.to_tags();
        let details =
            Vec::from_iter([tags.occasion(), tags.shown_date()].into_iter().flatten()).join(" · ");
        let mut moves = vec![
            tr!("Game {number}", number = place + 1),
            tags.shown_result().into(),
            tr!("{n} move" | "{n} moves" % game.digest.move_count().into()),
        ];
        moves.extend(game.digest.is_annotated.then(|| tr!("With notes").into()));
        moves.retain(|part| !part.is_empty());
        let lines = [
            (
                tags.pairing().unwrap_or_else(|| tr!("No names").into()),
                theme::medium(size::BODY),
                palette.text,
            ),
            (moves.join(" · "), theme::plain(size::SMALL), palette.text),
            (details, theme::plain(size::SMALL), palette.quiet_text),
        ];
        let mut corner = room.left_top();
        for (text, font, ink) in lines {
            corner = paint_line(
                ui,
                corner,
                Align2::LEFT_TOP,
                one_line(ui, &text, font, ink, room.width() - space::S),
            )
            .left_bottom()
                + vec2(0.0, 2.0);
        }
    }
    let head = UiBuilder::new().id_salt(pair.copy).max_rect(inside);
    let ui = &mut ui.new_child(head);
    ui.horizontal(|ui| {
        let words = tr!(
            "Merge game {copy} into game {original}",
            copy = pair.copy + 1,
            original = pair.of + 1
        );
        let is_clicked = ui.add(tick_box(&mut is_ticked, words)).clicked();
        if let Some(doubt) = pair.doubt {
            ui.add(Label::new(quiet(ui, doubt.in_words()).color(palette.hint)).truncate());
        }
        is_clicked
    })
    .inner
}
