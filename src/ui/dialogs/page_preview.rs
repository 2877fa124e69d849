//! The picture of a page or a diagram, as it will be.

use std::sync::Arc;

use egui::{Image, Label, Rect, TextureHandle, Ui, vec2};
use image::RgbaImage;
use image::imageops::{FilterType, resize};

use crate::app::PrintDialog;
use crate::text::sentence;
use crate::ui::theme::{RADIUS, palette};
use crate::ui::widgets::texture;

#[derive(Default)]
pub struct PagePreview {
    shown: Option<(Arc<RgbaImage>, TextureHandle)>,
}

impl PagePreview {
    /// The picture goes in `stage`, which is a part of the pane.
    pub fn show(&mut self, ui: &mut Ui, printing: &PrintDialog, pane: Rect, stage: Rect) {
        ui.painter().rect_filled(pane, RADIUS, palette(ui).line);
        let preview = match &printing.preview {
            Some(Ok(preview)) => preview,
            Some(Err(reason)) => {
                return drop(ui.place(stage.shrink(30.0), Label::new(sentence(reason)).wrap()));
            }
            None => return drop(ui.place(stage, Label::new("Drawing…"))),
        };
        // Scaled down here to whole pixels, since the graphics card would drop thin lines.
        let (whole, density) = (
            vec2(preview.picture.width() as f32, preview.picture.height() as f32),
            ui.pixels_per_point(),
        );
        let pixels =
            (whole * (stage.size() * density / whole).min_elem()).round().max(vec2(1.0, 1.0));
        self.shown.take_if(|(picture, texture)| {
            !Arc::ptr_eq(picture, &preview.picture) || texture.resolution_vec2() != pixels
        });
        let (_, texture) = self.shown.get_or_insert_with(|| {
            let scaled =
                resize(&*preview.picture, pixels.x as u32, pixels.y as u32, FilterType::Triangle);
            (preview.picture.clone(), texture(ui.ctx(), &scaled))
        });
        let size = pixels / density;
        ui.place(
            Rect::from_min_size(((stage.center() - size / 2.0) * density).round() / density, size),
            Image::new((texture.id(), size)).alt_text("Preview"),
        );
    }
}
