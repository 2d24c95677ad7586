tests:
  - name: Squares over the edge
    only: [square.asm]
    points: 2
    repeat: 20
    steps: |
      call square(random(-10, 137), random(-10, 137), random(0, 70))
      compare words(canvas, 512)

  - name: Fractals anywhere
    only: [fractal.asm]
    points: 4
    repeat: 10
    steps: |
      let radius = random(4, 40)
      must recurse
      must finish within 5 times the reference
      call fractal(random(0, 127), random(0, 127), radius)
      compare words(canvas, 512)
