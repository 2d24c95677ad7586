.include beta.uasm
| A user program that asks the kernel for a random number every 25 instructions or so.
        BR(reset)
        BR(serve)
reset:  CMOVE(stack, SP) LD(calls, R9) CMOVE(user, XP) XRTN()
serve:  PUSH(R1) LD(XP, -4, R1) ANDC(R1, 255, R1) BT(R1, stop)
        CYCLE() ST(R0, last) RANDOM() POP(R1) XRTN()
stop:   HALT()
user:   SVC(0) ANDC(R0, 63, R1) SHLC(R1, 2, R1)
        LD(R1, counts, R2) ADDC(R2, 1, R2) ST(R2, counts, R1)
        SHRC(R0, 16, R1) MUL(R1, R1, R1) ADD(R8, R1, R8)
        SUBC(R9, 1, R9) BT(R9, user)
        SVC(1)
calls:  LONG(8000000)
last:   LONG(0)
counts: STORAGE(64)
stack:
