//! Tab-separated text that a spreadsheet takes as it is meant.

use std::borrow::Cow;

/// Text that a spreadsheet would take for a formula, or for the start of a quoted cell, is marked as text.
pub fn cell(text: Option<&str>) -> Cow<'_, str> {
    let text = text.unwrap_or_default();
    if text.starts_with(['=', '+', '-', '@', '"']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}
