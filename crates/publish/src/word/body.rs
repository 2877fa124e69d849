//! Paragraphs, tables and diagrams in Word's XML. The styles that they name are in `styles.xml`.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use scorebook_chess::game::{Game, MAX_PLIES, NodeId};

use super::SCHEMAS;
use crate::diagram::Diagram;
use crate::outline::{Block, Kind, Outline, Paragraph, Role, Table};
use crate::text::escaped;

/// 6 cm, in the unit that Word has for pictures, and sharp in print.
const DIAGRAM_SIDE: u32 = 2_160_000;
const DIAGRAM_PIXELS: u32 = 640;

pub struct SetGame {
    pub xml: String,
    /// Each PNG with the name by which the XML refers to it.
    pub pictures: Vec<(String, Vec<u8>)>,
}

/// `None` if a diagram cannot be drawn.
pub fn game(index: usize, outline: &Outline<'_>) -> Option<SetGame> {
    let (mut xml, mut pictures) = (plain("GameHeading", &outline.players), Vec::new());
    xml.extend(outline.details.iter().map(|line| plain("GameDetails", line)));
    for block in &outline.blocks {
        match block {
            Block::Paragraph(own) => xml += &paragraph(own),
            Block::Diagram(id, caption) => {
                // Word wants a number for each picture that no other has.
                let number = index * (MAX_PLIES + 1) + pictures.len() + 1;
                let name = format!("diagram{number}");
                xml += &(styled("Diagram", &picture(number, &name, caption))
                    + &plain("Caption", caption));
                pictures.push((name, png(outline.game, *id)?));
            }
        }
    }
    Some(SetGame { xml, pictures })
}

pub fn plain(style: &str, text: &str) -> String {
    styled(style, &run(None, text))
}

/// A wide table gets smaller type. Where the page is too narrow even for that, it leaves out the single results.
pub fn table(mut table: Table, room: u32) -> String {
    const SMALL_TYPE: f32 = 0.75;
    let [long, short] = [tr!("Round {round}", round = ""), tr!("R{round}", round = "")];
    for heading in &mut table.columns {
        *heading = heading.replace(&long, &short);
    }
    let fitting = |table: &Table| room as f32 / column_widths(table).iter().sum::<u32>() as f32;
    if fitting(&table) < SMALL_TYPE {
        table = table.without_results();
    }
    let scale = fitting(&table).min(1.3);
    let widths =
        Vec::from_iter(column_widths(&table).iter().map(|&width| (width as f32 * scale) as u32));
    let size = if scale < 1.0 { "Small" } else { "" };
    let cell = |is_the_head: bool, column: usize, text: &str| {
        let style = if column == Table::NAMES { "TableName" } else { "TableFigure" };
        let text = styled(
            &[style, size].concat(),
            &run((is_the_head || column == table.points).then_some("Strong"), text),
        );
        format!(
            r#"<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/></w:tcPr>{text}</w:tc>"#,
            widths[column]
        )
    };
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cells = String::from_iter(
            cells.iter().enumerate().map(|(at, text)| cell(index == 0, at, text)),
        );
        format!(
            "<w:tr>{}{cells}</w:tr>",
            if index == 0 { "<w:trPr><w:tblHeader/></w:trPr>" } else { "" }
        )
    };
    let grid =
        String::from_iter(widths.iter().map(|width| format!(r#"<w:gridCol w:w="{width}"/>"#)));
    let rows =
        String::from_iter([&table.columns].into_iter().chain(&table.rows).enumerate().map(row));
    format!(
        r#"{}<w:tbl><w:tblPr><w:tblStyle w:val="Standings"/><w:tblW w:w="0" w:type="auto"/></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>{}"#,
        plain("Heading1", &table.heading),
        plain("TableNotes", &table.notes)
    )
}

/// An estimate from the letters, since the font is the reader's. Headings are bold, and may wrap.
fn column_widths(table: &Table) -> Vec<u32> {
    let letter = |letter| if "wmWM¼½¾".contains(letter) { 145 } else { 100 };
    let length = |text: &str| text.chars().take(26).map(letter).sum::<u32>();
    let width = |column: usize| {
        let cells = table.rows.iter().map(|row| length(&row[column]));
        160 + cells
            .chain(table.columns[column].split(' ').map(|word| length(word) * 6 / 5))
            .max()
            .unwrap_or(0)
    };
    (0..table.columns.len()).map(width).collect()
}

fn paragraph(paragraph: &Paragraph) -> String {
    let mut runs = String::new();
    for spans in paragraph.spans.chunk_by(|a, b| style_of(a.kind) == style_of(b.kind)) {
        let text = Vec::from_iter(spans.iter().map(|span| span.unbreakable_text())).join(" ");
        let gap = if runs.is_empty() { "" } else { " " };
        let is_a_note = paragraph.role == Role::Note && paragraph.indent > 0;
        runs +=
            &run(style_of(spans[0].kind).or(is_a_note.then_some("Remark")), &[gap, &text].concat());
    }
    match (paragraph.role, paragraph.indent) {
        (Role::MainLine, _) => styled("MainLine", &runs),
        (Role::Comment, _) => styled("Commentary", &runs),
        (Role::Note, 0) => styled("TranscriptionNote", &runs),
        (Role::Variation | Role::Note, indent) => styled(&format!("Variation{indent}"), &runs),
    }
}

fn style_of(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Move(_) => Some("Move"),
        Kind::Label => Some("VariationLabel"),
        Kind::Aside => Some("Remark"),
        Kind::Plain => None,
    }
}

fn styled(style: &str, runs: &str) -> String {
    format!(r#"<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>"#)
}

fn run(style: Option<&str>, text: &str) -> String {
    let style = style.map(|style| format!(r#"<w:rPr><w:rStyle w:val="{style}"/></w:rPr>"#));
    format!(
        r#"<w:r>{}<w:t xml:space="preserve">{}</w:t></w:r>"#,
        style.unwrap_or_default(),
        escaped(text)
    )
}

fn picture(number: usize, name: &str, caption: &str) -> String {
    let (size, caption) = (format!(r#"cx="{DIAGRAM_SIDE}" cy="{DIAGRAM_SIDE}""#), escaped(caption));
    format!(
        r#"<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr id="{number}" name="{name}" descr="{caption}"/><a:graphic><a:graphicData uri="{SCHEMAS}/drawingml/2006/picture"><pic:pic><pic:nvPicPr><pic:cNvPr id="{number}" name="{name}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{name}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"#
    )
}

/// In grey, which suits a photocopied newsletter and takes a third of the room.
fn png(game: &Game, id: NodeId) -> Option<Vec<u8>> {
    let (pixels, mut bytes) =
        (Diagram::of(game, id).page("").pixels(DIAGRAM_PIXELS)?, Cursor::new(Vec::new()));
    DynamicImage::from(pixels).into_luma8().write_to(&mut bytes, ImageFormat::Png).ok()?;
    Some(bytes.into_inner())
}
