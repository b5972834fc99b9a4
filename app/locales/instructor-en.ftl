## The frame

instructor-title = For instructors
tab-course = Course
tab-publish = Publish
tab-report = Class report
autosaved = Saved in this browser
undo = Undo
redo = Redo
back-to-course = Back to the course
show-more = Show more ({ $count } left)
set-model = Set one up
upload-too-large = The file is larger than the limit of { $megabytes } MB.
upload-unreadable = The browser could not read this. If it is a folder, drop the files in it.
problem-count = { $count } notes on what was left out
in-english = { $field } (English)
in-german = { $field } (German)

## The course

welcome = Make a course from what you have
welcome-intro = Bring an automaton, a regex, a grammar or a set. The tutor works out the solution, and your students describe the language in their own words.
your-course = Your course
course-title = Course title
bilingual = Write titles and sentences in both English and German
untitled-course = Untitled course
untitled-exercise = Untitled exercise
status-ready = Ready
status-warning = Have a look
status-error = Needs fixing
move-up = Move { $id } up
move-down = Move { $id } down
remove-exercise = Remove { $id }
exercise-moved = { $id } is now number { $place }.
exercise-removed = { $id } is removed. Undo brings it back.
go-publish = Give it to students
save-course = Save as a file
open-glossary = { $count ->
    [0] Glossary
   *[other] Glossary ({ $count })
}
your-courses = Other courses
other-course = { $title } ({ $count ->
    [one] one exercise
   *[other] { $count } exercises
})
open-course-file = Open a course file
new-course = Start a new course
open-bundled = Start from a copy of the bundled course
delete-course = Delete this course from the browser
deleted-courses = Deleted courses
restore-course = Restore “{ $title }”
erase-course = Erase it for good
erase-course-ask = Erase “{ $title }” and your rulings on it? This cannot be undone. Files and links that you made from it stay as they are.
erase-course-yes = Erase it
autosaved-only = Saved only in this browser
not-filed-help = This course has changes that are in no saved file. A browser may erase what it stores: Safari does after seven days without a visit.
sheets-waiting = Next, once you discard this one: { $names }
draft-added = The course already has this exercise.
sheet-skipped = { $count ->
    [one] One task in which no language was found
   *[other] { $count } tasks in which no language was found
}

## Bringing things in

bring = Add an exercise: type, paste or drop a language
bring-placeholder = (a+b)*abb    or    S -> aSb | ε    or    {"{"}a^n b^n | n ≥ 0{"}"}
bring-help = Transition tables, DOT and TikZ work too, as do JFLAP and Automatarium files, many at once.{" "}
bring-sheet = Paste a whole exercise sheet
choose-files = Choose files
typed-text = How this reads
which-reading = This can be read in more than one way
in-words = In words
looking-for-sentence = Looking for a sentence…
no-sentence-found = No short sentence was found, so answers are compared with this form itself. You can describe it in a sentence of your own.
correct-reading = Correct the alphabet or the notation
alphabet-inferred = One character a symbol, such as abc. If empty, the symbols that occur.
kind = Notation
kind-guessed = As it looks
add-exercise = Add as an exercise
add-all = Add all that can be read
exercises-added = { $count ->
    [one] The exercise is added.
   *[other] { $count } exercises are added.
}
read-as-sheet = Read as an exercise sheet
discard = Discard

## Exporting a language

export-language = Export to another format
format = Format
format-svg = SVG image
format-nile = Its Nile, as LaTeX
exported-text = Exported text
download-file = Download { $name }

## An exercise

exercise-of = Exercise { $number } of { $count }
exercise-gone = The course has no such exercise
exercise-title = Title
direction = What students do
direction-describe = Describe the language in words
direction-describe-help = They see the form below, and write a sentence.
direction-converse = Write it down formally
direction-converse-help = They read your sentence, and answer with a regex, a grammar, a table or a file.
language = Language
shown-form = Formal description
replace-by-file = Replace it with a file
other-reading = Read it as: { $kind } over { $symbols }. { $label }
solution = Solution
shown-is-solution = Answers are compared with the formal description itself.
solution-missing = There is none yet. Give a formal description above, or a sentence below.
solution-unreadable = The solution does not fit the language or the alphabet as they are now.
derive-solution = Work out the solution again
own-sentence = Model answer
own-sentence-help = Describe the language as a student should. It is checked against the formal description. If you leave this empty, the solution is read out.
converse-sentence = The sentence that students read
converse-sentence-help = If you leave this empty, the solution is read out.
sentence-read-as = Read as
sentence-unchecked = This sentence is shown to students as it is, but it could not be checked. { $why }
keep-reading = Use this as the solution
keep-reading-too = Keep this as a further solution
solutions-in-nile = All solutions, in Nile
solutions-help = All must denote the same language. With several shapes, a mistake is explained by the nearest. You can type a sentence here, and have it translated.
solution-number = Solution { $number }
remove-solution = Remove solution { $number }
add-solution = Add a solution
use-reading = Use this reading
not-nile = As Nile: { $why }
not-sentence = As a sentence: { $why }
help-and-details = Hints and details
hints-allowed = Highest hint step
hint-limit = { $step ->
    [0] 0: only the verdict
    [1] 1: a word that shows the difference
    [2] 2: why that word goes wrong
    [3] 3: where to look, and a question
    [4] 4: the syntax trees
   *[5] 5: the answer
}
id-and-heading = Id and heading
exercise-id = Id
exercise-id-help = It names the exercise in links, in handed-in answers and on learning platforms. Keep it once students have started.
section-heading = Heading above this exercise
section-heading-help = It starts a new part of the course.
model-examples = Examples for a language model
model-examples-help = If students use a model, it is shown these sentences with their meanings. None may mean the solution.
example-text = Sentence { $number }
example-nile = Meaning { $number }, in Nile
remove-example = Remove example { $number }
add-example = Add an example
check-and-try = Check and try it
no-findings = The check found nothing wrong.
preview = Preview as a student
share-exercise = Link to this exercise, or embed it
done-editing = Done
edit-previous = Previous exercise
edit-next = Next exercise

