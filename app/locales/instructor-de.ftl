## The frame

instructor-title = Für Lehrende
tab-course = Kurs
tab-publish = Verteilen
tab-report = Auswertung
autosaved = In diesem Browser gespeichert
undo = Rückgängig
redo = Wiederherstellen
back-to-course = Zurück zum Kurs
show-more = Mehr zeigen (noch { $count })
set-model = Modell einrichten
upload-too-large = Die Datei überschreitet die Grenze von { $megabytes } MB.
upload-unreadable = Der Browser konnte das nicht lesen. Falls es ein Ordner ist, ziehe die Dateien darin hierher.
problem-count = { $count } Hinweise zu Ausgelassenem
in-english = { $field } (englisch)
in-german = { $field } (deutsch)

## The course

welcome = Mach aus deinem Material einen Kurs
welcome-intro = Bring einen Automaten, einen regulären Ausdruck, eine Grammatik oder eine Menge mit. Der Tutor ermittelt die Lösung, und deine Studierenden beschreiben die Sprache in eigenen Worten.
your-course = Dein Kurs
course-title = Kurstitel
bilingual = Titel und Sätze auf Englisch und Deutsch schreiben
untitled-course = Kurs ohne Titel
untitled-exercise = Aufgabe ohne Titel
status-ready = Fertig
status-warning = Bitte ansehen
status-error = Fehlerhaft
move-up = { $id } nach oben
move-down = { $id } nach unten
remove-exercise = { $id } entfernen
exercise-moved = { $id } steht jetzt an Stelle { $place }.
exercise-removed = { $id } ist entfernt. „Rückgängig“ holt die Aufgabe zurück.
go-publish = An Studierende verteilen
save-course = Als Datei speichern
open-glossary = { $count ->
    [0] Glossar
   *[other] Glossar ({ $count })
}
your-courses = Andere Kurse
other-course = { $title } ({ $count ->
    [one] eine Aufgabe
   *[other] { $count } Aufgaben
})
open-course-file = Kursdatei öffnen
new-course = Neuen Kurs beginnen
open-bundled = Mit einer Kopie des mitgelieferten Kurses beginnen
delete-course = Diesen Kurs aus dem Browser löschen
deleted-courses = Gelöschte Kurse
restore-course = „{ $title }“ wiederherstellen
erase-course = Endgültig entfernen
erase-course-ask = „{ $title }“ und deine Entscheidungen dazu entfernen? Das lässt sich nicht rückgängig machen. Daraus erstellte Dateien und Links bleiben, wie sie sind.
erase-course-yes = Entfernen
autosaved-only = Nur in diesem Browser gespeichert
not-filed-help = Dieser Kurs hat Änderungen, die in keiner gespeicherten Datei stehen. Ein Browser kann seinen Speicher leeren: Safari tut das nach sieben Tagen ohne Besuch.
sheets-waiting = Danach, sobald du dieses verwirfst: { $names }
draft-added = Diese Aufgabe steht schon im Kurs.
sheet-skipped = { $count ->
    [one] Eine Aufgabe, in der keine Sprache gefunden wurde
   *[other] { $count } Aufgaben, in denen keine Sprache gefunden wurde
}

## Bringing things in

bring = Aufgabe hinzufügen: eine Sprache tippen, einfügen oder hierher ziehen
bring-placeholder = (a+b)*abb    oder    S -> aSb | ε    oder    {"{"}a^n b^n | n ≥ 0{"}"}
bring-help = Übergangstabellen, DOT und TikZ gehen auch, ebenso Dateien aus JFLAP und Automatarium, auch viele auf einmal.{" "}
bring-sheet = Ein ganzes Übungsblatt einfügen
choose-files = Dateien wählen
typed-text = So wird das gelesen
which-reading = Das lässt sich auf mehrere Arten lesen
in-words = In Worten
looking-for-sentence = Ein Satz wird gesucht …
no-sentence-found = Es wurde kein kurzer Satz gefunden, daher werden Antworten mit dieser Darstellung selbst verglichen. Du kannst sie in einem eigenen Satz beschreiben.
correct-reading = Alphabet oder Notation berichtigen
alphabet-inferred = Jedes Zeichen ist ein Symbol, etwa abc. Bleibt das leer, gelten die vorkommenden Symbole.
kind = Notation
kind-guessed = Am Inhalt erkennen
add-exercise = Als Aufgabe hinzufügen
add-all = Alle lesbaren hinzufügen
exercises-added = { $count ->
    [one] Die Aufgabe ist hinzugefügt.
   *[other] { $count } Aufgaben sind hinzugefügt.
}
read-as-sheet = Als Übungsblatt lesen
discard = Verwerfen

