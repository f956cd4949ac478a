/* The memories of renode/m4.repl. Static data sits at the top of RAM and the stack takes all that
 * is below, so an overflow runs off the bottom of RAM and faults instead of overwriting data. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 1M
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 256K
}

ENTRY(board_reset)

SECTIONS
{
    .text :
    {
        KEEP(*(.vectors))
        *(.text .text.*)
    } > FLASH

    .rodata : { *(.rodata .rodata.*) } > FLASH
    .init_array : ALIGN(4)
    {
        board_constructors_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        board_constructors_end = .;
    } > FLASH
    .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) } > FLASH

    /* Both sections are aligned to 32 bytes, so that their sizes do not depend on their place. */
    .data ORIGIN(RAM) + LENGTH(RAM) - SIZEOF(.data) - SIZEOF(.bss) : ALIGN(32)
    {
        board_data_start = .;
        board_library_data_start = .;
        *libspicule.a:*(.data .data.*)
        board_library_data_end = .;
        *(.data .data.*)
        . = ALIGN(32);
        board_data_end = .;
    } > RAM AT > FLASH

    .bss ORIGIN(RAM) + LENGTH(RAM) - SIZEOF(.bss) (NOLOAD) : ALIGN(32)
    {
        board_bss_start = .;
        board_library_bss_start = .;
        *libspicule.a:*(.bss .bss.* COMMON)
        board_library_bss_end = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(32);
        board_bss_end = .;
    } > RAM AT > RAM

    board_data_load = LOADADDR(.data);
    board_stack_limit = ORIGIN(RAM);
    board_stack_top = ADDR(.bss) - SIZEOF(.data);
}

ASSERT(SIZEOF(.data) + SIZEOF(.bss) < LENGTH(RAM), "static data leaves no RAM for the stack")
