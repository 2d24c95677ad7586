.include beta.uasm
| Builds a search tree of 8,000 random keys, 200 times: pointers, and branches that can't be predicted.
        CMOVE(200, R9)
tree:   CMOVE(heap, R8) ST(R31, root) CMOVE(8000, R7)
insert: RANDOM() CMOVE(root, R1)
down:   LD(R1, 0, R2) BF(R2, attach)
        ADDC(R10, 1, R10) LD(R2, 0, R3) CMPLT(R0, R3, R3) BT(R3, left)
        ADDC(R2, 8, R1) BR(down)
left:   ADDC(R2, 4, R1) BR(down)
attach: ST(R8, 0, R1) ST(R0, 0, R8) ST(R31, 4, R8) ST(R31, 8, R8) ADDC(R8, 12, R8)
        SUBC(R7, 1, R7) BT(R7, insert)
        SUBC(R9, 1, R9) BT(R9, tree)
        HALT()
root:   LONG(0)
heap:
