version: 1
title: A heap allocator
main: main.asm
handIn: [heap.asm]

globals: { R25: FP }
records:
  block: [size, next]

views:
  - { id: heap, title: The heap, kind: heap, at: HEAP_START, end: HEAP_END, fields: [size, next], free: FP }
  - { id: free, title: The free list, kind: list, at: FP, fields: [size, next] }

setup: |
  execute INIT_HEAP()
  let live = list()

  define compare_free_list()
    compare walk(FP, block.next), field(walk(FP, block.next), block.size)
  end

  define allocate(size)
    let p = call malloc(size)
    compare p
    if p != 0
      compare [p - sizeof(block) + block.size]
      fill words(p, size) with 0x7E570000 + length(live)
      keep words(p, size)
      add p to live
    end
    do compare_free_list()
  end

  define give_back(address)
    release address
    remove address from live
    call free(address)
    do compare_free_list()
  end

  define churn(calls, largest)
    repeat calls times
      if length(live) > 0 && random(0, 4) >= 3
        do give_back(pick(live))
      else
        do allocate(random(1, largest))
      end
    end
  end

tests:
  - name: Blocks are cut from the front
    points: 2
    steps: |
      do allocate(4)
      do allocate(1)
      do allocate(10)

  - name: A rest too small to be a block
    points: 2
    hint: A block is split only if the rest holds a header and at least one word.
    steps: |
      do allocate(251)
      do allocate(1)
      do give_back(live[0])
      do allocate(249)

  - name: Nothing to give, and nothing to free
    points: 1
    steps: |
      do allocate(0)
      do allocate(255)
      call free(0)
      do compare_free_list()

  - name: The first hole that fits is used
    points: 2
    steps: |
      for each size in 2, 1, 9, 1, 5, 1
        do allocate(size)
      end
      for each hole in live[2], live[0], live[4]
        do give_back(hole)
      end
      do allocate(5)

  - name: Free neighbours are merged
    points: 2
    hint: A freed block may touch the free block before it, the one after it, or both.
    steps: |
      for each size in 3, 3, 3, 3, 3
        do allocate(size)
      end
      for each neighbour in live[0], live[1], live[4], live[2], live[3]
        do give_back(neighbour)
      end

  - name: Random sequences
    points: 3
    repeat: 10
    steps: |
      do churn(random(1, 60), 12)

criteria:
  - name: Documentation
    points: 2
    description: Each procedure says what it takes and does, and what its registers hold.
