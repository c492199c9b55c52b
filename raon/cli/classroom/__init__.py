"""What `raon sheet` and `raon mark` are made of.

`lessons.py` finds the words to ask about, `questions.py` sets questions on them, and `worksheet.py`
lays out the page. `answer_file.py` reads a class's answers, `marking.py` marks them, and
`spreadsheets.py` writes the files of both commands.
"""
