/* The memories of renode/a53.repl. Static data sits at the top of RAM and the stack takes all that
 * is below, so an overflow runs off the bottom of RAM instead of overwriting data. */
MEMORY
{
    ROM (rx) : ORIGIN = 0x00000000, LENGTH = 1M
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 256K
}

ENTRY(board_reset)

SECTIONS
{
    .text :
    {
        KEEP(*(.vectors))
        *(.text .text.*)
    } > ROM

    .rodata : { *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*) } > ROM
    .init_array : ALIGN(8)
    {
        board_constructors_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        board_constructors_end = .;
    } > ROM
    .got : { *(.got .got.*) } > ROM
    /DISCARD/ : { *(.eh_frame) }

    /* Both sections are aligned to a cache line, so their sizes do not depend on their place. */
    .data ORIGIN(RAM) + LENGTH(RAM) - SIZEOF(.data) - SIZEOF(.bss) : ALIGN(64)
    {
        board_data_start = .;
        board_library_data_start = .;
        *libspicule.a:*(.data .data.*)
        board_library_data_end = .;
        *(.data .data.*)
        . = ALIGN(64);
        board_data_end = .;
    } > RAM AT > ROM

    .bss ORIGIN(RAM) + LENGTH(RAM) - SIZEOF(.bss) (NOLOAD) : ALIGN(64)
    {
        board_bss_start = .;
        board_library_bss_start = .;
        *libspicule.a:*(.bss .bss.* COMMON)
        board_library_bss_end = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(64);
        board_bss_end = .;
    } > RAM AT > RAM

    board_data_load = LOADADDR(.data);
    board_stack_limit = ORIGIN(RAM);
    board_stack_top = ADDR(.bss) - SIZEOF(.data);
}

ASSERT(SIZEOF(.data) + SIZEOF(.bss) < LENGTH(RAM), "static data leaves no RAM for the stack")
