.include beta.uasm
| 200 procedures, called in turn: 5,000 instructions that are all about equally hot.
PROCEDURE_BYTES = 4 * 20
.macro CALLER() { PUSH(R1) CALL(procedures + (n * PROCEDURE_BYTES), 1) ADD(R1, R0, R1)
        n = n + 1 }
.macro CALLEE() { PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R2)
        LD(BP, -12, R2) MULC(R2, (2 * n) + 3, R0) ANDC(R9, 64, R2) BT(R2, . + 8) XORC(R0, n, R0) CALL(mix)
        POP(R2) POP(BP) POP(LP) RTN()
        n = n + 1 }
.macro CALLERS_5() CALLER() CALLER() CALLER() CALLER() CALLER()
.macro CALLEES_5() CALLEE() CALLEE() CALLEE() CALLEE() CALLEE()
.macro CALLERS_25() CALLERS_5() CALLERS_5() CALLERS_5() CALLERS_5() CALLERS_5()
.macro CALLEES_25() CALLEES_5() CALLEES_5() CALLEES_5() CALLEES_5() CALLEES_5()
        CMOVE(stack, SP) LD(rounds, R9)
n = 0
round:  CALLERS_25() CALLERS_25() CALLERS_25() CALLERS_25() CALLERS_25() CALLERS_25() CALLERS_25() CALLERS_25()
        SUBC(R9, 1, R9) BT(R9, round)
        HALT()
mix:    SHRC(R0, 3, R0) RTN()
rounds: LONG(40000)
procedures:
        CALLEES_25() CALLEES_25() CALLEES_25() CALLEES_25() CALLEES_25() CALLEES_25() CALLEES_25() CALLEES_25()
stack:
