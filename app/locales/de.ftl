## The frame

screens = Hauptmenü
exercises = Aufgaben
workbench = Werkbank
settings = Einstellungen
colophon = Der Tutor läuft in deinem Browser. Deine Antworten bleiben auf diesem Gerät, solange du kein Sprachmodell einrichtest.
storage-refused = Dieser Browser lässt den Tutor nichts speichern. Deine Arbeit bleibt nur, bis du die Seite schließt oder neu lädst.
practice = Üben
for-instructors = Für Lehrende
own-tab = Im Nile-Tutor öffnen
file-unreadable = Der Browser konnte diese Datei nicht lesen.

## Work and failure

loading = Die Aufgaben werden geladen …
working = In Arbeit …
cancel = Abbrechen
cancelled = Du hast abgebrochen. Dein Text ist noch da.
try-again = Noch einmal versuchen
close = Schließen
yes = Ja
no = Nein
worker-not-loaded = Ein Teil des Tutors konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal. Hilft das nicht, lade die Seite neu.
worker-crashed = Die Berechnung ist unerwartet abgebrochen, der Tutor ist aber wieder bereit. Dein Text ist noch da.
no-course = Die Aufgaben konnten nicht geladen werden

## Notations

notation = { $kind ->
    [dfa] Deterministischer endlicher Automat
    [nfa] Nichtdeterministischer endlicher Automat
    [pda] Kellerautomat
    [regex] Regulärer Ausdruck
    [grammar] Grammatik
   *[set] Menge
}
diagram = Zustandsdiagramm. Dieselben Übergänge folgen als Tabelle.
drawing = Der Automat wird gezeichnet …
no-diagram = Das Diagramm konnte nicht gezeichnet werden. Die Tabelle darunter zeigt denselben Automaten.
as-table = Übergänge als Tabelle
transitions = Übergänge
the-word = Das Wort { $word }
the-empty-word = Das leere Wort { $word }
empty-word = {" "}das leere Wort
no-words = keine gefunden
members = Enthalten
non-members = Nicht enthalten
run = Lauf
run-accepting = Ein Lauf, der das Wort akzeptiert:
run-rejecting = Kein Lauf akzeptiert das Wort. Dieser liest es ganz, endet aber nicht akzeptierend:
run-stuck = Kein Lauf liest das ganze Wort. Dieser kommt am weitesten:
derivation = Eine Ableitung des Wortes:
parse-tree = Sein Ableitungsbaum:
dead-end = Keine Ableitung beginnt mit { $beginning }.
dead-end-empty = Keine Ableitung endet im leeren Wort.
dead-end-longer = Jede Ableitung, die mit diesem Wort beginnt, geht danach noch weiter.
dead-end-furthest = Diese kommt am weitesten:
parts = So kommt das Wort zustande:
state = Zustand
still-to-read = Noch zu lesen
stack = Keller
differs = {" "}(weicht ab)
underlined = {" "}Unterstrichen: { $parts }
trees-legend = Was abweicht, ist rot und gestrichelt umrahmt oder doppelt unterstrichen.

## The course

exercise = Aufgabe
link-too-new = Dieser Link stammt aus einer neueren Version des Tutors. Lade die Seite neu, oder öffne ihn auf der Seite, von der er stammt.
link-damaged = Der Kurs in diesem Link ist unvollständig. Mail- und Chatprogramme kürzen lange Links manchmal: Kopiere ihn ganz.
link-too-large = Der Kurs in diesem Link ist größer als die erlaubten { $megabytes } MB.
empty-course = Dieser Kurs hat noch keine Aufgabe.
left-out = Ausgelassen: { $problem }
begin = Anfangen
go-on = Weitermachen
tally = { $solved } von { $total } gelöst
tally-unproved = { $done } von { $total } erledigt, davon { $unproved } ohne Beweis
solved = gelöst
solved-with-help = mit Hilfe gelöst
no-difference = kein Unterschied gefunden
tried = versucht
previous = ‹ Zurück
next = Weiter ›
place = { $place } von { $total } · Alle Aufgaben
all-exercises = Alle Aufgaben
hand-in = Abgeben
hand-in-help = Deine Antworten als Text, zum Einfügen in ein Formular oder eine Mail. Die Auswertung deiner Lehrperson kann ihn lesen.
copy-answers = Meine Antworten kopieren
copied-answers = Deine Antworten als Text
your-progress = Dein Fortschritt
progress-help = Er liegt nur in diesem Browser. Exportiere ihn als Sicherung, oder um auf einem anderen Gerät weiterzumachen. Ein Import ergänzt, was schon da ist.
export-progress = Exportieren
import-progress = Importieren
imported = { $count ->
    [one] Deine Arbeit an einer Aufgabe wurde importiert.
   *[other] Deine Arbeit an { $count } Aufgaben wurde importiert.
}
import-foreign = Das ist keine Fortschrittsdatei des Tutors, oder sie ist beschädigt. Nichts wurde geändert.
import-too-new = Diese Datei stammt aus einer neueren Version des Tutors. Nichts wurde geändert.
import-too-large = Diese Datei ist größer als die erlaubten { $megabytes } MB. Nichts wurde geändert.

