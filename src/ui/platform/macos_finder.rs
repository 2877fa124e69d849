//! Files that the macOS Finder opens. They come as Apple events, and not as arguments.

#![allow(
    unsafe_code,
    reason = "winit does not pass these events on, so they are asked of Cocoa directly"
)]

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{ClassType, class, define_class, msg_send, sel};
use objc2_foundation::{NSString, ns_string};

static OPENED: Mutex<Option<PathBuf>> = Mutex::new(None);
static WINDOW: OnceLock<egui::Context> = OnceLock::new();

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no state to drop.
    #[unsafe(super(NSObject))]
    #[name = "ScorebookFinderListener"]
    struct Listener;

    impl Listener {
        /// A handler that is set any sooner is replaced by AppKit's, and any later misses the first file.
        #[unsafe(method(willLaunch:))]
        fn will_launch(&self, _notification: &AnyObject) {
            // SAFETY: the arguments have the types that NSAppleEventManager declares.
            unsafe {
                let manager: Retained<AnyObject> = msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
                let _: () = msg_send![&manager, setEventHandler: self, andSelector: sel!(open:reply:), forEventClass: CORE_EVENTS, andEventID: OPEN_DOCUMENTS];
            }
        }

        #[unsafe(method(open:reply:))]
        fn open(&self, event: &AnyObject, _reply: *mut AnyObject) {
            *OPENED.lock().unwrap_or_else(PoisonError::into_inner) = first_file(event);
            WINDOW.get().into_iter().for_each(egui::Context::request_repaint);
        }
    }
);

fn first_file(event: &AnyObject) -> Option<PathBuf> {
    // SAFETY: the event is an NSAppleEventDescriptor, and each answer is an object or nil.
    unsafe {
        let list: Option<Retained<AnyObject>> =
            msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT];
        let first: Option<Retained<AnyObject>> = msg_send![&list?, descriptorAtIndex: 1_isize];
        let url: Option<Retained<AnyObject>> = msg_send![&first?, fileURLValue];
        let path: Option<Retained<NSString>> = msg_send![&url?, path];
        Some(path?.to_string().into())
    }
}

/// Call it before the event loop starts.
pub fn listen() {
    // SAFETY: the arguments have the types that NSNotificationCenter declares, and the listener is never freed.
    unsafe {
        let listener: Retained<Listener> = msg_send![Listener::class(), new];
        let centre: Retained<AnyObject> = msg_send![class!(NSNotificationCenter), defaultCenter];
        let name = ns_string!("NSApplicationWillFinishLaunchingNotification");
        let _: () = msg_send![&centre, addObserver: &*listener, selector: sel!(willLaunch:), name: name, object: None::<&AnyObject>];
        std::mem::forget(listener);
    }
}

pub fn wake(ctx: &egui::Context) {
    WINDOW.get_or_init(|| ctx.clone());
}

pub fn take_opened() -> Option<PathBuf> {
    OPENED.lock().unwrap_or_else(PoisonError::into_inner).take()
}
