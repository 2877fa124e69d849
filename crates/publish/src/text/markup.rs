//! Keeps the user's text from being taken for HTML or XML.

/// Also fit for an attribute in double quotes. What XML cannot hold becomes a space.
pub fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    quick_xml::escape::partial_escape(text).replace('"', "&quot;")
}
