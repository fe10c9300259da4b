/* With a section for each function, their names and headers take a quarter of the library. */
SECTIONS {
    .text : { *(.text .text.*) }
    .gcc_except_table : { *(.gcc_except_table .gcc_except_table.*) }
}
