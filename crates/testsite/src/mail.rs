//! The mail that a test site has written, having no mail server.

use std::fs;
use std::path::Path;

use mail_parser::MessageParser;

use crate::{TestSite, eventually};

/// A mail as its reader sees it.
#[derive(Clone, Debug)]
pub struct Mail {
    /// The address.
    pub to: String,
    /// The subject.
    pub subject: String,
    /// The plain body.
    pub text: String,
    /// The HTML body.
    pub html: String,
    /// The `List-Unsubscribe` header, if any.
    pub unsubscribe: Option<String>,
    /// The `List-Unsubscribe-Post` header, if any.
    pub unsubscribe_post: Option<String>,
}

impl Mail {
    /// Reads a mail in its wire format.
    pub fn parse(bytes: &[u8]) -> Self {
        let mail = MessageParser::default().parse(bytes).unwrap();
        Self {
            to: mail.to().unwrap().first().unwrap().address().unwrap().into(),
            subject: mail.subject().unwrap_or_default().into(),
            text: mail.body_text(0).unwrap().into(),
            html: mail.body_html(0).unwrap().into(),
            unsubscribe: mail.header_raw("List-Unsubscribe").map(|value| value.trim().into()),
            unsubscribe_post: mail.header_raw("List-Unsubscribe-Post").map(|it| it.trim().into()),
        }
    }

    /// The token of the mail's link to a page such as `/verify`, if it has one.
    pub fn token(&self, page: &str) -> Option<String> {
        let (_, rest) = self.text.split_once(&format!("{}{page}?token=", crate::PUBLIC_URL))?;
        rest.split_whitespace().next().map(str::to_owned)
    }
}

impl TestSite {
    /// The mail that an address has had so far, the earliest first.
    pub fn mail_to(&self, address: &str) -> Vec<Mail> {
        let files = fs::read_dir(self.mail_folder.path()).unwrap();
        let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "eml"));
        files.sort();
        let read = |file: &Path| Mail::parse(&fs::read(file).unwrap());
        files.iter().map(|file| read(file)).filter(|mail| mail.to == address).collect()
    }

    /// Waits for an address's mail with this index, counting from 0.
    pub async fn nth_mail(&self, address: &str, index: usize) -> Mail {
        let what = format!("{address} has mail {index}");
        eventually(&what, async || self.mail_to(address).into_iter().nth(index)).await
    }
}
