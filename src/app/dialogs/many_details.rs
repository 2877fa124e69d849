//! The dialog for the details of several games. What differs between them stays unless it is changed.

use std::collections::BTreeSet;

use super::details_text::{FieldError, check_name, shown, stored};
use crate::app::effects::{Context, DialogEvent, Ticket};
use crate::app::workspace::Workspace;
use crate::game::Tags;
use crate::store::Progress;

/// The tags of so many games are read within a frame.
const FEW_GAMES: usize = 100;

pub struct ManyDetailsDialog {
    pub count: usize,
    /// Once the games have been read: the tags that they share, and the names of those that differ.
    pub shared: Option<(Tags, BTreeSet<String>)>,
    _reading: Option<Ticket>,
}

impl ManyDetailsDialog {
    pub(super) fn new(workspace: &Workspace, cx: &mut Context<'_>) -> Self {
        let (document, ids) = (workspace.editor.document().clone(), workspace.rows().selected());
        let count = ids.len();
        let shared = (count <= FEW_GAMES)
            .then(|| document.shared_tags(&ids, &Progress::default()).ok())
            .flatten();
        let read =
            move |progress: &_| DialogEvent::SharedTagsRead(document.shared_tags(&ids, progress));
        Self { count, _reading: shared.is_none().then(|| cx.start(read)), shared }
    }
}

pub struct ManyDetailsText {
    shared: Tags,
    mixed: BTreeSet<String>,
    /// The name of each tag with a field, and the field's text.
    pub fields: [(&'static str, String); 7],
    /// Name and value.
    pub other_tag: (String, String),
}

impl ManyDetailsText {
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
