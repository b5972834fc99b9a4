## The frame

screens = Main
exercises = Exercises
workbench = Workbench
settings = Settings
colophon = The tutor runs in your browser. Your answers stay on this device, unless you set a language model.
storage-refused = This browser does not let the tutor save anything. Your work lasts until you close or reload the page.
practice = Practice
for-instructors = For instructors
own-tab = Open in the Nile tutor
file-unreadable = The browser could not read this file.

## Work and failure

loading = Loading the exercises…
working = Working…
cancel = Cancel
cancelled = You cancelled the job. Your text is still here.
try-again = Try again
close = Close
yes = Yes
no = No
worker-not-loaded = A part of the tutor could not be loaded. Check your connection and try again. If that does not help, reload the page.
worker-crashed = The engine stopped unexpectedly and has been restarted. Your text is still here.
no-course = The exercises could not be loaded

## Notations

notation = { $kind ->
    [dfa] Deterministic finite automaton
    [nfa] Nondeterministic finite automaton
    [pda] Pushdown automaton
    [regex] Regular expression
    [grammar] Grammar
   *[set] Set
}
diagram = State diagram. The same transitions follow as a table.
drawing = Drawing the automaton…
no-diagram = The diagram could not be drawn. The table below shows the same automaton.
as-table = Transitions as a table
transitions = Transitions
the-word = The word { $word }
the-empty-word = The empty word { $word }
empty-word = {" "}the empty word
no-words = none found
members = Includes
non-members = Excludes
run = Run
run-accepting = A run that accepts the word:
run-rejecting = No run accepts the word. This one reads all of it, but does not end in acceptance:
run-stuck = No run gets through the word. This one gets furthest:
derivation = A derivation of the word:
parse-tree = Its parse tree:
dead-end = No derivation starts with { $beginning }.
dead-end-empty = No derivation ends in the empty word.
dead-end-longer = Each derivation that starts with this word goes on after it.
dead-end-furthest = This one gets furthest:
parts = How the word comes about:
state = State
still-to-read = Still to read
stack = Stack
differs = {" "}(differs)
underlined = {" "}Underlined: { $parts }
trees-legend = What differs is red, and has a dashed frame or a double underline.

## The course

exercise = Exercise
link-too-new = This link was made by a newer version of the tutor. Reload the page, or ask for the link’s own site.
link-damaged = The course in this link is incomplete. Mail and chat programs sometimes cut long links: copy all of it.
link-too-large = The course in this link is larger than { $megabytes } MB, which is the limit.
empty-course = This course has no exercise yet.
left-out = Left out: { $problem }
begin = Begin
go-on = Go on
tally = { $solved } of { $total } solved
tally-unproved = { $done } of { $total } done, { $unproved } of them without a proof
solved = solved
solved-with-help = solved with help
no-difference = no difference found
tried = tried
previous = ‹ Previous
next = Next ›
place = { $place } of { $total } · All exercises
all-exercises = All exercises
hand-in = Hand in
hand-in-help = Your answers as text, to paste into a form or a mail. Your instructor’s class report reads it.
copy-answers = Copy my answers
copied-answers = Your answers as text
your-progress = Your progress
progress-help = It is kept in this browser only. Export it as a backup, or to go on on another device. An import adds to what is here.
export-progress = Export
import-progress = Import
imported = { $count ->
    [one] Your work on one exercise was imported.
   *[other] Your work on { $count } exercises was imported.
}
import-foreign = This is no progress file of the tutor, or it is damaged. Nothing was changed.
import-too-new = This file is from a newer version of the tutor. Nothing was changed.
import-too-large = This file is larger than { $megabytes } MB, which is the limit. Nothing was changed.

## Practice, and the first exercise

level = Level
level-name = { $level ->
    [1] 1 · One plain condition
    [2] 2 · Sequences and positions
    [3] 3 · Two conditions, neighbours
    [4] 4 · Blocks, and tied counts
   *[5] 5 · Context-free languages
}
another-exercise = Another exercise
trains = This one practises a kind of mistake that you made lately.
guide = { $step ->
    [1] The words a, ab and aba match, but b and ba do not. Say in one sentence what sets the matching words apart. To see what the tutor does with a mistake, try this guess first:
    [2] Below, the tutor says how it read your sentence, and shows a word that the sentence gets wrong. Ask for a hint if you like. Then change your sentence, and check it again.
   *[3] That is all there is to it. Any wording will do, in English or German, and “Correct” always means proved.
}
guide-guess = Words that contain an a

## The exercise

no-such-exercise = This course has no exercise “{ $id }”.
task = { $kind ->
    [converse] Write this language down formally.
    [dfa] Which words does this automaton accept?
    [nfa] Which words does this automaton accept?
    [pda] Which words does this pushdown automaton accept?
    [regex] Which words does this expression match?
    [grammar] Which words does this grammar generate?
   *[set] Which words are in this set?
}
description = Describe the language in your own words
description-placeholder = All words that …
check = Check
result = Result
next-exercise = Next exercise

