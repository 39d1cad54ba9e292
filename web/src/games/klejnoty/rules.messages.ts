import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    goalTitle: "The goal",
    goal: "You are a gem merchant. Collect tokens, spend them on cards and race to <b>{win, plural, one {# point} other {# points}}</b>. Every card that you buy makes later ones cheaper.",
    tableTitle: "On the table",
    table:
      "The bank holds 4, 5 or 7 tokens of each gem for two, three or four players, and 5 gold. Four cards of each level lie open, and are replaced while their deck lasts. There is one patron more than there are players.",
    turnTitle: "Your turn",
    turn: "Do one of these four things:",
    three:
      "<b>Take three different gems.</b> You take fewer only if fewer kinds are left. Gold can’t be taken this way.",
    two: "<b>Take two of the same gem,</b> if the bank has at least four of it.",
    reserve:
      "<b>Reserve a card</b> and get 1 gold, if any is left. Take an open card, or the top card of a deck, which only you will see. You can hold {limit} reserved cards, and nobody else can buy them.",
    buy: "<b>Buy a card,</b> open or from your reserve. Each card that you own takes 1 off costs in its gem, for good. You pay the rest in matching tokens, and gold makes up for any that you lack.",
    pass: "You pass only if you can do none of them.",
    afterTitle: "After your turn",
    limit:
      "If you have more than {limit} tokens, gold included, give back any that you like until {limit} are left.",
    patron:
      "Then a <b>patron</b> joins you if you own the cards that they ask for. Tokens don’t count, and you keep the cards. Only one patron comes in a turn; if several would, you choose.",
    endTitle: "The end",
    end: "Once someone has {win, plural, one {# point} other {# points}}, the round is played out, so that everyone has had as many turns. The match also ends if everyone passes in a row. The most points win, and then the fewest cards bought. Players who are level on both share the win.",
    screenTitle: "On the screen",
    screen:
      "A tick marks the cards that you can afford. In each player’s panel, the upper row counts cards and the lower row tokens. Click a gem twice to take two of it.",
    keys: "With a keyboard, the arrow keys move around the table, Enter chooses and confirms, 1 to 6 pick or give back tokens, and Esc clears the selection.",
  },
  de: {
    goalTitle: "Das Ziel",
    goal: "Du handelst mit Edelsteinen. Sammle Chips, kauf damit Karten und erreiche vor den anderen <b>{win, plural, one {# Punkt} other {# Punkte}}</b>. Jede gekaufte Karte macht die nächsten billiger.",
    tableTitle: "Auf dem Tisch",
    table:
      "Zu zweit, zu dritt oder zu viert liegen 4, 5 oder 7 Chips jeder Sorte in der Bank, dazu 5 Gold. Von jeder Stufe liegen vier Karten offen; sie werden ersetzt, solange ihr Stapel reicht. Es gibt einen Gönner mehr, als Personen mitspielen.",
    turnTitle: "Dein Zug",
    turn: "Tu eines dieser vier Dinge:",
    three:
      "<b>Nimm drei verschiedene Edelsteine.</b> Weniger nimmst du nur, wenn weniger Sorten übrig sind. Gold gibt es so nicht.",
    two: "<b>Nimm zwei gleiche Edelsteine,</b> wenn davon mindestens vier in der Bank liegen.",
    reserve:
      "<b>Reserviere eine Karte</b> und nimm 1 Gold, falls noch welches da ist. Wähle eine offene Karte oder die oberste eines Stapels, die dann nur du siehst. Du kannst {limit} reservierte Karten halten, und niemand sonst kann sie kaufen.",
    buy: "<b>Kauf eine Karte,</b> eine offene oder eine aus deiner Reserve. Jede deiner Karten senkt die Kosten in ihrer Sorte dauerhaft um 1. Den Rest zahlst du mit passenden Chips, und Gold ersetzt fehlende.",
    pass: "Passen darfst du nur, wenn nichts davon geht.",
    afterTitle: "Nach deinem Zug",
    limit:
      "Hast du mehr als {limit} Chips, Gold mitgezählt, gibst du beliebige zurück, bis {limit} übrig sind.",
    patron:
      "Dann kommt ein <b>Gönner</b> zu dir, wenn du die Karten besitzt, die er verlangt. Chips zählen nicht, und die Karten behältst du. Pro Zug kommt nur ein Gönner; stehen mehrere bereit, wählst du.",
    endTitle: "Das Ende",
    end: "Sobald jemand {win, plural, one {# Punkt} other {# Punkte}} hat, wird die Runde zu Ende gespielt, damit alle gleich oft am Zug waren. Die Partie endet auch, wenn alle nacheinander passen. Es gewinnt, wer die meisten Punkte hat, bei Gleichstand, wer weniger Karten gekauft hat. Ist auch das gleich, wird der Sieg geteilt.",
    screenTitle: "Am Bildschirm",
    screen:
      "Ein Haken markiert die Karten, die du dir leisten kannst. Bei jeder Person zählt die obere Reihe die Karten und die untere die Chips. Klick einen Edelstein zweimal an, um zwei davon zu nehmen.",
    keys: "Mit der Tastatur bewegst du dich per Pfeiltasten über den Tisch. Enter wählt und bestätigt, 1 bis 6 nehmen Chips oder geben sie zurück, und Esc hebt die Auswahl auf.",
  },
  pl: {
    goalTitle: "Cel gry",
    goal: "Handlujesz klejnotami. Zbieraj żetony, kupuj za nie karty i zdobądź <b>{win, plural, one {# punkt} few {# punkty} other {# punktów}}</b> przed innymi. Każda kupiona karta obniża cenę następnych.",
    tableTitle: "Na stole",
    table:
      "Przy dwóch, trzech lub czterech graczach w banku leży po 4, 5 lub 7 żetonów każdego klejnotu oraz 5 złotych. Z każdego poziomu odkryte są cztery karty, uzupełniane do wyczerpania talii. Patronów jest o jednego więcej niż graczy.",
    turnTitle: "Twoja tura",
    turn: "Wykonaj jedną z czterech akcji:",
    three:
      "<b>Weź trzy różne klejnoty.</b> Mniej bierzesz tylko wtedy, gdy zostało mniej rodzajów. Złota nie można tak wziąć.",
    two: "<b>Weź dwa takie same klejnoty,</b> jeśli w banku są co najmniej cztery.",
    reserve:
      "<b>Zarezerwuj kartę</b> i weź złoty żeton, jeśli jakiś został. Wybierz odkrytą kartę albo wierzchnią z talii, którą zobaczysz tylko ty. Możesz mieć {limit} zarezerwowane karty i nikt inny ich nie kupi.",
    buy: "<b>Kup kartę,</b> odkrytą lub ze swojej rezerwy. Każda twoja karta na stałe obniża o 1 koszt w swoim klejnocie. Resztę płacisz pasującymi żetonami, a brakujące zastępuje złoto.",
    pass: "Pasujesz tylko wtedy, gdy żadna z nich nie jest możliwa.",
    afterTitle: "Po turze",
    limit:
      "Jeśli masz więcej niż {limit} żetonów, wliczając złote, oddaj dowolne, aż zostanie ich {limit}.",
    patron:
      "Potem dołącza do ciebie <b>patron</b>, jeśli masz karty, których wymaga. Żetony się nie liczą, a karty zostają u ciebie. W jednej turze przychodzi tylko jeden patron; jeśli chętnych jest kilku, wybierasz.",
    endTitle: "Koniec gry",
    end: "Gdy ktoś ma {win, plural, one {# punkt} few {# punkty} other {# punktów}}, rundę dogrywa się do końca, aby każdy miał tyle samo tur. Partia kończy się też wtedy, gdy wszyscy po kolei spasują. Wygrywa ten, kto ma najwięcej punktów, a przy remisie ten, kto kupił mniej kart. Jeśli i tu jest remis, zwycięstwo jest wspólne.",
    screenTitle: "Na ekranie",
    screen:
      "Znaczek wskazuje karty, na które cię stać. W panelu gracza górny rząd liczy karty, a dolny żetony. Kliknij klejnot dwa razy, aby wziąć dwa takie same.",
    keys: "Na klawiaturze strzałki poruszają po stole, Enter wybiera i zatwierdza, klawisze od 1 do 6 biorą lub oddają żetony, a Esc anuluje wybór.",
  },
});
