slide-task = The task
slide-run = A word, step by step
slide-audience = Your descriptions
slide-answer = The answer
back = Back
forward = Next
revealed = { $slide }: { $shown } of { $all } revealed
show-code = QR code
full-screen = Full screen
leave = Leave
keys = Keys
keys-help = Page Down, → or Space reveals the next thing, and Page Up or ← takes it back. 1 to 4 pick a slide. Q shows the QR code, and F fills the screen.
symbols-read = { $read } of { $all } symbols read
descriptions = Descriptions from the room, one in each line
too-many = Only the first { $most } are compared.
read-one-way = { $count ->
    [one] Read as: { $sentence }
   *[other] The likeliest of { $count } readings: { $sentence }
}
same-as = The same language as { $other }.
no-difference-to = No difference to { $other } was found.
a-word = Word
the-language = The exercise
tells-apart = Tells apart
no-answer = The exercise has no model answer, and no short sentence was found.
expression = Expression in Nile
expression-tree = Syntax tree
click-a-node = Click a node to see the language of its subtree.
