//! The photo of the sheet, to zoom, drag and turn.

use std::sync::Arc;

use egui::emath::Rot2;
use egui::{
    Color32, CursorIcon, Frame, Mesh, Rect, Role, Sense, TextureHandle, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use crate::app::SheetCommand;
use crate::store::Photo;
use crate::ui::scene::Scene;
use crate::ui::theme::palette;
use crate::ui::widgets;

const ZOOM_STEP: f32 = 1.3;
const MOST_ZOOM: f32 = 12.0;

#[derive(Default)]
pub struct PhotoPane(Option<Shown>);

struct Shown {
    photo: Arc<Photo>,
    texture: TextureHandle,
    /// 1 fits the pane.
    zoom: f32,
    /// Of the picture's centre from the pane's.
    offset: Vec2,
    quarter_turns: u8,
}

impl PhotoPane {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, photo: &Arc<Photo>) {
        self.0.take_if(|shown| !Arc::ptr_eq(&shown.photo, photo));
        let shown = self.0.get_or_insert_with(|| Shown {
            photo: photo.clone(),
            texture: widgets::texture(ui.ctx(), &photo.pixels),
            zoom: 1.0,
            offset: Vec2::ZERO,
            quarter_turns: 0,
        });
        Frame::new().inner_margin(8).show(ui, |ui| ui.horizontal(|ui| shown.buttons(ui, scene)));
        shown.picture(ui);
    }
}

impl Shown {
    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 9.0;
        for (sign, name, factor) in
            [("−", "Zoom out", ZOOM_STEP.recip()), ("+", "Zoom in", ZOOM_STEP)]
        {
            if ui.button(sign).accessible_name(name).clicked() {
                self.zoom_by(factor, Vec2::ZERO);
            }
        }
        if ui.button("Turn").clicked() {
            self.quarter_turns = (self.quarter_turns + 1) % 4;
        }
        if ui.button("Close").accessible_name("Close the photo").clicked() {
            scene.send(SheetCommand::ClosePhoto);
        }
    }

    /// The point at `around` from the pane's centre stays where it is.
    fn zoom_by(&mut self, factor: f32, around: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.offset = around + (self.offset - around) * zoom / self.zoom;
        self.zoom = zoom;
    }

    fn picture(&mut self, ui: &mut Ui) {
        let (pane, response) = ui.allocate_exact_size(ui.available_size(), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Photo of the sheet"));
        if let Some(pointer) = response.hover_pos() {
            let (wheel, pinch) =
                ui.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
            self.zoom_by(pinch * (wheel / 200.0).exp(), pointer - pane.center());
        }
        let size = self.texture.resolution_vec2();
        let turned = if self.quarter_turns % 2 == 1 { vec2(size.y, size.x) } else { size };
        let scale = (pane.size() / turned).min_elem() * self.zoom;
        let slack = ((turned * scale - pane.size()) / 2.0).max(Vec2::ZERO);
        self.offset = (self.offset + response.drag_delta()).clamp(-slack, slack);
        response.on_hover_cursor(CursorIcon::Grab);

        let (centre, mut mesh) =
            (pane.center() + self.offset, Mesh::with_texture(self.texture.id()));
        mesh.add_rect_with_uv(
            Rect::from_center_size(centre, size * scale),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        mesh.rotate(
            Rot2::from_angle(f32::from(self.quarter_turns) * std::f32::consts::FRAC_PI_2),
            centre,
        );
        ui.painter().rect_filled(pane, 0, palette(ui).line);
        ui.painter_at(pane).add(mesh);
    }
}