## Practice, and the first exercise

level = Stufe
level-name = { $level ->
    [1] 1 · Eine einfache Bedingung
    [2] 2 · Folgen und Positionen
    [3] 3 · Zwei Bedingungen, Nachbarn
    [4] 4 · Blöcke, gekoppelte Anzahlen
   *[5] 5 · Kontextfreie Sprachen
}
another-exercise = Andere Aufgabe
trains = Diese Aufgabe übt eine Art von Fehler, die dir kürzlich unterlaufen ist.
guide = { $step ->
    [1] Die Wörter a, ab und aba passen, b und ba nicht. Sag in einem Satz, was die passenden Wörter auszeichnet. Wenn du sehen willst, was der Tutor mit einem Fehler macht, probiere zuerst diese Vermutung:
    [2] Unten sagt der Tutor, wie er deinen Satz gelesen hat, und zeigt ein Wort, bei dem der Satz nicht stimmt. Hol dir einen Hinweis, wenn du magst. Ändere dann deinen Satz und prüfe ihn noch einmal.
   *[3] Das ist schon alles. Du darfst frei formulieren, auf Deutsch oder Englisch, und „Richtig“ heißt immer: bewiesen.
}
guide-guess = Wörter, die ein a enthalten

## The exercise

no-such-exercise = In diesem Kurs gibt es keine Aufgabe „{ $id }“.
task = { $kind ->
    [converse] Schreibe diese Sprache formal auf.
    [dfa] Welche Wörter akzeptiert dieser Automat?
    [nfa] Welche Wörter akzeptiert dieser Automat?
    [pda] Welche Wörter akzeptiert dieser Kellerautomat?
    [regex] Welche Wörter beschreibt dieser Ausdruck?
    [grammar] Welche Wörter erzeugt diese Grammatik?
   *[set] Welche Wörter liegen in dieser Menge?
}
description = Beschreibe die Sprache in eigenen Worten
description-placeholder = Alle Wörter, die …
check = Prüfen
result = Ergebnis
next-exercise = Nächste Aufgabe

## Understanding

read-as = So lese ich das
linked = Dein Satz und seine Formel in Nile. Die Pfeiltasten links und rechts gehen die Satzteile durch.
your-words = Deine Worte
in-nile = In Nile
corrected = „{ $typed }“ habe ich als „{ $word }“ gelesen.
assumed = Angenommen: { $assumption }
flip = Ändern
flip-to = {" "}in: { $other }
not-meant = So habe ich das nicht gemeint
not-meant-saved = Das ist mit deiner Antwort gespeichert. Klären wir, was du meinst.
other-readings = Meintest du das?
reword = Meinen Satz umformulieren
not-checked = Noch nicht geprüft
not-understood = Das habe ich noch nicht verstanden
suggestions = Diese Sätze würde ich verstehen. Wähle einen nur, wenn er sagt, was du meinst:
question-title = Zuerst eine Frage
question-why = Die Frage klärt nur, was du meinst. Sie ist kein Hinweis auf die Lösung.
build = Aus Bausteinen bilden
build-instead = Einen Satz aus Bausteinen bilden
build-start = Wähle einen Baustein für den Anfang.
build-check = Diesen Satz prüfen
build-undo = Letzten Baustein zurücknehmen

## Verdicts

