tests:
  - name: A heap that runs full
    points: 3
    repeat: 10
    steps: |
      do churn(random(1, 300), 40)

  - name: All comes back
    points: 3
    repeat: 10
    steps: |
      do allocate(random(-5, 0))
      do churn(random(1, 200), 6)
      while length(live) > 0
        do give_back(pick(live))
      end
      do allocate(254)
