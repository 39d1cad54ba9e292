//! Lays a mail out as text and HTML.

use lettre::address::Envelope;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart, SinglePart};
use lettre::{Address, Message};
use maud::{DOCTYPE, html};

use crate::mail::{Link, Mail};

/// The longest line that SMTP carries.
const MAX_LINE_BYTES: usize = 998;

const PAGE: &str = "max-width:34em;margin:0 auto;padding:24px;font:16px/1.5 sans-serif";
const BUTTON: &str = "display:inline-block;padding:10px 20px;border-radius:8px;\
                      background:#1f6f54;color:#fff;text-decoration:none";
const SMALL_PRINT: &str = "font-size:13px;color:#666;overflow-wrap:anywhere";

pub fn message(mail: &Mail, sender: &Mailbox, public_url: &str) -> anyhow::Result<Message> {
    let url = |link: &Link| format!("{public_url}{}", link.path);
    let to: Address = mail.address.parse()?;
    let mut message = Message::builder()
        .envelope(Envelope::new(Some(sender.email.clone()), vec![to.clone()])?)
        .from(sender.clone())
        .to(to.into())
        .subject(&mail.subject)
        .message_id(Some(format!("<{}@{}>", mail.id, sender.email.domain())))
        .raw_header(header("Auto-Submitted", "auto-generated".into()));
    if let Some(link) = &mail.body.unsubscribe {
        message = message
            .raw_header(header("List-Unsubscribe", format!("<{}>", url(link))))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into()));
    }
    let parts = MultiPart::alternative()
        .singlepart(text_part(text(mail, url)))
        .singlepart(SinglePart::html(page(mail, url)));
    Ok(message.multipart(parts)?)
}

fn header(name: &'static str, value: String) -> HeaderValue {
    HeaderValue::new(HeaderName::new_from_ascii_str(name), value)
}

fn text(mail: &Mail, url: impl Fn(&Link) -> String) -> String {
    let links = mail.body.action.iter().chain(&mail.body.unsubscribe);
    let links = links.map(|link| format!("{}:\n{}", link.label, url(link)));
    mail.body.paragraphs.iter().cloned().chain(links).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// lettre would encode any line over 76 bytes, and so break a link for whoever reads the file.
fn text_part(text: String) -> SinglePart {
    let fits = |line: &str| line.len() <= MAX_LINE_BYTES;
    if !text.is_ascii() || text.contains('\r') || !text.lines().all(fits) {
        return SinglePart::plain(text);
    }
    let bytes = text.replace('\n', "\r\n").into_bytes();
    let body =
        lettre::message::Body::dangerous_pre_encoded(bytes, ContentTransferEncoding::SevenBit);
    SinglePart::builder().header(ContentType::TEXT_PLAIN).body(body)
}

fn page(mail: &Mail, url: impl Fn(&Link) -> String) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(mail.body.language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (mail.subject) }
            }
            body style=(PAGE) {
                h1 style="font-size:20px" { (mail.subject) }
                @for paragraph in &mail.body.paragraphs {
                    p style="white-space:pre-line" { (paragraph) }
                }
                @if let Some(link) = &mail.body.action {
                    p { a href=(url(link)) style=(BUTTON) { (link.label) } }
                    p style=(SMALL_PRINT) { (url(link)) }
                }
                @if let Some(link) = &mail.body.unsubscribe {
                    p { a href=(url(link)) style=(SMALL_PRINT) { (link.label) } }
                }
            }
        }
    };
    page.into_string()
}
