slide-task = Die Aufgabe
slide-run = Ein Wort, Schritt für Schritt
slide-audience = Eure Beschreibungen
slide-answer = Die Lösung
back = Zurück
forward = Weiter
revealed = { $slide }: { $shown } von { $all } aufgedeckt
show-code = QR-Code
full-screen = Vollbild
leave = Verlassen
keys = Tasten
keys-help = Bild ab, → oder die Leertaste deckt das Nächste auf, Bild auf oder ← nimmt es zurück. 1 bis 4 wählen eine Folie. Q zeigt den QR-Code, F schaltet auf Vollbild.
symbols-read = { $read } von { $all } Zeichen gelesen
descriptions = Beschreibungen aus dem Saal, eine pro Zeile
too-many = Nur die ersten { $most } werden verglichen.
read-one-way = { $count ->
    [one] Gelesen als: { $sentence }
   *[other] Die wahrscheinlichste von { $count } Lesarten: { $sentence }
}
same-as = Dieselbe Sprache wie { $other }.
no-difference-to = Kein Unterschied zu { $other } gefunden.
a-word = Wort
the-language = Die Aufgabe
tells-apart = Unterscheidet
no-answer = Die Aufgabe hat keine Musterlösung, und es wurde kein kurzer Satz gefunden.
expression = Ausdruck in Nile
expression-tree = Syntaxbaum
click-a-node = Klicke auf einen Knoten, um die Sprache seines Teilbaums zu sehen.
