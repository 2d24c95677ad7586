|; Interrupts and the console.
|;
|; Press F5, then type or click in the Console.
|; Keys are echoed, a click prints where it fell,
|; and a full stop ends the program. The main loop
|; knows nothing of all this: it only counts in
|; R1, and the machine interrupts it.

.include beta.uasm
.options tty clock

|; An interrupt puts the PC + 4 in XP, and jumps
|; to one of these words.
    BR(reset)           |;  0: reset
    HALT()              |;  4: an illegal opcode
    BR(on_clock)        |;  8: each 10,000 steps
    BR(on_key)          |; 12: a key
    BR(on_click)        |; 16: a click

|; The machine starts in supervisor mode, in which
|; interrupts wait.
reset:
    CMOVE(stack, SP)
    CMOVE(greeting, R0)
    CALL(print_text)
    CMOVE(count, XP)    |; bit 31 is clear, so
    XRTN()              |; this enters user mode

count:
    ADDC(R1, 1, R1)
    BR(count)

|; Prints one character. Changes R0.
.macro PRINT(character) CMOVE(character, R0) WRCHAR()

|; A handler can strike between any two
|; instructions, so it restores even R0 and LP.
.macro SAVE() PUSH(R0) PUSH(R2) PUSH(LP)

on_clock:
    SAVE()
    LD(ticks, R0)
    ADDC(R0, 1, R0)
    ST(R0, ticks)
    BR(resume)

on_key:
    SAVE()
    RDCHAR()
    CMPEQC(R0, '.', R2)
    WRCHAR()
    BF(R2, resume)
    PRINT('\n')
    LD(ticks, R0)
    CALL(print_number)
    CMOVE(farewell, R0)
    CALL(print_text)
    HALT()

on_click:
    SAVE()
    CLICK()             |; x << 16 | y
    MOVE(R0, R2)
    PRINT('(')
    SHRC(R2, 16, R0)
    CALL(print_number)
    PRINT(',')
    SHLC(R2, 16, R0)
    SHRC(R0, 16, R0)
    CALL(print_number)
    PRINT(')')

resume:
    POP(LP)
    POP(R2)
    POP(R0)
    |; The interrupted instruction has yet to run.
    SUBC(XP, 4, XP)
    XRTN()

|; Prints the text at the address in R0, up to its
|; zero byte. Changes R0.
print_text:
    PUSH(R1)
    PUSH(R2)
    MOVE(R0, R1)
next_character:
    ANDC(R1, ~3, R0)
    LD(R0, 0, R0)       |; the byte's word
    SHLC(R1, 3, R2)
    SHR(R0, R2, R0)     |; by R2 % 32
    ANDC(R0, 0xFF, R0)
    BEQ(R0, text_done)
    WRCHAR()
    ADDC(R1, 1, R1)
    BR(next_character)
text_done:
    POP(R2)
    POP(R1)
    RTN()

|; Prints R0, which is not negative, in decimal.
|; Changes R0.
print_number:
    PUSH(LP)
    PUSH(R1)
    MOVE(R0, R1)
    DIVC(R1, 10, R0)
    BEQ(R0, last_digit)
    CALL(print_number)  |; all but the last digit
last_digit:
    DIVC(R1, 10, R0)
    MULC(R0, 10, R0)
    SUB(R1, R0, R0)
    ADDC(R0, '0', R0)
    WRCHAR()
    POP(R1)
    POP(LP)
    RTN()

greeting:
    .text "Type or click here. A full stop ends.\n"
farewell:
    .text " clock ticks.\n"
ticks:
    LONG(0)
stack:
    STORAGE(32)
