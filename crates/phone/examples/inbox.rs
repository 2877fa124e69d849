//! Serves the phone's page on the loopback address until its input ends, for `tests/web/phone.test.js`.

use std::io;
use std::net::Ipv4Addr;

fn main() -> io::Result<()> {
    let keep = |photo: &[u8], ending: &str| {
        println!("{} {ending}", photo.len());
        Ok(())
    };
    let inbox = scorebook_phone::Inbox::open(Ipv4Addr::LOCALHOST, Box::new(keep))?;
    println!("{}", inbox.url());
    io::read_to_string(io::stdin()).map(drop)
}
