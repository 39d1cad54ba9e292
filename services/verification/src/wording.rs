//! The words of the service's own mail, in English, German and Polish.

use parlour_api::verification::Occasion;

use crate::mail::{Body, Link, Proof, Purpose};

/// One mail in one language. `{name}` in a paragraph stands for the username.
struct Wording {
    subject: &'static str,
    paragraphs: [&'static str; 2],
    button: &'static str,
}

/// A mail in English, German and Polish.
pub struct Template {
    wordings: [Wording; 3],
    purpose: Option<Purpose>,
}

impl Template {
    pub fn for_occasion(occasion: Occasion) -> Option<&'static Self> {
        match occasion {
            Occasion::Unspecified => None,
            Occasion::Verify => Some(&VERIFY),
            Occasion::Reset => Some(&RESET),
            Occasion::AddressInUse => Some(&ADDRESS_IN_USE),
            Occasion::PasswordChanged => Some(&PASSWORD_CHANGED),
            Occasion::EmailChanged => Some(&EMAIL_CHANGED),
        }
    }

    /// The subject and the body. An unknown language stands for English.
    pub fn render(&self, language: &str, name: &str, stamp: u32) -> (String, Body) {
        let [english, german, polish] = &self.wordings;
        let (language, wording) = match language {
            "de" => ("de", german),
            "pl" => ("pl", polish),
            _ => ("en", english),
        };
        let path = self.purpose.map_or("/", Purpose::path);
        let body = Body {
            language: language.into(),
            paragraphs: wording.paragraphs.map(|text| text.replace("{name}", name)).into(),
            action: Some(Link { label: wording.button.into(), path: path.into() }),
            proof: self.purpose.map(|purpose| Proof { purpose, stamp }),
            unsubscribe: None,
        };
        (wording.subject.into(), body)
    }
}

static VERIFY: Template = Template {
    purpose: Some(Purpose::Verify),
    wordings: [
        Wording {
            subject: "Confirm your address for Parlour",
            paragraphs: [
                "Please confirm that this address belongs to the Parlour account \"{name}\". The \
                 link works for 24 hours.",
                "If you did not choose that username, do not use the link. Without it, the \
                 account never gets your address.",
            ],
            button: "Confirm address",
        },
        Wording {
            subject: "Bestätige deine Adresse für Parlour",
            paragraphs: [
                "Bitte bestätige, dass diese Adresse zum Parlour-Konto „{name}“ gehört. Der Link \
                 gilt 24 Stunden.",
                "Wenn du diesen Benutzernamen nicht gewählt hast, öffne den Link nicht. Ohne ihn \
                 bekommt das Konto deine Adresse nicht.",
            ],
            button: "Adresse bestätigen",
        },
        Wording {
            subject: "Potwierdź swój adres w Parlour",
            paragraphs: [
                "Potwierdź, że ten adres należy do konta „{name}” w Parlour. Link jest ważny \
                 przez 24 godziny.",
                "Jeśli to nie Twoja nazwa użytkownika, nie otwieraj linku. Bez tego adres nie \
                 zostanie przypisany do konta.",
            ],
            button: "Potwierdź adres",
        },
    ],
};

static RESET: Template = Template {
    purpose: Some(Purpose::Reset),
    wordings: [
        Wording {
            subject: "Reset your Parlour password",
            paragraphs: [
                "Someone asked for a new password for the Parlour account \"{name}\". The link \
                 works for one hour.",
                "If that was not you, there is nothing to do: the password stays as it is.",
            ],
            button: "Choose a new password",
        },
        Wording {
            subject: "Setze dein Parlour-Passwort zurück",
            paragraphs: [
                "Für das Parlour-Konto „{name}“ wurde ein neues Passwort angefordert. Der Link \
                 gilt eine Stunde.",
                "Wenn du das nicht warst, musst du nichts tun: Das Passwort bleibt, wie es ist.",
            ],
            button: "Neues Passwort wählen",
        },
        Wording {
            subject: "Zresetuj hasło w Parlour",
            paragraphs: [
                "Ktoś poprosił o nowe hasło do konta „{name}” w Parlour. Link jest ważny przez \
                 godzinę.",
                "Jeśli to nie Ty, nic nie musisz robić: hasło pozostanie bez zmian.",
            ],
            button: "Ustaw nowe hasło",
        },
    ],
};

