//! The share dialog: one tab for each format.

use egui::{Context, Ui};
use scorebook_app::{PublishCommand, PublishDialog, PublishScope, SettingsCommand};
use scorebook_publish::{Cleaning, Format, Pace, ShareOptions};
use scorebook_text::translated;
use shakmaty::Color;

use super::choices::{explanation, pick};
use super::preview::Preview;
use super::{choices, choices_and_preview, dialog_width, foot};
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{Segment, dialog, tabs};

const TABS_HEIGHT: f32 = 32.0;
const FORMATS: [(Format, &str, f32); 7] = [
    (Format::Pgn, "PGN", 56.0),
    (Format::WebPage, tr_later!("Web page"), 92.0),
    (Format::Word, "Word", 62.0),
    (Format::Text, tr_later!("Text"), 56.0),
    (Format::Bulletin, tr_later!("Bulletin"), 78.0),
    (Format::Animation, "GIF", 50.0),
    (Format::Link, tr_later!("Link"), 54.0),
];

pub fn show(ctx: &Context, scene: &mut Scene<'_>, sharing: &PublishDialog, preview: &mut Preview) {
    let height = (ctx.content_rect().height() - 172.0 - TABS_HEIGHT).min(720.0);
    let before = scene.app.settings().sharing;
    dialog(ctx, tr!("Share"), dialog_width(ctx), |ui| {
        let mut options = before;
        let all = FORMATS.map(|(value, words, width)| Segment {
            value,
            is_on: value == before.format,
            icon: None,
            words: translated(words),
            name: translated(words),
            width,
        });
        let chosen = tabs(ui, &all, TABS_HEIGHT);
        ui.add_space(space::XS);
        choices_and_preview(ui, scene, (sharing, preview), height, |ui, scene| {
            explanation(ui, purpose(before.format));
            format_choices(ui, scene, sharing, &mut options);
        });
        options.format = chosen.unwrap_or(options.format);
        scene.send_all((options != before).then_some(SettingsCommand::Sharing(options)));
        foot(ui, scene, sharing);
    });
}

fn purpose(format: Format) -> &'static str {
    match format {
        Format::Pgn => tr!("Federations and other chess programs take PGN."),
        Format::WebPage => {
            tr!(
                "The page is one file, with a board to play through the games. The preview shows only its text."
            )
        }
        Format::Word => {
            tr!(
                "Word and LibreOffice can edit this document. Its pages may break elsewhere than here."
            )
        }
        Format::Text => tr!("Paste it into a document or an e-mail."),
        Format::Bulletin => {
            tr!("This PDF has the standings, and then each round with its results and its games.")
        }
        Format::Animation => tr!("This picture plays through the game by itself."),
        Format::Link => {
            tr!(
                "The link opens lichess’s analysis board. Scorebook only copies it, and sends nothing."
            )
        }
    }
}

fn format_choices(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    sharing: &PublishDialog,
    options: &mut ShareOptions,
) {
    let format = options.format;
    if format.is_for_one_game() {
        return choices_for_one_game(ui, scene, sharing, options);
    }
    choices::games(ui, scene, sharing, |scope| {
        scope != PublishScope::Nothing
            && (scope != PublishScope::Game || format != Format::Bulletin)
    });
    if format == Format::Pgn {
        let kinds = [
            (Cleaning::AsItIs, tr!("As it is")),
            (Cleaning::Clean, tr!("Clean")),
            (Cleaning::Bare, tr!("Bare")),
        ];
        pick(ui, tr!("Contents"), &mut options.cleaning, kinds);
        return explanation(
            ui,
            match options.cleaning {
                Cleaning::AsItIs => tr!("Everything stays in."),
                Cleaning::Clean => {
                    tr!(
                        "Your comments and variations stay. The notes on what a scoresheet said go, and so do byes and games without moves."
                    )
                }
                Cleaning::Bare => {
                    tr!("Only the details and the main line stay. Byes and games without moves go.")
                }
            },
        );
    }
    let mut pages = scene.app.settings().printing;
    if format != Format::Text {
        choices::front_matter(ui, scene, true);
        choices::diagrams(ui, &mut pages);
    }
    choices::notes(ui, &mut pages);
    choices::notation(ui, scene);
    if matches!(format, Format::Word | Format::Bulletin) {
        choices::paper(ui, &mut pages);
    }
    scene.send_all(
        (pages != scene.app.settings().printing).then_some(SettingsCommand::Printing(pages)),
    );
}

fn choices_for_one_game(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    sharing: &PublishDialog,
    options: &mut ShareOptions,
) {
    let (editor, mut bottom, mut main_line) =
        (scene.app.editor(), sharing.bottom, sharing.takes_the_main_line);
    if options.format == Format::Link {
        pick(
            ui,
            tr!("Contents"),
            &mut options.links_the_position,
            [(false, tr!("The moves")), (true, tr!("This position"))],
        );
    } else if editor.game().variation_start(editor.cursor()).is_some() {
        pick(
            ui,
            tr!("Moves"),
            &mut main_line,
            [(false, tr!("This variation")), (true, tr!("The main line"))],
        );
    }
    pick(
        ui,
        tr!("At the bottom"),
        &mut bottom,
        [(Color::White, tr!("White")), (Color::Black, tr!("Black"))],
    );
    if options.format == Format::Animation {
        pick(
            ui,
            tr!("Speed"),
            &mut options.pace,
            [(Pace::Slow, tr!("Slow")), (Pace::Medium, tr!("Medium")), (Pace::Fast, tr!("Fast"))],
        );
        choices::notation(ui, scene);
    }
    scene.send_all((bottom != sharing.bottom).then_some(PublishCommand::SetBottom(bottom)));
    scene.send_all(
        (main_line != sharing.takes_the_main_line)
            .then_some(PublishCommand::TakeTheMainLine(main_line)),
    );
}
