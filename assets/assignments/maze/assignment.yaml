version: 1
title: The perfect maze
main: main.asm
simulator: course

handIn: [perfect_maze.asm]
optional: [{ file: report.pdf, pages: 2 }]
team: 2
archive: '{id}_{NAME}'
studentId: 's######'

# The judge runs a solution once from each of the 256 start cells. It needs no reference.
judge: maze
tests:
  - { name: 'Doors open whole, and all else stands', property: walls, points: 3 }
  - { name: Every cell can be reached, property: connected, points: 3 }
  - { name: There is no cycle, property: acyclic, points: 2 }
  - { name: The bitmap marks each cell, property: bitmap, points: 1 }
  - { name: Registers and the stack come back, property: convention, points: 2 }
  - { name: The search is random, property: random, points: 2 }
  - { name: The search is recursive, property: recursive, points: 2 }

criteria:
  - name: Documentation
    points: 3
    description: Each procedure and macro says what it takes and what it does.
  - name: Readability
    points: 2
    description: Short procedures, telling names, and few registers.
penalties: { name: 0.5, layout: 0.5, extraFile: 0.5, report: 1 }
