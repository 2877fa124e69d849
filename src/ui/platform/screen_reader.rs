//! Names the window and its dialogs for screen readers, and leads them into a dialog that opens.

use std::collections::HashMap;

use egui::accesskit::{Node, NodeId, Role, TreeUpdate};
use egui::{Context, FullOutput, Plugin};

pub struct ScreenReader;

impl Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        if let Some(update) = &mut output.platform_output.accesskit_update {
            complete(update);
        }
    }
}

fn complete(update: &mut TreeUpdate) {
    let nodes = HashMap::from_iter(update.nodes.iter().map(|(id, node)| (*id, node)));
    let dialogs = nodes.iter().filter(|(_, node)| node.role() == Role::Dialog && node.is_modal());
    let texts: HashMap<_, _> = dialogs.map(|(&id, _)| (id, labels_in(id, &nodes))).collect();
    // A dialog that Enter answers leaves egui's own focus nowhere.
    let has_no_focus = nodes.get(&update.focus).is_none_or(|node| node.role() == Role::Window);
    for (id, node) in &mut update.nodes {
        if node.role() == Role::Window {
            node.set_label("Scorebook");
        }
        let Some([(title, _), rest @ ..]) = texts.get(id).map(Vec::as_slice) else { continue };
        node.set_labelled_by([*title]);
        // In a form, the label of the first field follows the title instead.
        if let Some((_, question)) = rest.first().filter(|(_, text)| text.ends_with(['.', '?'])) {
            node.set_description(question.as_str());
        }
        if has_no_focus {
            update.focus = *id;
        }
    }
}

/// In the order of reading.
fn labels_in(id: NodeId, nodes: &HashMap<NodeId, &Node>) -> Vec<(NodeId, String)> {
    match nodes.get(&id) {
        Some(node) if node.role() == Role::Label => {
            Vec::from_iter(node.value().map(|text| (id, text.into())))
        }
        Some(node) => node.children().iter().flat_map(|&id| labels_in(id, nodes)).collect(),
        None => Vec::new(),
    }
}