## Exporting a language

export-language = In ein anderes Format exportieren
format = Format
format-svg = SVG-Bild
format-nile = Der Nile-Ausdruck, als LaTeX
exported-text = Exportierter Text
download-file = { $name } herunterladen

## An exercise

exercise-of = Aufgabe { $number } von { $count }
exercise-gone = Diese Aufgabe gibt es im Kurs nicht
exercise-title = Titel
direction = Was die Studierenden tun
direction-describe = Die Sprache in Worten beschreiben
direction-describe-help = Sie sehen die Darstellung unten und schreiben einen Satz.
direction-converse = Sie formal aufschreiben
direction-converse-help = Sie lesen deinen Satz und antworten mit einem regulären Ausdruck, einer Grammatik, einer Tabelle oder einer Datei.
language = Sprache
shown-form = Formale Darstellung
replace-by-file = Durch eine Datei ersetzen
other-reading = So lesen: { $kind } über { $symbols }. { $label }
solution = Lösung
shown-is-solution = Antworten werden mit der formalen Darstellung selbst verglichen.
solution-missing = Es gibt noch keine. Gib oben eine formale Darstellung an oder unten einen Satz.
solution-unreadable = Die Lösung passt nicht zur jetzigen Sprache oder zum Alphabet.
derive-solution = Lösung neu ermitteln
own-sentence = Musterantwort
own-sentence-help = Beschreibe die Sprache so, wie es Studierende sollten. Der Satz wird gegen die formale Darstellung geprüft. Bleibt das Feld leer, wird die Lösung ausformuliert.
converse-sentence = Der Satz, den die Studierenden lesen
converse-sentence-help = Bleibt das Feld leer, wird die Lösung ausformuliert.
sentence-read-as = Gelesen als
sentence-unchecked = Studierende sehen diesen Satz unverändert, er ließ sich aber nicht prüfen. { $why }
keep-reading = Als Lösung übernehmen
keep-reading-too = Als weitere Lösung behalten
solutions-in-nile = Alle Lösungen, in Nile
solutions-help = Alle müssen dieselbe Sprache bezeichnen. Bei mehreren Formen wird ein Fehler an der nächstliegenden erklärt. Du kannst hier auch einen Satz tippen und übersetzen lassen.
solution-number = Lösung { $number }
remove-solution = Lösung { $number } entfernen
add-solution = Lösung hinzufügen
use-reading = Diese Lesart übernehmen
not-nile = Als Nile: { $why }
not-sentence = Als Satz: { $why }
help-and-details = Hinweise und Einzelheiten
hints-allowed = Höchste Hinweisstufe
hint-limit = { $step ->
    [0] 0: nur das Urteil
    [1] 1: ein Wort, das den Unterschied zeigt
    [2] 2: warum dieses Wort nicht passt
    [3] 3: wo es hakt, und eine Frage
    [4] 4: die Syntaxbäume
   *[5] 5: die Antwort
}
id-and-heading = Kennung und Überschrift
exercise-id = Kennung
exercise-id-help = Sie benennt die Aufgabe in Links, in Abgaben und auf Lernplattformen. Ändere sie nicht mehr, sobald Studierende angefangen haben.
section-heading = Überschrift über dieser Aufgabe
section-heading-help = Mit ihr beginnt ein neuer Teil des Kurses.
model-examples = Beispiele für ein Sprachmodell
model-examples-help = Nutzen Studierende ein Modell, sieht es diese Sätze mit ihrer Bedeutung. Keiner darf die Lösung bedeuten.
example-text = Satz { $number }
example-nile = Bedeutung { $number }, in Nile
remove-example = Beispiel { $number } entfernen
add-example = Beispiel hinzufügen
check-and-try = Prüfen und ausprobieren
no-findings = Die Prüfung hat nichts gefunden.
preview = Vorschau aus Sicht der Studierenden
share-exercise = Diese Aufgabe verlinken oder einbetten
done-editing = Fertig
edit-previous = Vorige Aufgabe
edit-next = Nächste Aufgabe

