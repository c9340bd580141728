summary: A lesson does not parse, or gives a key twice
subject: lesson
level: error
forbid: if(problem, [problem], duplicate_keys)
message: 'This lesson cannot be read with certainty: "{item.key}" is given twice'
cases:
  - if: problem
    message: "This lesson cannot be read with certainty: {problem.message}"
help: Mend the syntax. Text that holds a colon and a space needs quotes.
blind_spots: [Only the first syntax error is shown.]
examples:
  fails:
    - files: {a.lesson.yaml: "schema: wb-lint/lesson/v1\nlesson: Note: run the check.\n"}
    - files: {a.lesson.yaml: "schema: wb-lint/lesson/v1\nscope: global\nscope: project\n"}
      says: given twice
  passes:
    - files: {a.lesson.yaml: "schema: wb-lint/lesson/v1\n"}
    - about: a file that only has the name
      files: {french.lesson.yaml: "title: [Greetings"}
