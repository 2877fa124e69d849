//! Fails when a command is missing from the random test.

#[test]
fn every_command_can_be_made_up() {
    /// Reached through offers, prompts, the sheet view's translation, or other commands.
    const REACHED_INDIRECTLY: &str = "Restore UnknownInstead Instead UndoStep KeepBoth ChangeTags Record \
        AddWithTags ShowPairings OpenPairings OpenSheetAt OpenPhoto UseEngine SoundMove Step First Type \
        SaveThen Leave Choose UseTypedPath Write SendToViewer Practice Engine MoveSound RememberFolderOf \
        RememberFile RememberPort StopLiveThen RememberLayout ShowScan FindRoom ShowRecording \
        KeepAfterAll ShowWorksheet Reference RememberPlace";
    let given = [
        include_str!("commands.rs"),
        include_str!("open_views.rs"),
        include_str!("../../core/commands/table.rs"),
    ]
    .concat();
    let files = walkdir::WalkDir::new("src").into_iter().map(|file| file.unwrap().into_path());
    for file in files.filter(|path| path.is_file() && path.to_string_lossy().contains("commands")) {
        let source = std::fs::read_to_string(file).unwrap();
        for (name, body) in source.split("\npub enum ").filter_map(|rest| rest.split_once(" {\n")) {
            let lines = body.lines().take_while(|&line| line != "}");
            let variants =
                lines.filter_map(|line| line.strip_prefix("    ")?.split(['(', ',', ' ']).next());
            let is_a_command = name.ends_with("Command") || name == "Correction";
            for variant in
                variants.filter(|word| is_a_command && word.starts_with(char::is_uppercase))
            {
                let is_indirect = REACHED_INDIRECTLY.split(' ').any(|word| word == variant);
                assert!(
                    is_indirect || given.contains(&format!("{name}::{variant}")),
                    "{name}::{variant}"
                );
            }
        }
    }
}
