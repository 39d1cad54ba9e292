import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    board: "Board",
    cell: "{move}, {name}, {stones} of {capacity} stones",
    emptyCell: "{move}, empty, bursts at {capacity}",
    moved:
      "{name} plays {move}{waves, plural, =0 {} one { and sets off a wave} other { and sets off # waves}}.",
    "variant.size": "Board size",
    "variant.size.4": "4 × 4",
    "variant.size.6": "6 × 6",
    "variant.size.8": "8 × 8",
    "rules.goalTitle": "The goal",
    "rules.goal":
      "Capture <b>every one of your opponent’s stones</b> on the {size} × {size} board.",
    "rules.turnTitle": "Your turn",
    "rules.turn":
      "Add one stone to an empty cell or to one of your own. With the keyboard, use the arrow keys and Enter.",
    "rules.burstTitle": "Avalanches",
    "rules.burst":
      "A cell <b>bursts</b> when all its hollows are filled: 2 in a corner, 3 on an edge, 4 inside.",
    "rules.spread":
      "It gives one stone to each cell beside, above and below it. Any further stones stay.",
    "rules.capture": "A cell that receives a stone <b>becomes yours</b>, with all that lies on it.",
    "rules.waves": "All full cells burst together, as one wave. Waves follow until none is full.",
    "rules.endTitle": "The end",
    "rules.end":
      "Once both have moved, whoever has no stones left has lost, even in the middle of an avalanche.",
    move: "Cell {move}",
  },
  de: {
    board: "Spielbrett",
    cell: "{move}, {name}, {stones} von {capacity} Steinen",
    emptyCell: "{move}, leer, platzt bei {capacity}",
    moved:
      "{name} setzt auf {move}{waves, plural, =0 {} one { und löst eine Welle aus} other { und löst # Wellen aus}}.",
    "variant.size": "Brettgröße",
    "variant.size.4": "4 × 4",
    "variant.size.6": "6 × 6",
    "variant.size.8": "8 × 8",
    "rules.goalTitle": "Das Ziel",
    "rules.goal":
      "Erobere <b>alle gegnerischen Steine</b> auf dem Brett aus {size} × {size} Feldern.",
    "rules.turnTitle": "Dein Zug",
    "rules.turn":
      "Lege einen Stein auf ein leeres oder ein eigenes Feld. Mit der Tastatur geht das über die Pfeiltasten und Enter.",
    "rules.burstTitle": "Lawinen",
    "rules.burst":
      "Ein Feld <b>platzt</b>, wenn alle seine Mulden gefüllt sind: 2 in der Ecke, 3 am Rand, 4 im Inneren.",
    "rules.spread":
      "Es gibt je einen Stein an die Felder daneben, darüber und darunter ab. Überzählige Steine bleiben liegen.",
    "rules.capture":
      "Ein Feld, das einen Stein bekommt, <b>gehört dir</b>, mit allem, was darauf liegt.",
    "rules.waves":
      "Alle vollen Felder platzen gleichzeitig, als eine Welle. Es folgen Wellen, bis keines mehr voll ist.",
    "rules.endTitle": "Das Ende",
    "rules.end":
      "Sobald beide gezogen haben, verliert, wer keine Steine mehr hat, auch mitten in einer Lawine.",
    move: "Feld {move}",
  },
  pl: {
    board: "Plansza",
    cell: "{move}, {name}, {stones} z {capacity} kamieni",
    emptyCell: "{move}, puste, wybucha przy {capacity}",
    moved:
      "{name} kładzie kamień na {move}{waves, plural, =0 {} one { i wywołuje falę} few { i wywołuje # fale} other { i wywołuje # fal}}.",
    "variant.size": "Rozmiar planszy",
    "variant.size.4": "4 × 4",
    "variant.size.6": "6 × 6",
    "variant.size.8": "8 × 8",
    "rules.goalTitle": "Cel gry",
    "rules.goal": "Przejmij <b>wszystkie kamienie przeciwnika</b> na planszy {size} × {size}.",
    "rules.turnTitle": "Twój ruch",
    "rules.turn":
      "Dołóż jeden kamień na puste albo własne pole. Na klawiaturze użyj strzałek i klawisza Enter.",
    "rules.burstTitle": "Lawiny",
    "rules.burst":
      "Pole <b>wybucha</b>, gdy zapełnią się wszystkie jego dołki: 2 w rogu, 3 na brzegu, 4 w środku.",
    "rules.spread":
      "Oddaje wtedy po jednym kamieniu polom obok, powyżej i poniżej. Nadmiarowe kamienie zostają.",
    "rules.capture":
      "Pole, na które spadnie kamień, <b>staje się twoje</b> razem ze wszystkim, co na nim leży.",
    "rules.waves":
      "Wszystkie pełne pola wybuchają naraz, jako jedna fala. Fale trwają, dopóki któreś pole jest pełne.",
    "rules.endTitle": "Koniec gry",
    "rules.end":
      "Gdy obie strony wykonały już ruch, przegrywa ta, która zostanie bez kamieni, nawet w trakcie lawiny.",
    move: "Pole {move}",
  },
});
