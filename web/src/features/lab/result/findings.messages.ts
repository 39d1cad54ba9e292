import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    cut_off:
      "The move limit cut off {matches, number} of {games, number} matches; the figures leave those out.",
    repetitive:
      "The bots keep repeating themselves: the {games, number} matches between {bots} follow only about {distinct, plural, one {# course} other {# different courses}}, so they say little about the game as a whole.",
    ahead: "{name} is ahead: it scores {score} ({range}) where {fair} would be fair.",
    behind: "{name} is behind: it scores {score} ({range}) where {fair} would be fair.",
    bot: "The bot {name}",
    seats_even:
      "No seat is shown to be ahead: each is within {within} percentage points of its fair share.",
    bots_even:
      "No bot is shown to be ahead: each is within {within} percentage points of its fair share.",
    length:
      "Half of the matches end within {median, plural, one {# move} other {# moves}} and nine in ten within {p90, number}; {draws} are drawn.",
    noItems: "None of the {items, number} tracked items is shown to be strong, weak or dead.",
    watchedItems:
      "Of {items, number} tracked items, these stand out in their groups: {strong, number} strong, {weak, number} weak, {dead, number} dead. That is correlation, not cause: an item may just go to whoever is already ahead.",
    watchedItem:
      "{name} looks {verdict}: its owner wins {rate} of the time, against {usual} for its group.",
    deadItem: "{name} looks dead: it is taken in {rate} of matches, against {usual} for its group.",
    dominant: "The bot {name} dominates: it beats every other, and is rated {elo}.",
    none_dominant: "No bot is shown to beat every other. The highest rated is {name}, at {elo}.",
    cycle:
      "Three bots form a cycle: {a} beats {b}, {b} beats {c}, and {c} beats {a}. One ranking can’t describe them, so read the matrix.",
    not_converged:
      "The ratings did not converge, because some bots took no point from the others. Each pair was granted one more draw, so trust the order and not the size of the gaps.",
    same_rules: "Both sides are the same rules.",
    differences:
      "{significant, plural, =0 {None of the {rows, number} differences is significant. Their intervals show how large a change could have gone unseen.} one {Of {rows, number} differences, # is significant.} other {Of {rows, number} differences, # are significant.}}",
    "difference.rules":
      "{what}: {value} under the variant minus {base} under the base is {delta} ({range}).",
    "difference.people":
      "{what}: {value} among people minus {base} among bots is {delta} ({range}).",
    too_few:
      "People have finished {matches, plural, =0 {no matches} one {# match} other {# matches}} under these rules. That is too few: a conclusion takes at least {needed, number}.",
    stand_ins:
      "{matches, plural, =0 {No match was} one {# match was} other {# matches were}} left out because a stand-in bot made most of a player’s moves.",
    team: "The game is won in {rate} of matches ({range}).",
    role: "The role {name}",
    roles_even:
      "No role is shown to be ahead: each is within {within} percentage points of its fair share.",
    playedBy:
      "That is when {bots} {count, plural, one {plays} other {play}}; other players may differ.",
    items:
      "Of {items, number} tracked items: {strong, number} strong, {weak, number} weak, {dead, number} dead, {fine, number} fine and {unknown, number} unknown.",
    item: "{name} is {verdict}: it is worth {value} of win rate ({range}), where the median of its group is {median}.",
    shunnedItem:
      "{name} is dead: it is taken in {rate} of matches, against {usual} for its group, and in {chosen} of the times that it is on offer.",
    left_out: "Left out: {matches, plural, one {# match} other {# matches}} {cause}.",
    "cause.stand_ins": "in which a stand-in bot made most of a player’s moves",
    "cause.with_bots": "with a bot at the table",
    "cause.abandoned": "abandoned without a result",
    "cause.played_on": "that went on after a resignation",
    "cause.from_position": "that began from a position of another match",
    "cause.with_takebacks": "in which a turn was taken back",
    "cause.other_version": "under another version of the rules",
    "cause.unreadable": "that can’t be replayed",
    "cause.too_old": "older than the newest ones, which are all that is read",
    sure: "The answer was sure after {games, number} of {most, number} matches. The intervals allow for stopping early.",
    unsure:
      "The answer was still not sure after {games, number} of {most, number} matches. The intervals allow for stopping early.",
  },
  de: {
    cut_off:
      "Das Zuglimit hat {matches, number} von {games, number} Partien abgebrochen; sie fehlen in den Zahlen.",
    repetitive:
      "Die Bots wiederholen sich: Die {games, number} Partien zwischen {bots} nehmen nur etwa {distinct, plural, one {# Verlauf} other {# verschiedene Verläufe}} und sagen deshalb wenig über das Spiel als Ganzes.",
    ahead: "{name} liegt vorn und holt {score} ({range}); fair wären {fair}.",
    behind: "{name} liegt zurück und holt {score} ({range}); fair wären {fair}.",
    bot: "Der Bot {name}",
    seats_even:
      "Kein Platz liegt nachweislich vorn: Jeder weicht höchstens {within} Prozentpunkte vom fairen Anteil ab.",
    bots_even:
      "Kein Bot liegt nachweislich vorn: Jeder weicht höchstens {within} Prozentpunkte vom fairen Anteil ab.",
    length:
      "Die Hälfte der Partien endet nach höchstens {median, plural, one {# Zug} other {# Zügen}}, neun von zehn nach höchstens {p90, number}; {draws} gehen unentschieden aus.",
    noItems:
      "Keines der {items, number} erfassten Elemente ist nachweislich stark, schwach oder ungenutzt.",
    watchedItems:
      "Von {items, number} erfassten Elementen fallen diese in ihrer Gruppe auf: {strong, number} als stark, {weak, number} als schwach, {dead, number} als ungenutzt. Das ist Korrelation, keine Ursache: Vielleicht bekommt ein Element einfach, wer ohnehin führt.",
    watchedItem:
      "{name} wirkt {verdict}: Die Siegquote damit beträgt {rate}, in der Gruppe {usual}.",
    deadItem:
      "{name} bleibt fast ungenutzt: genommen in {rate} der Partien, in der Gruppe {usual}.",
    dominant: "Der Bot {name} dominiert: Er schlägt alle anderen und kommt auf {elo} Elo.",
    none_dominant:
      "Kein Bot schlägt nachweislich alle anderen. Die höchste Wertung hat {name} mit {elo}.",
    cycle:
      "Drei Bots bilden einen Kreis: {a} schlägt {b}, {b} schlägt {c} und {c} schlägt {a}. Eine Rangliste kann das nicht abbilden, sieh dir also die Matrix an.",
    not_converged:
      "Die Wertungen sind nicht konvergiert, weil manche Bots den anderen keinen Punkt abgenommen haben. Jedem Paar wurde ein Unentschieden hinzugerechnet; verlass dich also auf die Reihenfolge, nicht auf die Abstände.",
    same_rules: "Auf beiden Seiten gelten dieselben Regeln.",
    differences:
      "{significant, plural, =0 {Keiner der {rows, number} Unterschiede ist signifikant. Die Intervalle zeigen, wie groß eine unbemerkte Änderung sein könnte.} one {Von {rows, number} Unterschieden ist # signifikant.} other {Von {rows, number} Unterschieden sind # signifikant.}}",
    "difference.rules":
      "{what}: {value} mit der Variante minus {base} mit der Basis ergibt {delta} ({range}).",
    "difference.people":
      "{what}: {value} bei Menschen minus {base} bei Bots ergibt {delta} ({range}).",
    too_few:
      "Menschen haben nach diesen Regeln {matches, plural, =0 {noch keine Partie} one {erst # Partie} other {erst # Partien}} beendet. Das ist zu wenig: Für eine Aussage braucht es mindestens {needed, number}.",
    stand_ins:
      "{matches, plural, =0 {Keine Partie wurde} one {# Partie wurde} other {# Partien wurden}} ausgelassen, weil ein Bot die meisten Züge einer Person übernommen hat.",
    team: "Das Spiel wird in {rate} der Partien gewonnen ({range}).",
    role: "Die Rolle {name}",
    roles_even:
      "Keine Rolle liegt nachweislich vorn: Jede weicht höchstens {within} Prozentpunkte vom fairen Anteil ab.",
    playedBy:
      "Das gilt, wenn {bots} {count, plural, one {spielt} other {spielen}}; mit anderen kann es anders sein.",
    items:
      "Von {items, number} erfassten Elementen: {strong, number} stark, {weak, number} schwach, {dead, number} ungenutzt, {fine, number} unauffällig und {unknown, number} offen.",
    item: "{name} ist {verdict}: Der Wert beträgt {value} Siegquote ({range}), bei {median} im Median der Gruppe.",
    shunnedItem:
      "{name} bleibt fast ungenutzt: genommen in {rate} der Partien (in der Gruppe {usual}) und bei {chosen} der Gelegenheiten.",
    left_out: "Ausgelassen: {matches, plural, one {# Partie} other {# Partien}} {cause}.",
    "cause.stand_ins": "mit einem Bot, der die meisten Züge einer Person übernommen hat",
    "cause.with_bots": "mit einem Bot am Tisch",
    "cause.abandoned": "ohne Ergebnis",
    "cause.played_on": "mit weiteren Zügen nach einer Aufgabe",
    "cause.from_position": "mit Beginn in einer Stellung aus einer anderen Partie",
    "cause.with_takebacks": "mit einem zurückgenommenen Zug",
    "cause.other_version": "nach einer anderen Version der Regeln",
    "cause.unreadable": "mit nicht nachspielbarem Verlauf",
    "cause.too_old": "aus früherer Zeit, denn nur die neuesten werden gelesen",
    sure: "Die Antwort stand nach {games, number} von {most, number} Partien fest. Die Intervalle berücksichtigen das vorzeitige Aufhören.",
    unsure:
      "Die Antwort stand auch nach {games, number} von {most, number} Partien nicht fest. Die Intervalle berücksichtigen ein vorzeitiges Aufhören.",
  },
  pl: {
    cut_off:
      "Limit ruchów przerwał {matches, number} z {games, number} partii; wyniki je pomijają.",
    repetitive:
      "Boty się powtarzają: w {games, number} partiach ({bots}) widać tylko około {distinct, plural, one {# przebiegu} few {# różnych przebiegów} other {# różnych przebiegów}}, więc niewiele mówi to o całej grze.",
    ahead: "{name} ma przewagę: zdobywa {score} ({range}), a równy udział to {fair}.",
    behind: "{name} zostaje w tyle: zdobywa {score} ({range}), a równy udział to {fair}.",
    bot: "Bot {name}",
    seats_even:
      "Nie wykazano przewagi żadnego miejsca: każde odbiega od równego udziału najwyżej o {within} punktu procentowego.",
    bots_even:
      "Nie wykazano przewagi żadnego bota: każdy odbiega od równego udziału najwyżej o {within} punktu procentowego.",
    length:
      "Połowa partii kończy się najpóźniej po {median, plural, one {# ruchu} few {# ruchach} other {# ruchach}}, a dziewięć na dziesięć po {p90, number}; remisy stanowią {draws}.",
    noItems: "Żaden z {items, number} śledzonych elementów nie okazał się mocny, słaby ani martwy.",
    watchedItems:
      "Spośród {items, number} śledzonych elementów w swoich grupach wyróżniają się: mocne – {strong, number}, słabe – {weak, number}, martwe – {dead, number}. To korelacja, a nie przyczyna: element może po prostu trafiać do tego, kto już prowadzi.",
    watchedItem:
      "{name} wygląda na element {verdict}: właściciel wygrywa {rate} partii, a w całej grupie {usual}.",
    deadItem:
      "{name} wygląda na element martwy: jest wybierany w {rate} partii, a średnia grupy to {usual}.",
    dominant: "Bot {name} dominuje: pokonuje wszystkie pozostałe i ma ranking {elo}.",
    none_dominant:
      "Nie wykazano, by któryś bot pokonywał wszystkie pozostałe. Najwyższy ranking ma {name}: {elo}.",
    cycle:
      "Trzy boty tworzą cykl: {a} pokonuje {b}, {b} pokonuje {c}, a {c} pokonuje {a}. Jeden ranking tego nie odda, więc zajrzyj do macierzy.",
    not_converged:
      "Obliczenia rankingu nie są zbieżne, bo niektóre boty nie odebrały innym ani punktu. Każdej parze doliczono jeden remis, więc ufaj kolejności, a nie wielkości różnic.",
    same_rules: "Po obu stronach obowiązują te same zasady.",
    differences:
      "{significant, plural, =0 {Żadna z {rows, number} różnic nie jest istotna. Przedziały pokazują, jak duża zmiana mogła pozostać niezauważona.} one {Spośród {rows, number} różnic # jest istotna.} few {Spośród {rows, number} różnic # są istotne.} other {Spośród {rows, number} różnic # jest istotnych.}}",
    "difference.rules": "{what}: {value} w wariancie minus {base} w bazie daje {delta} ({range}).",
    "difference.people": "{what}: {value} u ludzi minus {base} u botów daje {delta} ({range}).",
    too_few:
      "Na tych zasadach ludzie {matches, plural, =0 {nie ukończyli jeszcze żadnej partii} one {ukończyli # partię} few {ukończyli # partie} other {ukończyli # partii}}. To za mało: do wniosków potrzeba co najmniej {needed, number}.",
    stand_ins:
      "{matches, plural, =0 {Nie pominięto żadnej partii} one {Pominięto # partię} few {Pominięto # partie} other {Pominięto # partii}} z powodu zastępstwa bota w większości czyichś ruchów.",
    team: "Wygraną kończy się {rate} partii ({range}).",
    role: "Rola {name}",
    roles_even:
      "Nie wykazano przewagi żadnej roli: każda odbiega od równego udziału najwyżej o {within} punktu procentowego.",
    playedBy:
      "Tak jest, gdy {count, plural, one {gra} few {grają} other {grają}} {bots}; u innych graczy może być inaczej.",
    items:
      "Spośród {items, number} śledzonych elementów: mocne – {strong, number}, słabe – {weak, number}, martwe – {dead, number}, w normie – {fine, number}, bez oceny – {unknown, number}.",
    item: "{name} to element {verdict}: jest wart {value} odsetka wygranych ({range}), wobec {median} dla mediany grupy.",
    shunnedItem:
      "{name} to element martwy: jest wybierany w {rate} partii (średnia grupy to {usual}) i przy {chosen} okazji.",
    left_out:
      "Pominięto {matches, plural, one {# partię} few {# partie} other {# partii}} {cause}.",
    "cause.stand_ins": "z botem w zastępstwie w większości czyichś ruchów",
    "cause.with_bots": "z botem przy stole",
    "cause.abandoned": "bez wyniku",
    "cause.played_on": "z dalszą grą po czyjejś rezygnacji",
    "cause.from_position": "z początkiem w pozycji z innej partii",
    "cause.with_takebacks": "z cofniętym ruchem",
    "cause.other_version": "według innej wersji zasad",
    "cause.unreadable": "z zapisem, którego nie da się odtworzyć",
    "cause.too_old": "z dawniejszych czasów, bo czytane są tylko najnowsze",
    sure: "Odpowiedź była pewna po {games, number} z {most, number} partii. Przedziały uwzględniają wcześniejsze zakończenie.",
    unsure:
      "Odpowiedź wciąż nie była pewna po {games, number} z {most, number} partii. Przedziały uwzględniają wcześniejsze zakończenie.",
  },
});
