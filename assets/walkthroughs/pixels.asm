|; Stores a few words where the memory view shows
|; them.

.include beta.uasm

    BR(start)

. = 512                 |; line 16 of the view
canvas:
. = 4096                |; code, out of sight

start:
    CMOVE(-1, R1)       |; all 32 bits set
    ST(R1, canvas)

further_words:
    ST(R1, canvas + 8)  |; two words to the right
    ST(R1, canvas + 64) |; two lines down

lowest_bit:
    CMOVE(1, R1)
    ST(R1, canvas + 128)

walk_bit:               |; a bit higher each line
    CMOVE(canvas + 128, R2)
next_bit:
    ST(R1, 0, R2)
    ADDC(R2, 32, R2)
    SHLC(R1, 1, R1)
    BNE(R1, next_bit)

lowest_byte:
    CMOVE(0xFF, R1)
    ST(R1, canvas + 1216)

wall_pattern:
    LD(wall, R1)
    CMOVE(canvas + 1280, R2)
next_line:
    ST(R1, 0, R2)
    ADDC(R2, 32, R2)
    CMPLTC(R2, canvas + 1472, R0)
    BT(R0, next_line)
    HALT()

wall:
    LONG(0xC0C0C0C0)
