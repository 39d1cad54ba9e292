import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    pace: "Pace",
    "kind.move": "Live, with a time for each move",
    "kind.bank": "Live, with a time bank",
    "kind.days": "Over days",
    "none.casual": "Everyone takes the time they need. The match waits 90 days for a move.",
    "none.rated":
      "In a rated match, the others can claim the win if you are gone for a minute, or take 15 minutes over a move.",
    "about.bank": "Your time runs only on your turn.",
    "about.days": "Come and go as you like: only the time for your move counts.",
    "timeUp.open":
      "When it runs out, you lose a rated match. In a casual one, a bot makes the move.",
    "timeUp.casual": "When it runs out, a bot makes the move.",
    "timeUp.rated": "Whoever runs out of time loses.",
  },
  de: {
    pace: "Tempo",
    "kind.move": "Live, mit Zeit pro Zug",
    "kind.bank": "Live, mit Zeitkonto",
    "kind.days": "Über Tage",
    "none.casual":
      "Alle nehmen sich die Zeit, die sie brauchen. Die Partie wartet 90 Tage auf einen Zug.",
    "none.rated":
      "In einer gewerteten Partie können die anderen den Sieg beanspruchen, wenn du eine Minute weg bist oder 15 Minuten für einen Zug brauchst.",
    "about.bank": "Deine Zeit läuft nur, wenn du dran bist.",
    "about.days": "Komm und geh, wie du magst: Es zählt nur die Zeit für deinen Zug.",
    "timeUp.open":
      "Läuft sie ab, ist eine gewertete Partie verloren. In einer ungewerteten zieht ein Bot.",
    "timeUp.casual": "Läuft sie ab, zieht ein Bot.",
    "timeUp.rated": "Wer die Zeit überschreitet, verliert.",
  },
  pl: {
    pace: "Tempo",
    "kind.move": "Na żywo, z czasem na ruch",
    "kind.bank": "Na żywo, z pulą czasu",
    "kind.days": "Korespondencyjnie",
    "none.casual": "Każdy myśli tyle, ile potrzebuje. Partia czeka na ruch 90 dni.",
    "none.rated":
      "W partii rankingowej pozostali mogą zażądać wygranej, jeśli znikniesz na minutę lub nie wykonasz ruchu przez 15 minut.",
    "about.bank": "Twój czas płynie tylko wtedy, gdy masz ruch.",
    "about.days": "Wychodź i wracaj, kiedy chcesz: liczy się tylko czas na twój ruch.",
    "timeUp.open": "Gdy minie, przegrywasz partię rankingową. W towarzyskiej ruch wykona bot.",
    "timeUp.casual": "Gdy minie, ruch wykona bot.",
    "timeUp.rated": "Kto przekroczy czas, przegrywa.",
  },
});
