//! Reads any move text. A problem stops only its own line, whose rest stays as pending moves.

use super::lexer::{Kind, tokens};
use super::remark::Remarks;
use super::rest_of_score::push_comment;
use crate::game::{Builder, Fault, Game, Limit, Written};

pub const UNCLOSED_COMMENT: &str = "the comment that “{” opens is never closed";

/// Reads `text` from the offset at which its moves start.
pub fn read(
    text: &str,
    offset: usize,
    mut builder: Builder,
    remarks: &mut Remarks,
) -> Result<Game, Limit> {
    let moves = &text[offset..];
    let mut open_brackets = Vec::new();
    let mut tokens = tokens(moves.as_bytes());
    while let Some(token) = tokens.next() {
        let at = offset + token.range.start;
        let item = match token.kind {
            Kind::Word => Written::Move(token.text(moves).into()),
            Kind::Nag(nag) => Written::Nag(nag),
            Kind::OpenVariation => {
                open_brackets.push(at);
                Written::OpenVariation
            }
            Kind::CloseVariation => {
                open_brackets.pop();
                Written::CloseVariation
            }
            Kind::Number => continue,
            Kind::Result(_) if tokens.clone().all(|token| token.is_comment()) => continue,
            // A result that ends a variation quotes another game.
            Kind::Result(_) | Kind::Tag => {
                push_comment(&mut builder, token.text(moves));
                continue;
            }
            Kind::Comment | Kind::UnclosedComment | Kind::LineComment => {
                if token.kind == Kind::UnclosedComment {
                    remarks.problem(at, UNCLOSED_COMMENT);
                }
                push_comment(&mut builder, token.comment_text(moves).unwrap_or_default());
                continue;
            }
        };
        match builder.push(item) {
            Ok(()) => {}
            Err(Fault::Limit(limit)) => return Err(limit),
            Err(fault) => remarks.problem(at, fault),
        }
    }
    if let Some(&at) = open_brackets.first() {
        remarks.problem(at, "the variation that “(” opens is never closed");
    }
    Ok(builder.finish())
}
