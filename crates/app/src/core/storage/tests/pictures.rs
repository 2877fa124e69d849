use super::*;

// Windows cannot open a folder to change its time.
#[cfg(unix)]
#[test]
fn an_old_copy_of_a_picture_goes_unless_a_draft_names_it() {
    let (folder, original) = file_with(b"any picture");
    let folders = Folders::within(folder.path(), folder.path(), folder.path());
    let [named, old, recent] = [(); 3].map(|()| keep_picture(&original, &folders).unwrap());
    for copy in [&named, &old] {
        let folder = fs::File::open(copy.parent().unwrap()).unwrap();
        folder.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let sheet = KeptSheet { photo: named.to_str().map(Into::into), ..KeptSheet::default() };
    let (document, mut draft) = (Document::untitled(), Draft::create(&folders.drafts).unwrap());
    let bookmark = Bookmark { sheet: Some(sheet), ..Bookmark::default() };
    draft.write(&Snapshot { current: document.id_at(0).unwrap(), document, bookmark }).unwrap();
    clear_out_pictures(&folders);
    assert_eq!([named, old, recent].map(|copy| copy.exists()), [true, false, true]);
}

#[test]
fn an_earlier_draft_gets_copies_of_the_pictures_that_are_still_there() {
    let (folder, path) = file_with(b"any picture");
    let folders = Folders::within(folder.path(), folder.path(), folder.path());
    let waiting = [path, "gone.jpg".into()]
        .map(|path| SheetPhotos::of(PictureSource { path, page: None }))
        .into();
    let scans = Some(KeptScans { waiting, ..KeptScans::default() });
    let mut bookmark = Bookmark { scans, ..Bookmark::default() };
    bookmark.keep_pictures(&folders);
    let kept = bookmark.scans.unwrap().waiting.into_iter();
    assert_eq!(
        Vec::from_iter(kept.map(|it| it.pages[0][0].picture.path.starts_with(&folders.pictures))),
        [true, false]
    );
}
