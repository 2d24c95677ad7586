# Only grading runs these. They are never handed out.
tests:
  - name: Extreme values
    points: 2
    steps: |
      array a = 0x7FFFFFFF, 0x80000000, 0, 1
      let found = call count_below(a, 4, 1)
      check found is 2
