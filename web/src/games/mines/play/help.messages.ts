import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    title: "What follows now",
    opening: "Open any cell. The first click is always safe.",
    settled:
      "{count, plural, =0 {No cell is settled.} one {# cell is settled.} other {# cells are settled.}}",
    rule: "By",
    safe: "Safe",
    mines: "Mines",
    "rule.single": "One number",
    "rule.pair": "Two numbers",
    "rule.count": "Counting",
    hint: "Hint",
    showAll: "Show all that follows",
    always: "Count after every click",
    isSafe: "Row {row}, column {column} is safe.",
    wasSafe: "Row {row}, column {column} was provably safe.",
    noneWasSafe: "No cell was provably safe, so you had to guess.",
    flagged: "Your flag on it is wrong.",
    "why.opening": "No mine is ever laid under the first click.",
    "why.satisfied":
      "The marked {number} already touches {number, plural, one {its proven mine} other {its # proven mines}}, so its other neighbours are safe.",
    "why.pair":
      "The marked {other} puts {shared, plural, one {# mine} other {# mines}} in the cells that it shares with the marked {number}, which lacks no more, so its other neighbours are safe.",
    "why.region": "No way to place mines around the marked numbers has one there.",
    "why.total":
      "{left, plural, =0 {All mines are proven to lie elsewhere.} one {Wherever the last unproven mine can lie, it is not there.} other {However the last # unproven mines can lie, none is there.}}",
    gaveUp: "Counting this position takes too long, so more may follow than is shown.",
    safest:
      "No cell is provably safe, so each shows its chance of a mine in percent. The safest is row {row}, column {column}, at {chance, number, ::percent .0}.",
  },
  de: {
    title: "Was jetzt folgt",
    opening: "Öffne ein beliebiges Feld. Der erste Klick ist immer sicher.",
    settled:
      "{count, plural, =0 {Kein Feld ist geklärt.} one {# Feld ist geklärt.} other {# Felder sind geklärt.}}",
    rule: "Durch",
    safe: "Sicher",
    mines: "Minen",
    "rule.single": "Eine Zahl",
    "rule.pair": "Zwei Zahlen",
    "rule.count": "Abzählen",
    hint: "Tipp",
    showAll: "Alles zeigen, was folgt",
    always: "Nach jedem Klick zählen",
    isSafe: "Zeile {row}, Spalte {column} ist sicher.",
    wasSafe: "Zeile {row}, Spalte {column} war beweisbar sicher.",
    noneWasSafe: "Kein Feld war beweisbar sicher, du musstest also raten.",
    flagged: "Deine Fahne darauf ist falsch.",
    "why.opening": "Unter dem ersten Klick liegt nie eine Mine.",
    "why.satisfied":
      "Die markierte {number} berührt schon {number, plural, one {ihre bewiesene Mine} other {ihre # bewiesenen Minen}}, also sind ihre übrigen Nachbarn sicher.",
    "why.pair":
      "Die markierte {other} erzwingt {shared, plural, one {# Mine} other {# Minen}} in den Feldern, die sie mit der markierten {number} teilt; mehr fehlt dieser nicht, also sind ihre übrigen Nachbarn sicher.",
    "why.region": "Keine mögliche Verteilung der Minen um die markierten Zahlen hat dort eine.",
    "why.total":
      "{left, plural, =0 {Alle Minen liegen nachweislich anderswo.} one {Wo die letzte unbewiesene Mine auch liegen kann, dort nicht.} other {Wie die letzten # unbewiesenen Minen auch liegen können, dort ist keine.}}",
    gaveUp: "Diese Stellung abzuzählen dauert zu lange; es kann mehr folgen, als zu sehen ist.",
    safest:
      "Kein Feld ist beweisbar sicher, darum zeigt jedes seine Minenwahrscheinlichkeit in Prozent. Am sichersten ist Zeile {row}, Spalte {column} mit {chance, number, ::percent .0}.",
  },
  pl: {
    title: "Co teraz wynika",
    opening: "Odkryj dowolne pole. Pierwsze kliknięcie jest zawsze bezpieczne.",
    settled:
      "{count, plural, =0 {Żadne pole nie jest rozstrzygnięte.} one {# pole jest rozstrzygnięte.} few {# pola są rozstrzygnięte.} other {# pól jest rozstrzygniętych.}}",
    rule: "Reguła",
    safe: "Bezpieczne",
    mines: "Miny",
    "rule.single": "Jedna liczba",
    "rule.pair": "Dwie liczby",
    "rule.count": "Zliczanie",
    hint: "Podpowiedź",
    showAll: "Pokaż wszystko, co wynika",
    always: "Licz po każdym kliknięciu",
    isSafe: "Pole w wierszu {row}, kolumnie {column} jest bezpieczne.",
    wasSafe: "Pole w wierszu {row}, kolumnie {column} było na pewno bezpieczne.",
    noneWasSafe: "Żadne pole nie było na pewno bezpieczne, więc trzeba było zgadywać.",
    flagged: "Twoja flaga na nim jest błędna.",
    "why.opening": "Pod pierwszym kliknięciem nigdy nie ma miny.",
    "why.satisfied":
      "Zaznaczona liczba {number} ma już obok {number, plural, one {swoją pewną minę} few {swoje # pewne miny} other {swoich # pewnych min}}, więc jej pozostali sąsiedzi są bezpieczni.",
    "why.pair":
      "Zaznaczona liczba {other} wymusza {shared, plural, one {# minę} few {# miny} other {# min}} na polach wspólnych z zaznaczoną liczbą {number}, której więcej nie brakuje, więc jej pozostali sąsiedzi są bezpieczni.",
    "why.region": "Żadne możliwe ułożenie min wokół zaznaczonych liczb nie ma tam miny.",
    "why.total":
      "{left, plural, =0 {Wszystkie miny na pewno leżą gdzie indziej.} one {Ostatnia nieustalona mina nie może tam leżeć.} few {Jakkolwiek leżą ostatnie # nieustalone miny, tam nie ma żadnej.} other {Jakkolwiek leży ostatnich # nieustalonych min, tam nie ma żadnej.}}",
    gaveUp: "Zliczanie tej pozycji trwa zbyt długo, więc może wynikać więcej, niż widać.",
    safest:
      "Żadne pole nie jest na pewno bezpieczne, więc każde pokazuje szansę na minę w procentach. Najbezpieczniejsze jest w wierszu {row}, kolumnie {column}: {chance, number, ::percent .0}.",
  },
});
