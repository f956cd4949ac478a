/* No macro of the compiler tells a Cortex-M55 from a Cortex-M33. */
#define HELIUM
#include "call_on_stack.S"
