//! Photos from a phone, sent on the loopback address.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::tests::*;

fn status_for(url: &str, photo: &[u8]) -> Option<String> {
    let (host, path) = url.strip_prefix("http://")?.split_once('/')?;
    let (mut stream, mut answer) = (TcpStream::connect(host).ok()?, String::new());
    let head = format!("POST /{path} HTTP/1.1\r\nContent-Length: {}\r\n\r\n", photo.len());
    stream.write_all(&[head.as_bytes(), photo].concat()).ok()?;
    stream.read_to_string(&mut answer).ok()?;
    answer.get(9..12).map(Into::into)
}

#[test]
fn a_photo_that_the_phone_was_told_has_arrived_is_in_the_pile_and_is_not_closed_away() {
    let (home, mut photo) = (Home::new(), std::io::Cursor::new(Vec::new()));
    image::GrayImage::new(4, 4).write_to(&mut photo, image::ImageFormat::Png).unwrap();
    let mut app = home.app(None);
    run!(app, DialogCommand::Show(DialogKind::PHONE));
    app.wait_until(|app| !app.dialog.as_ref().unwrap().is_working());
    let Some(Dialog::Phone(dialog)) = &app.dialog else { panic!("no dialog") };
    let url = dialog.inbox.as_ref().unwrap().as_ref().unwrap().url().to_owned();
    assert_eq!(status_for(&url, &photo.get_ref()[..12]).unwrap(), "415");
    assert_eq!(status_for(&url, photo.get_ref()).unwrap(), "201");
    app.run(DialogCommand::Close);
    app.wait_until(|app| {
        app.workspace.scans.kept.has_pictures() && status_for(&url, b"").is_none()
    });
    assert_eq!(fs::read_dir(home.path("data/pictures")).unwrap().count(), 1);
    run!(app, FileCommand::New);
    assert_eq!(app.prompt().unwrap().title, "Keep the pile of sheets?");
}