verdict-right = Richtig
right = Deine Beschreibung passt genau auf die Wörter der Sprache.
verdict-wrong = Noch nicht ganz
witness-extra = { $word } passt zu deiner Beschreibung, gehört aber nicht zur Sprache.
witness-missing = { $word } gehört zur Sprache, passt aber nicht zu deiner Beschreibung.
every-reading = Dein Satz lässt sich verschieden lesen. Dieses Wort zeigt für jede Lesart einen Unterschied.
verdict-undecided = Kein Unterschied gefunden
undecided = Bei keinem Wort bis zur Länge { $length } gibt es einen Unterschied.
undecided-meaning = Ich konnte nicht beweisen, dass das auch für alle längeren Wörter gilt.
proved-no-missing = So viel ist bewiesen: Deine Antwort enthält jedes Wort der Sprache.
proved-no-extra = So viel ist bewiesen: Jedes Wort deiner Antwort gehört zur Sprache.
think-right = Ich glaube, ich habe recht
think-right-saved = Das ist mit deiner Antwort gespeichert, damit du es deiner Lehrperson zeigen kannst. Unten kannst du auch selbst Wörter ausprobieren.

## Hints

hint-count = Hinweis { $step } von { $steps }
hints-again = Nach Hinweisen suchen
ask-why = Warum dieses Wort?
hint-why = Warum dieses Wort
ask-where = Wo soll ich hinsehen?
hint-where = Die Stelle in deinem Satz
ask-trees = Syntaxbäume zeigen
hint-trees = Die Syntaxbäume
ask-rule = Was muss sich ändern?
hint-rule = Was sich ändern muss
ask-answer = Lösung zeigen
hint-answer = Die Lösung
ask-model-answer = Mit einer Musterlösung vergleichen
more-mistakes = { $count ->
    [one] Danach bleibt noch eine weitere Stelle.
   *[other] Danach bleiben noch { $count } weitere Stellen.
}
tree-yours = Deine Beschreibung
tree-mended = Eine Lösung nahe an deiner
tree-solution = Die Lösung
mended = Dein Satz, berichtigt
model-answer = Eine Musterlösung
no-hints = Deine Beschreibung und die Sprache unterscheiden sich. Diese Aufgabe gibt keine Hinweise.
no-run = Mit der Notation der Aufgabe lässt sich dieses Wort nicht bilden.

## Answering in a notation

converse-answer = Schreibe einen regulären Ausdruck, eine Grammatik, einen Automaten oder seine Tabelle
converse-file = Datei öffnen
converse-help = So tippst du es
converse-kind = Notation
converse-example = Beispiel
converse-read-as = { $kind ->
    [regex] Ich lese das als regulären Ausdruck
    [grammar] Ich lese das als Grammatik
    [pda] Ich lese das als Kellerautomaten
   *[other] Ich lese das als endlichen Automaten
}
converse-no-run = Mit deiner Antwort lässt sich dieses Wort nicht bilden.
converse-in-words = Das sagt deine Antwort aus. Wo weicht es von der Aufgabe ab?
converse-no-words = Für deine Antwort habe ich keinen kurzen Satz gefunden. Probiere das Wort unten aus, und ändere jeweils ein Zeichen.
converse-variables = Das leiten deine Variablen ab. Wo weicht es von dem ab, was du gemeint hast?
variable = Variable
derives = Leitet ab
first-words = Erste Wörter:
at-fault = Eine Änderung an den markierten Stellen genügt. { $kind ->
    [grammar] Ist eine Variable vor dem Pfeil markiert, fehlt ihr eine Regel.
   *[other] Einem markierten Zustand fehlt ein Übergang, oder er muss anders akzeptieren.
}
no-small-change = Mit einer oder zwei Änderungen konnte ich deine Antwort nicht richtig machen. Überdenke ihren Aufbau.
converse-mended = Deine Antwort, verbessert und als richtig bewiesen
no-model-answer = Zu dieser Aufgabe gibt es keine Musterlösung in einer Notation.

## Trying words, and earlier answers

