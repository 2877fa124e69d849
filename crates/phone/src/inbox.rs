//! Listens for as long as it lives.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::{Semaphore, oneshot};

use crate::requests::{Keep, Site};

/// Each may hold a photo in memory.
const MOST_CONNECTIONS: usize = 12;
const TIME_FOR_A_HEAD: Duration = Duration::from_secs(5);
const TIME_FOR_A_PHOTO: Duration = Duration::from_mins(5);

pub struct Inbox {
    url: String,
    site: Arc<Site>,
    /// Dropping it closes the port and every connection.
    _alive: oneshot::Sender<()>,
}

impl Inbox {
    /// On a free port of one address. The page is in the language of the thread that calls this.
    pub fn open(address: Ipv4Addr, keep: Keep) -> io::Result<Self> {
        let (site, listener) = (Arc::new(Site::new(keep)?), TcpListener::bind((address, 0))?);
        listener.set_nonblocking(true)?;
        let url = format!("http://{}{}", listener.local_addr()?, site.path);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(serve(listener, site.clone()));
        let (_alive, closed) = oneshot::channel();
        std::thread::Builder::new().spawn(move || runtime.block_on(closed))?;
        Ok(Self { url, site, _alive })
    }

    /// Whoever knows it can send photos.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn photos(&self) -> usize {
        self.site.photos()
    }
}

async fn serve(listener: tokio::net::TcpListener, site: Arc<Site>) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let site = site.clone();
        tokio::spawn(async move {
            let connection = http1::Builder::new()
                .keep_alive(false)
                .timer(TokioTimer::new())
                .header_read_timeout(TIME_FOR_A_HEAD)
                .serve_connection(TokioIo::new(stream), service_fn(|request| site.answer(request)));
            // The page tells its user of a connection that broke.
            tokio::time::timeout(TIME_FOR_A_PHOTO, connection).await.ok();
            drop(place);
        });
    }
}
