import { defineMessages } from "@/i18n/messages";
import { refusals as labRefusals } from "../lab/refusals.messages";

export const messages = defineMessages({
  en: {
    title: "Review",
    offer:
      "A bot goes through the match, finds the moves that cost the most, and shows better ones.",
    start: "Review this match",
    progress: "The review’s progress",
    queued: "Waiting for its turn. You may leave and come back.",
    learning: "The bot is learning these rules first. That can take a few minutes.",
    running: "Going through the match: {share, number, percent}",
    ready: "The review is ready.",
    failed: "The review has failed.",
    graph: "Chance to win",
    percent: "{share, number, percent}",
    mark: "a costly move",
    move: "Move {position, number}",
    byStandIn: "(by a stand-in)",
    played: "Played: {move} ({chance, number, percent})",
    better: "Better: {move} ({chance, number, percent})",
    "played.caption": "What {name} played at move {position, number}: {move}",
    "better.caption": "Better for {name} at move {position, number}: {move}",
    noMistake: "No clear mistake was found.",
    partly:
      "The match is so long that {judged, number} of its {choices, number} choices were judged.",
    method:
      "A move is judged only on what its player could see, so bad luck is no mistake. The chances are a bot’s estimates, and a draw counts as a part of a win.",
    weakerHere: "This demo reviews with a weaker bot than a server does.",
  },
  de: {
    title: "Analyse",
    offer: "Ein Bot geht die Partie durch, findet die teuersten Züge und zeigt bessere.",
    start: "Partie analysieren",
    progress: "Fortschritt der Analyse",
    queued: "Die Analyse wartet, bis sie dran ist. Du kannst später wiederkommen.",
    learning: "Der Bot lernt zuerst diese Regeln. Das kann ein paar Minuten dauern.",
    running: "Die Partie wird durchgegangen: {share, number, percent}",
    ready: "Die Analyse ist fertig.",
    failed: "Die Analyse ist fehlgeschlagen.",
    graph: "Gewinnchance",
    percent: "{share, number, percent}",
    mark: "ein teurer Zug",
    move: "Zug {position, number}",
    byStandIn: "(von einer Vertretung)",
    played: "Gespielt: {move} ({chance, number, percent})",
    better: "Besser: {move} ({chance, number, percent})",
    "played.caption": "Das hat {name} in Zug {position, number} gespielt: {move}",
    "better.caption": "Besser für {name} in Zug {position, number}: {move}",
    noMistake: "Kein klarer Fehler gefunden.",
    partly:
      "Die Partie ist so lang, dass nur {judged, number} ihrer {choices, number} Entscheidungen beurteilt wurden.",
    method:
      "Ein Zug wird nur danach beurteilt, was dabei zu sehen war. Pech ist also kein Fehler. Die Chancen schätzt ein Bot, und ein Unentschieden zählt als Teil eines Siegs.",
    weakerHere: "Diese Demo analysiert mit einem schwächeren Bot als ein Server.",
  },
  pl: {
    title: "Analiza",
    offer: "Bot przegląda partię, znajduje najbardziej kosztowne ruchy i pokazuje lepsze.",
    start: "Przeanalizuj partię",
    progress: "Postęp analizy",
    queued: "Analiza czeka na swoją kolej. Możesz wrócić później.",
    learning: "Bot najpierw uczy się tych zasad. To może potrwać kilka minut.",
    running: "Przeglądanie partii: {share, number, percent}",
    ready: "Analiza jest gotowa.",
    failed: "Analiza się nie powiodła.",
    graph: "Szansa na wygraną",
    percent: "{share, number, percent}",
    mark: "kosztowny ruch",
    move: "Ruch {position, number}",
    byStandIn: "(w zastępstwie)",
    played: "Zagrano: {move} ({chance, number, percent})",
    better: "Lepiej: {move} ({chance, number, percent})",
    "played.caption": "W ruchu {position, number} ({name}) zagrano: {move}",
    "better.caption": "W ruchu {position, number} ({name}) lepiej było zagrać: {move}",
    noMistake: "Nie znaleziono wyraźnego błędu.",
    partly:
      "Partia jest tak długa, że oceniono tylko {judged, number} z {choices, number} decyzji.",
    method:
      "Ruch jest oceniany tylko według tego, co było wtedy widać, więc pech nie jest błędem. Szanse szacuje bot, a remis liczy się jako część wygranej.",
    weakerHere: "To demo analizuje słabszym botem niż serwer.",
  },
});

export const refusals = defineMessages({
  en: {
    ...labRefusals.en,
    QUEUE_FULL: "Too many reviews are waiting. Try again in a moment.",
    RATE_LIMITED: "You have asked for too many reviews. Try again later.",
  },
  de: {
    ...labRefusals.de,
    QUEUE_FULL: "Es warten zu viele Analysen. Versuch es gleich noch einmal.",
    RATE_LIMITED: "Du hast zu viele Analysen angefordert. Versuch es später noch einmal.",
  },
  pl: {
    ...labRefusals.pl,
    QUEUE_FULL: "Czeka zbyt wiele analiz. Spróbuj ponownie za chwilę.",
    RATE_LIMITED: "Zamówiono zbyt wiele analiz. Spróbuj ponownie później.",
  },
});
