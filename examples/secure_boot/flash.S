/* The two things that a programmer puts in flash beside the bootloader's code. */
    .section .rodata.public_key, "a"
    .balign 4
    .global public_key
public_key:
    .incbin "public_key.bin"

    .section .slot, "aR"
    .incbin SLOT_FILE
