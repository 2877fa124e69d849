//! The page that the phone shows.

use quick_xml::escape::escape;

use crate::MOST_BYTES;

pub fn html() -> String {
    // The script finds a sentence by the status that it was answered with.
    let sentences = [
        ("title", tr!("Photos for Scorebook")),
        (
            "advice",
            tr!("Photograph each sheet from above, with its heading and all its lines in view."),
        ),
        ("take", tr!("Take a photo")),
        ("pick", tr!("Choose photos")),
        ("again", tr!("Send again")),
        ("sending", tr!("This photo is on its way.")),
        ("201", tr!("This photo is in the pile.")),
        ("413", tr!("This photo has more than 40 MB, which is the limit.")),
        ("415", tr!("This is no picture that Scorebook can read.")),
        ("429", tr!("Scorebook takes 200 photos at a time. Open “From a Phone” again for more.")),
        ("507", tr!("The computer could not store this photo. Its disk may be full.")),
        (
            "failed",
            tr!("This photo did not arrive. Check that Scorebook still shows the same code."),
        ),
    ];
    let page = include_str!("page.html").replace("{most}", &MOST_BYTES.to_string());
    let page = sentences
        .into_iter()
        .fold(page, |page, (name, text)| page.replace(&format!("{{{name}}}"), &escape(text)));
    page.replace("{script}", include_str!("page.js"))
}
