//! What is answered: the page, and a photo that is sent to it. There is nothing else.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Method, Request, Response, StatusCode};

pub const MOST_BYTES: usize = 40_000_000;
pub const MOST_PHOTOS: usize = 200;
const ENDINGS: [&str; 5] = ["jpg", "png", "heif", "webp", "tif"];

/// Is given a photo and the ending for its file. It fails with `InvalidData` for one that cannot be read.
pub type Keep = Box<dyn Fn(&[u8], &str) -> io::Result<()> + Send + Sync>;

pub struct Site {
    pub path: String,
    page: Bytes,
    keep: Keep,
    photos: AtomicUsize,
}

impl Site {
    pub fn new(keep: Keep) -> io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret)?;
        let path = format!("/{:032x}", u128::from_le_bytes(secret));
        Ok(Self { path, page: crate::page::html().into(), keep, photos: AtomicUsize::new(0) })
    }

    pub fn photos(&self) -> usize {
        self.photos.load(Ordering::Relaxed)
    }

    pub async fn answer(
        &self,
        request: Request<Incoming>,
    ) -> hyper::http::Result<Response<Full<Bytes>>> {
        let (status, body) = match *request.method() {
            _ if request.uri().path() != self.path => (StatusCode::NOT_FOUND, Bytes::new()),
            Method::GET => (StatusCode::OK, self.page.clone()),
            Method::POST => (self.take(request.into_body()).await, Bytes::new()),
            _ => (StatusCode::METHOD_NOT_ALLOWED, Bytes::new()),
        };
        Response::builder()
            .status(status)
            .header("content-type", "text/html; charset=utf-8")
            .header("cache-control", "no-store")
            .header("referrer-policy", "no-referrer")
            .header(
                "content-security-policy",
                "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; connect-src 'self'; img-src data:",
            )
            .body(body.into())
    }

    async fn take(&self, body: Incoming) -> StatusCode {
        if body.size_hint().lower() > MOST_BYTES as u64 {
            return StatusCode::PAYLOAD_TOO_LARGE;
        }
        let photo = match Limited::new(body, MOST_BYTES).collect().await {
            Ok(parts) => parts.to_bytes(),
            Err(error) if error.is::<LengthLimitError>() => return StatusCode::PAYLOAD_TOO_LARGE,
            Err(_) => return StatusCode::BAD_REQUEST,
        };
        if self.photos() >= MOST_PHOTOS {
            return StatusCode::TOO_MANY_REQUESTS;
        }
        let ending =
            infer::get(&photo).map(|kind| kind.extension()).filter(|it| ENDINGS.contains(it));
        let Some(ending) = ending else { return StatusCode::UNSUPPORTED_MEDIA_TYPE };
        // Counted first, since keeping it wakes the window that shows the count.
        self.photos.fetch_add(1, Ordering::Relaxed);
        let Err(error) = (self.keep)(&photo, ending) else { return StatusCode::CREATED };
        self.photos.fetch_sub(1, Ordering::Relaxed);
        match error.kind() {
            io::ErrorKind::InvalidData => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            _ => StatusCode::INSUFFICIENT_STORAGE,
        }
    }
}
