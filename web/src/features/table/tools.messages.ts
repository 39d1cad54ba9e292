import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    ask: "Take back",
    youAsk: "You have asked to take back your last turn.",
    asks: "{name} asks to take back their last turn.",
    revealsSecret:
      "That would undo something that may have revealed a secret, such as a card drawn or a die rolled.",
    moveDeclines: "All later moves would be undone too. A move declines the request.",
    awaited: "Waiting for {names} to agree.",
    agree: "Agree",
    decline: "Decline",
    withdraw: "Withdraw",
    hint: "Hint",
    "hint.is": "Hint: {move}",
    "hint.thinking": "Looking for a good move…",
  },
  de: {
    ask: "Zurücknehmen",
    youAsk: "Du möchtest deinen letzten Zug zurücknehmen.",
    asks: "{name} möchte den letzten eigenen Zug zurücknehmen.",
    revealsSecret:
      "Das würde etwas rückgängig machen, das ein Geheimnis verraten haben kann, etwa eine gezogene Karte oder einen Würfelwurf.",
    moveDeclines: "Auch alle späteren Züge würden zurückgenommen. Ein Zug gilt als Ablehnung.",
    awaited: "Es fehlt noch die Zustimmung von {names}.",
    agree: "Zustimmen",
    decline: "Ablehnen",
    withdraw: "Anfrage zurückziehen",
    hint: "Tipp",
    "hint.is": "Tipp: {move}",
    "hint.thinking": "Ein guter Zug wird gesucht …",
  },
  pl: {
    ask: "Cofnij ruch",
    youAsk: "Prosisz o cofnięcie swojego ostatniego ruchu.",
    asks: "{name} prosi o cofnięcie swojego ostatniego ruchu.",
    revealsSecret:
      "Cofnęłoby to coś, co mogło ujawnić tajemnicę, na przykład dobranie karty albo rzut kością.",
    moveDeclines: "Późniejsze ruchy też zostaną cofnięte. Wykonanie ruchu oznacza odmowę.",
    awaited: "Czekamy na zgodę ({names}).",
    agree: "Zgadzam się",
    decline: "Odmawiam",
    withdraw: "Wycofaj prośbę",
    hint: "Podpowiedź",
    "hint.is": "Podpowiedź: {move}",
    "hint.thinking": "Szukamy dobrego ruchu…",
  },
});