## Understanding

read-as = I read this as
linked = Your sentence and its formula in Nile. The left and right arrow keys go through the phrases.
your-words = Your words
in-nile = In Nile
corrected = I read “{ $typed }” as “{ $word }”.
assumed = Assumed: { $assumption }
flip = Change
flip-to = {" "}to: { $other }
not-meant = That’s not what I meant
not-meant-saved = That is saved with your answer. Let’s get the reading right.
other-readings = Did you mean this?
reword = Reword my sentence
not-checked = Not checked yet
not-understood = I haven’t understood this yet
suggestions = I would understand these. Pick one only if it says what you mean:
question-title = One question first
question-why = This is only about what you mean. It is no hint at the answer.
build = Build it from phrases
build-instead = Build a sentence from phrases
build-start = Pick a phrase to begin with.
build-check = Check this sentence
build-undo = Take back the last phrase

## Verdicts

verdict-right = Correct
right = Your description fits exactly the words of the language.
verdict-wrong = Not quite
witness-extra = { $word } fits your description, but it is not in the language.
witness-missing = { $word } is in the language, but it does not fit your description.
every-reading = Your sentence can be read in more than one way. This word shows a difference for each of them.
verdict-undecided = No difference found
undecided = There is no difference in any word up to length { $length }.
undecided-meaning = I could not prove that this also holds for all longer words.
proved-no-missing = This much is proved: your answer has every word of the language.
proved-no-extra = This much is proved: every word of your answer is in the language.
think-right = I think I’m right
think-right-saved = That is saved with your answer, so that you can show it to your instructor. You can also try words yourself below.

## Hints

hint-count = Hint { $step } of { $steps }
hints-again = Look for hints
ask-why = Why this word?
hint-why = Why this word
ask-where = Where should I look?
hint-where = Where to look
ask-trees = Show the syntax trees
hint-trees = The syntax trees
ask-rule = What must change?
hint-rule = What must change
ask-answer = Show the answer
hint-answer = The answer
ask-model-answer = Compare with a model answer
more-mistakes = { $count ->
    [one] After this, there is one more thing to look at.
   *[other] After this, there are { $count } more things to look at.
}
tree-yours = Your description
tree-mended = A solution close to yours
tree-solution = The solution
mended = Your sentence, mended
model-answer = A model answer
no-hints = Your description and the language differ. This exercise gives no hints.
no-run = The exercise’s notation has no way to produce this word.

## Answering in a notation

converse-answer = Write a regex, a grammar, an automaton or its table
converse-file = Open a file
converse-help = How to type it
converse-kind = Notation
converse-example = Example
converse-read-as = { $kind ->
    [regex] I read this as a regular expression
    [grammar] I read this as a grammar
    [pda] I read this as a pushdown automaton
   *[other] I read this as a finite automaton
}
converse-no-run = Your answer has no way to produce this word.
converse-in-words = This is what your answer says. Where does it differ from the task?
converse-no-words = I found no short sentence for your answer. Try the word below, and change one symbol at a time.
converse-variables = This is what your variables derive. Where does that differ from what you meant?
variable = Variable
derives = Derives
first-words = First words:
at-fault = A change in the marked places is enough. { $kind ->
    [grammar] A marked variable before the arrow needs one more rule.
   *[other] A marked state needs one more transition, or must start or stop accepting.
}
no-small-change = I found no one or two changes that make your answer right. Think again about how it is built.
converse-mended = Your answer, mended and proved right
no-model-answer = This exercise has no model answer in a notation.

## Trying words, and earlier answers

try-a-word = Try a word
word = Word to try
random-word = Random word
in-language = It is in the language.
not-in-language = It is not in the language.
fits = It fits your description.
does-not-fit = It does not fit your description.
fits-some = That depends on how your description is read.
nothing-to-fit = Once I understand your description, I will try the word on it too.
earlier-answers = Your answers so far
hints-used = Hints up to step { $step }
reuse = Use again

## Asking a language model

consent-title = May I ask the language model?
consent = Your sentence and the exercise’s alphabet would be sent to { $host }, for the model { $model } to read. The exercise itself and its solution are never sent. I ask this once for each server.
consent-send = Send to { $host }
without-model = Go on without the model
model-failed = The language model gave no answer
confirm = { $count ->
    [one] Is this what you mean?
   *[other] Which of these do you mean?
}
approve = Yes, check this
correction = Tell the model what it got wrong
correction-send = Ask again
claim = Or give it a word
claim-foreign = “{ $symbol }” is not in the alphabet.
claim-in = I mean this word
claim-out = I don’t mean it
cost = Read by { $model }: { $requests ->
    [one] one request
   *[other] { $requests } requests
}, { $input } tokens in, { $output } out.
cost-cached = Read by { $model } earlier. No new request was needed.