## The glossary

glossary = Glossar
glossary-intro = Definiere die Begriffe deiner Vorlesung, etwa „ausgeglichen“, dann können Studierende sie in ihren Antworten verwenden. Hat ein Begriff mehrere Lesarten, fragt der Tutor nach.
glossary-alphabet-help = Damit wird gelesen, was du hier tippst. Eine Lesart gilt in jeder Aufgabe, die ihre Symbole hat.
term = Begriff
term-reading = Lesart { $number }, in Nile oder in Worten
add-term = Begriff hinzufügen
remove-term = Diesen Begriff entfernen
add-reading = Weitere Lesart hinzufügen
remove-reading = Lesart { $number } entfernen

## An exercise sheet

sheet-title = Aufgaben aus einem Übungsblatt entwerfen
sheet-intro = Füge ein Blatt als Text, Markdown oder LaTeX ein. Der Tutor findet seine Alphabete und Sprachen und markiert, was er nicht lesen kann.
sheet-text = Übungsblatt
sheet-placeholder = Sei Σ = {"{"}a, b{"}"}. L1 = {"{"}a^n b^n | n ≥ 0{"}"}, und L2 ist die Menge aller Wörter, die auf ab enden.
choose-sheet = Datei wählen
sheet-found = { $count ->
    [0] Es wurde keine Sprache gefunden. Benenne jede, wie in „L1 = …“, oder setze sie in eine Liste.
    [one] Eine Sprache wurde gefunden.
   *[other] { $count } Sprachen wurden gefunden.
}
draft-unfinished = Von Hand zu ergänzen
sheet-excerpt = Zeile { $line } des Blatts
add-drafts = { $count ->
    [one] Eine Aufgabe hinzufügen
   *[other] { $count } Aufgaben hinzufügen
}
vocabulary-needs-model = Ein Sprachmodell kann ein Glossar für dieses Blatt vorschlagen und lesen, was nicht verstanden wurde.
vocabulary-heading = Glossar vorschlagen lassen
vocabulary-intro = Dein Sprachmodell sucht die Begriffe, die den Beschreibungen gemeinsam sind, und liest dann die nicht verstandenen.
vocabulary-send = { $count ->
    [one] Eine Beschreibung an { $host } senden
   *[other] { $count } Beschreibungen an { $host } senden
}
terms-proposed = { $count ->
    [0] Das Modell schlägt keinen neuen Begriff vor.
   *[other] Angekreuzte Begriffe kommen mit den Aufgaben ins Glossar.
}
draft-by-model = Das hat ein Sprachmodell gelesen. Prüfe, ob die Lesart sagt, was du meinst.

## Publishing

publish-title = Gib den Kurs an deine Studierenden
checking-course = Die Aufgaben werden geprüft …
nothing-to-publish = Füge dem Kurs zuerst eine Aufgabe hinzu.
faulty-left-out = { $count ->
    [one] Eine Aufgabe ist fehlerhaft und wird ausgelassen
   *[other] { $count } Aufgaben sind fehlerhaft und werden ausgelassen
}
doubtful-kept = { $count ->
    [one] Zu einer Aufgabe gibt es eine Warnung. Sie wird so weitergegeben
   *[other] Zu { $count } Aufgaben gibt es Warnungen. Sie werden so weitergegeben
}
mend-exercise = { $id } berichtigen
way-link = Als Link
way-link-help = Der Link enthält den ganzen Kurs, du musst also nichts hochladen. Verschicke nach einer Änderung einen neuen.
copy-course-link = Link kopieren
open-as-student = Aus Sicht der Studierenden öffnen
open-presenter = In der Vorlesung zeigen
embed-course = In eine Seite einbetten
way-scorm = In Moodle oder ILIAS
way-scorm-help = Ein Paket nach SCORM 1.2 meldet Punkte und Antworten an die Plattform. Deren Bericht über die Antworten lässt sich in der Auswertung öffnen.
download-scorm = SCORM-Paket herunterladen
way-site = Als eigene Website
way-site-help = Ein Zip mit dem ganzen Tutor und deinem Kurs. Entpacke es in einen beliebigen Ordner auf einem Webserver.
download-site = Website herunterladen
way-paper = Auf Papier
way-paper-help = Ein Blatt zum Drucken oder für LaTeX, mit oder ohne Lösungen. Zu jeder Aufgabe führt ein QR-Code.
prepare-sheet = Blatt vorbereiten
way-file = Als Kursdatei
way-file-help = Eine Textdatei zum Aufbewahren, Bearbeiten und Versionieren. Browser leeren mitunter ihren Speicher, also speichere eine.
back-to-publish = Zurück zum Verteilen
print-title = Übungsblatt
with-solutions = Mit Lösungen
with-codes = Mit QR-Codes
site-address = Adresse der Website des Kurses (optional)
site-address-help = Mit ihr sind die Codes kurz und folgen späteren Änderungen. Ohne sie enthält jeder Code seine ganze Aufgabe.
address-unreadable = Diese Adresse wird nicht verwendet. Sie muss mit https:// beginnen.
print = Drucken
download-latex = Als LaTeX herunterladen
solutions-file-ending = -loesungen
paper-describe = Beschreibe diese Sprache in Worten.
paper-converse = Gib einen regulären Ausdruck, eine Grammatik oder einen Automaten für diese Sprache an.
paper-no-sentence = Diese Aufgabe hat keine Musterantwort.

