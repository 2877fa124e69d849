//! Runs `cases/notation.jsonl`: move text as people write it, each with its right reading.

use serde_json::Value;

use super::{main_lines, run};

#[test]
fn every_case_reads_as_it_says() {
    for line in include_str!("../cases/notation.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str();
        let tags = field("fen").map(|fen| format!("[FEN \"{fen}\"]\n\n")).unwrap_or_default();
        let mut arguments = vec!["convert", "-"];
        arguments.extend(field("language").into_iter().flat_map(|code| ["--input-language", code]));
        let converted = run(&arguments, &(tags + field("text").unwrap()));
        let names = case["message_names"].as_array().cloned().unwrap_or_default();
        assert_eq!(converted.status, i32::from(!names.is_empty()), "{line}\n{}", converted.errors);
        assert!(
            names.iter().all(|name| converted.errors.contains(name.as_str().unwrap())),
            "{line}"
        );
        assert_eq!(main_lines(&converted.output), [field("uci").unwrap()], "{line}");
        assert!(
            field("result").is_none_or(|result| converted.output.trim_end().ends_with(result)),
            "{line}"
        );
    }
}
