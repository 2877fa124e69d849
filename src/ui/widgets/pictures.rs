//! Pictures as egui wants them.

use egui::Context;

pub fn colour_image(pixels: &image::RgbaImage) -> egui::ColorImage {
    egui::ColorImage::from_rgba_unmultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        pixels,
    )
}

/// For a picture that is shown smaller than it is.
pub fn texture(ctx: &Context, pixels: &image::RgbaImage) -> egui::TextureHandle {
    let options = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("picture", colour_image(pixels), options)
}
