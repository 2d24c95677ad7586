# An assignment for Beta Lab. Change anything. `betalab check .` runs the reference against the tests.
version: 1
title: Counting in an array
main: main.asm # What is assembled. Students may edit their copy, but a check always uses this one.
handIn: [count.asm] # The skeleton lies here, and the reference in private/.
team: 1 # Or a range, such as [1, 2].
# optional: [{ file: report.pdf, pages: 2 }]

views:
  - { id: numbers, kind: array, at: numbers, length: 8 }

# Tests that only grading runs go into private/tests.yaml.
tests:
  - name: A small array
    points: 1
    steps: |
      array a = 4, 9, 1, 7
      let found = call count_below(a, 4, 5)
      check found is 2

  - name: An empty array
    points: 1
    hint: Test the length before you read the first word.
    steps: |
      array a = 0
      let found = call count_below(a, 0, 5)
      check found is 0

  - name: Random arrays
    points: 3
    repeat: 50
    steps: |
      let n = random(1, 30)
      let limit = random(-20, 20)
      array a = n times random(-20, 20)
      let found = call count_below(a, n, limit)
      compare found, words(a, n)
