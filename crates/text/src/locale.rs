//! The language in which the program speaks, and the gettext catalogues behind it.

use std::borrow::Cow;
use std::cell::Cell;
use std::path::Path;
use std::sync::OnceLock;

use tr::{PoTranslator, Translator};

/// The name and the text of each file in `assets/po/`.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

thread_local! {
    /// Each thread has its own, so that a page can be made in one language while errors are told in another.
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    /// A place in [`CATALOGUES`]. English needs none.
    catalogue: Option<usize>,
    /// As in the United States: Dec 25, 2026.
    pub writes_the_month_first: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("the codes of the languages are {}", Vec::from_iter(Locale::all().map(Locale::code)).join(" "))]
pub struct UnknownLocale;

impl Locale {
    pub const ENGLISH: Self = Self { catalogue: None, writes_the_month_first: false };

    /// English, and then one for each catalogue.
    pub fn all() -> impl Iterator<Item = Self> {
        let catalogues = [None].into_iter().chain((0..CATALOGUES.len()).map(Some));
        catalogues.map(|catalogue| Self { catalogue, ..Self::ENGLISH })
    }

    /// Reads `de`, `de-AT` and `de_AT.UTF-8`. A catalogue for the region wins over that of the language.
    pub fn from_code(code: &str) -> Result<Self, UnknownLocale> {
        let code = code.split(['.', '@']).next().unwrap_or_default().replace('-', "_");
        let named = |code: &str| Self::all().find(|own| own.code().eq_ignore_ascii_case(code));
        let found = named(&code).or_else(|| named(code.split('_').next()?)).ok_or(UnknownLocale)?;
        Ok(Self { writes_the_month_first: code.eq_ignore_ascii_case("en_US"), ..found })
    }

    pub fn code(self) -> &'static str {
        self.catalogue.map_or("en", |place| CATALOGUES[place].0)
    }

    /// In the language itself: "Deutsch".
    pub fn name(self) -> &'static str {
        self.speak(|| tr!("the name of this catalogue’s language" => "English"))
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// For this thread. Work on another thread takes the language along with [`Self::speak`].
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Does some work in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Locale);
        impl Drop for Restore {
            fn drop(&mut self) {
                self.0.make_current();
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    pub(super) fn translate<'a>(self, context: Option<&'a str>, english: &'a str) -> &'a str {
        or_english(self.translator().map(|all| all.translate(english, context)), english)
    }

    pub(super) fn translate_plural(self, [one, several]: [&str; 2], count: usize) -> &str {
        let found = self.translator().map(|all| all.ntranslate(count as u64, one, several, None));
        or_english(found, if count == 1 { one } else { several })
    }

    /// A catalogue is read when it is first needed.
    fn translator(self) -> Option<&'static PoTranslator> {
        static READ: [OnceLock<Option<PoTranslator>>; CATALOGUES.len()] =
            [const { OnceLock::new() }; _];
        let place = self.catalogue?;
        let read = || {
            // `tr` overlooks the rule for plurals behind the space that gettext's tools write.
            let text = CATALOGUES[place].1.replacen("; plural=", ";plural=", 1);
            // Its parser takes a path that names no file for the text itself. `from_vec_u8` reads nothing.
            PoTranslator::from_path(Path::new(&text)).ok()
        };
        READ[place].get_or_init(read).as_ref()
    }
}

fn or_english<'a>(found: Option<Cow<'a, str>>, english: &'a str) -> &'a str {
    match found {
        Some(Cow::Borrowed(text)) if !text.is_empty() => text,
        _ => english,
    }
}
