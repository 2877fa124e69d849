//! A page, a picture or a text, as it will be.

use std::sync::Arc;

use egui::{Image, Label, Rect, RichText, ScrollArea, TextureHandle, Ui, UiBuilder, vec2};
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use lucide_icons::Icon;
use scorebook_app::{DialogState, Look, Product, PublishCommand, PublishDialog};
use scorebook_publish::Format;
use scorebook_text::sentence;

use crate::ui::scene::Scene;
use crate::ui::theme::{RADIUS, palette, size, space};
use crate::ui::widgets::{IconButton, quiet, texture};

#[derive(Default)]
pub struct Preview {
    shown: Option<(Arc<RgbaImage>, TextureHandle)>,
}

impl Preview {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        publishing: &PublishDialog,
        pane: Rect,
    ) {
        ui.painter().rect_filled(pane, RADIUS, palette(ui).line);
        let (inside, product) = (pane.shrink(space::S), publishing.product(scene.app.settings()));
        let preview = match &publishing.preview {
            Some(Ok(preview)) => preview,
            Some(Err(reason)) => {
                return drop(ui.place(inside.shrink(30.0), Label::new(sentence(reason)).wrap()));
            }
            None => return drop(ui.place(inside, Label::new(tr!("Drawing…")))),
        };
        match preview.look {
            Look::Text(ref words) => text(ui, words, preview.is_partial, pane.shrink(1.0)),
            Look::Picture(ref picture, _) if matches!(product, Product::Diagram(_)) => {
                self.picture(ui, picture, inside)
            }
            Look::Picture(ref picture, count) => {
                let (stage, foot) = inside.split_top_bottom_at_y(pane.bottom() - 36.0);
                self.picture(ui, picture, stage);
                let page = publishing.page.min(count - 1);
                let words = match product.format() {
                    _ if publishing.is_working() => tr!("Drawing…").into(),
                    Some(Format::Animation) => {
                        tr!("Position {number} of {count}", number = page + 1, count)
                    }
                    _ if preview.is_partial => {
                        tr!("Page {number} of {count} and more", number = page + 1, count)
                    }
                    _ => tr!("Page {number} of {count}", number = page + 1, count),
                };
                scene.send_all(
                    pager(ui, foot.translate(vec2(0.0, 4.0)), &words, page, count)
                        .map(PublishCommand::ShowPage),
                );
            }
        }
    }

    fn picture(&mut self, ui: &mut Ui, picture: &Arc<RgbaImage>, stage: Rect) {
        // Scaled down here to whole pixels, since the graphics card would drop thin lines.
        let (whole, density) =
            (vec2(picture.width() as f32, picture.height() as f32), ui.pixels_per_point());
        let pixels =
            (whole * (stage.size() * density / whole).min_elem()).round().max(vec2(1.0, 1.0));
        self.shown.take_if(|(old, texture)| {
            !Arc::ptr_eq(old, picture) || texture.resolution_vec2() != pixels
        });
        let (_, texture) = self.shown.get_or_insert_with(|| {
            let scaled = resize(&**picture, pixels.x as u32, pixels.y as u32, FilterType::Triangle);
            (picture.clone(), texture(ui.ctx(), &scaled))
        });
        let size = pixels / density;
        ui.place(
            Rect::from_min_size(((stage.center() - size / 2.0) * density).round() / density, size),
            Image::new((texture.id(), size)).alt_text(tr!("Preview")),
        );
    }
}

fn text(ui: &mut Ui, words: &str, is_partial: bool, pane: Rect) {
    ui.painter().rect_filled(pane, RADIUS, palette(ui).backdrop);
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(pane.shrink(space::M))
            .layout(egui::Layout::top_down(egui::Align::Min)),
    );
    ScrollArea::vertical().id_salt("preview").auto_shrink(false).show(ui, |ui| {
        ui.add(Label::new(RichText::new(words).size(size::SMALL)).wrap());
        if is_partial {
            ui.label(quiet(ui, tr!("The preview ends here. The rest will be included.")));
        }
    });
}

/// Returns the page to turn to.
fn pager(ui: &mut Ui, foot: Rect, words: &str, page: usize, count: usize) -> Option<usize> {
    ui.place(foot, Label::new(words));
    let mut wanted = None;
    for (x, sign, name, target) in [
        (-110.0, Icon::ChevronLeft, tr!("Previous page"), page.checked_sub(1)),
        (110.0, Icon::ChevronRight, tr!("Next page"), Some(page + 1).filter(|&next| next < count)),
    ] {
        let place = Rect::from_center_size(foot.center() + vec2(x, 0.0), vec2(30.0, 24.0));
        wanted = wanted
            .or(target.filter(|_| ui.place(place, IconButton::new(sign, name).filled()).clicked()));
    }
    wanted
}
