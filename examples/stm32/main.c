/* Signs on Renode's STM32L552. It takes nothing from Spicule but the library and its headers, and
 * sets up only what Renode's models need: no clocks and no pins. */
#include <string.h>

#include <spicule/mldsa.h>
#include <spicule/sha3.h>

#define USART1_CR1 (*(volatile uint32_t *)0x40013800)
#define USART1_ISR (*(volatile uint32_t *)0x4001381c)
#define USART1_TDR (*(volatile uint32_t *)0x40013828)
enum { CR1_UE = 1 << 0, CR1_TE = 1 << 3, ISR_TXE = 1 << 7 };

/* A product takes both from its random number generator. */
static const uint8_t seed[SPICULE_MLDSA_SEED_BYTES] = "An example: a public seed";
static const uint8_t rnd[SPICULE_MLDSA_RND_BYTES] = {0};

static const uint8_t message[] = "Signed on an STM32.";
static uint8_t pk[SPICULE_MLDSA44_PK_BYTES], sk[SPICULE_MLDSA44_SK_BYTES];
static uint8_t sig[SPICULE_MLDSA44_SIG_BYTES], digest[32];

static void put(char character)
{
    while (!(USART1_ISR & ISR_TXE)) {
    }
    USART1_TDR = (uint8_t)character;
}

static void print(const char *text)
{
    while (*text)
        put(*text++);
}

static void sign_and_tell(void)
{
    const size_t len = sizeof message - 1;
    if (spicule_mldsa44_keygen(pk, sk, seed) != SPICULE_OK ||
        spicule_mldsa44_sign(sig, message, len, NULL, 0, sk, rnd) != SPICULE_OK ||
        spicule_mldsa44_verify(sig, sizeof sig, message, len, NULL, 0, pk) != SPICULE_OK ||
        spicule_sha3_256(digest, sig, sizeof sig) != SPICULE_OK) {
        print("Failed.\n");
        return;
    }
    print("SHA3-256 of the signature: ");
    for (size_t i = 0; i < 2 * sizeof digest; i++)
        put("0123456789abcdef"[digest[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    print("\nPassed.\n");
}

extern char bss_start[], bss_end[], stack_top[];

void reset(void)
{
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    USART1_CR1 = CR1_UE | CR1_TE;
    sign_and_tell();
    for (;;)
        __asm__ volatile("wfi");
}

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*reset)(void);
} vectors = {stack_top, reset};