## The workbench

workbench-intro = Write two expressions in Nile, the language into which the tutor translates sentences, and see how they differ.
alphabet = Alphabet
first-expression = First expression
second-expression = Second expression
not-compared = Not compared
same-language = The same language
different-languages = Different languages
only-first = { $word } is in the first language only.
only-second = { $word } is in the second language only.
first-within-second = Every word of the first language is in the second.
second-within-first = Every word of the second language is in the first.
the-languages = Words and minimal automata
nothing-to-show = Nothing to show yet.
automaton-too-large = The minimal automaton has { $states } states, too many to draw.
automaton-unknown = No finite automaton was found. The language may not be regular.
reference = Nile at a glance
meaning = Matches
nile-words = that word; the empty word; any one symbol; every word
nile-logic = not, and, or, if … then
nile-concat = a word of x followed by a word of y
nile-rep = ab repeated at least once
nile-has = words with an even number of a’s
nile-ends = words that start with ab; words that end with b
nile-at = words whose last symbol but one is a
nile-count = words with at most twice as many a’s as b’s
nile-exists = some a’s, then as many b’s
nile-forall = words in which b directly follows every a

## Settings

settings-saved = Changes take effect at once.
theme = Appearance
theme-system = As the system
theme-light = Light
theme-dark = Dark
model-heading = Language model
model-intro = The tutor needs no model. If you set one, it can read sentences that the built-in translator does not understand. A model only translates: it never sees the solution, and never decides whether you are right.
service = Service
url = URL
key = API key
key-after-url = Enter the URL first. A key belongs to one server.
key-needed = This service needs a key. It is sent only to this server.
key-optional = Only if the server asks for one. It is sent only to this server.
key-not-ascii = This key holds a space or a special character, so it is not sent. Copy it again.
keep-key = Remember the key on this device
keep-key-help = Otherwise it is forgotten when you leave or reload the page. Other pages of this website could read a remembered key.
model = Model
listed-models = Models on this server
pick-model = Pick one…
test-connection = Test the connection
list-models = List the models
connected = Connected
not-connected = Not connected
destination = Sentences for the model go straight from this browser to { $host }.
mode = Who reads a sentence
mode-builtin-only = Only the built-in translator
mode-builtin-only-help = Nothing is sent anywhere.
mode-builtin-first = The built-in translator first
mode-builtin-first-help = The model gets only the sentences that were not understood.
mode-model-first = The model first
mode-model-first-help = The model gets every description.
advanced = Advanced
method = Method M3: the model writes Nile
short-prompt = Short prompt
short-prompt-help = For servers with a context of 4,096 tokens.
use-grammar = Hold the model to Nile’s grammar
use-grammar-help = For llama.cpp and vLLM. On a reasoning model it also binds the reasoning.
local-repair = Local syntax repair
local-repair-help = Mends brackets, separators and keywords without a request.
model-repair = Syntax repair by the model
model-repair-help = Sends the parser’s message back, up to four times.
refinement = Top-down refinement
refinement-help = Splits a long or failed description into parts, and translates them one by one.
max-tokens = Most tokens in a reply
usage = Since this page was loaded: { $requests ->
    [one] one request
   *[other] { $requests } requests
}, { $input } tokens in, { $output } out.
clear-cache = Forget the cached translations
cache-cleared = They are forgotten.

## Sharing

copy = Copy
copied = Copied.
not-copied = This browser did not allow it. Select the text, and copy it yourself.
empty-set = {" "}the empty set
arrow = {" "}arrow
share-link = Link
share-link-help = For a mail, a chat or a slide.
share-tag = Tag
share-tag-help = For a page of your own. It sizes itself. One script serves all the exercises of a page.
share-iframe = Iframe
share-iframe-help = For Moodle, and wherever scripts are stripped.
frame-title = Exercise on formal languages
qr = QR code of the exercise’s address
qr-too-long = This exercise is too long for a QR code. Export its course as a site, where addresses are short.
address-local = This address is on your own computer, so phones and other computers cannot reach it. Put the tutor on a web server first.
address-private = This address works only inside your local network. Phones on mobile data cannot reach it.
share = Share
present = Present it in a lecture
stale-reading = This reading was saved with your answer. The tutor no longer reads the text this way by itself.
guess-title = Do you mean …?
guess-count = Guess { $place } of { $count }
guess-why = I am not sure that I understood you, and I have not looked at the solution. Say yes only if this is what you meant.
parts-intro = I understood some of it. Put the rest another way, and I will read it all again.
part-understood = I read this as: { $reading }
part-reword = Say this part another way
parts-check = Check with these parts