try-a-word = Ein Wort ausprobieren
word = Wort zum Ausprobieren
random-word = Zufälliges Wort
in-language = Es gehört zur Sprache.
not-in-language = Es gehört nicht zur Sprache.
fits = Es passt zu deiner Beschreibung.
does-not-fit = Es passt nicht zu deiner Beschreibung.
fits-some = Das hängt davon ab, wie man deine Beschreibung liest.
nothing-to-fit = Sobald ich deine Beschreibung verstehe, probiere ich das Wort auch an ihr aus.
earlier-answers = Deine bisherigen Antworten
hints-used = Hinweise bis Stufe { $step }
reuse = Wieder verwenden

## Asking a language model

consent-title = Darf ich das Sprachmodell fragen?
consent = Dein Satz und das Alphabet der Aufgabe würden an { $host } gesendet, damit das Modell { $model } sie liest. Die Aufgabe selbst und ihre Lösung werden nie gesendet. Ich frage das einmal je Server.
consent-send = An { $host } senden
without-model = Ohne das Modell weitermachen
model-failed = Das Sprachmodell hat nicht geantwortet
confirm = { $count ->
    [one] Meinst du das?
   *[other] Was davon meinst du?
}
approve = Ja, das prüfen
correction = Sag dem Modell, was es falsch verstanden hat
correction-send = Noch einmal fragen
claim = Oder nenne ihm ein Wort
claim-foreign = „{ $symbol }“ gehört nicht zum Alphabet.
claim-in = Dieses Wort meine ich
claim-out = Das meine ich nicht
cost = Gelesen von { $model }: { $requests ->
    [one] eine Anfrage
   *[other] { $requests } Anfragen
}, { $input } Tokens hin, { $output } zurück.
cost-cached = Schon früher von { $model } gelesen. Es war keine neue Anfrage nötig.

## The workbench

workbench-intro = Schreibe zwei Ausdrücke in Nile, der Sprache, in die der Tutor Sätze übersetzt, und sieh, worin sie sich unterscheiden.
alphabet = Alphabet
first-expression = Erster Ausdruck
second-expression = Zweiter Ausdruck
not-compared = Nicht verglichen
same-language = Dieselbe Sprache
different-languages = Verschiedene Sprachen
only-first = { $word } liegt nur in der ersten Sprache.
only-second = { $word } liegt nur in der zweiten Sprache.
first-within-second = Jedes Wort der ersten Sprache liegt in der zweiten.
second-within-first = Jedes Wort der zweiten Sprache liegt in der ersten.
the-languages = Wörter und Minimalautomaten
nothing-to-show = Noch nichts zu zeigen.
automaton-too-large = Der Minimalautomat hat { $states } Zustände, zu viele zum Zeichnen.
automaton-unknown = Es wurde kein endlicher Automat gefunden. Die Sprache ist vielleicht nicht regulär.
reference = Nile auf einen Blick
meaning = Beschreibt
nile-words = dieses Wort; das leere Wort; ein beliebiges Zeichen; jedes Wort
nile-logic = nicht, und, oder, wenn … dann
nile-concat = ein Wort aus x, gefolgt von einem Wort aus y
nile-rep = ab, mindestens einmal wiederholt
nile-has = Wörter mit einer geraden Anzahl von a
nile-ends = Wörter, die mit ab beginnen; Wörter, die auf b enden
nile-at = Wörter, deren vorletztes Zeichen a ist
nile-count = Wörter mit höchstens doppelt so vielen a wie b
nile-exists = einige a, dann ebenso viele b
nile-forall = Wörter, in denen auf jedes a direkt ein b folgt

## Settings