## The glossary

glossary = Glossary
glossary-intro = Define the terms of your lecture, such as “balanced”, and students can use them in their answers. Where a term has several readings, the tutor asks which is meant.
glossary-alphabet-help = For reading what you type here. A reading counts in every exercise that has its symbols.
term = Term
term-reading = Reading { $number }, in Nile or in words
add-term = Add a term
remove-term = Remove this term
add-reading = Add another reading
remove-reading = Remove reading { $number }

## An exercise sheet

sheet-title = Draft exercises from a sheet
sheet-intro = Paste a sheet as text, Markdown or LaTeX. The tutor finds its alphabets and languages, and flags what it cannot read.
sheet-text = Exercise sheet
sheet-placeholder = Let Σ = {"{"}a, b{"}"}. L1 = {"{"}a^n b^n | n ≥ 0{"}"}, and L2 is the set of all words that end with ab.
choose-sheet = Choose a file
sheet-found = { $count ->
    [0] No language was found. Name each one, as in “L1 = …”, or put it in a list.
    [one] One language was found.
   *[other] { $count } languages were found.
}
draft-unfinished = To finish by hand
sheet-excerpt = Line { $line } of the sheet
add-drafts = { $count ->
    [one] Add one exercise
   *[other] Add { $count } exercises
}
vocabulary-needs-model = A language model can propose a glossary for this sheet, and read what was not understood.
vocabulary-heading = Propose a glossary
vocabulary-intro = Your language model looks for the terms that the descriptions share, and then reads those that were not understood.
vocabulary-send = { $count ->
    [one] Send one description to { $host }
   *[other] Send { $count } descriptions to { $host }
}
terms-proposed = { $count ->
    [0] The model proposes no new term.
   *[other] Terms that are ticked go into the glossary with the exercises.
}
draft-by-model = A language model read this. Check that the reading says what you mean.

## Publishing

publish-title = Give the course to your students
checking-course = Checking the exercises…
nothing-to-publish = First add an exercise to the course.
faulty-left-out = { $count ->
    [one] One exercise has an error, and is left out
   *[other] { $count } exercises have errors, and are left out
}
doubtful-kept = { $count ->
    [one] One exercise has a warning. Students get it as it is
   *[other] { $count } exercises have warnings. Students get them as they are
}
mend-exercise = Fix { $id }
way-link = As a link
way-link-help = The link holds the whole course, so there is nothing to upload. After a change, send a new one.
copy-course-link = Copy the link
open-as-student = Open it as a student
open-presenter = Present it in a lecture
embed-course = Embed it in a page
way-scorm = In Moodle or ILIAS
way-scorm-help = A SCORM 1.2 package reports each student’s score and answers to the platform. Its report of the answers opens in the class report.
download-scorm = Download the SCORM package
way-site = As a website of its own
way-site-help = A zip with the whole tutor and your course. Unpack it into any folder on a web server.
download-site = Download the site
way-paper = On paper
way-paper-help = A sheet to print or to set in LaTeX, with or without solutions. A QR code leads to each exercise.
prepare-sheet = Prepare the sheet
way-file = As a course file
way-file-help = One text file to keep, edit and put under version control. Browsers do clear their storage, so save one.
back-to-publish = Back to publishing
print-title = Exercise sheet
with-solutions = With solutions
with-codes = With QR codes
site-address = Address of the course’s own site (optional)
site-address-help = With it, the codes are short and follow your later changes. Without it, each code holds its whole exercise.
address-unreadable = This address is not used. It must start with https://.
print = Print
download-latex = Download as LaTeX
solutions-file-ending = -solutions
paper-describe = Describe this language in words.
paper-converse = Give a regular expression, a grammar or an automaton for this language.
paper-no-sentence = This exercise has no model answer.

## The class report

