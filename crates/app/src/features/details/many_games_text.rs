//! The details of several games as text to edit. What differs between them stays unless it is changed.

use std::collections::BTreeSet;

use scorebook_chess::game::Tags;

use super::text::{FieldError, check_name, shown, stored};

#[derive(Clone, Debug, PartialEq)]
pub struct ManyDetailsText {
    shared: Tags,
    mixed: BTreeSet<String>,
    /// The name of each tag with a field, and the field's text.
    pub fields: [(&'static str, String); 7],
    /// Name and value.
    pub other_tag: (String, String),
}

impl ManyDetailsText {
    /// From the tags that the games share, and the names of those that differ.
    pub fn new((shared, mixed): (Tags, BTreeSet<String>)) -> Self {
        let names = ["Event", "Round", "Site", "Date", "TimeControl", "WhiteTeam", "BlackTeam"];
        let fields = names.map(|name| (name, shown(&shared, name)));
        Self { shared, mixed, fields, other_tag: Default::default() }
    }

    pub fn differs(&self, name: &str) -> bool {
        self.mixed.contains(name)
    }

    /// The tags to set, as [`Tags::set_for_many`] takes them. A question mark clears a tag.
    pub fn changes(&self) -> Result<Vec<(String, String)>, FieldError> {
        let value = |name, text: &str| stored(name, Tags::known(text).unwrap_or_default());
        let mut changes = Vec::new();
        for (name, text) in
            self.fields.iter().filter(|(name, text)| text.trim() != shown(&self.shared, name))
        {
            changes.push((name.to_string(), value(name, text)?));
        }
        match (Tags::canonical(self.other_tag.0.trim()), self.other_tag.1.trim()) {
            (_, "") => {}
            ("", text) => return Err(FieldError::NoName(text.into())),
            (name, text) => changes.push((check_name(name)?.into(), value(name, text)?)),
        }
        Ok(changes)
    }
}
