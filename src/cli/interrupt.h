/* Puts off Ctrl+C and its kin for as long as it takes a save to remove its temporary file. */
#pragma once

#include <gio/gio.h>

typedef struct MwInterrupt MwInterrupt;

/* From now on such a signal cancels @cancellable instead of ending the program. */
MwInterrupt *mw_interrupt_hold (GCancellable *cancellable);

/* Frees @interrupt. If a signal came meanwhile, it ends the program now. */
void mw_interrupt_release (MwInterrupt *interrupt);