answers-title = See how the class did
answers-intro = Answers are grouped by what they mean, so you see the common mistakes at once. Nothing leaves this browser unless you send it to a language model.
which-course = The answers belong to
bundled-course = The bundled course
graded-by-bundled = You have no course of your own open, so the answers are graded by the bundled one.
drop-answers = Drop the answers here
choose-answers = Choose files
answers-help = A CSV or xlsx file from Moodle, ILIAS or a form, with a row for each answer or a column for each exercise. A SCORM report, or texts from “Copy my answers”, also in a zip.
paste-answers = Paste answers instead
pasted-answers = A table, or texts from “Copy my answers”
pasted-text = Pasted text
read-pasted = Read these answers
reading-answers = Reading the answers…
hide-names = Hide names
other-answers = Load other answers
columns-title = Check the columns
columns-intro = { $rows ->
    [one] The table has one row.
   *[other] The table has { $rows } rows.
} Correct any column that was guessed wrongly.
column-number = Column { $number }
column-other = Not used
column-student = Student’s name
column-exercise = Names the exercise
column-answer = Answer to the exercise named
column-objection = Objection to the verdict
column-answer-to = Answer to { $id } { $title }
cells-hidden = Hidden
no-answer-column = Choose at least one column that holds answers.
grade = Grade the answers
grading = Grading the answers…
grade-again = Grade again
report-outdated = The course has changed since this report
change-columns = Change the columns
back-to-report = Back to the overview
report-size = { $answers ->
    [one] One answer
   *[other] { $answers } answers
} to { $exercises ->
    [one] one exercise
   *[other] { $exercises } exercises
}
outcome = { $outcome ->
    [is-right] Right
    [is-wrong] Wrong
    [is-ambiguous] Ambiguous
    [is-not-proved] Not proved
   *[is-not-understood] Not understood
}
by-exercise = Results by exercise
column-exercise-head = Exercise
aliases = Match the table’s { $count } labels to exercises{ $unknown ->
    [0] {""}
   *[other] {" "}({ $unknown } unmatched)
}
alias-none = None: leave these answers out
queue-left = { $count ->
    [0] You have ruled on everything in the queue
    [one] One group needs your ruling
   *[other] { $count } groups need your ruling
}
queue-objections = { $count ->
    [one] One has an objection from a student, and comes first.
   *[other] { $count } have objections from students, and come first.
}
open-queue = Open the queue
queue-title = What needs a person
queue-intro = Objections come first, then answers that are ambiguous, not proved, not understood, or read by a model. One ruling covers a whole group.
queue-progress = { $done } of { $count } ruled
group-count = { $answers ->
    [one] One answer
   *[other] { $answers } answers
} in { $groups ->
    [one] one group
   *[other] { $groups } groups, the largest first
}
solution-is = The language: { $sentence }
group-share = { $count ->
    [one] 1 answer
   *[other] { $count } answers
} · { $percent }%
one-reading = One reading · { $outcome }
counterexample-missing = { $word } is in the language, but does not fit this.
counterexample-extra = { $word } fits this, but is not in the language.
objection-bare = A student objects to the verdict.
objection-quoted = Objection: { $text }
group-by-model = A language model read these answers, and no student confirmed its reading.
all-answers = { $count ->
    [one] The answer
   *[other] All { $count } answers
}
more-in-export = The export lists the rest.
overrule = Overrule
ruling = Your ruling
rule-none = None
rule-right = Count as right
rule-wrong = Count as wrong
rule-comment = Feedback for these students (optional)
ruled = by your ruling, was: { $outcome }
declined-needs-model = A language model can read the answers that were not understood.
declined-heading = Answers that were not understood
declined-intro = Your language model can translate them, and the tutor then grades its readings. It gets the texts, without names or solutions.
declined-send = { $count ->
    [one] Send one text to { $host }
   *[other] Send { $count } texts to { $host }
}
declined-progress = { $done } of { $count } read
grade-so-far = Grade the { $count } read so far
report-export = Feedback for each student
export-help = Your table with all its columns, and the result and feedback beside each answer.
export-nameless = While names are hidden, the file holds only the answers, with their results and feedback.
download-xlsx = Download as xlsx
download-csv = Download as CSV
stored-rulings = { $count ->
    [one] One earlier ruling was applied
   *[other] { $count } earlier rulings were applied
}
stored-rulings-help = This browser keeps your rulings, and applies them to answers that mean the same. These groups are marked, and you can take a ruling back there.
column-first-try = Right at first try
column-helped = Right with help
group-unoffered = The student chose a reading that the tutor does not offer for this text, so it was not counted: “{ $reading }”
story-tries = { $count ->
    [one] One try
   *[other] { $count } tries
}
story-hint = hints up to step { $step }
story-reading = reading chosen { $how }
story-first = first try, { $outcome }: “{ $text }”
group-guess = The tutor’s guess, which nobody has confirmed. It would be: { $outcome }
rule-confirm = They mean this
download-confirmed = Download the confirmed answers
confirmed-help = Each sentence whose reading you or its writer confirmed, without names. It is for measuring the translator, or for training it on your class.
