import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "Tables",
    about: "The newest 100, private ones too. A code finds any other.",
    code: "Table code",
    empty: "No table is open.",
    notFound: "No open table has that code.",
    WAITING: "Waiting for players",
    PLAYING: "Playing",
    PAUSED: "Paused",
    FINISHED: "Finished",
    public: "Public",
    private: "Private",
    close: "Close the table",
    closeTitle: "Close table {code}?",
    closeEffect:
      "Everyone has to leave, and a running match counts as abandoned. This can’t be undone.",
    statistics: "Statistics and ratings",
    statisticsAbout:
      "They derive from the record of all matches, and can be worked out again from it.",
    rebuild: "Rebuild",
    rebuildTitle: "Rebuild all statistics?",
    rebuildEffect:
      "Statistics and leaderboards are incomplete until it is done. The ratings of those who played a deleted player may move a little.",
    rebuilding:
      "{count, plural, one {# match is} other {# matches are}} being counted in the background.",
  },
  de: {
    title: "Tische",
    about: "Die neuesten 100, auch private. Alle anderen findest du über ihren Code.",
    code: "Tischcode",
    empty: "Kein Tisch ist geöffnet.",
    notFound: "Kein geöffneter Tisch hat diesen Code.",
    WAITING: "Wartet auf Spieler",
    PLAYING: "Partie läuft",
    PAUSED: "Pausiert",
    FINISHED: "Partie beendet",
    public: "Öffentlich",
    private: "Privat",
    close: "Tisch schließen",
    closeTitle: "Tisch {code} schließen?",
    closeEffect:
      "Alle müssen den Tisch verlassen, und eine laufende Partie gilt als abgebrochen. Das lässt sich nicht rückgängig machen.",
    statistics: "Statistiken und Wertungen",
    statisticsAbout:
      "Sie ergeben sich aus den Aufzeichnungen aller Partien und lassen sich daraus neu berechnen.",
    rebuild: "Neu berechnen",
    rebuildTitle: "Alle Statistiken neu berechnen?",
    rebuildEffect:
      "Bis das fertig ist, sind Statistiken und Bestenlisten unvollständig. Wer gegen gelöschte Spieler gespielt hat, bekommt vielleicht eine etwas andere Wertung.",
    rebuilding:
      "{count, plural, one {# Partie wird} other {# Partien werden}} im Hintergrund gezählt.",
  },
  pl: {
    title: "Stoły",
    about: "Sto najnowszych, także prywatne. Pozostałe znajdziesz po kodzie.",
    code: "Kod stołu",
    empty: "Żaden stół nie jest otwarty.",
    notFound: "Żaden otwarty stół nie ma tego kodu.",
    WAITING: "Czeka na graczy",
    PLAYING: "Trwa partia",
    PAUSED: "Wstrzymany",
    FINISHED: "Po partii",
    public: "Publiczny",
    private: "Prywatny",
    close: "Zamknij stół",
    closeTitle: "Zamknąć stół {code}?",
    closeEffect:
      "Wszyscy muszą odejść od stołu, a trwająca partia liczy się jako porzucona. Nie można tego cofnąć.",
    statistics: "Statystyki i rankingi",
    statisticsAbout: "Wynikają z zapisu wszystkich partii i można je z niego przeliczyć od nowa.",
    rebuild: "Przelicz",
    rebuildTitle: "Przeliczyć wszystkie statystyki?",
    rebuildEffect:
      "Do końca przeliczania statystyki i rankingi będą niepełne. Ranking osób, które grały z usuniętymi graczami, może się nieco zmienić.",
    rebuilding:
      "W tle trwa liczenie {count, plural, one {# partii} few {# partii} other {# partii}}.",
  },
});
