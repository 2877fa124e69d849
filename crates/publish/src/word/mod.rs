//! Games as a Word document. All its looks are named styles, so that an editor can change them in one place.

mod body;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::job::OnProgress;
use super::text::escaped;
use super::{Job, PublishError};

const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const SCHEMAS: &str = "http://schemas.openxmlformats.org";
/// In twentieths of a point, as all lengths of a page are.
const MARGIN: u32 = 1134;

impl Job {
    pub fn docx(&self, on_progress: OnProgress<'_>) -> Result<Vec<u8>, PublishError> {
        let mut package = Package(ZipWriter::new(Cursor::new(Vec::new())));
        let [width, height] = <[f32; 2]>::from(self.options.paper.size())
            .map(|points| (points * 20.0).round() as u32);
        let mut body =
            String::from_iter(self.shown_title().map(|title| body::plain("Title", &title)));
        body.extend(self.front.paragraphs().map(|text| body::plain("Introduction", text)));
        body.extend(self.tables().into_iter().map(|table| body::table(table, width - 2 * MARGIN)));
        let mut links = link("styles", "officeDocument/2006/relationships/styles", "styles.xml");
        self.set_each(
            on_progress,
            |index, game| body::game(index, &self.outline(game).with_plain_marks()),
            |game| {
                let body::SetGame { xml, pictures } = game.ok_or(PublishError::NoPicture)?;
                body += &xml;
                for (name, png) in pictures {
                    links += &link(
                        &name,
                        "officeDocument/2006/relationships/image",
                        &format!("media/{name}.png"),
                    );
                    package.add(
                        &format!("word/media/{name}.png"),
                        &png,
                        CompressionMethod::Stored,
                    )?;
                }
                Ok(())
            },
        )?;
        let document = format!(
            r#"<w:document xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships" xmlns:wp="{SCHEMAS}/drawingml/2006/wordprocessingDrawing" xmlns:a="{SCHEMAS}/drawingml/2006/main" xmlns:pic="{SCHEMAS}/drawingml/2006/picture"><w:body>{body}<w:sectPr><w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar w:top="{MARGIN}" w:right="{MARGIN}" w:bottom="{MARGIN}" w:left="{MARGIN}" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr></w:body></w:document>"#
        );
        let properties = format!(
            r#"<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title></cp:coreProperties>"#,
            escaped(&self.title())
        );
        let parts = link(
            "document",
            "officeDocument/2006/relationships/officeDocument",
            "word/document.xml",
        ) + &link(
            "properties",
            "package/2006/relationships/metadata/core-properties",
            "docProps/core.xml",
        );
        links += &link("settings", "officeDocument/2006/relationships/settings", "settings.xml");
        for (name, xml) in [
            ("[Content_Types].xml", include_str!("content-types.xml")),
            ("_rels/.rels", &list_of(&parts)),
            ("docProps/core.xml", &properties),
            ("word/document.xml", &document),
            ("word/_rels/document.xml.rels", &list_of(&links)),
            ("word/settings.xml", include_str!("settings.xml")),
            ("word/styles.xml", include_str!("styles.xml")),
        ] {
            package.add(name, [HEAD, xml].concat().as_bytes(), CompressionMethod::Deflated)?;
        }
        Ok(package.0.finish().map_err(PublishError::of_encoding)?.into_inner())
    }
}

struct Package(ZipWriter<Cursor<Vec<u8>>>);

impl Package {
    fn add(
        &mut self,
        name: &str,
        bytes: &[u8],
        method: CompressionMethod,
    ) -> Result<(), PublishError> {
        self.0
            .start_file(name, SimpleFileOptions::default().compression_method(method))
            .map_err(PublishError::of_encoding)?;
        self.0.write_all(bytes).map_err(PublishError::of_encoding)
    }
}

fn link(id: &str, kind: &str, target: &str) -> String {
    format!(r#"<Relationship Id="{id}" Type="{SCHEMAS}/{kind}" Target="{target}"/>"#)
}

fn list_of(links: &str) -> String {
    format!(
        r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>"#
    )
}
