import { defineMessages } from "@/i18n/messages";

export const messages = defineMessages({
  en: {
    aim: "This is your <b>stock</b>: 14 cards, of which only the top one lies open. The bot has one too. Whoever gets rid of their stock first wins.",
    hand: "The six cards in your <b>hand</b> are there to help, and only you can see them. Suits don’t matter. The order runs from ace, 2 and 3 up to 10, jack, queen and king.",
    ace: "Everyone plays onto the <b>build piles</b> in the middle, and an ace starts one. Choose your <b>ace</b> and then the marked place, or drag it there.",
    buildUp:
      "Each next card must be exactly one higher, and you may play as many in a turn as you like. Put your <b>2</b> on the ace.",
    fromStock:
      "Now the <b>3 on your stock</b> fits. Play it onto the 2. Only stock cards bring you closer to winning.",
    jokerAside:
      "A joker has turned up! A joker on your stock may move aside, which uncovers the next card. Put it on your <b>joker pile</b> for later.",
    holdBack:
      "Your 4 would fit, but it would open the way for the 5 on the bot’s stock. <b>You never have to play</b> a card, so let’s hold this one back.",
    discard:
      "You end your turn by laying any hand card on any of your four <b>discard piles</b>. Put the <b>4</b> on the first one.",
    rival:
      "Watch the bot’s turn. It starts two more piles, which you may use as well, and discards. Without a 4, its 5 is stuck.",
    drawUp:
      "Your turn again. Each turn begins with filling your hand <b>up to six</b> from the <b>draw pile</b>. That is done for you: three cards are new.",
    fromDiscard:
      "Discarded cards aren’t lost: you may play the top card of each of your discard piles. Put that <b>4</b> on the 3 now.",
    joker:
      "A 5 from your hand would do next, but let’s try the <b>joker</b>. It stands for any card but an ace. Play it from your joker pile onto the 4.",
    jokerValue:
      "The joker shows the value that it took: it is a 5 now. So the <b>6 on your stock</b> fits. Play it onto the joker.",
    wellPlayed:
      "Well played! Your stock is down to 11, and the pile has run past the bot’s 5. That is the heart of the game. Let’s skip ahead.",
    later:
      "<b>Many turns later…</b> The bot still has ten cards in its stock. You have just one, a 9, and it is your turn.",
    look: "Discard piles grow, but they hold no secrets: anyone may <b>look through</b> any of them, the bot’s too. Choose your third one to fan it out.",
    king: "A pile that reaches the <b>king</b> is finished and is shuffled back into the draw pile. Play the king from your fourth discard pile onto the queen.",
    lastCard:
      "That frees a place for a new ace. And if you <b>play your whole hand</b>, you draw six more cards and go on. Put your last hand card, the <b>8</b>, on the 7.",
    newHand:
      "Six fresh cards! Once in a while the draw pile runs out. With an empty hand and nothing to draw, you <b>pass</b>. If everyone passes without moving a card, the smallest stock wins.",
    finish: "No need for that today. Play the <b>9</b>, the last card of your stock, onto the 8.",
    won: "<b>You win!</b> An empty stock ends the match at once, whatever is left in your hand. You know all the rules now. Ready for a match of your own?",
  },
  de: {
    aim: "Das ist dein <b>Vorrat</b>: 14 Karten, nur die oberste liegt offen. Der Bot hat auch einen. Wer seinen Vorrat zuerst los ist, gewinnt.",
    hand: "Dabei helfen dir die sechs Karten auf deiner <b>Hand</b>, die nur du siehst. Die Farben sind egal. Die Reihe geht von Ass, 2 und 3 bis 10, Bube, Dame und König.",
    ace: "Alle spielen auf die <b>Aufbaustapel</b> in der Mitte, und jeder beginnt mit einem Ass. Wähl dein <b>Ass</b> und dann den markierten Platz, oder zieh es dorthin.",
    buildUp:
      "Jede weitere Karte muss genau um eins höher sein, und du darfst in einem Zug beliebig viele spielen. Leg deine <b>2</b> auf das Ass.",
    fromStock:
      "Jetzt passt die <b>3 von deinem Vorrat</b>. Spiel sie auf die 2. Nur Vorratskarten bringen dich dem Sieg näher.",
    jokerAside:
      "Ein Joker! Liegt er auf deinem Vorrat, darfst du ihn beiseitelegen und so die nächste Karte aufdecken. Leg ihn für später auf deinen <b>Jokerstapel</b>.",
    holdBack:
      "Deine 4 würde passen, aber sie macht den Weg für die 5 auf dem Vorrat des Bots frei. <b>Ausspielen musst du nie</b>, also halten wir sie zurück.",
    discard:
      "Du beendest deinen Zug, indem du eine beliebige Handkarte auf eine deiner vier <b>Ablagen</b> legst. Leg die <b>4</b> auf die erste.",
    rival:
      "Jetzt ist der Bot dran. Er beginnt zwei Stapel, die auch du nutzen darfst, und legt ab. Ohne eine 4 sitzt seine 5 fest.",
    drawUp:
      "Du bist wieder dran. Zu Beginn jedes Zuges füllst du deine Hand vom <b>Nachziehstapel</b> auf <b>sechs Karten</b> auf. Das geht von selbst: Drei sind neu.",
    fromDiscard:
      "Abgelegte Karten sind nicht verloren: Die oberste jeder eigenen Ablage darfst du spielen. Leg jetzt die <b>4</b> auf die 3.",
    joker:
      "Jetzt ginge eine 5 aus der Hand, aber probieren wir den <b>Joker</b> aus. Er ersetzt jede Karte außer dem Ass. Spiel ihn vom Jokerstapel auf die 4.",
    jokerValue:
      "Der Joker zeigt, wofür er steht: Er ist jetzt eine 5. Also passt die <b>6 von deinem Vorrat</b>. Spiel sie auf den Joker.",
    wellPlayed:
      "Gut gespielt! Dein Vorrat hat nur noch 11 Karten, und der Stapel ist an der 5 des Bots vorbeigezogen. Genau darum geht es. Spulen wir vor.",
    later:
      "<b>Viele Züge später …</b> Der Bot hat noch zehn Karten im Vorrat. Du hast nur noch eine, eine 9, und bist am Zug.",
    look: "Die Ablagen wachsen, sind aber nicht geheim: Alle dürfen jede <b>durchsehen</b>, auch die des Bots. Wähl deine dritte, um sie aufzufächern.",
    king: "Ein Stapel, der den <b>König</b> erreicht, ist voll und wird in den Nachziehstapel gemischt. Spiel den König von deiner vierten Ablage auf die Dame.",
    lastCard:
      "Das schafft Platz für ein neues Ass. Und wenn du <b>deine ganze Hand ausspielst</b>, ziehst du sechs neue Karten und machst weiter. Leg deine letzte Handkarte, die <b>8</b>, auf die 7.",
    newHand:
      "Sechs neue Karten! Selten geht der Nachziehstapel aus. Ist dann auch deine Hand leer, musst du <b>passen</b>. Passen alle, ohne eine Karte zu bewegen, gewinnt der kleinste Vorrat.",
    finish:
      "So weit kommt es heute nicht. Spiel die <b>9</b>, die letzte Karte deines Vorrats, auf die 8.",
    won: "<b>Gewonnen!</b> Ist der Vorrat leer, endet die Partie sofort, egal was du noch auf der Hand hast. Jetzt kennst du alle Regeln. Bereit für eine eigene Partie?",
  },
  pl: {
    aim: "To twój <b>zapas</b>: 14 kart, z których odkryta jest tylko wierzchnia. Bot też ma swój. Wygrywa ten, kto pierwszy pozbędzie się zapasu.",
    hand: "Pomoże ci w tym sześć kart w <b>ręce</b>, które widzisz tylko ty. Kolory nie mają znaczenia. Kolejność to as, 2, 3 i tak dalej, aż po waleta, damę i króla.",
    ace: "Wszyscy grają na <b>stosy wspólne</b> na środku, a każdy stos zaczyna się od asa. Wybierz <b>asa</b>, a potem zaznaczone miejsce, albo go tam przeciągnij.",
    buildUp:
      "Każda następna karta musi być dokładnie o jeden wyższa, a w jednej turze możesz zagrać ich dowolnie wiele. Połóż <b>dwójkę</b> na asie.",
    fromStock:
      "Teraz pasuje <b>trójka z zapasu</b>. Zagraj ją na dwójkę. Tylko karty z zapasu przybliżają cię do wygranej.",
    jokerAside:
      "Joker! Gdy leży na zapasie, możesz go odsunąć i odkryć następną kartę. Przenieś go na <b>stos jokerów</b>, przyda się później.",
    holdBack:
      "Twoja czwórka pasuje, ale otworzyłaby drogę piątce z zapasu bota. <b>Nie ma obowiązku zagrywania</b>, więc na razie ją zachowamy.",
    discard:
      "Turę kończysz, odkładając dowolną kartę z ręki na jeden z czterech <b>stosów pomocniczych</b>. Odłóż <b>czwórkę</b> na pierwszy z nich.",
    rival:
      "Teraz tura bota. Zaczyna dwa nowe stosy, z których ty też możesz korzystać, i odkłada kartę. Bez czwórki nie ruszy swojej piątki.",
    drawUp:
      "Znów twoja tura. Na jej początku zawsze dobierasz z <b>talii</b> do <b>sześciu kart</b>. Dzieje się to automatycznie: masz już trzy nowe.",
    fromDiscard:
      "Odłożone karty nie przepadają: możesz zagrać wierzchnią kartę z każdego swojego stosu pomocniczego. Połóż teraz <b>czwórkę</b> na trójce.",
    joker:
      "Pasowałaby piątka z ręki, ale wypróbujmy <b>jokera</b>. Zastępuje on każdą kartę oprócz asa. Zagraj go ze stosu jokerów na czwórkę.",
    jokerValue:
      "Joker pokazuje, jaką wartość przyjął: jest teraz piątką. Pasuje więc <b>szóstka z zapasu</b>. Zagraj ją na jokera.",
    wellPlayed:
      "Brawo! W zapasie zostało 11 kart, a stos minął już piątkę bota. Właśnie o to chodzi w tej grze. Przeskoczmy dalej.",
    later:
      "<b>Wiele tur później…</b> Bot ma w zapasie jeszcze dziesięć kart. Tobie została tylko jedna, dziewiątka, i trwa twoja tura.",
    look: "Stosy pomocnicze rosną, ale nie są tajne: każdy z nich wolno <b>przejrzeć</b>, także u bota. Wybierz swój trzeci stos, żeby go rozłożyć.",
    king: "Stos zakończony <b>królem</b> jest pełny i wtasowuje się go do talii. Zagraj króla z czwartego stosu pomocniczego na damę.",
    lastCard:
      "Zwolniło się miejsce na nowego asa. A jeśli <b>zagrasz wszystkie karty z ręki</b>, dobierasz sześć nowych i grasz dalej. Połóż ostatnią, <b>ósemkę</b>, na siódemce.",
    newHand:
      "Sześć nowych kart! Czasem talia się kończy. Gdy masz pustą rękę i nie ma czego dobrać, <b>pasujesz</b>. Jeśli wszyscy spasują, nie ruszając żadnej karty, wygrywa najmniejszy zapas.",
    finish:
      "Dziś do tego nie dojdzie. Zagraj <b>dziewiątkę</b>, ostatnią kartę z zapasu, na ósemkę.",
    won: "<b>Wygrywasz!</b> Pusty zapas od razu kończy partię, bez względu na to, co zostało w ręce. Znasz już wszystkie zasady. Czas na własną partię?",
  },
});
