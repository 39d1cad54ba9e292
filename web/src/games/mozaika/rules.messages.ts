import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    "goal.title": "The aim",
    goal: "Tile your wall so that the tiles touch, and drop as few as you can. There are 100 tiles, 20 in each of five colours. The most points win.",
    "turn.title": "Your turn",
    deal: "Two, three or four players share 5, 7 or 9 workshops. Each round begins with {tiles, plural, one {# tile} other {# tiles}} from the bag on each of them. Then you take turns:",
    take: "<b>Take all tiles of one colour</b> from one workshop or from the centre. The other tiles of that workshop go to the centre.",
    lay: "<b>Lay them in one of your five rows</b>, or on the floor. A row holds one colour, and not one that the wall beside it already has. A full row takes no more. What doesn’t fit falls to the floor.",
    marker:
      "The first to take from the centre gets the <b>first-player marker</b> and begins the next round. It takes up a place on the floor, ahead of the tiles, and is yours even if the floor is full. If nobody takes it, the same player begins again.",
    "round.title": "The end of a round",
    tiling:
      "When the table is empty, each full row, from the top down, moves one tile to its colour’s place on the wall and the rest to the box. Unfinished rows stay as they are.",
    runs: "A lone tile scores 1 point. A tile with neighbours scores the length of the unbroken line that it joins: across, down, or both.",
    "example.label": "A wall with four tiles",
    example: "The new blue tile makes 3 across and 2 down, so it scores 5.",
    floor:
      "Then each taken place on the <b>floor</b> costs points: {penalties}. Tiles that find no place there go to the box. A score never falls below 0.",
    refill:
      "An empty bag is refilled from the box. If both are empty, the round begins with what is there.",
    "end.title": "The end of the match",
    end: "The match ends after a round in which someone completes a row of the wall, or when no tile can be dealt. Bonuses follow:",
    "bonus.row": "<b>{points, plural, one {# point} other {# points}}</b> for each full row",
    "bonus.column": "<b>{points, plural, one {# point} other {# points}}</b> for each full column",
    "bonus.colour":
      "<b>{points, plural, one {# point} other {# points}}</b> for each colour with all five tiles on the wall",
    winner: "With equal points, more full rows win. If those are equal too, the win is shared.",
    "controls.title": "On the screen",
    controls:
      "Click a tile, then one of the rows that light up, or the floor. A dot marks each player’s latest tiles. On a keyboard, the arrows move and Enter chooses; 1 to 5 lay the tiles in a row, F on the floor, and Escape puts them back.",
  },
  de: {
    "goal.title": "Das Ziel",
    goal: "Fliese deine Wand so, dass die Fliesen aneinandergrenzen, und lass möglichst wenige fallen. Es gibt 100 Fliesen, je 20 in fünf Farben. Wer die meisten Punkte hat, gewinnt.",
    "turn.title": "Dein Zug",
    deal: "Zu zweit, dritt oder viert gibt es 5, 7 oder 9 Werkstätten. Zu Beginn jeder Runde erhält jede {tiles, plural, one {# Fliese} other {# Fliesen}} aus dem Beutel. Dann geht es reihum:",
    take: "<b>Nimm alle Fliesen einer Farbe</b> aus einer Werkstatt oder aus der Mitte. Die übrigen Fliesen dieser Werkstatt kommen in die Mitte.",
    lay: "<b>Leg sie in eine deiner fünf Reihen</b> oder auf den Boden. Eine Reihe nimmt nur eine Farbe auf, und keine, die daneben schon an der Wand ist. Eine volle Reihe nimmt nichts mehr auf. Was nicht passt, fällt zu Boden.",
    marker:
      "Wer zuerst aus der Mitte nimmt, erhält die <b>Startmarke</b> und beginnt die nächste Runde. Sie belegt noch vor den Fliesen ein Feld am Boden und gehört dir auch, wenn er voll ist. Nimmt sie niemand, beginnt dieselbe Person noch einmal.",
    "round.title": "Das Ende einer Runde",
    tiling:
      "Ist der Tisch leer, wandert aus jeder vollen Reihe, von oben nach unten, eine Fliese auf das Wandfeld ihrer Farbe und der Rest in die Schachtel. Unfertige Reihen bleiben liegen.",
    runs: "Eine einzelne Fliese bringt 1 Punkt. Eine Fliese mit Nachbarn bringt so viele Punkte, wie ihre lückenlose Linie lang ist: waagerecht, senkrecht oder beides.",
    "example.label": "Eine Wand mit vier Fliesen",
    example: "Die neue blaue Fliese ergibt 3 waagerecht und 2 senkrecht, also 5 Punkte.",
    floor:
      "Dann kostet jedes belegte Feld am <b>Boden</b> Punkte: {penalties}. Fliesen, die dort keinen Platz finden, kommen in die Schachtel. Unter 0 Punkte fällt niemand.",
    refill:
      "Ein leerer Beutel wird aus der Schachtel aufgefüllt. Sind beide leer, beginnt die Runde mit dem, was da ist.",
    "end.title": "Das Ende der Partie",
    end: "Die Partie endet nach einer Runde, in der jemand eine Wandreihe vollendet, oder wenn keine Fliese mehr zu verteilen ist. Dann gibt es Boni:",
    "bonus.row": "<b>{points, plural, one {# Punkt} other {# Punkte}}</b> für jede volle Reihe",
    "bonus.column": "<b>{points, plural, one {# Punkt} other {# Punkte}}</b> für jede volle Spalte",
    "bonus.colour":
      "<b>{points, plural, one {# Punkt} other {# Punkte}}</b> für jede Farbe mit allen fünf Fliesen an der Wand",
    winner:
      "Bei gleicher Punktzahl gewinnt, wer mehr volle Reihen hat. Steht es auch dann gleich, wird der Sieg geteilt.",
    "controls.title": "Am Bildschirm",
    controls:
      "Klick auf eine Fliese und dann auf eine leuchtende Reihe oder den Boden. Ein Punkt markiert die zuletzt genommenen Fliesen. Auf der Tastatur bewegst du dich mit den Pfeiltasten und wählst mit Enter; 1 bis 5 legen die Fliesen in eine Reihe, F auf den Boden, und Esc legt sie zurück.",
  },
  pl: {
    "goal.title": "Cel gry",
    goal: "Układaj kafelki na ścianie tak, żeby się stykały, i upuszczaj ich jak najmniej. Kafelków jest 100, po 20 w pięciu kolorach. Wygrywa ten, kto zdobędzie najwięcej punktów.",
    "turn.title": "Twój ruch",
    deal: "Dwie, trzy lub cztery osoby mają do dyspozycji 5, 7 lub 9 warsztatów. Na początku rundy każdy warsztat dostaje z worka {tiles, plural, one {# kafelek} few {# kafelki} other {# kafelków}}. Potem gracie po kolei:",
    take: "<b>Weź wszystkie kafelki jednego koloru</b> z jednego warsztatu albo ze środka. Reszta kafelków z tego warsztatu trafia na środek.",
    lay: "<b>Połóż je w jednym z pięciu rzędów</b> albo na podłodze. W rzędzie może leżeć tylko jeden kolor, i to taki, którego nie ma jeszcze obok na ścianie. Do pełnego rzędu nic już nie dołożysz. Co się nie mieści, spada na podłogę.",
    marker:
      "Kto pierwszy weźmie kafelki ze środka, dostaje <b>znacznik pierwszego gracza</b> i zaczyna następną rundę. Znacznik zajmuje pole na podłodze, jeszcze przed kafelkami, i jest twój nawet wtedy, gdy podłoga jest pełna. Jeśli nikt go nie weźmie, znów zaczyna ta sama osoba.",
    "round.title": "Koniec rundy",
    tiling:
      "Gdy stół jest pusty, z każdego pełnego rzędu, od góry do dołu, jeden kafelek trafia na pole swojego koloru na ścianie, a reszta do pudełka. Niepełne rzędy zostają bez zmian.",
    runs: "Pojedynczy kafelek daje 1 punkt. Kafelek, który ma sąsiadów, daje tyle punktów, ile liczy jego nieprzerwana linia: w poziomie, w pionie albo w obu kierunkach.",
    "example.label": "Ściana z czterema kafelkami",
    example: "Nowy niebieski kafelek tworzy linię 3 w poziomie i 2 w pionie, więc daje 5 punktów.",
    floor:
      "Potem każde zajęte pole <b>podłogi</b> odbiera punkty: {penalties}. Kafelki, dla których brakuje tam miejsca, trafiają do pudełka. Wynik nigdy nie spada poniżej 0.",
    refill:
      "Pusty worek uzupełnia się z pudełka. Jeśli oba są puste, runda zaczyna się z tym, co jest.",
    "end.title": "Koniec partii",
    end: "Partia kończy się po rundzie, w której ktoś zapełni rząd na ścianie, albo gdy nie ma już czego rozłożyć. Wtedy dolicza się premie:",
    "bonus.row":
      "<b>{points, plural, one {# punkt} few {# punkty} other {# punktów}}</b> za każdy pełny rząd",
    "bonus.column":
      "<b>{points, plural, one {# punkt} few {# punkty} other {# punktów}}</b> za każdą pełną kolumnę",
    "bonus.colour":
      "<b>{points, plural, one {# punkt} few {# punkty} other {# punktów}}</b> za każdy kolor, którego wszystkie pięć kafelków jest na ścianie",
    winner:
      "Przy równej liczbie punktów wygrywa ten, kto ma więcej pełnych rzędów. Jeśli i tu jest remis, zwycięstwo jest wspólne.",
    "controls.title": "Na ekranie",
    controls:
      "Kliknij kafelek, a potem podświetlony rząd albo podłogę. Kropka oznacza ostatnio wzięte kafelki. Na klawiaturze poruszasz się strzałkami i wybierasz klawiszem Enter; klawisze od 1 do 5 kładą kafelki w rzędzie, F na podłodze, a Esc je odkłada.",
  },
});
