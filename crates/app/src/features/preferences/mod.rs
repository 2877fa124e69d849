//! Changes to the settings, and the zoom that the window has room for.

pub mod commands;
pub mod dialogs;

use scorebook_chess::notation::Style;
use scorebook_text::Locale;

use crate::core::commands::SettingsCommand;
use crate::core::effects::Notice;
use crate::core::storage::Settings;

const ZOOM_STEPS: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

pub struct Preferences {
    pub settings: Settings,
    /// As it is now, maximised or not.
    window_size: [u16; 2],
    system_locale: Locale,
}

impl Preferences {
    pub(crate) fn new(settings: Settings, system_locale: Locale) -> Self {
        Self { window_size: settings.window_size, settings, system_locale }
    }

    /// Zooming stops where the window would get too cramped to use.
    pub fn zoom_factor(&self) -> f32 {
        f32::from(self.settings.zoom.clamp(ZOOM_STEPS[0], self.largest_zoom())) / 100.0
    }

    /// Returns what the user must be told, if anything.
    pub(crate) fn update(&mut self, command: SettingsCommand) -> Option<Notice> {
        use SettingsCommand as S;
        let largest = self.largest_zoom();
        let (zoom, settings) = (self.settings.zoom.min(largest), &mut self.settings);
        match command {
            S::SwitchNotation if settings.notation == Style::Short => {
                settings.notation = Style::Long
            }
            S::SwitchNotation => settings.notation = Style::Short,
            S::Spelling(spelling) => settings.set_spelling(spelling),
            S::MoveLayout(layout) => settings.move_layout = layout,
            S::Panes(panes) => settings.panes = panes,
            S::SwitchGameList => settings.panes.is_game_list_folded ^= true,
            S::Language(locale) => {
                settings.window_language = locale.map(|locale| locale.code().into());
                settings.locale(self.system_locale).make_current();
            }
            S::OwnName(name) => settings.own_name = name,
            S::Theme(theme) => settings.theme = theme,
            S::Colours(colours) => settings.board.colours = colours,
            S::SwitchAnimation => settings.board.without_animation ^= true,
            S::SwitchSquareNames => settings.board.names_squares ^= true,
            S::ZoomIn => match ZOOM_STEPS.into_iter().find(|&step| step > zoom)? {
                step if step <= largest => settings.zoom = step,
                _ => return Some(Notice::passing(tr!("Enlarge the window to zoom further."))),
            },
            S::ZoomOut => {
                settings.zoom = ZOOM_STEPS.into_iter().rfind(|&step| step < zoom).unwrap_or(zoom)
            }
            S::ActualSize => settings.zoom = 100,
            S::Printing(options) => settings.printing = options,
            S::Diagram(options) => settings.diagram = options,
            S::Sharing(options) => settings.sharing = options,
            S::RememberPort(port) => settings.board_port = port,
            S::Practice(setup) => settings.practice = setup,
            S::Engine(program) => settings.engine = Some(program),
            S::Reference(file) => settings.reference = file,
            S::RememberPlace(place) => settings.remember_place(place),
            S::MoveSound(is_on) => settings.move_sound = is_on,
            S::RememberLayout(layout) => settings.sheet_layout = Some(layout),
            S::RememberFolderOf(file) => settings.remember_folder_of(&file),
            S::RememberFile(file, code_page) => settings.remember_file(&file, code_page),
            S::WindowResized { size, maximized } => {
                self.window_size = size;
                settings.maximized = maximized;
                if !maximized {
                    settings.window_size = size;
                }
            }
        }
        None
    }

    fn largest_zoom(&self) -> u16 {
        const LEAST_ROOM: [u32; 2] = [880, 550];
        let fits = |&step: &u16| {
            self.window_size
                .iter()
                .zip(LEAST_ROOM)
                .all(|(&side, least)| u32::from(side) * 100 >= least * u32::from(step))
        };
        ZOOM_STEPS.into_iter().rfind(fits).unwrap_or(100).max(100)
    }
}
