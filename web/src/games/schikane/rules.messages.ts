import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    "goal.title": "The goal",
    goal: "Be the first to get rid of your <b>stock</b>. Everyone builds on the same piles, so each card that you play may also open the way for the next player, or shut it.",
    "table.title": "On the table",
    "table.deck":
      "The game uses two decks of 52 cards{jokers, plural, =0 {} one { and # joker} other { and # jokers}}. The ace is 1 and the king 13. Suits don’t matter.",
    "table.own":
      "You have a <b>hand</b> of {hand}, a face-down stock of {stock} whose top card lies open, and {discards, plural, one {# <b>discard pile</b>} other {# <b>discard piles</b>}}. Anyone may look through any discard pile.",
    "table.shared":
      "In the middle lie the <b>draw pile</b> and room for {piles, plural, one {# <b>build pile</b>} other {# <b>build piles</b>}}.",
    "turn.title": "Your turn",
    "turn.draw": "<b>Draw</b> until you hold {hand, plural, one {# card} other {# cards}}.",
    "turn.play":
      "<b>Play</b> as many cards as you like onto the build piles: from your hand, from the top of your stock or from the top of your discard piles. An ace starts a pile on a free place, and each next card is one higher. You never have to play.",
    "turn.discard":
      "<b>Discard</b> any one hand card onto any of your discard piles. That ends your turn.",
    "turn.extras":
      "If you play your whole hand, you draw a new one and go on. A pile that reaches the king is shuffled into the draw pile at once.",
    "jokers.title": "Jokers",
    jokers:
      "A joker stands for any card but an ace, and shows the value that it took. When one lies on your stock, you may move it to your <b>joker pile</b> at any time in your turn and play it from there later. If it was your last stock card, you win.",
    "dry.title": "When the cards run out",
    dry: "If the draw pile is short, you draw what is there. With no hand card and nothing to draw, you may still play from your piles, and then you <b>pass</b>. When everyone in a row passes without moving a card, {stalemate, select, draw {the match is a draw} other {the smallest stock wins, and equal stocks share the win}}.",
    "controls.title": "Moving cards",
    controls:
      "Drag a card to its place, or click the card and then the place. Click the number on a pile to fan it out. On a keyboard, the arrow keys choose, Enter picks a card up and lays it down, and Escape puts it back.",
  },
  de: {
    "goal.title": "Das Ziel",
    goal: "Werde deinen <b>Vorrat</b> vor allen anderen los. Alle bauen auf denselben Stapeln: Jede Karte, die du spielst, kann der nächsten Person den Weg öffnen oder verbauen.",
    "table.title": "Auf dem Tisch",
    "table.deck":
      "Gespielt wird mit zweimal 52 Karten{jokers, plural, =0 {} one { und # Joker} other { und # Jokern}}. Das Ass zählt 1, der König 13. Die Farben spielen keine Rolle.",
    "table.own":
      "Du hast {hand, plural, one {# Karte} other {# Karten}} auf der <b>Hand</b>, {stock} im verdeckten Vorrat, dessen oberste Karte offen liegt, und {discards, plural, one {# <b>Ablage</b>} other {# <b>Ablagen</b>}}. Alle dürfen jede Ablage durchsehen.",
    "table.shared":
      "In der Mitte liegt der <b>Nachziehstapel</b>, daneben ist Platz für {piles, plural, one {# <b>Aufbaustapel</b>} other {# <b>Aufbaustapel</b>}}.",
    "turn.title": "Dein Zug",
    "turn.draw":
      "<b>Zieh</b> nach, bis du {hand, plural, one {# Karte} other {# Karten}} auf der Hand hast.",
    "turn.play":
      "<b>Spiel</b> beliebig viele Karten auf die Aufbaustapel: aus der Hand, oben vom Vorrat oder oben von deinen Ablagen. Ein Ass beginnt auf einem freien Platz einen Stapel, jede weitere Karte ist um eins höher. Ausspielen musst du nie.",
    "turn.discard":
      "<b>Leg</b> eine beliebige Handkarte auf eine deiner Ablagen. Damit endet dein Zug.",
    "turn.extras":
      "Spielst du deine ganze Hand aus, ziehst du eine neue und machst weiter. Ein Stapel, der den König erreicht, wird sofort in den Nachziehstapel gemischt.",
    "jokers.title": "Joker",
    jokers:
      "Ein Joker ersetzt jede Karte außer dem Ass und zeigt, für welche er steht. Liegt einer auf deinem Vorrat, darfst du ihn in deinem Zug jederzeit auf deinen <b>Jokerstapel</b> legen und später von dort spielen. War er die letzte Karte des Vorrats, gewinnst du.",
    "dry.title": "Wenn die Karten ausgehen",
    dry: "Reicht der Nachziehstapel nicht, ziehst du, was da ist. Hast du keine Handkarte und nichts zu ziehen, darfst du noch von deinen Stapeln spielen und musst dann <b>passen</b>. Passen alle nacheinander, ohne eine Karte zu bewegen, {stalemate, select, draw {endet die Partie unentschieden} other {gewinnt der kleinste Vorrat; bei Gleichstand wird der Sieg geteilt}}.",
    "controls.title": "Karten bewegen",
    controls:
      "Zieh eine Karte an ihren Platz, oder klick erst die Karte und dann den Platz an. Ein Klick auf die Zahl an einem Stapel fächert ihn auf. Auf der Tastatur wählst du mit den Pfeiltasten, Enter nimmt eine Karte auf und legt sie hin, Escape legt sie zurück.",
  },
  pl: {
    "goal.title": "Cel gry",
    goal: "Pozbądź się swojego <b>zapasu</b> przed innymi. Wszyscy układają karty na tych samych stosach, więc każde zagranie może otworzyć albo zamknąć drogę następnej osobie.",
    "table.title": "Na stole",
    "table.deck":
      "Gra się dwiema taliami po 52 karty{jokers, plural, =0 {} one { i # jokerem} few { i # jokerami} other { i # jokerami}}. As to 1, a król 13. Kolory nie mają znaczenia.",
    "table.own":
      "Masz {hand, plural, one {# kartę} few {# karty} other {# kart}} w <b>ręce</b>, {stock} w zakrytym zapasie, którego wierzchnia karta leży odkryta, oraz {discards, plural, one {# <b>stos pomocniczy</b>} few {# <b>stosy pomocnicze</b>} other {# <b>stosów pomocniczych</b>}}. Każdy może przejrzeć dowolny stos pomocniczy.",
    "table.shared":
      "Na środku leży <b>talia</b>, a obok jest miejsce na {piles, plural, one {# <b>stos wspólny</b>} few {# <b>stosy wspólne</b>} other {# <b>stosów wspólnych</b>}}.",
    "turn.title": "Twoja tura",
    "turn.draw": "<b>Dobierz</b> tyle kart, żeby mieć ich {hand}.",
    "turn.play":
      "<b>Zagraj</b> dowolnie wiele kart na stosy wspólne: z ręki, z wierzchu zapasu albo z wierzchu swoich stosów pomocniczych. As zaczyna stos na wolnym miejscu, a każda następna karta jest o jeden wyższa. Nie ma obowiązku zagrywania.",
    "turn.discard":
      "<b>Odłóż</b> dowolną kartę z ręki na dowolny swój stos pomocniczy. To kończy turę.",
    "turn.extras":
      "Jeśli zagrasz wszystkie karty z ręki, dobierasz nowe i grasz dalej. Stos zakończony królem od razu wtasowuje się do talii.",
    "jokers.title": "Jokery",
    jokers:
      "Joker zastępuje każdą kartę oprócz asa i pokazuje, jaką wartość przyjął. Gdy leży na twoim zapasie, możesz w dowolnej chwili swojej tury przenieść go na <b>stos jokerów</b> i zagrać stamtąd później. Jeśli był ostatnią kartą zapasu, wygrywasz.",
    "dry.title": "Gdy zabraknie kart",
    dry: "Jeśli w talii jest za mało kart, dobierasz tyle, ile zostało. Gdy masz pustą rękę i nie ma czego dobrać, możesz jeszcze zagrać ze swoich stosów, a potem <b>pasujesz</b>. Kiedy wszyscy po kolei spasują, nie ruszając żadnej karty, {stalemate, select, draw {partia kończy się remisem} other {wygrywa najmniejszy zapas, a przy równych zapasach zwycięstwo jest wspólne}}.",
    "controls.title": "Przenoszenie kart",
    controls:
      "Przeciągnij kartę na miejsce albo kliknij najpierw kartę, a potem miejsce. Kliknij liczbę przy stosie, żeby go rozłożyć. Na klawiaturze wybierasz strzałkami, Enter podnosi i kładzie kartę, a Escape cofa wybór.",
  },
});