static ADDRESS_IN_USE: Template = Template {
    purpose: None,
    wordings: [
        Wording {
            subject: "You already have a Parlour account",
            paragraphs: [
                "Someone gave this address for another Parlour account, but it belongs to yours, \
                 \"{name}\". Nothing about your account has changed.",
                "If that was you, log in with that username. If you have forgotten the password, \
                 you can reset it there.",
            ],
            button: "Open Parlour",
        },
        Wording {
            subject: "Du hast schon ein Parlour-Konto",
            paragraphs: [
                "Jemand hat diese Adresse für ein anderes Parlour-Konto angegeben, sie gehört \
                 aber zu deinem Konto „{name}“. Daran hat sich nichts geändert.",
                "Wenn du das warst, melde dich mit diesem Benutzernamen an. Ein vergessenes \
                 Passwort kannst du dort zurücksetzen.",
            ],
            button: "Parlour öffnen",
        },
        Wording {
            subject: "Masz już konto w Parlour",
            paragraphs: [
                "Ktoś podał ten adres dla innego konta w Parlour, ale należy on do Twojego konta \
                 „{name}”. Na Twoim koncie nic się nie zmieniło.",
                "Jeśli to Ty, zaloguj się tą nazwą użytkownika. Zapomniane hasło możesz tam \
                 zresetować.",
            ],
            button: "Otwórz Parlour",
        },
    ],
};

static PASSWORD_CHANGED: Template = Template {
    purpose: None,
    wordings: [
        Wording {
            subject: "Your Parlour password has changed",
            paragraphs: [
                "The password of the Parlour account \"{name}\" has changed, and its other \
                 devices have been logged out.",
                "If that was not you, reset the password now from the log-in page.",
            ],
            button: "Open Parlour",
        },
        Wording {
            subject: "Dein Parlour-Passwort wurde geändert",
            paragraphs: [
                "Das Passwort des Parlour-Kontos „{name}“ wurde geändert, und alle anderen \
                 Geräte wurden abgemeldet.",
                "Wenn du das nicht warst, setze das Passwort jetzt auf der Anmeldeseite zurück.",
            ],
            button: "Parlour öffnen",
        },
        Wording {
            subject: "Twoje hasło w Parlour zostało zmienione",
            paragraphs: [
                "Hasło do konta „{name}” w Parlour zostało zmienione, a pozostałe urządzenia \
                 wylogowano.",
                "Jeśli to nie Ty, od razu zresetuj hasło na stronie logowania.",
            ],
            button: "Otwórz Parlour",
        },
    ],
};

static EMAIL_CHANGED: Template = Template {
    purpose: None,
    wordings: [
        Wording {
            subject: "Your Parlour account has a new address",
            paragraphs: [
                "The Parlour account \"{name}\" now has another email address, and sends no more \
                 mail to this one.",
                "If that was not you, tell the people who run the site.",
            ],
            button: "Open Parlour",
        },
        Wording {
            subject: "Dein Parlour-Konto hat eine neue Adresse",
            paragraphs: [
                "Das Parlour-Konto „{name}“ hat jetzt eine andere E-Mail-Adresse. An diese hier \
                 geht keine Post mehr.",
                "Wenn du das nicht warst, wende dich an die Betreiber der Seite.",
            ],
            button: "Parlour öffnen",
        },
        Wording {
            subject: "Twoje konto w Parlour ma nowy adres",
            paragraphs: [
                "Konto „{name}” w Parlour ma teraz inny adres e-mail. Na ten adres nie będziemy \
                 już pisać.",
                "Jeśli to nie Ty, skontaktuj się z administracją serwisu.",
            ],
            button: "Otwórz Parlour",
        },
    ],
};

pub static TEST: Template = Template {
    purpose: None,
    wordings: [
        Wording {
            subject: "A test mail from Parlour",
            paragraphs: [
                "\"{name}\" sent this to see whether the site can send mail. It can.",
                "The link should lead to the site. If it does not, check PARLOUR_PUBLIC_URL.",
            ],
            button: "Open Parlour",
        },
        Wording {
            subject: "Eine Testmail von Parlour",
            paragraphs: [
                "„{name}“ wollte wissen, ob die Seite E-Mails verschicken kann. Sie kann es.",
                "Der Link sollte zur Seite führen. Wenn nicht, prüfe PARLOUR_PUBLIC_URL.",
            ],
            button: "Parlour öffnen",
        },
        Wording {
            subject: "Wiadomość testowa z Parlour",
            paragraphs: [
                "Tę wiadomość wysłano z konta „{name}”, aby sprawdzić, czy poczta działa. \
                 Działa.",
                "Link powinien prowadzić do serwisu. Jeśli tak nie jest, sprawdź \
                 PARLOUR_PUBLIC_URL.",
            ],
            button: "Otwórz Parlour",
        },
    ],
};
