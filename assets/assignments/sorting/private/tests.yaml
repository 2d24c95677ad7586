tests:
  - name: Arrays that are nearly in order
    points: 2
    repeat: 20
    steps: |
      let n = random(1, 60)
      let stray = random(0, n)
      do sort_and_check(list(range(1, n), stray))
      do sort_and_check(reversed(list(stray, range(1, n))))

  - name: Long arrays of any words
    points: 4
    repeat: 5
    steps: |
      let values = random(100, 200) times random(-2147483648, 2147483647)
      do sort_and_check(values)