## The class report

answers-title = So hat der Kurs abgeschnitten
answers-intro = Die Antworten werden nach ihrer Bedeutung gruppiert, sodass du häufige Fehler sofort siehst. Nichts verlässt diesen Browser, solange du es nicht an ein Sprachmodell sendest.
which-course = Die Antworten gehören zu
bundled-course = Mitgelieferter Kurs
graded-by-bundled = Du hast keinen eigenen Kurs geöffnet, daher werden die Antworten nach dem mitgelieferten bewertet.
drop-answers = Ziehe die Antworten hierher
choose-answers = Dateien wählen
answers-help = Eine CSV- oder xlsx-Datei aus Moodle, ILIAS oder einem Formular, mit einer Zeile je Antwort oder einer Spalte je Aufgabe. Ein SCORM-Bericht oder Texte aus „Meine Antworten kopieren“, auch als Zip.
paste-answers = Antworten stattdessen einfügen
pasted-answers = Eine Tabelle oder Texte aus „Meine Antworten kopieren“
pasted-text = Eingefügter Text
read-pasted = Diese Antworten lesen
reading-answers = Die Antworten werden gelesen …
hide-names = Namen verbergen
other-answers = Andere Antworten laden
columns-title = Prüfe die Spalten
columns-intro = { $rows ->
    [one] Die Tabelle hat eine Zeile.
   *[other] Die Tabelle hat { $rows } Zeilen.
} Berichtige jede Spalte, die falsch erkannt wurde.
column-number = Spalte { $number }
column-other = Nicht verwendet
column-student = Name
column-exercise = Nennt die Aufgabe
column-answer = Antwort auf die genannte Aufgabe
column-objection = Einspruch gegen das Urteil
column-answer-to = Antwort auf { $id } { $title }
cells-hidden = Verborgen
no-answer-column = Wähle mindestens eine Spalte, die Antworten enthält.
grade = Antworten bewerten
grading = Die Antworten werden bewertet …
grade-again = Neu bewerten
report-outdated = Der Kurs hat sich seit dieser Auswertung geändert
change-columns = Spalten ändern
back-to-report = Zurück zur Übersicht
report-size = { $answers ->
    [one] Eine Antwort
   *[other] { $answers } Antworten
} zu { $exercises ->
    [one] einer Aufgabe
   *[other] { $exercises } Aufgaben
}
outcome = { $outcome ->
    [is-right] Richtig
    [is-wrong] Falsch
    [is-ambiguous] Mehrdeutig
    [is-not-proved] Nicht bewiesen
   *[is-not-understood] Nicht verstanden
}
by-exercise = Ergebnisse nach Aufgabe
column-exercise-head = Aufgabe
aliases = Die { $count } Bezeichnungen der Tabelle den Aufgaben zuordnen{ $unknown ->
    [0] {""}
   *[other] {" "}({ $unknown } offen)
}
alias-none = Keine: diese Antworten auslassen
queue-left = { $count ->
    [0] Du hast über alle offenen Fälle entschieden
    [one] Eine Gruppe braucht deine Entscheidung
   *[other] { $count } Gruppen brauchen deine Entscheidung
}
queue-objections = { $count ->
    [one] Zu einer gibt es einen Einspruch. Sie steht vorn.
   *[other] Zu { $count } gibt es Einsprüche. Sie stehen vorn.
}
open-queue = Offene Fälle ansehen
queue-title = Offene Fälle
queue-intro = Einsprüche stehen vorn, dann folgen mehrdeutige, nicht bewiesene, nicht verstandene und von einem Modell gelesene Antworten. Eine Entscheidung gilt für die ganze Gruppe.
queue-progress = { $done } von { $count } entschieden
group-count = { $answers ->
    [one] Eine Antwort
   *[other] { $answers } Antworten
} in { $groups ->
    [one] einer Gruppe
   *[other] { $groups } Gruppen, die größte zuerst
}
solution-is = Die Sprache: { $sentence }
group-share = { $count ->
    [one] 1 Antwort
   *[other] { $count } Antworten
} · { $percent } %
one-reading = Eine Lesart · { $outcome }
counterexample-missing = { $word } gehört zur Sprache, passt aber nicht hierzu.
counterexample-extra = { $word } passt hierzu, gehört aber nicht zur Sprache.
objection-bare = Gegen das Urteil gibt es einen Einspruch.
objection-quoted = Einspruch: { $text }
group-by-model = Diese Antworten hat ein Sprachmodell gelesen, und niemand hat seine Lesart bestätigt.
all-answers = { $count ->
    [one] Die Antwort
   *[other] Alle { $count } Antworten
}
more-in-export = Der Export enthält die übrigen.
overrule = Anders entscheiden
ruling = Deine Entscheidung
rule-none = Keine
rule-right = Als richtig werten
rule-wrong = Als falsch werten
rule-comment = Rückmeldung an diese Studierenden (optional)
ruled = nach deiner Entscheidung, vorher: { $outcome }
declined-needs-model = Ein Sprachmodell kann die Antworten lesen, die nicht verstanden wurden.
declined-heading = Nicht verstandene Antworten
declined-intro = Dein Sprachmodell kann sie übersetzen, und der Tutor bewertet dann seine Lesarten. Es erhält die Texte, ohne Namen und ohne Lösungen.
declined-send = { $count ->
    [one] Einen Text an { $host } senden
   *[other] { $count } Texte an { $host } senden
}
declined-progress = { $done } von { $count } gelesen
grade-so-far = Die { $count } bisher gelesenen bewerten
report-export = Rückmeldung für alle Studierenden
export-help = Deine Tabelle mit all ihren Spalten, und neben jeder Antwort das Ergebnis und die Rückmeldung.
export-nameless = Solange die Namen verborgen sind, enthält die Datei nur die Antworten mit Ergebnis und Rückmeldung.
download-xlsx = Als xlsx herunterladen
download-csv = Als CSV herunterladen
stored-rulings = { $count ->
    [one] Eine frühere Entscheidung wurde übernommen
   *[other] { $count } frühere Entscheidungen wurden übernommen
}
stored-rulings-help = Dieser Browser behält deine Entscheidungen und wendet sie auf gleichbedeutende Antworten an. Diese Gruppen sind markiert, und dort kannst du eine Entscheidung zurücknehmen.
column-first-try = Im ersten Versuch richtig
column-helped = Mit Hilfe richtig
group-unoffered = Gewählt wurde eine Lesart, die der Tutor für diesen Text nicht anbietet. Sie zählt daher nicht: „{ $reading }“
story-tries = { $count ->
    [one] Ein Versuch
   *[other] { $count } Versuche
}
story-hint = Hinweise bis Stufe { $step }
story-reading = Lesart gewählt { $how }
story-first = erster Versuch, { $outcome }: „{ $text }“
group-guess = Eine Vermutung des Tutors, die niemand bestätigt hat. Sie wäre: { $outcome }
rule-confirm = Das ist gemeint
download-confirmed = Bestätigte Antworten herunterladen
confirmed-help = Jeder Satz, dessen Lesart du oder die schreibende Person bestätigt hat, ohne Namen. Damit lässt sich der Übersetzer messen oder auf deinen Kurs trainieren.
