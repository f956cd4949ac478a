/* Each RV32IM instruction that computes, on the edges of its range. */
#include <stdint.h>

#include "../../../sim/spicule/audit/program/audit.h"

static const uint32_t edges[] = {0, 1, 31, 32, 0x80, 0x8000, 0x7fffffff, 0x80000000, 0xfd03f987, ~0u};
enum { EDGES = sizeof edges / sizeof *edges };

#define RUN(text) __asm__(text : "=&r"(*next++) : "r"(a), "r"(b), "r"(&edges[i]));
#define REGISTERS(name) RUN(#name " %0, %1, %2")
#define IMMEDIATE(name) RUN(#name " %0, %1, -2048") RUN(#name " %0, %1, 31")
#define SHIFT(name) RUN(#name " %0, %1, 1") RUN(#name " %0, %1, 31")
#define BRANCH(name) RUN("li %0, 1; " #name " %1, %2, 1f; li %0, 0; 1:")
#define LOAD(name) RUN(#name " %0, 0(%3)")

int main(void)
{
    static uint32_t results[64];
    audit_buffers(results, sizeof results);
    for (unsigned i = 0; i < EDGES; i++) {
        for (unsigned j = 0; j < EDGES; j++) {
            const uint32_t a = edges[i], b = edges[j];
            uint32_t *next = results;
            REGISTERS(add) REGISTERS(sub) REGISTERS(and) REGISTERS(or) REGISTERS(xor)
            REGISTERS(sll) REGISTERS(srl) REGISTERS(sra) REGISTERS(slt) REGISTERS(sltu)
            REGISTERS(mul) REGISTERS(mulh) REGISTERS(mulhsu) REGISTERS(mulhu)
            REGISTERS(div) REGISTERS(divu) REGISTERS(rem) REGISTERS(remu)
            IMMEDIATE(addi) IMMEDIATE(andi) IMMEDIATE(ori) IMMEDIATE(xori)
            IMMEDIATE(slti) IMMEDIATE(sltiu) SHIFT(slli) SHIFT(srli) SHIFT(srai)
            BRANCH(beq) BRANCH(bne) BRANCH(blt) BRANCH(bge) BRANCH(bltu) BRANCH(bgeu)
            LOAD(lb) LOAD(lbu) LOAD(lh) LOAD(lhu) LOAD(lw)
            RUN("lui %0, 0xfedcb") RUN("auipc %0, 0xfedcb")
            audit_result(results, sizeof results);
        }
    }
    return 0;
}