settings-saved = Änderungen gelten sofort.
theme = Erscheinungsbild
theme-system = Wie das System
theme-light = Hell
theme-dark = Dunkel
model-heading = Sprachmodell
model-intro = Der Tutor braucht kein Modell. Richtest du eines ein, kann es Sätze lesen, die der eingebaute Übersetzer nicht versteht. Ein Modell übersetzt nur: Es sieht nie die Lösung und entscheidet nie, ob du recht hast.
service = Dienst
url = URL
key = API-Schlüssel
key-after-url = Gib zuerst die URL an. Ein Schlüssel gehört zu einem Server.
key-needed = Dieser Dienst braucht einen Schlüssel. Er geht nur an diesen Server.
key-optional = Nur falls der Server einen verlangt. Er geht nur an diesen Server.
key-not-ascii = Dieser Schlüssel enthält ein Leer- oder Sonderzeichen und wird darum nicht gesendet. Kopiere ihn noch einmal.
keep-key = Schlüssel auf diesem Gerät merken
keep-key-help = Sonst wird er vergessen, wenn du die Seite verlässt oder neu lädst. Andere Seiten dieser Website könnten einen gemerkten Schlüssel lesen.
model = Modell
listed-models = Modelle auf diesem Server
pick-model = Bitte wählen …
test-connection = Verbindung testen
list-models = Modelle auflisten
connected = Verbunden
not-connected = Nicht verbunden
destination = Sätze für das Modell gehen von diesem Browser direkt an { $host }.
mode = Wer einen Satz liest
mode-builtin-only = Nur der eingebaute Übersetzer
mode-builtin-only-help = Nichts wird irgendwohin gesendet.
mode-builtin-first = Zuerst der eingebaute Übersetzer
mode-builtin-first-help = Das Modell bekommt nur Sätze, die nicht verstanden wurden.
mode-model-first = Zuerst das Modell
mode-model-first-help = Das Modell bekommt jede Beschreibung.
advanced = Erweitert
method = Methode M3: Das Modell schreibt Nile
short-prompt = Kurzer Prompt
short-prompt-help = Für Server mit einem Kontext von 4096 Tokens.
use-grammar = Das Modell an die Grammatik von Nile binden
use-grammar-help = Für llama.cpp und vLLM. Bei einem Modell, das nachdenkt, bindet das auch das Nachdenken.
local-repair = Syntax lokal reparieren
local-repair-help = Berichtigt Klammern, Trennzeichen und Schlüsselwörter ohne Anfrage.
model-repair = Syntax vom Modell reparieren lassen
model-repair-help = Schickt die Meldung des Parsers zurück, bis zu viermal.
refinement = Schrittweise Verfeinerung
refinement-help = Zerlegt eine lange oder gescheiterte Beschreibung in Teile und übersetzt sie einzeln.
max-tokens = Höchstzahl an Tokens je Antwort
usage = Seit diese Seite geladen wurde: { $requests ->
    [one] eine Anfrage
   *[other] { $requests } Anfragen
}, { $input } Tokens hin, { $output } zurück.
clear-cache = Gespeicherte Übersetzungen vergessen
cache-cleared = Sie sind vergessen.

## Sharing

copy = Kopieren
copied = Kopiert.
not-copied = Der Browser hat das nicht erlaubt. Markiere den Text und kopiere ihn selbst.
empty-set = {" "}die leere Menge
arrow = {" "}Pfeil
share-link = Link
share-link-help = Für eine Mail, einen Chat oder eine Folie.
share-tag = Tag
share-tag-help = Für eine eigene Seite. Die Höhe passt sich an. Ein Skript genügt für alle Aufgaben einer Seite.
share-iframe = Iframe
share-iframe-help = Für Moodle und überall, wo Skripte entfernt werden.
frame-title = Aufgabe zu formalen Sprachen
qr = QR-Code mit der Adresse der Aufgabe
qr-too-long = Diese Aufgabe ist zu lang für einen QR-Code. Exportiere ihren Kurs als Website, dort sind die Adressen kurz.
address-local = Diese Adresse liegt auf deinem eigenen Rechner. Handys und andere Rechner erreichen sie nicht. Lege den Tutor zuerst auf einen Webserver.
address-private = Diese Adresse gilt nur in deinem lokalen Netz. Handys im Mobilfunknetz erreichen sie nicht.
share = Teilen
present = In der Vorlesung zeigen
stale-reading = Diese Lesart wurde mit deiner Antwort gespeichert. Von sich aus liest der Tutor den Text nicht mehr so.
guess-title = Meinst du …?
guess-count = Vermutung { $place } von { $count }
guess-why = Ich bin nicht sicher, ob ich dich verstanden habe, und habe die Lösung nicht angesehen. Sag nur Ja, wenn du das gemeint hast.
parts-intro = Einen Teil habe ich verstanden. Sag den Rest anders, dann lese ich alles noch einmal.
part-understood = Das lese ich als: { $reading }
part-reword = Sag diesen Teil anders
parts-check = Mit diesen Teilen prüfen
