//! The inbox as a phone meets it, on the loopback address.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::{Arc, Mutex};

use super::*;

const JPEG: &[u8] = b"\xFF\xD8\xFF\xE0 and so on";

/// With the endings of the photos that it has kept.
fn inbox() -> (Inbox, Arc<Mutex<Vec<String>>>) {
    let kept = Arc::new(Mutex::new(Vec::new()));
    let list = kept.clone();
    let keep = move |photo: &[u8], ending: &str| match photo.last() {
        Some(b'!') => Err(io::ErrorKind::StorageFull.into()),
        Some(b'?') => Err(io::ErrorKind::InvalidData.into()),
        _ => {
            list.lock().unwrap().push(ending.to_owned());
            Ok(())
        }
    };
    (Inbox::open(Ipv4Addr::LOCALHOST, Box::new(keep)).unwrap(), kept)
}

/// The host with its port, and the path.
fn parts(url: &str) -> (&str, &str) {
    let rest = url.strip_prefix("http://").unwrap();
    rest.split_at(rest.find('/').unwrap())
}

fn ask(host: &str, start: &str, length: usize, body: &[u8]) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(host).unwrap(), String::new());
    let head = format!("{start} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn only_pictures_under_the_secret_path_are_kept() {
    let (inbox, kept) = inbox();
    let (host, path) = parts(inbox.url());
    assert_eq!(path.len(), 33);
    assert_ne!(path, parts(self::inbox().0.url()).1);
    for (start, body, want) in [
        (format!("POST {path}"), JPEG, "201"),
        (format!("POST {path}"), b"\x89PNG\r\n\x1a\n", "201"),
        (format!("POST {path}"), b"%PDF-1.4", "415"),
        (format!("POST {path}"), b"<svg/>", "415"),
        (format!("POST {path}"), b"", "415"),
        (format!("POST {path}"), b"\xFF\xD8\xFF?", "415"),
        (format!("POST {path}"), b"\xFF\xD8\xFF!", "507"),
        (format!("PUT {path}"), b"", "405"),
        ("POST /".into(), JPEG, "404"),
        (format!("GET {}", &path[..32]), b"", "404"),
        (format!("GET {path}/../Cargo.toml"), b"", "404"),
    ] {
        let answer = ask(host, &start, body.len(), body);
        assert_eq!((&answer[9..12], answer.ends_with("\r\n\r\n")), (want, true), "{start}");
    }
    assert_eq!((&kept.lock().unwrap()[..], inbox.photos()), (&["jpg".into(), "png".into()][..], 2));
    let page = ask(host, &format!("GET {path}"), 0, b"");
    assert!(page.contains("Take a photo") && !page.contains("=\"{"), "{page}");
}

#[test]
fn too_large_a_photo_is_refused_unread_and_so_is_one_too_many() {
    let (inbox, kept) = inbox();
    let (host, path) = parts(inbox.url());
    let post = |length, body| ask(host, &format!("POST {path}"), length, body)[9..12].to_owned();
    assert_eq!(post(MOST_BYTES + 1, b""), "413");
    let statuses = Vec::from_iter((0..=MOST_PHOTOS).map(|_| post(JPEG.len(), JPEG)));
    assert_eq!(statuses[MOST_PHOTOS - 1..], ["201", "429"]);
    assert_eq!(kept.lock().unwrap().len(), MOST_PHOTOS);
}

#[test]
fn closing_it_ends_a_photo_that_is_on_its_way() {
    let (inbox, kept) = inbox();
    let url = inbox.url().to_owned();
    let (host, path) = parts(&url);
    let mut stream = TcpStream::connect(host).unwrap();
    write!(stream, "POST {path} HTTP/1.1\r\nContent-Length: 99\r\n\r\n").unwrap();
    stream.write_all(JPEG).unwrap();
    drop(inbox);
    assert_eq!(stream.read(&mut [0; 20]).unwrap_or(0), 0);
    assert!(kept.lock().unwrap().is_empty());
}

#[test]
fn only_private_addresses_are_offered() {
    let all = ["172.17.0.1", "127.0.0.1", "203.0.113.5", "10.1.2.3", "169.254.1.1", "192.168.1.9"];
    let all = all.map(|address| Network { name: String::new(), address: address.parse().unwrap() });
    let offered = network::ranked(all.into_iter()).into_iter().map(|it| it.address.to_string());
    assert_eq!(Vec::from_iter(offered), ["192.168.1.9", "10.1.2.3", "172.17.0.1"]);
}
