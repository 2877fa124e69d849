//! The one way to write a file of games, and the backups that it keeps.

use std::io::Write;

use super::*;

fn numbered(number: usize) -> String {
    format!("[Round \"{number}\"]\n\n1. e4 *\n")
}

fn write(path: &Path, backups: &Backups, text: &str, count: usize) -> Result<(), SaveError> {
    GameFile::at(path, backups).replace(|file| Ok((count, file.write_all(text.as_bytes())?)))
}

fn count_of(path: &Path, backups: &Backups) -> usize {
    backups.list().iter().filter(|backup| same_file(&backup.original, path)).count()
}

#[test]
fn only_the_first_replacement_in_a_run_is_backed_up_and_only_the_last_few_are_kept() {
    let (folder, path) = file_with(numbered(0).as_bytes());
    let run = || Backups::within(folder.path().join("backups"));
    for number in 1..=12 {
        let backups = run();
        for text in [numbered(99), numbered(number)] {
            write(&path, &backups, &text, 1).unwrap();
        }
    }
    assert_eq!(run().list().len(), 10);
    for want in [11, 12] {
        run().restore(&run().list()[0]).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), numbered(want));
    }
}

#[test]
fn other_files_and_unchanged_states_push_out_no_backup() {
    let (folder, path) = file_with(numbered(0).as_bytes());
    let run = || Backups::within(folder.path().join("backups"));
    for number in 1..=12 {
        let other = folder.path().join(format!("{number}.pgn"));
        fs::write(&other, numbered(0)).unwrap();
        for file in [&path, &other] {
            write(file, &run(), &numbered(1), 1).unwrap();
        }
    }
    assert_eq!((count_of(&path, &run()), run().list_for(None).len()), (2, 13));
}

#[test]
fn a_run_makes_a_new_backup_if_its_own_is_gone_or_another_program_has_written() {
    let (folder, path) = file_with(numbered(0).as_bytes());
    let backups = Backups::within(folder.path().join("backups"));
    write(&path, &backups, &numbered(1), 1).unwrap();
    fs::remove_dir_all(folder.path().join("backups")).unwrap();
    write(&path, &backups, &numbered(2), 1).unwrap();
    fs::write(&path, numbered(3)).unwrap();
    write(&path, &backups, &numbered(4), 1).unwrap();
    assert_eq!(count_of(&path, &backups), 2);
}

#[test]
fn a_file_stays_if_the_games_do_not_read_back_or_it_has_changed_meanwhile() {
    let ((_folder, path), backups) = (file_with(numbered(0).as_bytes()), Backups::default());
    let miscounted = write(&path, &backups, &numbered(1), 2);
    assert!(matches!(miscounted, Err(SaveError::Disk(ReadError::WouldNotReadBack))));
    let overtaken =
        GameFile::at(&path, &backups).replace(|_| Ok((0, fs::write(&path, numbered(5))?)));
    assert!(matches!(overtaken, Err(SaveError::ChangedOnDisk)));
    assert_eq!(fs::read_to_string(&path).unwrap(), numbered(5));
}
