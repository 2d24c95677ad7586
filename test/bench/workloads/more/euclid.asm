.include beta.uasm
| Sums the greatest common divisors of two million random pairs: one division waits for another.
        LD(pairs, R9)
pair:   RANDOM() SHRC(R0, 1, R1) RANDOM() SHRC(R0, 1, R2)
reduce: BF(R2, found)
        DIV(R1, R2, R3) MUL(R3, R2, R3) SUB(R1, R3, R3) MOVE(R2, R1) MOVE(R3, R2) BR(reduce)
found:  ADD(R8, R1, R8) SUBC(R9, 1, R9) BT(R9, pair)
        HALT()
pairs:  LONG(2000000)
