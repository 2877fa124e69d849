//! The system's fonts, for letters that the bundled ones lack.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{Collection, CollectionOptions, QueryFamily, QueryStatus, Script, SourceCache};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use super::fonts::Typeface;

struct Library {
    collection: Collection,
    files: SourceCache,
    in_use: Vec<&'static Typeface>,
    /// So that a letter which no font has is looked for once.
    asked: HashMap<char, Option<&'static Typeface>>,
}

pub fn with(c: char) -> Option<&'static Typeface> {
    static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(|| {
        let collection = Collection::new(CollectionOptions { shared: false, system_fonts: true });
        Mutex::new(Library {
            collection,
            files: SourceCache::default(),
            in_use: Vec::new(),
            asked: HashMap::new(),
        })
    });
    let mut library = LIBRARY.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = library.asked.get(&c) {
        return known;
    }
    let found =
        library.in_use.iter().copied().find(|typeface| typeface.has(c)).or_else(|| library.load(c));
    library.asked.insert(c, found);
    found
}

impl Library {
    /// The system's choice for the letter's script, or else any font that has it.
    fn load(&mut self, c: char) -> Option<&'static Typeface> {
        let mut buffer = harfrust::Buffer::new();
        buffer.push(c.into(), 0);
        buffer.guess_segment_properties();
        let script = buffer.script().map_or(*b"Zyyy", |script| script.tag().to_be_bytes());
        let mut families =
            Vec::from_iter(self.collection.fallback_families(Script::from_bytes(script)));
        families.extend(self.collection.family_ids());
        let (mut query, mut found) = (self.collection.query(&mut self.files), None);
        query.set_families(families.into_iter().map(QueryFamily::Id));
        query.matches_with(|font| {
            let face = FontRef::from_index(font.blob.as_ref(), font.index).ok();
            // A font of bitmaps has no outline to print.
            let has_outline = face.is_some_and(|face| {
                let is_drawn = |id| {
                    let bounds =
                        face.glyph_metrics(Size::unscaled(), LocationRef::default()).bounds(id);
                    face.outline_glyphs().get(id).is_some()
                        && bounds.is_some_and(|it| it.x_max > it.x_min)
                };
                face.charmap().map(c).is_some_and(|id| c.is_whitespace() || is_drawn(id))
            });
            found = has_outline.then(|| font.clone());
            if has_outline { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        // The few fonts that are needed stay for as long as the program runs, like the bundled ones.
        let font: &'static _ = Box::leak(Box::new(found?));
        let typeface = Box::leak(Box::new(Typeface::new(font.blob.as_ref(), font.index)?));
        self.in_use.push(typeface);
        Some(typeface)
    }
}
