version: 1
title: Squares on squares
main: main.asm
handIn: [square.asm, fractal.asm]
budget: 1000000 # The reference draws the whole picture in 160,000.

views:
  - { id: canvas, title: The canvas, kind: bitmap, at: canvas, width: 128, height: 128 }

setup: |
  must write words(canvas, 512) only through plot

tests:
  - name: A small square
    only: [square.asm]
    points: 2
    hint: A square of radius 2 is 5 pixels wide, and has 16 pixels in all.
    steps: |
      call square(10, 20, 2)
      compare words(canvas, 512)

  - name: Squares of any size
    only: [square.asm]
    points: 3
    repeat: 20
    hint: A square of radius 0 is a single pixel.
    steps: |
      let radius = random(0, 20)
      call square(random(20, 107), random(20, 107), radius)
      compare words(canvas, 512)

  - name: The smallest fractals
    only: [fractal.asm]
    points: 2
    hint: Below a radius of 2 there is nothing to draw. At 2 and 3 there is one square.
    steps: |
      for radius from 0 to 3
        call fractal(10 + 10 * radius, 20, radius)
        compare words(canvas, 512)
      end

  - name: Two levels
    only: [fractal.asm]
    points: 2
    steps: |
      must recurse
      call fractal(40, 60, 5)
      compare words(canvas, 512)

  - name: The whole picture
    only: [fractal.asm]
    points: 3
    steps: |
      must recurse
      must call square
      call fractal(64, 64, 28)
      compare words(canvas, 512)

criteria:
  - name: Documentation
    points: 2
    description: Each procedure says what it takes and does, and what its registers hold.
